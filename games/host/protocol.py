"""What the host and its guests agree on. docs/host-messages.md describes every message."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any, Literal, TypeVar

from games.core.errors import GamesError, InvalidOption
from games.core.language import Language, best_code, codes, load
from games.core.wording import tr, trn

VERSION = 1
# No 0, o, 1, l or i, which are mistaken for each other when read off a wall.
CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
CODE_LENGTH = 6

MAX_MESSAGE_BYTES = 4096
MAX_UPLOAD_MB = 5
MAX_GUESTS = 1000
# A connection may send this many messages at once, and then this many a second.
MESSAGE_BURST = 60
MESSAGES_A_SECOND = 20

# Lines that are for the room rather than for the game.
AGAIN = "/again"
OUT_OF_REACH = tr("The host is out of reach. Trying again...")
_NO_OBJECT = tr("A message is text that holds a JSON object.")

Reason = Literal[
    "version", "malformed", "size", "rate", "code", "wait", "key", "token",
    "name", "alike", "locked", "full", "removed", "replaced",
]  # fmt: skip

Value = TypeVar("Value")
_codes = cache(codes)


class Refusal(GamesError):
    """It ends one connection, and never the room."""

    def __init__(self, reason: Reason, text: str, name: str = "") -> None:
        super().__init__(text)
        # With "alike", the name that the guest may have meant.
        self.reason, self.name = reason, name


def is_about_the_name(error: GamesError) -> bool:
    """Whether another name may get a guest in."""
    return (
        error.reason == "name" if isinstance(error, Refusal) else isinstance(error, InvalidOption)
    )


def parse(data: object) -> dict[str, Any]:
    """A message from a guest or from the host's page."""
    if not isinstance(data, str):
        raise Refusal("malformed", _NO_OBJECT)
    if len(data.encode()) > MAX_MESSAGE_BYTES:
        raise Refusal(
            "size",
            trn(
                "A message has at most {count} byte.",
                "A message has at most {count} bytes.",
                MAX_MESSAGE_BYTES,
            ),
        )
    try:
        message = json.loads(data)
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise Refusal("malformed", _NO_OBJECT)
    return message


def field(message: dict[str, Any], name: str, kind: type[Value]) -> Value:
    if not isinstance(value := message.get(name), kind):
        raise Refusal(
            "malformed",
            tr("That message needs '{key}', as a {type}.", key=name, type=kind.__name__),
        )
    return value


def language_of(message: Mapping[str, Any]) -> Language:
    """The one that it names, or English."""
    tag = message.get("interface")
    return load(best_code([tag] if isinstance(tag, str) else [], _codes()))
