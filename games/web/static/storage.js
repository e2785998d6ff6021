// What a reload keeps. Storage may be off or full, and play goes on without it.
import site from "./site.js";

// A site with a new list starts afresh, and sites on one host stay apart.
const PREFIX = `games.v1:${new URL(".", import.meta.url).pathname}:${site.lists[site.form.game] ?? ""}:`;

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // Unsaved, but still playable.
  }
}

// A visitor's own list may be bytes, and larger than localStorage allows.
function withUploads(action) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("games.v1");
    opening.onupgradeneeded = () => opening.result.createObjectStore("uploads");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("uploads", "readwrite");
      const request = action(transaction.objectStore("uploads"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
    };
  }).catch(() => undefined);
}

export const recallUpload = () => withUploads((uploads) => uploads.get(PREFIX));
export const rememberUpload = (upload) => withUploads((uploads) => uploads.put(upload, PREFIX));
