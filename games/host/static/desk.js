// @ts-check
// The host's forms, words and reports. They come by request, with the key, and never by the socket.
import { element } from "./draw/dom.js";
import { BASE } from "./line.js";

const tab = crypto.getRandomValues(new Uint32Array(2)).join();

/** @param {() => string} key @param {(text: string) => void} tell Shows a note on a word list. */
export function deskFor(key, tell) {
  /** @param {object} request @param {{upload?: File}} more */
  async function ask(request, { upload } = {}) {
    const text = JSON.stringify({ ...request, tab });
    const query = upload ? `?${new URLSearchParams({ request: text })}` : "";
    const headers = { Authorization: `Bearer ${key()}` };
    try {
      const body = upload ?? text;
      const response = await fetch(`${BASE}desk${query}`, { method: "POST", headers, body });
      const name = response.headers.get("Content-Disposition")?.split('"')[1];
      if (name) return save(name, await response.blob());
      if (response.status === 413) return { error: await whyTooLarge(response) };
      const answer = await response.json();
      if (answer.notes?.length) tell(answer.notes.join(" "));
      return answer;
    } catch {
      return { error: "The host is out of reach. Try again in a moment." };
    }
  }
  return { ask };
}

/** A proxy may have a limit of its own, and answers in its own way. */
async function whyTooLarge(response) {
  return (await response.json().catch(() => ({}))).error ?? "That is too large to send.";
}

function save(name, content) {
  const href = URL.createObjectURL(content);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return {};
}
