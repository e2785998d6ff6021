// @ts-check
// The steps that only the host's page has: a form, words to paste, and a file to open.
import { Controls } from "./app/controls.js";
import { button, dialog } from "./app/dialogs.js";
import { drawReport, follow } from "./app/pages.js";
import { element, setText } from "./draw/dom.js";
import { tr } from "./draw/words.js";

/**
 * @typedef {{ask(request: object, more?: {upload?: File}): Promise<any>}} Desk
 * @type {Record<string, (desk: Desk, step: any) => Promise<number>>} Each resolves to how many
 *   pages to go back by.
 */
export const STEPS = { form: showForm, paste: askForWords, file: askForFile };

/** A dialog, and a way to act in it: it closes when what follows goes back past it. */
function opened(desk, { title, at }, ...children) {
  const problem = element("p", { class: "problem", role: "alert" });
  const made = dialog(title, problem, ...children);
  const refuse = (reason) => setText(problem, reason);
  let further = 0;
  async function act(request, upload = undefined) {
    refuse("");
    const sending = { ask: (asked) => desk.ask(asked, { upload: "file" in asked && upload }) };
    further = await follow(sending, { at, ...request }, refuse);
    if (further) made.close();
  }
  const closed = new Promise((resolve) => made.addEventListener("close", () => resolve(further)));
  return { made, act, refuse, closed };
}

async function showForm(desk, form) {
  const [report, fields, links] = ["preview", "controls", "rows"].map((name) =>
    element("div", { class: name }),
  );
  const { made, act, refuse, closed } = opened(desk, form, report, fields, links);
  const controls = new Controls(fields, (changes) => {
    refuse("");
    changing = changing.then(() => look(changes));
  });
  // A press waits for the changes before it, or it would start the race as it was.
  let changing = Promise.resolve();

  async function look(changes = undefined) {
    const { step, error } = await desk.ask({ do: "step", at: form.at, changes });
    if (error) refuse(error);
    draw(step ?? form);
  }

  function row({ name, label, help, value }, index) {
    async function press() {
      await changing;
      await act({ press: name });
      if (made.open) await look();
    }
    const main = button(label, press, { title: help, class: index ? "" : "primary" });
    return element("p", { class: "row" }, main, element("span", { dir: "auto" }, value));
  }

  function draw(step) {
    form = step;
    report.replaceChildren(...drawReport(step.report));
    controls.draw(step.controls);
    links.replaceChildren(...step.links.map(row));
    if (!made.contains(document.activeElement)) links.querySelector("button")?.focus();
  }

  draw(form);
  return Math.max(0, (await closed) - 1);
}

async function askForWords(desk, step) {
  const box = element("textarea", { rows: 10, spellcheck: "false", dir: "auto" });
  box.value = step.text;
  const see = () => act({ text: box.value });
  const done = button(tr("See how they read"), see, { class: "primary" });
  const { act, closed } = opened(
    desk,
    step,
    element("label", {}, step.help || step.title, box),
    done,
  );
  box.focus();
  return closed;
}

async function askForFile(desk, step) {
  const picker = element("input", { type: "file", "aria-label": step.title });
  const { act, closed } = opened(desk, step, picker);
  picker.addEventListener("change", async () => {
    const [file] = picker.files;
    if (file) await act({ file: file.name }, file);
    picker.value = "";
  });
  return closed;
}
