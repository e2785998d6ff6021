// Menus and tick boxes, from Python's list of controls.
import { element, rebuild } from "../draw/dom.js";
import { askFor } from "./dialogs.js";

// The value of the choice for which the real value is typed. No real value has a line break.
const OTHER = "\n";
const SEATS = ["player", "second"];

export class Controls {
  #holder;
  #drawn = [];
  #byPointer = false;
  // While a key is down that steps through a closed menu, where each step is a change.
  #stepping = false;

  /** `onChange` is given the changed value by its name, and whether the visitor is done with the controls. */
  constructor(holder, onChange) {
    this.#holder = holder;
    holder.addEventListener("pointerdown", () => (this.#byPointer = true));
    holder.addEventListener("keydown", ({ key, altKey }) => {
      this.#byPointer = false;
      this.#stepping = !altKey && !["Enter", " ", "F4"].includes(key);
    });
    for (const end of ["keyup", "focusout"]) holder.addEventListener(end, () => (this.#stepping = false));
    holder.addEventListener("change", async ({ target }) => {
      let value = target.type === "checkbox" ? target.checked : target.value;
      if (value === OTHER) {
        const { label, help } = this.#drawn.find(({ name }) => name === target.name);
        this.draw(this.#drawn);
        if (!(value = await askFor(label, help))) return;
      }
      // Someone at a keyboard may go on to other options, but a name is chosen in order to play.
      const isSeated = SEATS.includes(target.name) && !this.#stepping;
      onChange({ [target.name]: value }, this.#byPointer || isSeated);
    });
  }

  /** A control that stays is never made anew, so that it keeps the focus and what was typed in it. */
  draw(controls) {
    this.#drawn = controls;
    const kept = new Map([...this.#holder.children].map((label) => [label.control.name, label]));
    for (const [name, label] of kept) if (!controls.some((each) => each.name === name)) label.remove();
    controls.forEach((control, index) => {
      const label = kept.get(control.name) ?? labelled(control);
      const there = this.#holder.children[index];
      if (there !== label) this.#holder.insertBefore(label, there);
      fill(label.control, control);
    });
  }
}

function labelled({ name, label, help, value }) {
  if (typeof value !== "boolean") return element("label", { title: help, "data-name": name }, label, element("select", { name }));
  return element("label", { class: "tick", title: help }, element("input", { type: "checkbox", name }), label);
}

function fill(input, { value, choices, other }) {
  if (input.type === "checkbox") {
    input.checked = value;
    return;
  }
  const all = other ? [...choices, [OTHER, other]] : choices;
  rebuild(input, JSON.stringify(all), () => all.map(([value, text]) => element("option", { value }, text)));
  if (input.value !== value) input.value = value;
}
