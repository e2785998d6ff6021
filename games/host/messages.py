"""The messages that the host sends, made from a room."""

from collections.abc import Sequence
from typing import Any

from games.core.plain import plain
from games.core.seats import WATCHER
from games.core.text import counted, either
from games.core.view import Message
from games.host.protocol import VERSION, Refusal
from games.host.room import Guest, GuestView, Room
from games.web.shown import shown

# How many of those who are away the others are told the names of.
AWAY_NAMED = 4
_UNSAVED = "The host cannot save for now, so your latest moves are unsaved."


def welcome(room: Room, **own: str) -> dict[str, Any]:
    rules = room.rules
    about = {"game": rules.game, "kind": room.kind, "how_to_play": rules.how_to_play}
    return {"type": "welcome", "version": VERSION, **about, "commands": rules.commands, **own}


def state(
    room: Room, guest: Guest, away: Sequence[Guest], typed: bool, stays: object
) -> dict[str, Any]:
    """`typed` is for a guest in a terminal, to whom commands are named as they are typed, and who
    leaves when they have finished, unless they are one who `stays` for the next race."""
    seen = room.guest_view(guest)
    known, view = room.prepared.pop(guest, (None, {}))
    if known != _about(seen, guest, typed):
        view = _view(seen, typed)
    if first := room.first_view(guest):
        room.prepared[guest] = _about(first, guest, typed), _view(first, typed)
    view["again"] = room.again
    if not room.saved.ended and (others := [each.name for each in away if each is not guest]):
        names = others if len(others) <= AWAY_NAMED else [*others[:AWAY_NAMED], "others"]
        view["notes"].append(f"{either(names, 'and')} {'are' if names[1:] else 'is'} away.")
    standing = room.standing(guest)
    if room.database.warning:
        view["notes"].append(_UNSAVED)
    if typed:
        view["notes"] += _in_words(room, guest, standing)
        # A client from before `stays` reads out no clue for a word that is to be written.
        if stays is None and view["board"].get("writing") and (clue := view["board"]["clue"]):
            view["notes"].append(f"Clue: {clue}")
    stays = typed and (stays is True or room.options.lobby)
    if stays and seen.finished:
        view["notes"].append("Stay for what the host starts next, or leave with Ctrl-C.")
    return {
        "type": "state",
        "name": guest.name,
        "at": room.stamp(seen.match),
        "moves": len(seen.match.round.moves),
        "asks": seen.asks,
        "finished": seen.finished and not stays,
        "view": view,
        "team": guest.team,
        **standing,
        **_time(room),
    }


def _about(seen: GuestView, guest: Guest, typed: bool) -> object:
    """All that a view depends on."""
    return seen, seen.match.round, seen.match.message, guest.name, typed


def _in_words(room: Room, guest: Guest, standing: dict[str, Any]) -> list[str]:
    """What a page shows in its header."""
    notes = [f"Your team is {guest.team}."] * bool(guest.team)
    if standing.get("place") and standing["of"] > 1 and not room.saved.ended:
        notes.append(f"You are in place {standing['place']} of {standing['of']}.")
    if room.deadline and not room.saved.ended:
        notes.append(f"Time left: {counted(room.minutes_left, 'minute')}.")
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
