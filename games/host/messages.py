"""The messages that the host sends, made from a room."""

from collections.abc import Sequence
from typing import Any

from games.core.language import Language
from games.core.names import team_label
from games.core.plain import plain
from games.core.seats import WATCHER
from games.core.view import Message
from games.core.wording import all_of, listed, tr, trn
from games.host.protocol import VERSION, Refusal
from games.host.room import Guest, GuestView, Room
from games.web.shown import shown

# How many of those who are away the others are told the names of.
AWAY_NAMED = 4
_UNSAVED = tr("The host cannot save for now, so your latest moves are unsaved.")


def welcome(room: Room, **own: str) -> dict[str, Any]:
    rules = room.rules
    about = {"game": rules.game, "kind": room.kind, "how_to_play": rules.how_to_play}
    return {"type": "welcome", "version": VERSION, **about, "commands": rules.commands, **own}


def state(
    room: Room, guest: Guest, away: Sequence[Guest], typed: bool, stays: object, language: Language
) -> dict[str, Any]:
    """`typed` is for a guest in a terminal, to whom commands are named as they are typed, and who
    leaves when they have finished, unless they are one who `stays` for the next race."""
    seen = room.guest_view(guest)
    known, view = room.prepared.pop(guest, (None, {}))
    if known != _about(seen, guest, typed, language):
        view = language.word(_view(seen, typed))
    if first := room.first_view(guest):
        ready = language.word(_view(first, typed))
        room.prepared[guest] = _about(first, guest, typed, language), ready
    notes: list[str] = []
    if not room.saved.ended and (others := [each.name for each in away if each is not guest]):
        notes.append(_who_is_away(others))
    standing = room.standing(guest)
    if room.database.warning:
        notes.append(_UNSAVED)
    if typed:
        notes += _in_words(room, guest, standing)
        # A client from before `stays` reads out no clue for a word that is to be written.
        if stays is None and view["board"].get("writing") and (clue := view["board"]["clue"]):
            notes.append(tr("Clue: {clue}", clue=clue))
    stays = typed and (stays is True or room.options.lobby)
    if stays and seen.finished:
        notes.append(tr("Stay for what the host starts next, or leave with Ctrl-C."))
    view["again"], team, notes = language.word((room.again, team_label(guest.team), notes))
    view["notes"] += notes
    return {
        "type": "state",
        "name": guest.name,
        "at": room.stamp(seen.match),
        "moves": len(seen.match.round.moves),
        "asks": seen.asks,
        "finished": seen.finished and not stays,
        "view": view,
        "team": guest.team,
        "team_label": team,
        **standing,
        **_time(room),
    }


def _about(seen: GuestView, guest: Guest, typed: bool, language: Language) -> object:
    """All that a view depends on."""
    return seen, seen.match.round, seen.match.message, guest.name, typed, language


def _who_is_away(names: Sequence[str]) -> str:
    if len(names) > AWAY_NAMED:
        return tr("{names} and others are away.", names=listed(names[:AWAY_NAMED]))
    if names[1:]:
        return tr("{names} are away.", names=all_of(names))
    return tr("{name} is away.", name=names[0])


def _in_words(room: Room, guest: Guest, standing: dict[str, Any]) -> list[str]:
    """What a page shows in its header."""
    notes: list[str] = []
    if guest.team:
        notes.append(tr("Your team is {team}.", team=team_label(guest.team)))
    if standing.get("place") and standing["of"] > 1 and not room.saved.ended:
        notes.append(tr("You are in place {place} of {of}.", **standing))
    if room.deadline and not room.saved.ended:
        notes.append(
            trn("Time left: {count} minute.", "Time left: {count} minutes.", room.minutes_left)
        )
    return notes


def _time(room: Room) -> dict[str, Any]:
    deadline = room.deadline
    return {
        "started": bool(room.saved.started),
        "paused": bool(room.saved.paused),
        "seconds_left": deadline and round(deadline.seconds_left, 1),
        "ticking": bool(deadline and deadline.is_running),
    }


def overview(room: Room) -> dict[str, Any]:
    seen = room.public_view()
    return {
        "type": "room",
        "locked": bool(room.saved.locked),
        "ended": bool(room.saved.ended),
        "warning": room.database.warning,
        "id": room.saved.id,
        "class": room.saved.class_name or None,
        "waiting": [guest.name for guest in room.guests.values() if guest.waiting],
        **_time(room),
        "view": seen and _view(seen, typed=False),
        **room.overview(),
    }


def refused(refusal: Refusal) -> dict[str, Any]:
    meant = {"name": refusal.name} if refusal.name else {}
    return {"type": "refused", "reason": refusal.reason, "text": str(refusal), **meant}


def _view(seen: GuestView, typed: bool) -> dict[str, Any]:
    """A match's own notes are about the word list, and may quote it, so they never go out."""
    view = shown(seen.match, seen.seat, typed)
    view |= {"notes": list(seen.notes), "tip": "", "to_move": seen.asks == "move"}
    if seen.finished or seen.seat == WATCHER or (seen.status and not seen.asks):
        view["buttons"] = [button | {"enabled": False} for button in view["buttons"]]
        view["entry"] = view["entry"] and view["entry"] | {"enabled": False}
    if seen.status:
        view["status"] = plain(Message(seen.status))
    if seen.status and seen.finished:
        view["message"] = plain(Message())
    return view
