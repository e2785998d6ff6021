// What appears over the page: dialogs, and a bar of news.
import { element } from "../draw/dom.js";
import { tr } from "../draw/words.js";

const SHIELD_MS = 500;
let shielding;

/** `act`, but doing nothing while an earlier call is still under way. */
export function oneAtATime(act) {
  let isBusy = false;
  return async () => {
    if (isBusy) return;
    isBusy = true;
    try {
      await act();
    } finally {
      isBusy = false;
    }
  };
}

export function button(label, onClick, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", oneAtATime(onClick));
  return made;
}

/** When what was pressed goes away, the second half of a double tap or Enter must not hit what follows. */
export function shield() {
  clearTimeout(shielding);
  document.body.classList.add("shielded");
  shielding = setTimeout(() => document.body.classList.remove("shielded"), SHIELD_MS);
}

document.addEventListener("click", ({ target }) => target.matches("#failure button, .news button") && shield(), true);
document.addEventListener("keydown", (event) => {
  if (["Enter", " "].includes(event.key) && event.target.matches(".shielded button")) event.preventDefault();
});

/** Opens at once, and is gone from the page when it closes. */
export function dialog(title, ...children) {
  const made = element("dialog", { class: "card", "aria-label": title });
  const top = element("div", { class: "top" }, element("h2", {}, title), button(tr("Close"), () => made.close()));
  made.append(top, ...children);
  made.addEventListener("close", () => (made.remove(), shield()));
  document.body.append(made);
  made.showModal();
  return made;
}

function answered(title, text, label, ...inputs) {
  const form = element("form", { method: "dialog" }, element("p", {}, text), ...inputs);
  form.append(element("button", { class: inputs.length ? "primary" : "primary agreeing", value: "yes" }, label));
  const opened = dialog(title, form);
  inputs[0]?.select();
  inputs[0]?.focus();
  return new Promise((resolve) => opened.addEventListener("close", () => resolve(opened.returnValue === "yes")));
}

/** Resolves to what was typed, or to "". */
export async function askFor(title, help, value = "") {
  const box = element("input", { type: "text", value, required: "", dir: "auto", "aria-label": title });
  return (await answered(title, help, tr("OK"), box)) ? box.value.trim() : "";
}

export function agrees(action, question) {
  shield();
  return answered(action, question, action);
}

/** It stays until it is closed, and holds up nothing. */
export function tell(text, ...buttons) {
  document.querySelector(".news")?.remove();
  const bar = element("div", { class: "card news", role: "alert" }, element("p", {}, text), ...buttons);
  bar.append(button(tr("Close"), () => bar.remove()));
  document.body.append(bar);
  return bar;
}

/** A cell is text, a number, null for no figure, a bar's share or a mark. */
export function table({ headings, rows, totals, is_text }) {
  const shown = (cell) =>
    cell?.shares ? element("span", { class: "stack" }, ...cell.shares.map((share) => element("span", { style: `width: ${100 * share}%` }))) :
    cell?.text ? element("span", { "data-tone": cell.tone }, cell.text) :
    cell?.tone ? element("span", { class: "bar", "data-tone": cell.tone, style: `--share: ${100 * cell.share}%` }) : String(cell ?? "-");
  const line = (cells, scope) =>
    element("tr", {}, ...cells.map((cell, at) =>
      cell && (scope === "col" || !at) ? element("th", { scope, dir: "auto" }, cell) : element("td", {}, shown(cell)),
    ));
  const body = element("tbody", {}, ...rows.map((row) => line(row, "row")));
  const made = element("table", {}, element("thead", {}, line(headings, "col")), body);
  made.classList.toggle("texts", is_text);
  if (totals.length) made.append(element("tfoot", {}, ...totals.map((row) => line(row, "row"))));
  return element("div", { class: "scrolling", tabindex: 0, role: "group", "aria-label": headings[0] }, made);
}
