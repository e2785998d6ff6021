// The page: which game shows, and what its address asks for.
import { element } from "../draw/dom.js";
import { HangmanDrawing } from "../draw/hangman.js";
import { TicTacToeDrawing } from "../draw/tictactoe.js";
import { onVoices, speakAfterFirstTap, spokenLanguages } from "../draw/voice.js";
import { tell } from "./dialogs.js";
import { engine } from "./first.js";
import { carryOver } from "./former.js";
import { offerLists } from "./lists.js";
import { keepCopy, watchForExport } from "./offline.js";
import { follow } from "./pages.js";
import { Panel, report } from "./panel.js";

document.body.insertAdjacentHTML("afterbegin", `
  <header>
    <h1><img src="icon.svg" alt="" width="28" height="28"><span>games</span></h1>
    <nav aria-label="Games">
      <a href="#/hangman">Hangman</a>
      <a href="#/tictactoe">Tic-tac-toe</a>
    </nav>
    <button class="to-learn" hidden></button>
    <button class="to-options">Options</button>
  </header>
  <main></main>
  <footer>Runs on Pyodide. <a href="lists/NOTICE.txt">Word list credits</a></footer>`);

const panels = [
  new Panel("hangman", "Hangman", HangmanDrawing),
  new Panel("tictactoe", "Tic-tac-toe", TicTacToeDrawing),
];
offerLists(panels[0]);
offerLesson(panels[0], document.querySelector(".to-learn"));
spokenLanguages();
speakAfterFirstTap();
onVoices(() => current?.snapshot && current.ask({ do: "look" }));
const carried = carryOver();
let current, isUp;

async function show() {
  const [route, query] = location.hash.split("?");
  const before = current;
  const shown = (current = panels.find((panel) => `#/${panel.game}` === route) ?? panels[0]);
  engine.interrupt();
  for (const panel of panels) {
    panel.root.hidden = panel !== shown;
    document.querySelector(`nav a[href="#/${panel.game}"]`).setAttribute("aria-current", panel === shown && "page");
  }
  try {
    await carried;
    await shown.show(before);
  } catch (error) {
    return report(error);
  }
  loading.done();
  if (!isUp) {
    isUp = true;
    watchForExport();
    keepCopy();
  }
  const code = new URLSearchParams(query).get("list");
  if (code !== null) await receive(code);
}

function offerLesson(panel, button) {
  panel.addEventListener("drawn", () => {
    const { label, value } = panel.snapshot.links.find(({ key }) => key === "e");
    button.replaceChildren(label, " ", element("small", {}, value));
    button.hidden = false;
  });
  button.addEventListener("click", async () => {
    location.hash = "#/hangman";
    await follow(panel, { press: "Learn" });
    panel.showBoard();
  });
}

async function receive(code) {
  const { error } = await panels[0].ask({ do: "receive", code });
  if (error) tell(error);
  // So that a reload carries on from wherever the visitor has gone since.
  if (!error) history.replaceState(null, "", "#/hangman");
}

document.querySelector(".to-options").addEventListener("click", () => current.showOptions());
addEventListener("hashchange", show);
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && current.snapshot) current.ask({ do: "look" });
});
show();
