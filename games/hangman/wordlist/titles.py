"""Finding the lines that are about the list: a title, a header row, headings."""

import re
from itertools import islice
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
_TITLE_WORDS = re.compile(
    r"\b(words|(word)?list|spellings?|vocab(ulary)?|hangman|(week|unit|lesson|grade|year) \d+)\b",
    re.IGNORECASE,
)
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
    if len(top) < 2:
        return
    gaps = [place for place, (index, _) in enumerate(top[:-1], 1) if index + 1 in sheet.blank]
    # In a double-spaced list every line is set off, so a gap says nothing.
    set_off = bool(gaps) and gaps[0] <= _MAX_TITLE_LINES
    set_off = set_off and (len(top) == 2 or len(gaps) < len(top) - 1)
    count = gaps[0] if set_off else 1
    if all(_is_title(sheet, row, top[count:], set_off, alone=count == 1) for row in top[:count]):
        for index, _ in top[:count]:
            _take_title(sheet, index, notes)


def _is_title(
    sheet: Sheet, row: tuple[int, str], below: list[tuple[int, str]], set_off: bool, alone: bool
) -> bool:
    index, line = row
    if index in sheet.marked or (sheet.headings and min(sheet.headings) < index):
        return False
    if len(below) > 1 and all(at in sheet.marked for at, _ in below):
        return True
    entries = [_first_cell(text).rstrip("0123456789 ") for _, text in below]
    name = _first_cell(line)
    if _column_kind(line) == "word" and not line.islower():
        return True
    single_words = most(sum(not is_phrase(entry) for entry in entries), len(entries))
    hinted = all(separators_in(text) for _, text in below)
    if is_phrase(name) and _TITLE_WORDS.search(name):
        return set_off or (single_words and (name == line or not hinted)) or len(below) == 1
    if not set_off or (name != line and hinted):
        return False
    lower_case = most(sum(entry.islower() for entry in entries), len(entries))
    capital = line[0].isupper() and lower_case
    if not alone:
        return line[0].isupper() and is_phrase(line) and (single_words or hinted)
    phrase = is_phrase(name.rstrip("0123456789 "))
    return capital or (phrase and single_words) or (hinted and line[0].isupper())


def _first_cell(line: str) -> str:
    separators = separators_in(line)
    return next(iter(filled(line, separators[0])), "") if separators else line


def _top_rows(sheet: Sheet) -> list[tuple[int, str]]:
    return list(islice((row for row in sheet.rows() if has_letters(row[1])), _SAMPLE_LINES))


def _take_title(sheet: Sheet, index: int, notes: list[str], kind: str = "title") -> None:
    text = shorten(" ".join(sheet.lines[index].split()), 24)
    notes.append(f'Took line {index + 1}, "{text}", as a {kind}; --layout lines keeps it.')
    sheet.skip(index, kind)
