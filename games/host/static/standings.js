// @ts-check
// Who is here and how they stand. The projector is given less of it than the host.
import { element, rebuild, setText } from "./draw/dom.js";
import { tr } from "./draw/words.js";
import { byId } from "./shared.js";

const LEADERS = 5;

/** @param {any} room The host's message. @param {boolean} isOwn Whether only the host looks. */
export function drawStandings(room, isOwn) {
  const { guests, ended, total, teams = [], hardest = [], team_labels: labels = {} } = room;
  const isRanked = guests.some((guest) => guest.played);
  const shown = isOwn || !isRanked ? guests : leaders(guests);
  const hasScores = Boolean(total) && room.started && (isOwn || isRanked);
  const count = guests.length
    ? tr("{number} joined", { number: guests.length })
    : tr("Nobody has joined yet");
  const titles = isOwn ? [count, tr("Final standings")] : [tr("In the lead"), tr("The winners")];
  const title = shown.length ? titles[Number(ended)] : "";
  setText(byId("count"), isRanked ? title : count);
  byId("guests").classList.toggle("leaders", isRanked && !isOwn);
  drawGuests(shown, (guest) =>
    guestParts({ ...guest, team: labels[guest.team] }, hasScores ? total : 0, isOwn),
  );
  fill("progress", total && room.started ? [progressOf(room)] : [], progressRow);
  fill("teams", teams, (team) => teamRow({ ...team, name: labels[team.name] }, isRanked));
  fill("words", hardest, (word) => wordRow(word, room.language));
  byId("hardest").hidden = !hardest.length;
}

/** At most half of the class, and none who share the last place, so that nobody can tell it. */
function leaders(guests) {
  const ahead = guests.filter(({ place, won }) => won && place < guests.at(-1).place);
  const isLevel = guests[0].won && guests[0].place === guests.at(-1).place;
  return (isLevel ? guests : ahead).slice(0, Math.min(LEADERS, Math.ceil(guests.length / 2)));
}

function fill(id, items, row) {
  rebuild(byId(id), JSON.stringify(items), () => items.map(row));
}

/** A guest keeps one row as the order changes, so that a click lands on whom it was aimed at. */
function drawGuests(guests, partsOf) {
  const list = byId("guests");
  const rows = new Map([...list.children].map((row) => [row.querySelector("button").value, row]));
  list.style.setProperty("--guests", guests.length);
  guests.forEach((guest, at) => {
    const row = rows.get(guest.name) ?? element("li", {}, element("button", { value: guest.name }));
    const parts = partsOf(guest);
    rebuild(row.firstChild, parts.map((part) => part.outerHTML).join(), () => parts);
    row.classList.toggle("away", guest.away);
    if (list.children[at] !== row) list.insertBefore(row, list.children[at] ?? null);
  });
  while (list.children.length > guests.length) list.lastChild.remove();
}

function guestParts({ name, away, seat, place, won, played, team, ...guest }, total, isOwn) {
  const known = guest.new ? tr("new") : tr("returning");
  const tags = [team, isOwn && known, away && tr("away")].filter(Boolean);
  const said = [element("bdi", {}, name), " ", element("small", {}, tags.join(", "))];
  const who = element("span", { class: "who" }, ...said);
  if (seat !== undefined) return [who, element("b", {}, seat || tr("watching"))];
  if (!total) return [who];
  const score = element("b", {}, `${won}/${total}`);
  const number = element("span", { class: "place" }, played ? place : "");
  return [number, who, score, meter(won / total, played / total)];
}

function meter(won, played) {
  const style = `--won: ${won}; --played: ${played}`;
  return element("span", { class: "meter", "aria-hidden": "true", style });
}

function progressOf({ guests, total, dictating, ended }) {
  const count = (test) => guests.filter(test).length;
  const all = Math.max(1, guests.length);
  if (dictating && !ended) {
    const written = count((guest) => guest.answered);
    const text = tr("Word {number} of {total}: {written} of {guests} have written it", {
      number: dictating,
      total,
      written,
      guests: guests.length,
    });
    return { text, share: written / all };
  }
  const share = guests.reduce((sum, guest) => sum + guest.played, 0) / (all * total);
  const through = count((guest) => guest.played >= total);
  const text = tr("The class has played {percent}% of its words; {finished} of {guests} finished", {
    percent: Math.floor(100 * share),
    finished: through,
    guests: guests.length,
  });
  return { text, share };
}

function progressRow({ text, share }) {
  return element("p", {}, text, meter(share, share));
}

function teamRow({ name, place, size, won }, isRanked) {
  const how = isRanked ? tr("average {won}", { won }) : tr("team of {size}", { size });
  const number = element("span", { class: "place" }, isRanked ? `${place} ` : "");
  return element("li", {}, number, element("bdi", {}, name), " ", element("small", {}, how));
}

function wordRow({ word, ...figures }, lang) {
  const how = tr("{missed} of {played} missed it; average mistakes: {mistakes}", figures);
  return element("li", {}, element("bdi", { lang }, word), " ", element("small", {}, how));
}
