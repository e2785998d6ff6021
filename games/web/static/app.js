// The page: which game shows, how loading is going, and where key presses go.
import { setText } from "./dom.js";
import { loading, startEngine } from "./engine.js";
import { HangmanPanel } from "./hangman-panel.js";
import { TicTacToePanel } from "./tictactoe-panel.js";

const panels = [new HangmanPanel(), new TicTacToePanel()];
const started = new Set();
const banner = document.getElementById("loading");

const current = () => panels.find((panel) => `#/${panel.game}` === location.hash) ?? panels[0];

async function show() {
  const shown = current();
  for (const panel of panels) {
    panel.root.hidden = panel !== shown;
    const link = document.querySelector(`nav a[href="#/${panel.game}"]`);
    link.setAttribute("aria-current", panel === shown ? "page" : "false");
  }
  if (started.has(shown)) return;
  started.add(shown);
  try {
    await shown.start({});
    banner.hidden = true;
  } catch (error) {
    banner.hidden = true;
    setText(document.getElementById("failure"), error.message);
  }
}

loading.addEventListener("progress", ({ detail }) => {
  banner.querySelector("progress").value = detail;
});
addEventListener("hashchange", show);
addEventListener("keydown", (event) => {
  const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (shortcut || event.repeat || event.target.matches("textarea, input[type=text]")) return;
  // In a menu that has the focus, a letter would pick another option and so end the game.
  if (current().onKey(event.key)) event.preventDefault();
});

startEngine();
show();
