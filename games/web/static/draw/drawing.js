// One seat's view of a game, as games/web/shown.py gives it: all that is the same in any game.
// It knows nothing of where the match runs. Each game's own module adds the board.
import { clockIn } from "./clock.js";
import { element, rebuild, setText } from "./dom.js";
import { say } from "./voice.js";
import { translate } from "./words.js";

// The second half of a double tap or a double Enter comes within this time.
const REST_MS = 600;

const markup = (board, keys) => `
  <div class="stage">${board}</div>
  <div class="heading" aria-hidden="true"><span class="subtitle"></span><span class="score"></span></div>
  <div class="clocks" role="timer" hidden><p><span></span> <b></b></p><p><span></span> <b></b></p></div>
  <div class="talk" aria-hidden="true"><p class="status"></p><p class="message"></p></div>
  ${keys}
  <div class="actions">
    <span class="buttons"></span>
    <form class="entry" hidden>
      <input type="text" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" dir="auto">
      <button></button>
    </form>
  </div>
  <button class="again primary" aria-disabled="true"></button>`;

/** From a keyboard in another script, the Latin letter that is in that place. */
function inLatin({ key = "", code }) {
  const isForeign = /^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (isForeign && /^Key(.)$/.exec(code)?.[1].toLowerCase()) || key.normalize("NFKC");
}

export class Drawing {
  #send;
  #resting = new Map();
  #clocks;
  view;

