// The host's page. It opens as the projector's view, and the host's own has the rest.
import { follow } from "./app/pages.js";
import { clockIn } from "./draw/clock.js";
import { deskFor } from "./desk.js";
import { element, rebuild, setText } from "./draw/dom.js";
import { say, spokenLanguages } from "./draw/voice.js";
import { tr } from "./draw/words.js";
import { BASE, Line } from "./line.js";
import { byId, DRAWINGS, recall, remember } from "./shared.js";
import { drawStandings } from "./standings.js";

let key;
let room;
let drawing;
let chosen;
let kind;
let isOwn = recall("sessionStorage", `${BASE}own view`) ?? false;
// The words of a race, which are asked for only when they are needed.
let words = {};
// Once the page has been asked to read a word out, it reads each next one by itself.
let isReading = false;

const complain = (text) => setText(byId("problem"), text);
// A note on a word list may quote it.
const desk = deskFor(() => key, (note) => isOwn && complain(note));
const drawClock = clockIn(byId("clock"));

const line = new Line({
  hello: () => ({ type: "host", key, base: BASE }),
  link: (isUp) => (byId("offline").hidden = isUp),
  message(message) {
    if (message.type === "welcome") invite(message);
    else if (message.type === "room") hear(message);
    else setText(byId("problem"), message.text);
    if (message.type === "refused") byId("room").hidden = byId("top").hidden = true;
  },
});

function order(message) {
  setText(byId("problem"), "");
  line.send(() => message);
}

/** The key leaves the address bar at once, and lasts as long as the tab. */
function takeKey() {
  if (location.hash) setView(false);
  key = location.hash.slice(1) || recall("sessionStorage", `${BASE}host`) || "";
  remember("sessionStorage", `${BASE}host`, key);
  history.replaceState(null, "", location.pathname);
  line.open();
}

