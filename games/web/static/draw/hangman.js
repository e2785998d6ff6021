// Draws hangman in every mode, and turns taps and keys into lines.
import { element, rebuild, setText } from "./dom.js";
import { Drawing } from "./drawing.js";
import { PICTURES } from "./pictures.js";
import { tr } from "./words.js";
import { drawWriting } from "./writing.js";

const ONE_LETTER = /^\p{L}\p{M}*$/u;

const BOARD = `
  <div class="scene">
    <div class="frame">${PICTURES}</div>
    <div class="facts">
      <p class="category" dir="auto"></p>
      <p class="lives"><span class="hearts" aria-hidden="true"></span> <span class="lives-text"></span></p>
    </div>
    <ul class="teams"></ul>
    <div class="word" role="group" tabindex="-1"></div>
    <div class="written" aria-hidden="true"></div>
    <p class="clue" dir="auto"></p>
  </div>`;
const KEYS = `<div class="keys" role="group" aria-label="Letters"></div>`;

export class HangmanDrawing extends Drawing {
  constructor(container, callbacks) {
    super(container, callbacks, BOARD, KEYS);
    container.classList.add("hangman");
    this.part("keys").addEventListener("click", ({ target }) => {
      if (!target.value || !this.usable(target)) return;
      if (!this.view.board.writing) return this.send(target.value);
      this.box.setRangeText(target.value, this.box.selectionStart, this.box.selectionEnd, "end");
      this.box.focus();
    });
    // In reverse play, a tap on a blank puts its position in the box, or takes it out again.
    this.part("word").addEventListener("click", ({ target }) => {
      if (!target.value) return;
      const positions = new Set(this.#positions());
      if (!positions.delete(target.value)) positions.add(target.value);
      this.box.value = [...positions].join(" ");
      this.#markPositions();
    });
    this.box.addEventListener("input", () => this.#markPositions());
  }

  lineFor(text) {
    return ONE_LETTER.test(text) ? text : super.lineFor(text);
  }

  beginsEntry(key) {
    return this.view.board.reverse && /^[\dn]$/i.test(key);
  }

  /** True if the key has been dealt with. */
  onKey(key) {
    if (this.view.board.reverse || !ONE_LETTER.test(key)) return false;
    if (this.view.to_move) this.send(key);
    return true;
  }

  boardFocus() {
    return this.part("word");
  }

  captions(board) {
    return [board.category, board.clue];
  }

  drawBoard(board, view) {
    const lang = board.language || document.documentElement.lang;
    this.root.classList.toggle("writing", Boolean(board.writing));
    rebuild(this.part("written"), JSON.stringify([board.writing, board.writing && board.slots]), () => (board.writing ? drawWriting(board, lang) : []));
    const picture = this.part("picture");
    picture.dataset.picture = board.picture;
    picture.dataset.ending = view.over ? (board.won ? "won" : "lost") : "";
    picture.style.setProperty("--parts", board.parts_drawn);
    for (const part of picture.querySelectorAll("[data-part]")) {
      part.classList.toggle("drawn", part.dataset.part <= board.parts_drawn);
    }
    const spent = board.starting_lives - board.lives;
    setText(this.part("hearts"), board.starting_lives > 10 ? "♥" : "♥".repeat(board.lives) + "♡".repeat(spent));
    setText(this.part("lives-text"), board.lives_text);
    setText(this.part("category"), board.category);
    setText(this.part("clue"), board.clue);
    this.part("word").dir = this.part("keys").dir = board.right_to_left ? "rtl" : "ltr";
    this.part("word").setAttribute("aria-label", view.spoken);
    this.#drawWord(board, view.to_move && Boolean(board.asking));
    this.#drawKeys(board.keys, view.to_move && !board.reverse);
    this.#drawTeams(board.teams);
    // Not on their groups, nor on a key that is spent: those have labels in the page's language.
    for (const node of this.root.querySelectorAll(".word > span, .clue, .keys button")) {
      node.lang = node.matches(".hit, .miss") ? document.documentElement.lang : lang;
    }
  }

  #drawWord({ slots, asking }, answering) {
    const words = [[]];
    let position = 0;
    for (const { text, kind } of slots) {
      position += kind !== "given";
      const slot = { class: `slot ${kind}` };
      if (text === " ") words.push([]);
      else if (answering && kind === "hidden") {
        words.at(-1).push(element("button", { ...slot, value: position, "aria-label": position }));
      } else if (/\p{Nd}/u.test(text)) {
        // The digits of a number run from left to right in any script.
        if (!words.at(-1).at(-1)?.dir) words.at(-1).push(element("span", { class: "number", dir: "ltr" }));
        words.at(-1).at(-1).append(element("span", slot, text));
      } else words.at(-1).push(element("span", slot, text));
    }
    const holder = this.part("word");
    holder.style.setProperty("--longest", Math.max(...words.map((word) => word.length)));
    holder.style.setProperty("--length", slots.length);
    rebuild(holder, JSON.stringify([slots, answering && asking]), () =>
      words.map((word) => element("span", {}, ...word)),
    );
    this.#markPositions();
  }

  #positions() {
    return this.box.value.match(/\d+/g) ?? [];
  }

  #markPositions() {
    for (const blank of this.part("word").querySelectorAll("button")) {
      const chosen = this.#positions().includes(blank.value);
      blank.setAttribute("aria-pressed", chosen);
      setText(blank, chosen ? this.view.board.asking : blank.value);
    }
  }

  #drawKeys(keys, guessing) {
    const holder = this.part("keys");
    holder.style.setProperty("--keys", keys.length);
    holder.style.setProperty("--in-a-row", Math.max(9, Math.ceil(keys.length / (keys.length > 33 ? 4 : 3))));
    rebuild(holder, keys.map((key) => key.letter).join(""), () =>
      keys.map((key) => element("button", { value: key.letter }, key.label)),
    );
    keys.forEach(({ label, state }, index) => {
      const button = holder.children[index];
      button.className = state;
      const told = { hit: tr("{letter}, hit", { letter: label }), miss: tr("{letter}, miss", { letter: label }) };
      button.setAttribute("aria-label", told[state] ?? label);
      button.setAttribute("aria-disabled", state !== "free" || !guessing);
    });
  }

  #drawTeams(teams) {
    this.root.classList.toggle("with-teams", teams.length > 0);
    this.part("teams").style.setProperty("--teams", teams.length);
    rebuild(this.part("teams"), JSON.stringify(teams), () =>
      teams.map(({ name, points, lit }) =>
        element("li", { "aria-current": lit }, element("bdi", {}, name), " ", element("b", {}, points)),
      ),
    );
  }
}
