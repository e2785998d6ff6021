"""Reaching the shortcuts from a Russian or a Chinese keyboard."""

from collections.abc import Iterable

_CYRILLIC, _LATIN = "йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm"
# Each full-width form stands this far from its plain one.
_NARROW = {0x3000: 0x20, **{code + 0xFEE0: code for code in range(0x21, 0x7F)}}
_LETTERS = _NARROW | str.maketrans(_CYRILLIC + _CYRILLIC.upper(), _LATIN + _LATIN.upper())
# The first three are what the standard Russian layout has in the places of / ? and #.
_KEYS = _LETTERS | str.maketrans(".,№、", "/?#/")


def narrow(text: str) -> str:
    return text.translate(_NARROW)


def in_latin(text: str) -> str:
    """For a square, in which a comma is still a comma."""
    return text.translate(_LETTERS)


def as_keys(text: str) -> str:
    """What the same keys give on an English keyboard."""
    return text.translate(_KEYS)


def as_command(line: str, commands: Iterable[str]) -> str:
    """The line as it is, unless it starts with a slash or with the keys of one of these."""
    first, *rest = line.split(maxsplit=1) or [""]
    if as_keys(first).lower() in (each.partition(" ")[0] for each in commands):
        return " ".join((as_keys(first), *rest))
    return as_keys(line[0]) + line[1:] if line.startswith(("\uff0f", "、")) else line
