// @ts-check
// A word that is to be written: its cue, or a wrong answer against the right one.
import { element } from "./dom.js";
import { tr } from "./words.js";

const CUES = { heard: "((( ♪ )))", clue: "✎", covered: "▒▒▒" };

/**
 * @param {{writing: {cue: string, pairs: {typed: string, right: string}[]}, slots: {text: string}[],
 *   right_to_left: boolean}} board
 * @param {string} lang
 */
export function drawWriting({ writing, slots, right_to_left }, lang) {
  if (!writing.pairs.length) {
    const word = slots.map(({ text }) => text).join("");
    const shown = word || (CUES[writing.cue] ?? "★");
    return [element("p", { class: "on-show", dir: "auto", lang }, shown)];
  }
  const places = writing.pairs.map(({ typed, right }) => {
    const same = typed === right;
    const cells = [typed || "_", right || "_", same ? " " : "▲"];
    return element(
      "span",
      { class: same ? "" : "differs" },
      ...cells.map((t) => element("b", {}, t)),
    );
  });
  const captions = [tr("You wrote"), tr("It is"), " "].map((text) => element("small", {}, text));
  const letters = element("div", { dir: right_to_left ? "rtl" : "ltr", lang }, ...places);
  return [element("div", { class: "compared" }, element("span", {}, ...captions), letters)];
}
