"""Which reader a file needs. Each is loaded only then, and by a plain import, since the site
ships the modules that it can see imported."""

import re
from collections.abc import Callable
from typing import Any

from games.core.wording import tr
from games.words.model import Choices, Table, WordList, WordListError

Reader = Callable[[Any, Choices, WordList], Table]

# A file declares itself within this many characters.
HEAD = 4096
# How each kind of text starts.
_KVTML = r"(?sa)\W*<(?:[?!].*<)?kvtml\b"
_OWN = r"(?:(?:#.*)?\n)*?# games word list\b"
_ANKI = r"(?:#.*\n)*?#(?:separator|html|columns|(?:guid|notetype|deck|tags) column):"
_HUNSPELL = r"\d+[ \t]*\n(?:.*\n)*?[^\s/]+/\S"
_JSON = r"""(?:\s*\[)*\s*\{\s*"|(?:\s*\[)+\s*"[^\n]*"\s*(?:,|\]\s*$)"""
_DOCUMENTS: dict[str, Callable[[str], str]] = {
    r"\s*\{\\rtf": lambda name: tr(
        "{name} is rich text (RTF), not plain text. Save it as plain text.", name=name
    ),
    r"(?i)\s*<(!doctype|html|\?xml)": lambda name: tr(
        "{name} is a web page or XML, not plain text. Save it as plain text.", name=name
    ),
    r"%PDF-": lambda name: tr("{name} is a PDF, not plain text. Save it as plain text.", name=name),
}


def for_packed(content: str | bytes, ending: str, name: str) -> Reader | None:
    """For a file that is not lines of text, by what it holds or by its ending."""
    from games.words.formats import packed

    kind = packed.kind_of(content, name) if isinstance(content, bytes) else None
    if kind == "workbook":
        from games.words.formats import workbook

        return workbook.read
    if kind == "docx":
        from games.words.formats import docx

        return docx.read
    start = content[:HEAD]
    if ending == "kvtml" or re.match(
        _KVTML, start if isinstance(start, str) else start.decode("latin-1")
    ):
        from games.words.formats import kvtml

        return kvtml.read
    return None


def for_text(start: str, ending: str, layout: str, name: str) -> Reader:
    """A layout that the user names overrules what the text declares."""
    for opening, refusal in _DOCUMENTS.items():
        if re.match(opening, start):
            raise WordListError(refusal(name))
    declaration = start if layout == "auto" else ""
    if re.match(_OWN, declaration):
        from games.words.formats import own

        return own.read
    if re.match(_ANKI, declaration):
        from games.words.formats import anki

        return anki.read
    if ending == "json" or (
        layout != "lines" and start.lstrip()[:1] in "[{" and re.match(_JSON, start)
    ):
        from games.words.formats import records

        return records.read
    if ending in ("csv", "tsv"):
        from games.words.formats import delimited

        return delimited.read
    if ending == "dic" or re.match(_HUNSPELL, declaration):
        from games.words.formats import hunspell

        return hunspell.read
    from games.words.guess import freetext

    return freetext.read
