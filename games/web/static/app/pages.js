// @ts-check
// The application's pages, questions and reports, each drawn in a dialog above the last.
import { element, setText } from "../draw/dom.js";
import { tr } from "../draw/words.js";
import { askFor, button, dialog, table, tell } from "./dialogs.js";

/**
 * @typedef {{name: string, label: string, help: string, value: string, options: boolean}} Link
 * @typedef {{ask(request: object): Promise<any>, showBoard?(): void}} Panel
 */

// A dialog that closes gives the focus back, and the board takes it after that.
const CLOSING_MS = 50;

/** @param {any[]} report Sentences, and grids between them. */
export function drawReport(report) {
  return report.map((part) => (part.rows ? table(part) : element("p", {}, part)));
}

/**
 * Take a step, and resolve to how many pages to go back by once all that it opened has closed.
 * @param {Panel} panel
 * @param {object} request
 * @param {(text: string) => void} refuse Shows why the step could not be taken.
 * @returns {Promise<number>}
 */
export async function follow(panel, request, refuse = tell) {
  const { step, error } = await panel.ask({ do: "step", ...request });
  if (error) refuse(error);
  if (step?.kind === "page") return showPage(panel, step);
  if (step?.kind === "question") return ask(panel, step);
  if (step?.kind === "visit") location.hash = step.address;
  else if (step?.kind === "board") setTimeout(() => panel.showBoard(), CLOSING_MS);
  else return step?.pages ?? 0;
  return Number.POSITIVE_INFINITY;
}

/** An answer that is refused is asked for again, with the reason. */
async function ask(panel, { at, title, help, text }) {
  const typed = await askFor(title, help, text);
  let refusal = "";
  const refuse = (reason) => {
    refusal = reason;
  };
  const back = typed ? await follow(panel, { at, text: typed }, refuse) : 0;
  return refusal ? ask(panel, { at, title, help: refusal, text: typed }) : back;
}

/** @param {[string, string]} file Its name and its text. */
function downloadLink([name, text]) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  return element("a", { href, download: name }, tr("Download for a spreadsheet"));
}

function showPage(panel, page) {
  const holder = element("div", { class: "rows" });
  const problem = element("p", { class: "problem", role: "alert" });
  const opened = dialog(page.title, holder, problem);
  let further = 0;

  async function press(name, options) {
    setText(problem, "");
    const refuse = (reason) => setText(problem, reason);
    const back = await follow(panel, { at: page.at, press: name, options }, refuse);
    further = Math.max(0, back - 1);
    if (back) opened.close();
    else draw((await panel.ask({ do: "step", at: page.at })).step ?? page);
  }

  /** @param {Link} link */
  function row({ name, label, help, value, options }) {
    const main = button(label, () => press(name, false), { title: help, dir: "auto" });
    const more = button(tr("Options"), () => press(name, true), {
      "aria-label": tr("Options for {label}", { label }),
    });
    const parts = [main, element("span", {}, value), ...(options ? [more] : [])];
    return element("p", { class: "row" }, ...parts);
  }

  function draw({ report, links, download }) {
    holder.replaceChildren(...drawReport(report), ...links.map(row));
    if (download) holder.prepend(downloadLink(download));
    if (!opened.contains(document.activeElement)) opened.querySelector("button").focus();
  }

  draw(page);
  return new Promise((resolve) => opened.addEventListener("close", () => resolve(further)));
}
