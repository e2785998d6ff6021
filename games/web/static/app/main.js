// The page: which game shows, and what its address asks for.
import { element } from "../draw/dom.js";
import { HangmanDrawing } from "../draw/hangman.js";
import { TicTacToeDrawing } from "../draw/tictactoe.js";
import { onVoices, speakAfterFirstTap, spokenLanguages } from "../draw/voice.js";
import { language, languageMenu, tr, translate } from "../draw/words.js";
import { agrees, tell } from "./dialogs.js";
import { engine } from "./first.js";
import { carryOver } from "./former.js";
import { offerLists } from "./lists.js";
import { keepCopy, watchForExport } from "./offline.js";
import { follow } from "./pages.js";
import { Panel, report } from "./panel.js";

engine.speak(language);
document.title = tr("Hangman and tic-tac-toe");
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
for (const part of document.querySelectorAll("header, footer")) translate(part);
document.querySelector("footer").append(languageMenu());

const GAMES = { hangman: [tr("Hangman"), HangmanDrawing], tictactoe: [tr("Tic-tac-toe"), TicTacToeDrawing] };
const panels = Object.entries(GAMES).map(([game, drawn]) => new Panel(game, ...drawn));
const byLink = {};
offerLists(panels[0]);
offerLesson(panels[0], document.querySelector(".to-learn"));
spokenLanguages();
speakAfterFirstTap();
onVoices(() => current?.snapshot && current.ask({ do: "look" }));
const carried = carryOver();
let current, isUp, refusal;

async function show() {
  const address = location.hash;
  // A sentence may have stuck a question mark to the link's end.
  const [route, query] = address.split("?");
  const asked = new URLSearchParams(query);
  const usual = panels.find((panel) => `#/${panel.game}` === route) ?? panels[0];
  const before = current;
  engine.interrupt();
  refusal?.remove();
  try {
    if (!asked.has("play")) reveal(usual);
    await carried;
    const isOpen = asked.has("play") && (await openByLink(usual.game, asked.get("play")));
    if (!isOpen && location.hash === address) {
      reveal(usual);
      await usual.show(before);
    }
  } catch (error) {
    return report(error);
  }
  loading.done();
  if (!isUp) {
    isUp = true;
    watchForExport();
    keepCopy();
  }
  if (asked.has("list")) await receive(asked.get("list"));
}

function reveal(shown) {
  const before = current;
  current = shown;
  for (const panel of [...panels, ...Object.values(byLink)]) panel.root.hidden = panel !== shown;
  if (before !== shown) before?.tick();
  for (const { game } of panels) {
    document.querySelector(`nav a[href="#/${game}"]`).setAttribute("aria-current", game === shown.game && "page");
  }
}

/** Resolves to whether the link was taken. */
async function openByLink(game, code) {
  const { offerSending } = await import("./friends.js");
  if (!byLink[game]) offerSending((byLink[game] = new Panel(game, ...GAMES[game], `${game}-by-link`)));
  reveal(byLink[game]);
  const { error, view } = await byLink[game].ask({ do: "open", code, bookmark: byLink[game].bookmark() }, { retry: show });
  if (error) refusal = tell(error);
  if (view) byLink[game].showBoard();
  return Boolean(view);
}

function offerLesson(panel, button) {
  const lesson = () => panel.snapshot.links.find(({ key }) => key === "e");
  panel.addEventListener("drawn", () => {
    const { label, value } = lesson();
    button.replaceChildren(label, " ", element("small", {}, value));
    button.hidden = false;
  });
  button.addEventListener("click", async () => {
    location.hash = "#/hangman";
    await follow(panel, { press: lesson().name });
    panel.showBoard();
  });
}

async function receive(code) {
  let { error, question } = await panels[0].ask({ do: "receive", code });
  if (question) ({ error } = await panels[0].ask({ do: "receive", code, replace: await agrees(tr("Replace"), question) }));
  if (error) refusal = tell(error);
  // So that a reload carries on from wherever the visitor has gone since.
  if (!error) history.replaceState(null, "", "#/hangman");
}

document.querySelector(".to-options").addEventListener("click", () => current?.showOptions());
addEventListener("hashchange", show);
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && current?.snapshot) current.ask({ do: "look" });
  else current?.tick();
});
show();
