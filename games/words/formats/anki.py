"""Anki's text export, whose `#key:value` lines say what the columns are."""

import re
from collections.abc import Iterable, Iterator
from html import unescape
from itertools import chain

from games.core.wording import trc
from games.words.formats.delimited import rows
from games.words.guess.headings import kind_of
from games.words.guess.marks import NAMED, chosen_mark
from games.words.lines import in_rows
from games.words.model import COMMENT, MAX_COLUMNS, Choices, Row, Table, WordList

_SPECIAL_COLUMNS = ("guid", "notetype", "deck", "tags")
_SOUND = re.compile(r"\[(?:sound|anki):[^][]*\]")
_CLOZE_MARK = re.compile(r"(\{\{c\d+(?:,\d+)*::|::|\}\})")
_UNSEEN = re.compile(r"<(style|script|rt)\b[^<>]*>[^<]*</\1>", re.IGNORECASE)
_BREAK = re.compile(r"</?(?:br|div|p|li|hr|td)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z!][^<>]*>")


def read(text: str, choices: Choices, found: WordList) -> Table:
    lines, said, first = in_rows(text), {}, ""
    for number, line in lines:
        if not line.startswith("#"):
            lines, first = chain([(number, line)], lines), line
            break
        key, _, value = line[1:].partition(":")
        said[key.strip().lower()] = value
        found.skipped.add(number, line, COMMENT)
    declared = said.get("separator", "")
    separator = NAMED.get(declared.strip(" \t,;").lower(), declared[:1])
    # A spreadsheet that saved the file again kept the header, but used its own separator.
    if not separator or (separator not in first and any(" column" in key for key in said)):
        separator = next((mark for mark in "\t;,|" if mark in first), "\t")
    separator = chosen_mark(choices) or separator

    names = said.get("columns", "").split(separator, MAX_COLUMNS)
    special = {}
    for kind in _SPECIAL_COLUMNS:
        # English, as Anki writes it.
        if re.fullmatch(r"[1-9]\d?", place := said.get(f"{kind} column", "").strip(" \t,;")):
            special[kind] = int(place) - 1
            names += [""] * (int(place) - len(names))
            names[special[kind]] = names[special[kind]] or kind
    by_deck = "deck" in special and "category" not in map(kind_of, names)
    roles = {"category": special["deck"]} if by_deck else {}
    is_html = "true" in said.get("html", "true").lower()
    notes = _plain(rows(lines, separator, found), is_html, special.get("deck"))
    return Table(
        trc("a kind of file, after 'read as'", "an Anki export"),
        notes,
        names,
        roles,
        reserved=list(special.values()),
    )


def _without_clozes(field: str) -> str:
    """A cloze is {{c1::text}} or {{c1,2::text::hint}}, and its text may hold others."""
    kept: list[str] = []
    # For each cloze that is open, whether its hint has begun.
    in_hint: list[bool] = []
    for piece in _CLOZE_MARK.split(field):
        if piece.startswith("{{c") and piece.endswith("::"):
            in_hint.append(bool(in_hint) and in_hint[-1])
        elif in_hint and piece == "}}":
            in_hint.pop()
        elif in_hint and (piece == "::" or in_hint[-1]):
            in_hint[-1] = True
        else:
            kept.append(piece)
    return "".join(kept)


def _plain(notes: Iterable[Row], is_html: bool, deck: int | None) -> Iterator[Row]:
    for number, fields, _ in notes:
        cells = [_without_clozes(_SOUND.sub("", field)) for field in fields]
        if is_html:
            cells = [unescape(_TAG.sub("", _BREAK.sub(" ", _UNSEEN.sub("", c)))) for c in cells]
        if deck is not None and deck < len(cells):
            cells[deck] = cells[deck].rpartition("::")[2]
        yield number, [cell.strip() for cell in cells], ""
