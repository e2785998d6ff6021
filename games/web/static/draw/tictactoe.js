// Draws tic-tac-toe on any board, and turns taps and keys into lines.
import { element, rebuild } from "./dom.js";
import { Drawing } from "./drawing.js";
import { lineSteps, ReviewDrawing } from "./review.js";
import { tr } from "./words.js";

const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
// In CSS pixels. On a smaller square, a tap aims and a second one plays.
const FINGERTIP = 40;

const BOARD = `
  <div class="room">
    <div class="board">
      <div class="letters" aria-hidden="true"></div>
      <div class="numbers" aria-hidden="true"></div>
      <div class="grid" role="group" aria-label="Board. The arrow keys move between squares."></div>
    </div>
  </div>`;

function described(square, mark, { forbidden, line }) {
  if (line) return tr("{square}: {mark}, in the line", { square, mark });
  if (mark) return `${square}: ${mark}`;
  return forbidden ? tr("{square}: forbidden", { square }) : tr("{square}: free", { square });
}

export class TicTacToeDrawing extends Drawing {
  #grid = this.part("grid");
  #moves = element("ol", { class: "moves", "aria-label": tr("Moves") });
  #review = new ReviewDrawing((line) => this.send(line));
  #byTouch = false;
  #aimed;
  #position;

  constructor(container, callbacks) {
    super(container, callbacks, BOARD);
    container.classList.add("tictactoe");
    container.append(this.#moves, this.#review.list);
    this.part("talk").before(this.#review.graph);
    this.#grid.addEventListener("pointerdown", ({ pointerType }) => (this.#byTouch = pointerType === "touch"));
    this.#grid.addEventListener("click", (event) => this.#choose(event));
    // The board is one tab stop, and the arrows move within it.
    this.#grid.addEventListener("focusin", ({ target }) => {
      for (const cell of this.#grid.children) cell.tabIndex = cell === target ? 0 : -1;
    });
    this.#grid.addEventListener("keydown", (event) => this.#step(event));
  }

  /** On a larger board a key begins a square's name. */
  beginsEntry(key) {
    return this.view.entry && !this.view.board.review && /^[a-z\d]$/i.test(key);
  }

  lineFor(text) {
    return super.lineFor(text.normalize("NFKC"));
  }

  /** True if the key has been dealt with. */
  onKey(key) {
    if (this.view.board.review) return this.#review.onKey(key);
    if (this.view.entry || !/^[1-9]$/.test(key)) return false;
    if (this.view.to_move) this.send(key);
    return true;
  }

  boardFocus() {
    return this.#grid.querySelector('[tabindex="0"]');
  }

  #choose({ target: cell, detail }) {
    const byKey = detail === 0;
    if (!cell.value || !this.usable(cell) || (byKey && this.justBegun)) return;
    const index = cell.value - 1;
    if (this.#byTouch && !byKey && cell.offsetWidth < FINGERTIP && this.#aimed !== index) {
      this.#aim(index);
      this.say("message", { text: tr("Tap {square} again to play it.", { square: this.#nameOf(index) }), tone: "info" });
    } else {
      this.send(cell.value);
    }
  }

  #nameOf(index) {
    const { cols, columns, lettered } = this.view.board;
    return lettered ? columns[index % cols] + this.#rowNumber(Math.floor(index / cols)) : String(index + 1);
  }

  #rowNumber(row) {
    const { rows, from_bottom } = this.view.board;
    return from_bottom ? rows - row : row + 1;
  }

  /** Light the row and the column too, since a finger hides the square itself. */
  #aim(index) {
    this.#aimed = index;
    const { cols } = this.view.board;
    const row = (at) => Math.floor(at / cols);
    [...this.#grid.children].forEach((cell, at) => {
      cell.classList.toggle("aimed", at === index);
      cell.classList.toggle("sighted", row(at) === row(index) || at % cols === index % cols);
    });
  }

