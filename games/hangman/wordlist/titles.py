"""Finding the lines that are about the list: a title, a header row, headings."""

import re
from itertools import islice
from math import inf
from typing import NamedTuple

from games.core.text import shorten
from games.hangman.wordlist.cells import TABLE_SEPARATORS, filled, is_phrase, separators_in, split
from games.hangman.wordlist.sheet import Sheet, has_letters, most

_COLUMN_NAMES = {
    "word": "word term phrase entry answer vocabulary vocab lemma wort wörter mot palabra слово",
    "hint": "hint clue definition meaning description translation hinweis indice pista подсказка",
    "category": "category topic theme group kategorie catégorie categoría категория",
    "number": "rank count frequency freq number no nr id index",
}
_COLUMN_KINDS = {name: kind for kind, names in _COLUMN_NAMES.items() for name in names.split()}
TITLE_WORDS = re.compile(
    r"\b(words|(word)?list|spellings?|vocab(ulary)?|hangman|(week|unit|lesson|grade|year) \d+)\b",
    re.IGNORECASE,
)
_COUNT = "0123456789 "
_UNDERLINE = re.compile(r"[=~_*─-]{3,}")
# A title, a name and a date at most, then enough lines to see what an entry looks like.
_MAX_TITLE_LINES = 3
_SAMPLE_LINES = 50


class Header(NamedTuple):
    """What a header row says: its separator and, if it names them, which column holds what."""

    separator: str
    columns: dict[str, int]


def take_header(sheet: Sheet, notes: list[str]) -> Header | None:
    """Cross out a row such as "Word,Hint", and the title lines above it."""
    top = _top_rows(sheet)
    for place, (index, line) in enumerate(top[: _MAX_TITLE_LINES + 1]):
        below = [row for _, row in top[place + 1 :]]
        for separator in separators_in(line) or [" "]:
            above = [row for _, row in top[:place]]
            if _is_header(line, separator, above, below):
                for title, _ in top[:place]:
                    _take_title(sheet, title, notes)
                _take_title(sheet, index, notes, "header")
                kinds = [_column_kind(name) for name in split(line, separator)]
                named = {kind: kinds.index(kind) for kind in kinds if kind and "word" in kinds}
                return None if separator == " " else Header(separator, named)
    return None


def _is_header(line: str, separator: str, above: list[str], below: list[str]) -> bool:
    names = filled(line, separator)
    if len(names) < 2 or any(len(filled(row, separator)) >= len(names) for row in above):
        return False
    kinds = {_column_kind(name) for name in names} - {None}
    if "word" in kinds and len(kinds) > 1:
        # Three names in one line of words, "word, hint, group, apple...", are just words.
        return len(kinds) == len(names) or (separator != " " and bool(below))
    # Names in any language: "English,Spanish" above rows in lower case.
    rows = [cells for row in below if len(cells := filled(row, separator)) == len(names)]
    return (
        separator in TABLE_SEPARATORS
        and not above
        and len(rows) == len(below) > 1
        and all(name[0].isupper() and name.count(" ") < 2 for name in names)
        and ("word" in kinds or all(cells[0].islower() for cells in rows))
    )


def _column_kind(name: str) -> str | None:
    name = name.strip('*".').lower()
    return _COLUMN_KINDS.get(name) or _COLUMN_KINDS.get(name.removesuffix("s"))


def take_headings(sheet: Sheet, notes: list[str]) -> None:
    """Cross out lines that are underlined or end in a colon: one is a title, more are headings."""
    first = next((index for index, line in sheet.rows() if has_letters(line)), None)
    rows = sheet.busy_rows()
    colon_hints = any(len(filled(line, ":")) > 1 for _, line in rows)
    found = set()
    for index, line in rows:
        underline = _UNDERLINE.fullmatch(line)
        at = index - 1 if underline else index
        if at < 0 or at in sheet.marked or not has_letters(sheet.lines[at]):
            continue
        opens_block = at == first or at - 1 in sheet.blank
        # Among hints, "heron:" is a word whose hint is still to be written.
        unhinted = colon_hints and not (opens_block and (is_phrase(line) or not line.islower()))
        if (underline and opens_block) or (line.find(":") == len(line) - 1 and not unhinted):
            found.add(at)
    if len(found) == sheet.row_count():
        return
    for index in sorted(found):
        if index == first and (len(found) == 1 or _next_row(sheet, index) in found):
            _take_title(sheet, index, notes)
        else:
            name = sheet.lines[index].removesuffix(":")
            sheet.skip(index, "heading")
            sheet.make_heading(index, name)


