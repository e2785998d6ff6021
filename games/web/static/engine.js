// The page's end of the worker. One worker serves every match on the page.

const waiting = new Map();
let worker;
let failure;
let lastId = 0;

/** Fires "progress" (detail: 0 to 1) while Python loads. */
export const loading = new EventTarget();

function fail(cause) {
  failure = new Error(
    "The Python runtime could not be loaded. Check the connection and reload, or make the site " +
      `with "games web --offline", which needs no internet. (${cause})`,
  );
  for (const { reject } of waiting.values()) reject(failure);
  waiting.clear();
}

function receive({ data }) {
  if ("progress" in data) {
    loading.dispatchEvent(new CustomEvent("progress", { detail: data.progress }));
  } else if (data.failed) {
    fail(data.failed);
  } else {
    waiting.get(data.id)?.resolve(data.reply);
    waiting.delete(data.id);
  }
}

export function startEngine() {
  if (worker) return;
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = receive;
  worker.onerror = (event) => fail(event.message ?? "the worker did not start");
}

/** A match in the worker. Requests are answered in order, with a snapshot or with {error}. */
export class RemoteMatch {
  #match = ++lastId;

  ask(request, upload) {
    startEngine();
    return new Promise((resolve, reject) => {
      if (failure) throw failure;
      waiting.set(++lastId, { resolve, reject });
      worker.postMessage({ id: lastId, match: this.#match, request, upload });
    });
  }
}
