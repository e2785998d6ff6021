// Tic-tac-toe for your own page. See docs/web.md.
import { RemoteMatch } from "./engine.js";

export class TicTacToe {
  #match = new RemoteMatch();

  constructor() {
    // If Python cannot load, each method rejects with the reason.
    this.#match.ask({ do: "open", game: "tictactoe", form: {} }).catch(() => {});
  }

  /** Mark a square, counted from 0. An illegal move leaves the state as it is. */
  play_turn(index) {
    if (!/^\d+$/.test(index)) return this.get_state();
    return this.#state({ do: "send", line: String(Number(index) + 1) });
  }

  reset() {
    return this.#state({ do: "send", line: "/restart" });
  }

  get_state() {
    return this.#state({ do: "look" });
  }

  async #state(request) {
    const { error, view } = await this.#match.ask(request);
    if (error) throw new Error(error);
    const { cells, current_player, winner } = view.board;
    return { board: cells, current_player, game_over: view.over, winner };
  }
}
