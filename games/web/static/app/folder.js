// In the worker: Python's folder of saved data, kept in IndexedDB and shared by the site's tabs.
//
// A tab runs each request inside one transaction: it takes in what other tabs have changed, runs
// Python, and puts back what that changed. Transactions wait for each other, so they are the lock.
import { inWords } from "./runtime.js";

const STORE = "files";
// Under this key is each file's path, with a number that is new whenever its content is.
const STAMPS = "";

export const HOME = "/saved";

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Folder {
  #name;
  #database;
  #stamps = {};
  /** The error with which the browser refuses to store, while it does. Play goes on, and the next request tries again. */
  unsaved = "";
  /** Set if another tab's changes have just taken the place of some that were never stored. */
  overwritten = false;

  constructor(name) {
    this.#name = name;
    this.#open().catch(() => {});
  }

  #open() {
    return (this.#database ??= (async () => {
      const opening = indexedDB.open(this.#name);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      return result(opening);
    })());
  }

  /** Resolves to what `work` returns, once that is stored. */
  async holding(FS, work) {
    let outcome;
    this.overwritten = false;
    try {
      const transaction = (await this.#open()).transaction(STORE, "readwrite", { durability: "relaxed" });
      const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
      const store = transaction.objectStore(STORE);
      await this.#takeIn(FS, store);
      outcome = attempt(work);
      const [stamps, written] = this.#putBack(FS, store);
      if ((await ended).type !== "complete") throw transaction.error;
      this.#stamps = stamps;
      for (const path of written) FS.utime(path, 0, 0);
      this.unsaved = "";
    } catch (error) {
      this.unsaved = inWords(error ?? "AbortError");
      this.#database = undefined;
    }
    return (outcome ?? attempt(work))();
  }

  async #takeIn(FS, store) {
    const stamps = (await result(store.get(STAMPS))) ?? {};
    // If the browser has cleared its storage, this tab's files are the only copy, and go back whole.
    if (!Object.keys(stamps).length) this.#stamps = {};
    for (const path in stamps) {
      if (stamps[path] === this.#stamps[path]) continue;
      if (this.unsaved && FS.analyzePath(path).exists && FS.stat(path).mtime > 0) this.overwritten = true;
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, await result(store.get(path)));
      FS.utime(path, 0, 0);
    }
    for (const path in this.#stamps) if (!(path in stamps) && FS.analyzePath(path).exists) FS.unlink(path);
    this.#stamps = stamps;
  }

  /** A stored file's date is set to zero, so any other date means that Python has written to it. */
  #putBack(FS, store) {
    const paths = filesIn(FS, HOME);
    const written = paths.filter((path) => !this.#stamps[path] || FS.stat(path).mtime > 0);
    const removed = Object.keys(this.#stamps).filter((path) => !paths.includes(path));
    const stamps = { ...this.#stamps };
    for (const path of written) {
      store.put(FS.readFile(path), path);
      stamps[path] = 1 + Math.random();
    }
    for (const path of removed) {
      store.delete(path);
      delete stamps[path];
    }
    if (written.length || removed.length) store.put(stamps, STAMPS);
    return [stamps, written];
  }
}

/** Run `work` now, and give a function that returns or throws as it did. */
function attempt(work) {
  try {
    const value = work();
    return () => value;
  } catch (error) {
    return () => {
      throw error;
    };
  }
}

function filesIn(FS, folder) {
  FS.mkdirTree(folder);
  const paths = FS.readdir(folder).filter((name) => name[0] !== ".").map((name) => `${folder}/${name}`);
  return paths.flatMap((path) => (FS.isDir(FS.stat(path).mode) ? filesIn(FS, path) : path));
}