function invite({ join_url, qr, game, ...welcome }) {
  kind = welcome.kind;
  setText(byId("problem"), "");
  setText(byId("address"), join_url.replace(/^http:\/\//, ""));
  byId("qr").src = `data:image/svg+xml,${encodeURIComponent(qr)}`;
  byId("alone").hidden = !/^http:\/\/127\./.test(join_url);
  byId("room").dataset.kind = kind;
  for (const id of ["end", "really-end"]) setText(byId(id), kind === "race" ? tr("End the race") : tr("End the game"));
  if (kind === "duel") drawing ??= new DRAWINGS[game](byId("game"), { send() {}, again() {} });
}

function hear(message) {
  const isNextWord = room?.id === message.id && message.dictating > room.dictating;
  if (room?.id !== message.id) isReading = false;
  room = message;
  if (isReading && isNextWord) readOut();
  drawClock(room.ended ? { seconds_left: null } : room);
  show();
}

function setView(own) {
  remember("sessionStorage", `${BASE}own view`, (isOwn = own));
  complain("");
  byId("list").open = false;
  if (room) show();
}

function show() {
  const { locked, started, ended, paused, warning, view, waiting, dictating } = room;
  const isOn = started && !ended;
  const said = kind === "race"
    ? { late: tr("Time is up. The race has ended."), ended: tr("The race has ended."), next: tr("Next race…"), change: tr("Change the race…") }
    : { late: tr("Time is up. The game has ended."), ended: tr("The game has ended."), next: tr("Next game…"), change: tr("Change the game…") };
  byId("room").hidden = byId("top").hidden = false;
  for (const [name, on] of Object.entries({ ended, locked, own: isOwn })) byId("room").classList.toggle(name, on);
  const ending = room.seconds_left === 0 ? said.late : said.ended;
  setText(byId("phase"), ended ? ending : [room.class, room.list, started ? "" : tr("lobby")].filter(Boolean).join(" · ") || tr("Playing together"));
  setText(byId("warning"), warning);
  const labels = {
    lock: locked ? tr("Unlock the room") : tr("Lock the room"),
    pause: paused ? tr("Carry on") : tr("Pause"),
    advance: dictating === room.total ? tr("That was the last word") : tr("Next word"),
    next: started ? said.next : said.change,
    view: isOwn ? tr("Projector's view") : tr("Host's view"),
  };
  for (const [id, label] of Object.entries(labels)) setText(byId(id), label);
  const offered = {
    start: !started && !ended,
    read: isOn && dictating,
    advance: isOn && dictating && !paused,
    pause: isOn && (isOwn || paused || room.seconds_left !== null),
    extend: isOn && room.seconds_left !== null,
    end: isOn,
    next: ended || isOwn,
    own: isOwn,
    list: room.total,
    players: room.class,
    door: waiting.length,
    admit: !ended,
    game: view,
  };
  for (const [id, isOffered] of Object.entries(offered)) byId(id).hidden = !isOffered;
  byId("next").classList.toggle("primary", ended);
  setText(byId("knocking"), tr("{number} waiting to come in", { number: waiting.length }));
  // A name that nobody has checked stays off the wall.
  const names = isOwn && !ended ? waiting : [];
  const [before, after] = tr("Let in {name}", { name: "\0" }).split("\0");
  rebuild(byId("waiting"), names.join(), () => names.map((name) => element("button", { value: name }, before, element("bdi", {}, name), after)));
  drawStandings(room, isOwn);
  drawWords();
  if (view) drawing.draw({ ...view, buttons: [], entry: null });
}

/** A lobby may be changed and keep its number, so only the words of a race under way are kept. */
async function course() {
  const race = room.started && room.id;
  if (race && words.race === race) return words.course;
  const { course } = await desk.ask({ do: "words" });
  if (course) words = { race, course };
  return course ?? [];
}

async function drawWords() {
  const isDictating = () => isOwn && room.dictating && room.started && !room.ended;
  const all = isDictating() || byId("list").open ? await course() : [];
  const listed = byId("list").open ? all.map(({ word }) => word) : [];
  byId("dictated").lang = byId("course").lang = room.language ?? "";
  setText(byId("dictated"), (isDictating() && all[room.dictating - 1]?.word) || "");
  rebuild(byId("course"), listed.join(), () => listed.map((word) => element("li", {}, element("bdi", {}, word))));
}

/** The word is heard, and not shown, so this suits the projector's view too. */
async function readOut() {
  const { word, said = word, language } = (await course())[room.dictating - 1] ?? {};
  const speech = { text: said, language: language || navigator.language.split("-")[0] };
  isReading = Boolean(word) && spokenLanguages().includes(speech.language);
  if (isReading) say(speech);
  else complain(tr("This browser has no voice for these words. The host's view shows each one, for you to read out."));
}

const clicks = {
  read: readOut,
  lock: () => order({ type: "lock", locked: !room.locked }),
  pause: () => order({ type: "pause", paused: !room.paused }),
  extend: () => order({ type: "extend", minutes: 1 }),
  advance: () => order({ type: "advance", from: room.dictating }),
  end: () => byId("ending").showModal(),
  drop: () => order({ type: "remove", guest: chosen, drop: true }),
  view: () => setView(!isOwn),
  window: () => open(`${BASE}host#${key}`, "_blank", "popup,noopener,width=1024,height=768"),
};
for (const type of ["start", "admit", "turn_away"]) clicks[type] = () => order({ type });
for (const page of ["next", "reports", "players"]) clicks[page] = () => (complain(""), follow(desk, { press: page }, complain));
for (const [id, act] of Object.entries(clicks)) byId(id).addEventListener("click", ({ detail }) => (detail < 2 || id === "extend") && act());
byId("really-end").addEventListener("click", () => order({ type: "end" }));
byId("list").addEventListener("toggle", drawWords);
byId("waiting").addEventListener("click", ({ target, detail }) => {
  const guest = target.closest("button")?.value;
  if (guest && detail < 2) order({ type: "admit", guest });
});
byId("other-teams").addEventListener("click", ({ target }) => target.value && order({ type: "team", guest: chosen, team: target.value }));
byId("guests").addEventListener("click", ({ target }) => {
  if (!(chosen = target.closest("button")?.value)) return;
  byId("new-name").value = chosen;
  const others = (room.team_names ?? []).filter((team) => team !== room.guests.find(({ name }) => name === chosen)?.team);
  byId("other-teams").replaceChildren(...others.map((team) => element("button", { value: team }, tr("Move to {team}", { team: room.team_labels[team] }))));
  byId("guest").showModal();
});
byId("rename").addEventListener("click", () => order({ type: "rename", guest: chosen, name: byId("new-name").value }));
byId("remove").addEventListener("click", () => order({ type: "remove", guest: chosen }));
addEventListener("hashchange", takeKey);
spokenLanguages();
takeKey();
