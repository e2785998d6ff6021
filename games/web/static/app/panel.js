// One game on the page: its drawing, its options, and the requests that they make of Python.
import { element, rebuild, setText } from "../draw/dom.js";
import { tr, translate } from "../draw/words.js";
import { Controls } from "./controls.js";
import { button, shield, tell } from "./dialogs.js";
import { engine, root } from "./first.js";
import { follow } from "./pages.js";

const UNSAVED = tr("You can play on, and all is saved as soon as it can be. Closing the page before then loses it.");
const OVERWRITTEN = tr("Another tab saved its games while this one could not, so what was played here meanwhile is lost.");
const RETRY_MS = 5000;
const REPLAY_MS = 900;
const TICK_SECONDS = 2;

const MARKUP = `
  <div class="drawing"></div>
  <div class="card options" tabindex="-1" hidden>
    <h2>Options</h2>
    <div class="controls"></div>
    <div class="notice">
      <p class="problem" role="alert"></p>
      <div role="status">
        <p class="waiting" hidden><span></span>
          <button class="primary" value="start">Start new game</button> <button value="cancel">Keep playing</button></p>
        <p class="kept" hidden><span></span> <button value="back">Go back to it</button></p>
      </div>
    </div>
    <div class="more links"></div>
    <div class="more lists"></div>
    <details><summary>How to play</summary><p class="how-to-play"></p></details>
  </div>`;

let warning, warned, retrying;

function whyUnsaved(error) {
  if (error.startsWith("QuotaExceededError")) return tr("This browser is not saving: its storage is full.");
  if (error.startsWith("SecurityError")) return tr("This browser is not saving: storage is switched off for this site.");
  return tr("This browser is not saving: its storage failed ({error}).", { error });
}

/** Say once why the browser is not saving, try again until it does, and then take that back. */
function warnIf(unsaved, retry) {
  clearTimeout(retrying);
  if (unsaved) retrying = setTimeout(retry, RETRY_MS);
  const why = unsaved && whyUnsaved(unsaved);
  if (why === warned) return;
  warning?.remove();
  warning = (warned = why) ? tell(`${why} ${UNSAVED}`) : undefined;
}

/** Show why a request failed. With `retry`, the page goes on, unless Python itself has failed. */
export function report(error, retry) {
  if (error.kind === "script") loading.explain(error.detail);
  else loading.fail(error.kind ?? "fault", error.detail ?? String(error), error.isFinal ? undefined : retry);
}

export class Panel extends EventTarget {
  #drawing;
  #controls;
  #opening;
  #working = false;
  #asked = 0;
  #replaying;
  #ticking;
  snapshot;

