"""The messages that the host sends, made from a room."""

from collections.abc import Sequence
from typing import Any

from games.core.plain import plain
from games.core.seats import WATCHER
from games.core.text import either
from games.core.view import Message
from games.host.protocol import VERSION, Refusal
from games.host.room import Guest, GuestView, Room, stamp
from games.web.shown import shown

# How many of those who are away the others are told the names of.
AWAY_NAMED = 4


def welcome(room: Room, **own: str) -> dict[str, Any]:
    rules = room.rules
    about = {"game": rules.game, "kind": room.kind, "how_to_play": rules.how_to_play}
    return {"type": "welcome", "version": VERSION, **about, "commands": rules.commands, **own}


def state(room: Room, guest: Guest, away: Sequence[Guest], typed: bool) -> dict[str, Any]:
    """`typed` is for a guest in a terminal, to whom commands are named as they are typed."""
    seen = room.guest_view(guest)
    view = _view(seen, typed)
    view["again"] = room.again
    if not room.saved.ended and (others := [each.name for each in away if each is not guest]):
        names = others if len(others) <= AWAY_NAMED else [*others[:AWAY_NAMED], "others"]
        view["notes"].append(f"{either(names, 'and')} {'are' if names[1:] else 'is'} away.")
    return {
        "type": "state",
        "name": guest.name,
        "at": stamp(seen.match),
        "moves": len(seen.match.round.moves),
        "asks": seen.asks,
        "finished": seen.finished,
        "view": view,
    }


def overview(room: Room) -> dict[str, Any]:
    seen = room.public_view()
    return {
        "type": "room",
        "locked": bool(room.saved.locked),
        "ended": bool(room.saved.ended),
        "warning": room.warning,
        "view": seen and _view(seen, typed=False),
        **room.overview(),
    }


def refused(refusal: Refusal) -> dict[str, Any]:
    return {"type": "refused", "reason": refusal.reason, "text": str(refusal)}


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
