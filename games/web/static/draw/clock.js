// @ts-check
// The time that is left. A room or a match says how much, and this counts down in between.
import { setText } from "./dom.js";
import { tr } from "./words.js";

const HURRY_SECONDS = 30;

/**
 * @param {HTMLElement} node
 * @returns {(time: {seconds_left: number | null, ticking: boolean, paused?: boolean}) => void}
 */
export function clockIn(node) {
  let timer;
  return ({ seconds_left, ticking, paused }) => {
    const heard = performance.now();
    function draw() {
      const spent = ticking ? (performance.now() - heard) / 1000 : 0;
      const left = Math.max(0, Math.ceil(seconds_left - spent));
      const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
      setText(
        node,
        [seconds_left === null ? "" : time, paused ? tr("paused") : ""].join(" ").trim(),
      );
      node.dataset.tone = ticking && left <= HURRY_SECONDS ? "bad" : "";
    }
    clearInterval(timer);
    if (ticking) timer = setInterval(draw, 250);
    draw();
  };
}
