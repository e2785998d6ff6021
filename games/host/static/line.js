// The page's end of the socket, which comes back by itself. See docs/host-messages.md.
import { language } from "./draw/words.js";

const VERSION = 1;
const PING_MS = 10_000;
// A sleeping tablet wakes with a socket that looks open, so silence for this long ends one.
const PATIENCE_MS = 6_000;
const RETRY_MS = [200, 500, 1000, 2000];
// Well inside the host's limit on messages a second.
const GAP_MS = 60;

/** The folder that the room's addresses are in, which behind a proxy is not the root. */
export const BASE = new URL("..", import.meta.url).href;

export class Line {
  #on;
  #socket;
  #silence;
  #retry;
  #failures = 0;
  // Messages that wait for their turn. The first stays until the host has confirmed it.
  #queue = [];
  #sent = 0;
  #confirmed = 0;
  #lastSent = 0;
  #pause;
  #ready = false;
  #wanted = false;

  /** `on` has hello(), which gives the greeting, message(message) and link(isUp). */
  constructor(on) {
    this.#on = on;
    const check = () => document.hidden || this.#ping();
    setInterval(() => this.#ping(), PING_MS);
    addEventListener("online", check);
    document.addEventListener("visibilitychange", check);
  }

  open() {
    this.close();
    this.#wanted = true;
    const socket = (this.#socket = new WebSocket(`${BASE.replace(/^http/, "ws")}socket`));
    this.#sent = this.#confirmed = 0;
    this.#expectAnswer();
    socket.onopen = () => socket.send(JSON.stringify({ version: VERSION, interface: language, ...this.#on.hello() }));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#lost();
  }

  /** With it goes whatever was waiting to be sent. */
  leave() {
    this.close();
    this.#queue = [];
  }

  close() {
    for (const timer of [this.#silence, this.#retry, this.#pause]) clearTimeout(timer);
    this.#silence = this.#pause = undefined;
    this.#ready = this.#wanted = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  /**
   * `make()` gives the message when its turn comes. While the host is out of reach it is dropped.
   * So is one with the `name` of another that waits: on a slow network, people tap again.
   */
  send(make, name) {
    if (!this.#ready || (name && this.#queue.some((waiting) => waiting.name === name))) return;
    this.#queue.push({ make, name });
    this.#next();
  }

  #ping() {
    if (this.#ready && !this.#queue.length) this.send(() => ({ type: "ping" }));
    else if (this.#wanted && !this.#socket) this.open();
  }

  #next() {
    const [first] = this.#queue;
    if (!first || !this.#ready || this.#sent > this.#confirmed || this.#pause) return;
    const wait = this.#lastSent + GAP_MS - performance.now();
    if (wait > 0) {
      this.#pause = setTimeout(() => {
        this.#pause = undefined;
        this.#next();
      }, wait);
      return;
    }
    // Made once, so that it is the same message if it has to be sent again.
    first.text ??= JSON.stringify(first.make());
    this.#socket.send(first.text);
    this.#sent += 1;
    this.#lastSent = performance.now();
    this.#expectAnswer();
  }

  #receive(message) {
    if (message.type === "refused") {
      this.leave();
    } else if ("done" in message) {
      if (message.done > this.#confirmed) this.#queue.shift();
      this.#confirmed = message.done;
      if (this.#confirmed === this.#sent) this.#silence = clearTimeout(this.#silence);
      this.#failures = 0;
      this.#ready = true;
    }
    this.#on.link(true);
    this.#on.message(message);
    this.#next();
  }

  #expectAnswer() {
    this.#silence ??= setTimeout(() => this.#lost(), PATIENCE_MS);
  }

  #lost() {
    this.close();
    this.#wanted = true;
    this.#on.link(false);
    // Spread out, so that a whole class does not knock at the same instant.
    const delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)] * (0.5 + Math.random());
    this.#retry = setTimeout(() => this.open(), delay);
  }
}