  /** `send(line)` is given each move or command, and `again()` the wish for another round. */
  constructor(container, { send, again }, board, keys = "") {
    this.#send = send;
    this.root = container;
    container.innerHTML = `<div class="card play">${markup(board, keys)}</div>
      <div class="announcer unseen" role="status" aria-atomic="false"></div>
      <div class="notes"></div>`;
    translate(container);
    this.box = this.part("entry input");
    this.#clocks = [...container.querySelectorAll(".clocks b")].map(clockIn);
    this.part("buttons").addEventListener("click", ({ target, detail }) => {
      if (target.value && this.usable(target)) this.#press(target, detail > 0);
    });
    this.part("entry").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    this.part("again").addEventListener("click", ({ target }) => {
      if (!this.usable(target)) return;
      this.#rest("again");
      again();
    });
    container.addEventListener("keydown", (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    });
    container.ownerDocument.addEventListener("keydown", (event) => this.#hear(event));
  }

  part(name) {
    return this.root.querySelector(`.${name}`);
  }

  usable(button) {
    return button.getAttribute("aria-disabled") !== "true";
  }

  send(line) {
    this.#send(line);
  }

  /** True just after Play again, when a second Enter must not make the first move. */
  get justBegun() {
    return this.#resting.has("begun");
  }

  draw(view) {
    const before = this.view;
    this.view = view;
    this.root.classList.toggle("thinking", view.thinking);
    this.root.classList.toggle("over", view.over);
    setText(this.part("subtitle"), view.subtitle);
    setText(this.part("score"), view.score);
    this.part("clocks").hidden = !view.clocks.length;
    this.#clocks.forEach((drawClock, at) => {
      const clock = view.clocks[at] ?? { name: "", seconds_left: null, ticking: false };
      const face = this.part("clocks").children[at];
      setText(face.firstChild, clock.name);
      face.classList.toggle("ticking", clock.ticking);
      drawClock(clock);
    });
    // A key pressed just too late is refused, which is no reason to crowd out the ending.
    const last = view.message.tone === "error" ? [] : [view.message.text];
    const message = view.epilogue.length ? { text: [...last, ...view.epilogue].join(" "), tone: "info" } : view.message;
    this.say("status", view.status);
    this.say("message", message);
    const notes = view.board.writing && view.how_to ? [view.how_to, ...view.notes] : view.notes;
    rebuild(this.part("notes"), notes.join(), () => notes.map((note) => element("p", {}, note)));
    this.#announce([view.message.text, view.status.text, ...view.epilogue], view);
    this.#drawControls();
    this.drawBoard(view.board, view);
    this.root.dataset.ready = "true";
    if (view.speech && JSON.stringify(view.speech) !== JSON.stringify(before?.speech)) say(view.speech);
    if (before) this.#moveOn(before, view);
  }

  say(name, { text, tone }) {
    setText(this.part(name), text);
    this.part(name).dataset.tone = tone;
  }

  /** The line for what was typed in the box. */
  lineFor(text) {
    return this.view.entry.prefix + text;
  }

  /** What a screen reader should hear of the board, besides the view's own `spoken`. */
  captions() {
    return [];
  }

  /** Each fact has its own node, so that only those which change are read out. */
  #announce(news, view) {
    const facts = [view.subtitle, view.score, ...this.captions(view.board), view.spoken, ...news];
    const region = this.part("announcer");
    while (region.children.length < facts.length) region.append(element("p"));
    [...region.children].forEach((node, index) => setText(node, facts[index] ?? ""));
  }

  #moveOn(before, view) {
    // The second half of a double tap must not land on a button that has just appeared.
    const had = before.buttons.map(({ line }) => line);
    for (const { line } of view.buttons) if (!had.includes(line)) this.#rest(line);
    const active = document.activeElement;
    const mayFocus = active === document.body || this.root.contains(active);
    if (view.over && !before.over) {
      this.#rest("again");
      if (mayFocus) this.part("again").focus({ preventScroll: true });
    } else if (before.over && !view.over) {
      this.#rest("begun");
      if (active === this.part("again")) this.focus();
    } else if (view.typing !== before.typing && mayFocus) {
      this.focus();
    }
  }

  focus() {
    (this.view?.typing ? this.box : this.boardFocus()).focus({ preventScroll: true });
  }

  #drawControls() {
    const { buttons, entry, over, again, typing } = this.view;
    // Never `disabled`, which would drop the focus of someone who plays by keyboard.
    const offer = (button, label, enabled) => {
      setText(button, label);
      button.setAttribute("aria-disabled", !enabled);
    };
    const holder = this.part("buttons");
    const hadFocus = holder.contains(document.activeElement);
    rebuild(holder, buttons.map(({ line }) => line).join(), () =>
      buttons.map(({ line }) => element("button", { value: line })),
    );
    if (hadFocus && !holder.contains(document.activeElement)) holder.firstChild?.focus();
    buttons.forEach(({ label, line, enabled, twin }, index) => {
      offer(holder.children[index], label, enabled && !this.#resting.has(line));
      holder.children[index].dataset.twin = twin;
    });
    offer(this.part("again"), again, over && !this.#resting.has("again"));
    this.part("entry").hidden = !entry;
    if (!entry) return;
    const tooSoon = entry.may_be_empty && this.#resting.has("entry") && !this.box.value;
    offer(this.part("entry button"), entry.button, entry.enabled && !tooSoon);
    if (this.box.placeholder !== entry.label || over) this.box.value = "";
    this.box.placeholder = entry.label;
    this.box.setAttribute("aria-label", entry.label);
    this.box.classList.toggle("secret", typing === "secret");
  }

  #rest(name) {
    clearTimeout(this.#resting.get(name));
    const wake = () => {
      this.#resting.delete(name);
      this.#drawControls();
    };
    this.#resting.set(name, setTimeout(wake, REST_MS));
    this.#drawControls();
  }

  #press(button, byPointer) {
    if (button.value === "/say") {
      if (this.view.typing) this.focus();
      return say(this.view.speech);
    }
    // Going back or forward twice is meant, and loses nothing.
    if (!["/undo", "/redo", "/back", "/next", "/mistake", "/numbers"].includes(button.value)) this.#rest(button.value);
    this.send(button.value);
    // After a click, Enter must not press the button again.
    if (byPointer) this.focus();
  }

  #submit() {
    const { entry } = this.view;
    const text = this.box.value.trim();
    if (!entry.enabled || (!text && (!entry.may_be_empty || this.#resting.has("entry")))) return;
    this.box.value = "";
    this.#rest("entry");
    this.send(this.lineFor(text));
  }

  /** A key pressed anywhere on the page is the game's, unless a menu, a box or a dialog has it. */
  #hear(event) {
    const held = event.ctrlKey || event.metaKey || event.altKey;
    if ((held && !event.getModifierState("AltGraph")) || event.repeat) return;
    if (!this.view || !this.root.getClientRects().length || document.querySelector("dialog[open]")) return;
    const isInBox = event.target === this.box;
    if (!isInBox && event.target.matches("select, textarea, input:not([type=checkbox])")) return;
    const key = inLatin(event);
    if (this.beginsEntry(key)) {
      this.box.focus();
      if (key === event.key || this.box.value || event.isComposing) return;
      this.box.value = key;
      event.preventDefault();
    } else if (isInBox) return;
    else if (this.view.typing && event.key.length === 1 && event.key !== " ") this.box.focus();
    else if (this.onKey(event.key)) event.preventDefault();
  }
}