  #step(event) {
    if (!(event.key in STEPS) || this.view.board.review) return;
    event.preventDefault();
    const { rows, cols } = this.view.board;
    const [down, across] = STEPS[event.key];
    const index = event.target.value - 1;
    const [row, col] = [Math.floor(index / cols) + down, (index % cols) + across];
    if (row >= 0 && row < rows && col >= 0 && col < cols) this.#grid.children[row * cols + col].focus();
  }

  /** A room may have marks and colours of its own. A terminal knows names that CSS does not. */
  #dress({ marks, colors }) {
    this.root.classList.toggle("own-marks", marks.X !== "X" || marks.O !== "O");
    for (const side of "XO") {
      const colour = colors[side]?.replace(/^bright|[_ ]|(?<=^[a-z_]+)\d+$/g, "") ?? "";
      const isUsable = CSS.supports("color", colour);
      this.root.style.setProperty(`--ink-${side}`, ["white", "black"].includes(colour) ? "var(--text)" : isUsable ? colour : "");
      this.root.style.setProperty(`--mark-${side}`, `"${CSS.escape(marks[side])}"`);
    }
  }

  drawBoard(board, view) {
    const { rows, cols, cells, lettered } = board;
    const labels = (count, name) => () => Array.from({ length: count }, (_, at) => element("span", {}, name(at)));
    const edges = (at) => "t".repeat(at < cols) + "b".repeat(at >= cells.length - cols) + "l".repeat(at % cols === 0) + "r".repeat(at % cols === cols - 1);
    rebuild(this.#grid, `${rows}x${cols}`, () =>
      cells.map((_, index) => element("button", { value: index + 1, tabindex: index ? -1 : 0, "data-edge": edges(index) })),
    );
    rebuild(this.part("letters"), board.columns.join(), labels(cols, (at) => board.columns[at]));
    rebuild(this.part("numbers"), `${rows} ${board.from_bottom}`, labels(rows, (at) => this.#rowNumber(at)));
    this.part("board").style.setProperty("--rows", rows);
    this.part("board").style.setProperty("--cols", cols);
    this.part("board").classList.toggle("numbered", !lettered);
    rebuild(this.#moves, board.moves.join(), () => board.moves.map((move) => element("li", {}, move)));
    this.#review.draw(board.review);
    this.#moves.hidden = this.root.classList.toggle("reviewing", Boolean(board.review));
    const steps = lineSteps(board);
    this.#grid.dataset.next = view.to_move ? board.current_player : "";
    this.#dress(board);
    this.root.classList.toggle("stones", board.stones);
    if (board.stones && !board.review) this.part("subtitle").prepend(`${view.title}: `);
    const position = `${cells} ${view.to_move}`;
    this.#aim(position === this.#position ? this.#aimed : undefined);
    this.#position = position;
    const order = new Map(view.switched.includes("/numbers") ? board.played.map((square, at) => [square, at + 1]) : []);
    cells.forEach((mark, index) => {
      const cell = this.#grid.children[index];
      const states = {
        line: board.winning_line.includes(index + 1),
        last: board.last === index + 1,
        suggested: board.suggested === index + 1,
        forbidden: board.forbidden.includes(index + 1),
        star: board.star_points.includes(index + 1),
      };
      for (const [name, on] of Object.entries(states)) cell.classList.toggle(name, on);
      const place = lettered ? this.#nameOf(index) : tr("Row {row}, column {column}", { row: this.#rowNumber(Math.floor(index / cols)), column: (index % cols) + 1 });
      cell.dataset.mark = mark;
      cell.dataset.order = order.get(index + 1) ?? "";
      cell.dataset.step = steps.get(index + 1)?.number ?? "";
      cell.dataset.stepMark = steps.get(index + 1)?.mark ?? "";
      cell.setAttribute("aria-label", described(place, mark, states));
      cell.setAttribute("aria-disabled", Boolean(mark) || !view.to_move);
    });
  }
}