  constructor(game, title, Drawing, id = game) {
    super();
    this.game = game;
    this.root = element("section", { id, "aria-label": title, hidden: "" });
    this.root.innerHTML = MARKUP;
    translate(this.root);
    document.querySelector("main").append(this.root);
    this.#drawing = new Drawing(this.part("drawing"), {
      send: (line) => this.ask({ do: "send", line }),
      again: () => this.ask({ do: "next" }),
    });
    this.#controls = new Controls(this.part("controls"), (changes, byPointer) => {
      // The next letter typed is meant for the game, where the menu would take it as another choice.
      if (byPointer) this.#drawing.focus();
      this.ask({ do: "change", changes });
    });
    this.part("notice").addEventListener("click", async ({ target }) => {
      if (!target.value) return;
      await this.ask({ do: target.value });
      this.showBoard();
    });
  }

  part(name) {
    return this.root.querySelector(`.${name}`);
  }

  /** The one who played the game that was shown `before` plays this one too. */
  async show(before) {
    await (this.#opening ??= this.#open());
    const player = before?.snapshot?.bookmark?.form?.player;
    if (player !== undefined && player !== this.snapshot.bookmark.form.player) {
      await this.ask({ do: "change", changes: { player } });
    } else if (before && before !== this) await this.ask({ do: "look" });
  }

  /** Have a running clock saved, or stopped if the game is out of sight. */
  tick() {
    if (this.snapshot?.view.clocks.some(({ ticking }) => ticking)) this.ask({ do: "tick" });
  }

  showBoard() {
    shield();
    scrollTo(0, 0);
    this.#drawing.focus();
  }

  showOptions() {
    this.part("options").focus({ preventScroll: true });
    this.part("options").scrollIntoView();
  }

  async #open() {
    const reply = await engine.ask({ do: "open", game: this.game, bookmark: this.bookmark() });
    if (reply.error) throw new Error(reply.error);
    this.#take(reply);
  }

  /**
   * Resolves to the reply, which has `error` if the request was refused or could not be made.
   * In that last case dialogs close, and Try again calls `retry`.
   */
  async ask(request, { upload, retry = () => this.ask(request, { upload }) } = {}) {
    let reply;
    this.#asked += 1;
    try {
      reply = await engine.ask({ ...request, game: this.game, tab: this.root.id, hidden: this.root.hidden || document.hidden }, upload);
    } catch (error) {
      for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
      report(error, retry);
      reply = { error: "", failed: true };
    }
    this.#asked -= 1;
    if (["change", "start", "back", "cancel"].includes(request.do)) setText(this.part("problem"), reply.error ?? "");
    if (reply.view) this.#take(reply);
    else if (!this.snapshot) return reply;
    else {
      this.#controls.draw(this.snapshot.controls);
      this.#work();
    }
    this.part("notice").classList.toggle("urgent", Boolean(this.snapshot.waiting || this.part("problem").textContent));
    return reply;
  }

  #take(snapshot) {
    this.snapshot = snapshot;
    if (snapshot.bookmark) this.bookmark(snapshot.bookmark);
    warnIf(snapshot.unsaved, () => this.ask({ do: "look" }));
    if (snapshot.overwritten) tell(OVERWRITTEN);
    this.#draw([...(snapshot.replay ?? []), snapshot.view]);
    // A later choice may be on its way, and the menus already show it.
    if (!this.#asked) this.#controls.draw(snapshot.controls);
    for (const name of ["waiting", "kept"]) {
      this.part(name).hidden = !snapshot[name];
      setText(this.part(`${name} span`), snapshot[name]);
    }
    // More and Less are one button, which keeps the focus.
    const links = this.part("links");
    rebuild(links, String(snapshot.links.length), () =>
      snapshot.links.map((_, at) => button("", () => follow(this, { press: this.snapshot.links[at].name }))),
    );
    snapshot.links.forEach(({ label, key }, at) => {
      setText(links.children[at], label);
      links.children[at].hidden = key === "e"; // It stands in the header.
    });
    setText(this.part("how-to-play"), snapshot.rules);
    this.part("options").hidden = false;
    this.root.dataset.ready = "true";
    this.dispatchEvent(new Event("drawn"));
    clearTimeout(this.#ticking);
    const clock = snapshot.view.clocks.find(({ ticking }) => ticking);
    // Any request would cut short the computer's search, which minds its own clock.
    if (clock && !snapshot.job) this.#ticking = setTimeout(() => this.tick(), 1000 * Math.min(clock.seconds_left, TICK_SECONDS));
    this.#work();
  }

  #draw([view, ...later]) {
    clearTimeout(this.#replaying);
    this.#drawing.draw(view);
    if (later.length) this.#replaying = setTimeout(() => this.#draw(later), REPLAY_MS);
  }

  /** Any other request cuts a search short, and its reply starts whatever work is then left. */
  async #work() {
    if (this.#working || this.#asked || !this.snapshot.job || this.root.hidden) return;
    this.#working = true;
    const finished = await engine.think(this.root.id).catch((error) => report(error));
    this.#working = false;
    if (finished) this.ask({ do: "finish" });
    else if (finished === false) this.#work();
  }

  /** Where this tab is, which a reload keeps and no other tab shares. */
  bookmark(bookmark) {
    const key = `games.v2:${root.pathname}:${this.root.id}`;
    try {
      if (bookmark) sessionStorage.setItem(key, JSON.stringify(bookmark));
      return JSON.parse(sessionStorage.getItem(key));
    } catch {
      return null; // The tab then opens where any new one would.
    }
  }
}
