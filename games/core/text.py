"""Small helpers for the sentences that players read."""

import re
import sys

# Controls, the halves of a surrogate pair, and the marks that reverse the direction of a line.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """`text` with nothing left in it that a terminal would obey."""
    return _UNPRINTABLE.sub("?", text) if _UNPRINTABLE.search(text) else text


def shorten(text: str, limit: int = 40) -> str:
    return text if len(text) <= limit else text[: limit - 3] + "..."


def counted(number: int, one: str, many: str = "") -> str:
    """For what stays English, such as the arena. Anything else is a phrase."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def quoted(text: str) -> str:
    """As one argument of a command."""
    from shlex import quote

    if sys.platform == "win32":
        return f'"{text}"' if re.search(r"[\s&|<>^()]", text) else text
    return quote(text)
