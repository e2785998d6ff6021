// The page's end of the worker. One worker serves every match on the page.
import { spokenLanguages } from "../draw/voice.js";

/** A request that could not be answered. `kind` names a sentence in index.html. */
export class Trouble extends Error {
  constructor({ kind, detail }) {
    super(`The Python runtime or a file that it needs could not be loaded. ${detail}`);
    Object.assign(this, { kind, detail });
  }
}

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export class Engine {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #waiting = new Map();
  #lastId = 0;
  #failure;
  #leave;
  #canInterrupt = true;
  #language;

  /** `anew` loads past the browser's cache. `onProgress` is given a share from 0 to 1. */
  constructor(site, root, { onProgress, anew } = {}) {
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#fail({ kind: "script", detail: event.message ?? "The worker did not start." });
    };
    this.#worker.onmessage = ({ data }) => {
      if ("progress" in data) return onProgress?.(data.progress);
      if (!data.id) return this.#fail(data.trouble);
      const { resolve, reject } = this.#waiting.get(data.id);
      this.#waiting.delete(data.id);
      if (data.trouble) reject(new Trouble(data.trouble));
      else resolve(data.reply);
    };
    this.#worker.postMessage({ site, root: root.href, anew });
  }

  #fail(trouble) {
    this.#failure = Object.assign(new Trouble(trouble), { isFinal: true });
    for (const { reject } of this.#waiting.values()) reject(this.#failure);
  }

  /** Have the replies in this language. Its catalogue is fetched while Python starts. */
  speak(language) {
    this.#language = language;
    this.#worker.postMessage({ language });
  }

  /** Requests are answered in order, and each ends any search. `upload` is a file's bytes. */
  ask(request, upload) {
    this.interrupt();
    return this.#post({ request: { ...request, today: today(), interface: this.#language, locale: navigator.language, voices: spokenLanguages() }, upload });
  }

  /**
   * Do a game's slow work, and resolve to whether it was finished. A busy worker reads no messages,
   * and shared memory needs headers that a file host does not send. So the worker polls the address
   * of an empty blob, which the page revokes.
   */
  async think(game) {
    const leave = (this.#leave = URL.createObjectURL(new Blob([" "])));
    const finished = await this.#post({ request: { do: "think", game }, leave: this.#canInterrupt && leave });
    if (this.#leave === leave) {
      // Cut short though nobody asked: this page may not read blobs, so searches must run their time.
      if (!finished) this.#canInterrupt = false;
      this.interrupt();
    }
    return finished;
  }

  interrupt() {
    if (this.#leave) URL.revokeObjectURL(this.#leave);
    this.#leave = undefined;
  }

  #post(message) {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      this.#waiting.set(++this.#lastId, { resolve, reject });
      this.#worker.postMessage({ id: this.#lastId, ...message });
    });
  }
}
