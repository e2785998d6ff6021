// @ts-check
// The host's forms, words and reports. They come by request, with the key, and never by the socket.
import { language, tr } from "./draw/words.js";
import { STEPS } from "./forms.js";
import { BASE } from "./line.js";

const tab = crypto.getRandomValues(new Uint32Array(2)).join();
const OUT_OF_REACH = tr("The host is out of reach, or that was too large to send. Try again.");

/** @param {() => string} key @param {(text: string) => void} tell Shows a note on a word list. */
export function deskFor(key, tell) {
  async function post(request, upload) {
    const text = JSON.stringify({ ...request, tab });
    const query = new URLSearchParams({ interface: language, ...(upload && { request: text }) });
    const headers = { Authorization: `Bearer ${key()}` };
    try {
      const body = upload || text;
      return await (await fetch(`${BASE}desk?${query}`, { method: "POST", headers, body })).json();
    } catch {
      return { error: OUT_OF_REACH };
    }
  }

  const desk = {
    /** A step of the host's own is taken here, and its caller only hears how far to go back. */
    async ask(request, { upload = undefined } = {}) {
      const answer = await post(request, upload);
      if (answer.notes?.length) tell(answer.notes.join(" "));
      const show = answer.step?.at > (request.at ?? 0) && STEPS[answer.step.kind];
      return show ? { step: { kind: "back", pages: await show(desk, answer.step) } } : answer;
    },
  };
  return desk;
}
