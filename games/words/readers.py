"""Which reader a file needs. Each is loaded only then, and by a plain import, since the site
ships the modules that it can see imported."""

import re
from collections.abc import Callable
from typing import Any

from games.words.model import Choices, Table, WordList, WordListError

Reader = Callable[[Any, Choices, WordList], Table]

_WORKBOOK_ENDINGS = ("xlsx", "xlsm", "xls", "ods")
XLS_START = b"\xd0\xcf\x11\xe0"
_WORKBOOK_STARTS = (b"PK\x03\x04", XLS_START)
# How each kind of text starts.
_KVTML = rb"(?s)\W*<(?:[?!].*<)?kvtml\b"
_OWN = r"(?:(?:#.*)?\n)*?# games word list\b"
_ANKI = r"(?:#.*\n)*?#(?:separator|html|columns|(?:guid|notetype|deck|tags) column):"
_HUNSPELL = r"\d+[ \t]*\n(?:.*\n)*?[^\s/]+/\S"
_DOCUMENTS = {
    "rich text (RTF)": r"\s*\{\\rtf",
    "a web page or XML": r"(?i)\s*<(!doctype|html|\?xml)",
    "a PDF": r"%PDF-",
}


def for_packed(start: str | bytes, ending: str) -> Reader | None:
    """For a file that is not lines of text, by its ending or its first bytes."""
    data = start if isinstance(start, bytes) else start.encode(errors="replace")
    if ending == "kvtml" or re.match(_KVTML, data):
        from games.words.formats import kvtml

        return kvtml.read
    if data is start and (ending in _WORKBOOK_ENDINGS or data.startswith(_WORKBOOK_STARTS)):
        from games.words.formats import workbook

        return workbook.read
    return None


def for_text(start: str, ending: str, layout: str, name: str) -> Reader:
    """A layout that the user names overrules what the text declares."""
    for kind, opening in _DOCUMENTS.items():
        if re.match(opening, start):
            raise WordListError(f"{name} is {kind}, not plain text. Save it as plain text.")
    declaration = start if layout == "auto" else ""
    if re.match(_OWN, declaration):
        from games.words.formats import own

        return own.read
    if re.match(_ANKI, declaration):
        from games.words.formats import anki

        return anki.read
    if ending in ("csv", "tsv"):
        from games.words.formats import delimited

        return delimited.read
    if ending == "dic" or re.match(_HUNSPELL, declaration):
        from games.words.formats import hunspell

        return hunspell.read
    from games.words.guess import freetext

    return freetext.read
