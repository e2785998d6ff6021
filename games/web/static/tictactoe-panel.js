// Draws tic-tac-toe, and forwards clicks and keys.
import { element, rebuild } from "./dom.js";
import { Panel } from "./panel.js";

const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export class TicTacToePanel extends Panel {
  #grid = this.part("grid");

  constructor() {
    super("tictactoe");
    this.#grid.addEventListener("click", ({ target }) => {
      const square = target.closest("button")?.value;
      if (square) this.send(square);
    });
    // The board is one tab stop, and the arrows move within it.
    this.#grid.addEventListener("focusin", ({ target }) => {
      for (const cell of this.#grid.children) cell.tabIndex = cell === target ? 0 : -1;
    });
    this.#grid.addEventListener("keydown", (event) => this.#step(event));
  }

  change(values) {
    // A run length that suited the old board may not fit the new one.
    return super.change("rows" in values || "cols" in values ? { ...values, connect: null } : values);
  }

  /** True if the key is one of the game's. */
  onKey(key) {
    if (!/^[1-9]$/.test(key) || this.snapshot?.view.board.cells.length !== 9) return false;
    this.send(key);
    return true;
  }

  focusBoard() {
    this.#grid.querySelector('[tabindex="0"]').focus();
  }

  #step(event) {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    const { rows, cols } = this.snapshot.view.board;
    const [down, across] = STEPS[event.key];
    const index = event.target.value - 1;
    const [row, col] = [Math.floor(index / cols) + down, (index % cols) + across];
    if (row >= 0 && row < rows && col >= 0 && col < cols) this.#grid.children[row * cols + col].focus();
  }

  drawBoard(board, view) {
    const { rows, cols, cells } = board;
    rebuild(this.#grid, `${rows}x${cols}`, () =>
      cells.map((_, index) => element("button", { value: index + 1, tabindex: index ? -1 : 0 })),
    );
    this.#grid.style.setProperty("--rows", rows);
    this.#grid.style.setProperty("--cols", cols);
    this.#grid.classList.toggle("numbered", board.numbered);
    this.#grid.dataset.next = view.over || this.snapshot.job === "move" ? "" : board.current_player;
    cells.forEach((mark, index) => {
      const cell = this.#grid.children[index];
      const states = {
        line: board.winning_line.includes(index + 1),
        last: board.last === index + 1,
        suggested: board.suggested === index + 1,
      };
      for (const [name, on] of Object.entries(states)) cell.classList.toggle(name, on);
      const place = `Row ${Math.floor(index / cols) + 1}, column ${(index % cols) + 1}`;
      cell.dataset.mark = mark;
      cell.setAttribute("aria-label", `${place}: ${mark || "free"}${states.line ? ", in the line" : ""}`);
      cell.setAttribute("aria-disabled", Boolean(mark) || view.over);
    });
  }
}