def _next_row(sheet: Sheet, index: int) -> int | None:
    return next((at for at, line in sheet.rows() if at > index and has_letters(line)), None)


def take_title(sheet: Sheet, notes: list[str]) -> None:
    """Cross out the first lines if they do not look like the entries below them."""
    top = _top_rows(sheet)
    if len(top) < 2 or top[0][0] in sheet.marked or min(sheet.headings, default=inf) < top[0][0]:
        return
    lines = [line for _, line in top]
    numbered_from = next((n for n, (at, _) in enumerate(top) if at in sheet.marked), 0)
    gaps = [n for n, (at, _) in enumerate(top[:-1], 1) if at + 1 in sheet.blank]
    # In a double-spaced list every line is set off, so a gap says nothing.
    gap = gaps[0] if gaps and (len(top) == 2 or len(gaps) < len(top) - 1) else 0

    count = 0
    if numbered_from < len(top) - 1 and all(at in sheet.marked for at, _ in top[numbered_from:]):
        count = numbered_from
    elif gap and all(_stands_out(line, lines[gap:], gap, len(gaps) == 1) for line in lines[:gap]):
        count = gap
    else:
        while count < len(top) - 1 and _names_the_list(lines[count], lines[count + 1 :]):
            count += 1
    for index, _ in top[:count] if count <= _MAX_TITLE_LINES else ():
        _take_title(sheet, index, notes)


def _names_the_list(line: str, below: list[str]) -> bool:
    """As "Spelling words" or "Week 3" does, above entries that are no such phrases."""
    if _column_kind(line) == "word":
        return not line.islower()
    name = _first_cell(line)
    if not (is_phrase(name) and TITLE_WORDS.search(name)) or (name != line and _all_hinted(below)):
        return False
    return len(below) == 1 or _single_words(below[1:])


def _stands_out(line: str, below: list[str], title_lines: int, only_gap: bool) -> bool:
    """Whether a line above the first gap is unlike the entries below the gap."""
    name, hinted = _first_cell(line), _all_hinted(below)
    if is_phrase(name) and TITLE_WORDS.search(name):
        return True
    if name != line and hinted:
        return False
    if title_lines > 1:
        return line[0].isupper() and is_phrase(line) and (hinted or _single_words(below))
    lower_case = most(sum(_first_cell(text).islower() for text in below), len(below))
    if line[0].isupper() and (lower_case or hinted or (only_gap and len(below) > 2)):
        return True
    return is_phrase(name.rstrip(_COUNT)) and _single_words(below)


def _all_hinted(lines: list[str]) -> bool:
    return len(lines) > 1 and all(map(separators_in, lines))


def _single_words(lines: list[str]) -> bool:
    return most(sum(not is_phrase(_first_cell(line).rstrip(_COUNT)) for line in lines), len(lines))


def _first_cell(line: str) -> str:
    separators = separators_in(line)
    return next(iter(filled(line, separators[0])), "") if separators else line


def _top_rows(sheet: Sheet) -> list[tuple[int, str]]:
    return list(islice((row for row in sheet.rows() if has_letters(row[1])), _SAMPLE_LINES))


def _take_title(sheet: Sheet, index: int, notes: list[str], kind: str = "title") -> None:
    text = shorten(" ".join(sheet.lines[index].split()), 24)
    notes.append(f'Took line {index + 1}, "{text}", as a {kind}; --layout lines keeps it.')
    sheet.skip(index, kind)
