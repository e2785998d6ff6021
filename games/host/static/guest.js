// A guest's page: a name, and then whatever the host sends for that guest's seat.
import { clockIn } from "./draw/clock.js";
import { setText } from "./draw/dom.js";
import { tr } from "./draw/words.js";
import { BASE, Line } from "./line.js";
import { byId, DRAWINGS, recall, remember } from "./shared.js";

const code = location.pathname.split("/").pop().toLowerCase();
const room = BASE + code;
const form = byId("door");
// Each tab keeps to its own guest. A new tab takes the browser's latest.
let token = recall("sessionStorage", room) ?? recall("localStorage", room);
let asked = {};
let state;
let drawing;
let drawn;
const drawClock = clockIn(byId("clock"));
const consent = byId("consent");
// The tokens of all who have joined on this device, by name, so that each finds their board again.
const seats = () => recall("localStorage", `${room} seats`) ?? {};
const seatOf = (name) => ` ${name.toLowerCase()}`;

const line = new Line({
  hello: () => ({ type: "join", ...(token ? { token } : asked) }),
  link: (isUp) => (byId("offline").hidden = isUp),
  message(message) {
    if (message.type === "welcome") enter(message);
    else if (message.type === "state") show(message);
    else if (message.type === "refused") turnAway(message);
  },
});

const send = (text) => line.send(() => ({ type: "line", line: text, at: state.at }), text);
const sendOrAsk = (text) => (text === "/resign" ? byId("resigning").showModal() : send(text));

function keepToken(value) {
  token = value;
  for (const store of ["sessionStorage", "localStorage"]) remember(store, room, value);
}

function enter(welcome) {
  keepToken(welcome.token);
  setText(byId("how-to-play"), welcome.how_to_play);
  drawing ??= new DRAWINGS[welcome.game](byId("game"), { send: sendOrAsk, again: () => send("/again") });
  drawing.kind = welcome.kind;
  drawing.part("talk").after(consent);
}

function show(message) {
  const [before, { view, asks, name }] = [state, message];
  state = message;
  form.hidden = true;
  byId("playing").hidden = false;
  setText(byId("name"), name);
  setText(byId("room-notes"), view.notes.join(" "));
  byId("playing").dataset.asks = asks;
  byId("playing").classList.toggle("idle", drawing.kind === "race" && !view.subtitle);
  consent.hidden = asks !== "consent";
  drawClock(message);
  const standing = [message.team && tr("Team {team}", { team: message.team_label }), message.place && tr("Place {place} of {of}", message)];
  setText(byId("standing"), standing.filter(Boolean).join("\n"));
  if (name !== before?.name) remember("localStorage", `${room} seats`, { ...seats(), [seatOf(name)]: token });
  // Drawing the same view again would wipe the square that a finger has aimed at.
  const next = JSON.stringify({ ...view, notes: [] });
  if (next !== drawn) drawing.draw(JSON.parse((drawn = next)));
  document.title = asks === "move" && drawing.kind === "duel" ? tr("Your turn: {title}", view) : view.title;
  if (!before) drawing.focus();
}

function turnAway({ reason, text, name }) {
  // The seat is still theirs after these, and a reload takes it again.
  if (!["replaced", "rate", "size", "malformed", "version"].includes(reason)) keepToken(null);
  showDoor(text, name);
}

function showDoor(problem = "", alike = "") {
  state = drawn = undefined;
  byId("playing").hidden = true;
  form.hidden = false;
  form.elements.join.disabled = false;
  offerName(alike);
  setText(byId("problem"), problem);
  form.elements.guest.value ||= recall("localStorage", "name") ?? "";
  (form.elements.code.value ? form.elements.guest : form.elements.code).focus();
}

function offerName(alike) {
  const { join, same, other, guest } = form.elements;
  join.hidden = Boolean(alike);
  byId("alike").hidden = !alike;
  setText(same, tr("Yes, I am {name}", { name: (same.value = alike) }));
  setText(other, tr("No, I am {name}", { name: (other.value = guest.value.trim()) }));
}

function join(name, ask) {
  remember("localStorage", "name", name);
  asked = { code, name, ask, earlier_token: seats()[seatOf(name)], attempt: crypto.getRandomValues(new Uint32Array(4)).join() };
  form.elements.join.disabled = true;
  offerName("");
  line.open();
}

form.addEventListener("input", () => offerName(""));
byId("alike").addEventListener("click", ({ target }) => target.value && join(target.value, false));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const [typedCode, name] = ["code", "guest"].map((field) => form.elements[field].value.trim());
  remember("localStorage", "name", name);
  if (typedCode.toLowerCase() !== code) {
    remember("sessionStorage", "entering", true);
    location.assign(BASE + typedCode.replace(/[^a-z\d]/gi, ""));
    return;
  }
  join(name, true);
});
// A word that cannot be sent yet stays in its box.
function holdBack(event) {
  if (byId("offline").hidden) return;
  event.preventDefault();
  event.stopPropagation();
}
byId("game").addEventListener("submit", holdBack, { capture: true });
byId("resign").addEventListener("click", () => send("/resign"));
consent.addEventListener("click", ({ target }) => target.value && send(target.value));
byId("another").addEventListener("click", () => {
  line.leave();
  keepToken(null);
  remember("localStorage", "name", (form.elements.guest.value = ""));
  byId("offline").hidden = true;
  showDoor();
});

form.elements.code.value = code;
if (token) line.open();
else showDoor();
if (!token && recall("sessionStorage", "entering")) {
  remember("sessionStorage", "entering", false);
  form.elements.join.click();
}
