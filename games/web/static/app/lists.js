// The visitor's own word lists: adding, changing, removing and sharing them.
import { element, setText } from "../draw/dom.js";
import { tr, translate } from "../draw/words.js";
import { Controls } from "./controls.js";
import { agrees, button, dialog, oneAtATime, tell } from "./dialogs.js";
import { root, site } from "./first.js";
import { drawReport } from "./pages.js";

const OWN = "own/";
// After the last key, so that a preview is not made of every letter.
const TYPING_MS = 250;

const STARTS_ANEW = tr("Changing the list starts a new game with a new score. Progress on its words stays.");

const EDITOR = `
  <label>Type or paste words, one a line, or cells from a spreadsheet
    <textarea rows="5" spellcheck="false" dir="auto" placeholder="otter: swims on its back"></textarea></label>
  <label>Or pick a file: text, CSV, JSON, Word, or an export of flashcards <input type="file"></label>
  <p class="problem" role="alert"></p>
  <div class="preview" role="status"></div>
  <div class="controls"></div>
  <label>Name <input type="text" name="name" dir="auto" required></label>
  <button class="primary" disabled>Play these words</button>`;

export function offerLists(panel) {
  const chosen = () => panel.snapshot.controls.find(({ name }) => name === "game")?.value;
  const forOwn = [button(tr("Edit"), () => edit(panel, chosen())), button(tr("Delete"), () => forget(panel, chosen()))];
  const sharing = button(tr("Share this list"), () => share(panel, chosen()));
  panel.part("lists").append(button(tr("Use your own list"), () => edit(panel, "")), sharing, ...forOwn);
  panel.addEventListener("drawn", () => {
    sharing.hidden = !chosen();
    for (const each of forOwn) each.hidden = !chosen()?.startsWith(OWN);
  });
}

async function edit(panel, key) {
  const { free, text, error } = await panel.ask({ do: "lists", list: key });
  if (!free) return error && tell(error);
  const form = element("form");
  form.innerHTML = EDITOR;
  translate(form);
  const [pasted, picker, nameBox, play, problem, preview] = [
    "textarea", "[type=file]", "[name=name]", "button", ".problem", ".preview",
  ].map((selector) => form.querySelector(selector));
  let file, timer, opened, isDone, isNamed = Boolean(key), chosen = {};
  pasted.value = text;
  nameBox.value = key.slice(OWN.length) || free;
  if (key) play.before(element("p", {}, STARTS_ANEW));

  async function ask(request) {
    const list = { content: pasted.value, file: file?.name ?? "", chosen: { ...chosen, locale: navigator.language } };
    const reply = await panel.ask({ ...request, ...list }, { upload: file?.bytes, retry: open });
    isDone ||= reply.failed;
    return reply;
  }

  function open() {
    opened = dialog(key ? tr("Edit the list") : tr("Your own list"), form);
    isDone = false;
    opened.addEventListener("close", async () => {
      clearTimeout(timer);
      const isUnsaved = !isDone && pasted.value.trim() && pasted.value !== text;
      if (isUnsaved && !(await agrees(tr("Throw away"), tr("Throw away what you typed? Close this to go back to it.")))) open();
    });
    pasted.focus();
    look();
  }

  // Each preview builds on the choices that the one before has settled.
  let looking = Promise.resolve();
  const look = (changes) => (looking = looking.then(() => lookNow(changes)));

  async function lookNow(changes) {
    const seen = (file || pasted.value.trim() ? (await ask({ do: "preview", changes })).preview : null) ?? {};
    if (changes) chosen = seen.chosen ?? chosen;
    setText(problem, seen.problem ?? "");
    play.disabled = !seen.report;
    preview.replaceChildren(...drawReport(seen.report ?? []));
    controls.draw(seen.controls ?? []);
    if (!isNamed) nameBox.value = seen.name ?? free;
  }

  const controls = new Controls(form.querySelector(".controls"), (changes) => look(changes));
  pasted.addEventListener("input", () => {
    if (file) [file, chosen, picker.value] = [undefined, {}, ""];
    clearTimeout(timer);
    timer = setTimeout(look, TYPING_MS);
  });
  picker.addEventListener("change", async () => {
    const [picked] = picker.files;
    if (!picked) return;
    // One byte past the limit is enough for the reader to refuse the file.
    const bytes = new Uint8Array(await picked.slice(0, site.max_file_bytes + 1).arrayBuffer());
    [file, chosen, pasted.value] = [{ name: picked.name, bytes }, {}, ""];
    look();
  });
  nameBox.addEventListener("input", () => (isNamed = true));
  const keep = oneAtATime(async () => {
    const request = { do: "keep", name: nameBox.value, editing: key };
    let reply = await ask(request);
    if (reply.question && (await agrees(tr("Replace"), reply.question))) reply = await ask({ ...request, replace: true });
    setText(problem, reply.error ?? "");
    if (!reply.view || reply.question) return;
    isDone = true;
    opened.close();
    panel.showBoard();
  });
  form.addEventListener("submit", (event) => (event.preventDefault(), keep()));
  open();
}

async function forget(panel, key) {
  const question = tr("Delete {name} from this browser? Progress on its words stays.", { name: key.slice(OWN.length) });
  if (await agrees(tr("Delete"), question)) await panel.ask({ do: "forget", list: key });
}

async function share(panel, key) {
  const retry = () => share(panel, key);
  const { link, qr, notes, error, failed } = await panel.ask({ do: "share", list: key, address: root.href }, { retry });
  if (failed) return;
  if (error) dialog(tr("Share this list"), element("p", {}, error));
  else (await import("./share.js")).showLink(tr("Share this list"), { link, qr, notes });
}
