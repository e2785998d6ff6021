// Hands what the first release kept under games.v1 to games/web/carry_over.py, and leaves it there.
import { tr } from "../draw/words.js";
import { tell } from "./dialogs.js";
import { engine, root } from "./first.js";

const PREFIX = `games.v1:${root.pathname}:`;
// Python knows what it has carried. This only saves each later visit from asking.
const DONE = `games.v2:${root.pathname}:carried:`;

/** Each game's save, by the list that the site had opened with. */
function slots() {
  const found = new Map();
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) {
      const [slot, game] = key.slice(PREFIX.length).split(":");
      if (!localStorage.getItem(DONE + slot)) found.set(slot, { ...found.get(slot), [game]: localStorage.getItem(key) });
    }
  } catch {
    // Storage is switched off, and was for that page too.
  }
  return found;
}

function uploadOf(slot) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("games.v1");
    opening.onupgradeneeded = () => opening.transaction.abort();
    opening.onerror = () => (opening.error.name === "AbortError" ? resolve() : reject(opening.error));
    opening.onsuccess = () => {
      const request = opening.result.transaction("uploads").objectStore("uploads").get(`${PREFIX}${slot}:`);
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
      opening.result.close();
    };
  });
}

export async function carryOver() {
  // The current list's slot last, since its games are the ones that were in view.
  const { former_list } = loading.site;
  for (const [slot, saves] of [...slots()].sort(([a], [b]) => (a === former_list) - (b === former_list))) {
    let upload;
    try {
      upload = await uploadOf(slot);
    } catch (error) {
      tell(tr("Games from the first version of this page could not be read ({error}). The next visit tries again.", { error }));
      continue;
    }
    const content = typeof upload === "string" ? upload : null;
    const { done, unsaved } = await engine.ask({ do: "carry", slot, saves, content }, upload instanceof Uint8Array ? upload : undefined);
    try {
      if (done && !unsaved) localStorage.setItem(DONE + slot, "yes");
    } catch {
      // Storage is full, so the next visit asks again.
    }
  }
}
