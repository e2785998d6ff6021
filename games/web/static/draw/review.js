// A review's graph of who stood better, its list of moves, and its keys.
import { element, rebuild } from "./dom.js";
import { tr } from "./words.js";

const SIGNS = { mistake: "?", blunder: "??" };
const KEYS = { ArrowRight: "/next", ArrowLeft: "/back", ArrowDown: "/mistake", ArrowUp: "/mistake back", Home: "/go 0" };

export class ReviewDrawing {
  #send;
  #review;
  #bars = element("div", { class: "bars" });
  // The list says the same in words.
  graph = element("div", { class: "graph", "aria-hidden": "true", hidden: "" });
  list = element("ol", { class: "moves judged", "aria-label": tr("Moves and their verdicts"), hidden: "" });

  constructor(send) {
    this.#send = send;
    const legend = element("p", {}, tr("X up, O down. Solid is proven; striped is opinion."));
    this.graph.append(this.#bars, legend);
    for (const part of [this.#bars, this.list]) {
      part.addEventListener("click", ({ target }) => {
        const move = target.closest("[data-move]");
        if (move) send(`/go ${move.dataset.move}`);
      });
    }
  }

  /** True if the key has been dealt with. */
  onKey(key) {
    const line = key === "End" ? `/go ${this.#review.moves.length}` : KEYS[key];
    if (line) this.#send(line);
    return Boolean(line);
  }

  /** `review` is null while the game is being played. */
  draw(review) {
    this.#review = review;
    this.graph.hidden = this.list.hidden = !review;
    if (!review) return;
    const key = review.moves.map(({ label }) => label).join();
    const each = (make) => () => review.moves.map((_, at) => make({ "data-move": at + 1 }));
    rebuild(this.#bars, key, each((place) => element("span", place)));
    rebuild(this.list, key, each((place) => element("li", {}, element("button", place))));
    review.moves.forEach(({ label, verdict, about, balance, settled }, at) => {
      const [bar, button] = [this.#bars.children[at], this.list.children[at].firstChild];
      const isShown = at + 1 === review.at;
      bar.style.setProperty("--lead", Math.abs(balance ?? 0));
      bar.dataset.leader = balance < 0 ? "O" : "X";
      bar.dataset.sign = verdict in SIGNS ? "?" : "";
      bar.classList.toggle("settled", settled);
      bar.classList.toggle("shown", isShown);
      button.textContent = label + (SIGNS[verdict] ?? "");
      button.title = about;
      button.setAttribute("aria-current", isShown);
    });
  }
}

/** For each square of the forced line, its mark and its place in the line. */
export function lineSteps({ review, current_player: first }) {
  const marks = first === "X" ? "XO" : "OX";
  return new Map((review?.line ?? []).map((square, at) => [square, { mark: marks[at % 2], number: at + 1 }]));
}
