// What the guests' page and the host's both need.
import { HangmanDrawing } from "./draw/hangman.js";
import { TicTacToeDrawing } from "./draw/tictactoe.js";
import { languageMenu, translate } from "./draw/words.js";

export const DRAWINGS = { hangman: HangmanDrawing, tictactoe: TicTacToeDrawing };

export const byId = (id) => document.getElementById(id);

translate(document.documentElement);
byId("language").append(languageMenu());

/** A browser may refuse its storage. The page then works until it is reloaded. */
export function recall(store, key) {
  try {
    return JSON.parse(window[store].getItem(`games.room:${key}`));
  } catch {
    return null;
  }
}

export function remember(store, key, value) {
  try {
    window[store].setItem(`games.room:${key}`, JSON.stringify(value));
  } catch {
    // See above.
  }
}
