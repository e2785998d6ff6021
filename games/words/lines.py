"""The lines of a text, a block at a time: all at once, short ones take twenty times the file."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from io import StringIO
from itertools import chain, islice
from typing import TypeVar

from games.words.letters import unusual_characters

Item = TypeVar("Item")

_ESCAPE_SEQUENCE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(\x07|\x1b\\))")
# Tabs and line ends lay the file out; the two joiners are part of Persian and emoji spelling.
_KEPT_CONTROLS = "\t\r\x0b\x0c\x85\u200c\u200d"
SOFT_BREAKS = "\x0b\x0c\x85\u2028\u2029"
_SAMPLE_LINES = 2000
# In characters or cells.
SAMPLE_SIZE = 100_000
_BLOCK_SIZE = 2**14
# An underline stays in one block with its line.
_BLOCK_END = re.compile(r"(?>\r\n|[\n\r\x0b\x0c\x85\u2028\u2029])(?![=~_*─-]{3,}\s+\w)")


def visible(text: str) -> str:
    """`text` with accents composed, one kind of space, and nothing that does not print."""
    text = _ESCAPE_SEQUENCE.sub("", text)
    for char in unusual_characters(text).difference(_KEPT_CONTROLS):
        kind = unicodedata.category(char)
        if kind in ("Zs", "Cc", "Cf", "Cs"):  # English abbreviations, from Unicode.
            text = text.replace(char, " " if kind == "Zs" else "")
    return unicodedata.normalize("NFC", text)


def blocks(text: str) -> Iterator[tuple[int, list[str]]]:
    """Runs of lines, each with the number of its first."""
    start, number = 0, 1
    while start < len(text):
        found = _BLOCK_END.search(text, start + _BLOCK_SIZE)
        end = found.end() if found else len(text)
        lines = visible(text[start:end]).splitlines()
        yield number, lines
        start, number = end, number + len(lines)


def numbered(text: str) -> Iterator[tuple[int, str]]:
    return chain.from_iterable(enumerate(lines, first) for first, lines in blocks(text))


def in_rows(text: str) -> Iterator[tuple[int, str]]:
    """As `numbered`, for a table. There, only a carriage return or a line feed ends a row."""
    if "\n" in text or "\r" in text:
        for inner in SOFT_BREAKS:
            text = text.replace(inner, " ")
    return numbered(text)


def sample(items: Iterator[Item], size: Callable[[Item], int]) -> list[Item]:
    """The first items, which show how all are laid out. Fewer are taken if they are large."""
    taken, room = [], SAMPLE_SIZE
    for item in islice(items, _SAMPLE_LINES):
        taken.append(item)
        if (room := room - size(item)) <= 0:
            break
    return taken


def substitute(pattern: re.Pattern[str], change: Callable[[str], str], text: str) -> str:
    """As `pattern.sub`, which would hold millions of pieces at once."""
    result, done = StringIO(), 0
    for found in pattern.finditer(text):
        result.write(text[done : found.start()] + change(found[0]))
        done = found.end()
    return result.getvalue() + text[done:]


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))
