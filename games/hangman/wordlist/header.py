"""Finding a spreadsheet's header row, and what it says of the columns."""

from typing import NamedTuple

from games.core.text import either, shorten
from games.hangman.wordlist.cells import (
    TABLE_SEPARATORS,
    filled,
    is_number,
    is_phrase,
    separators_in,
    split,
)
from games.hangman.wordlist.sheet import Sheet, most
from games.hangman.wordlist.titles import MAX_TITLE_LINES, SECTION, column_kind, drop_title


class Header(NamedTuple):
    separator: str
    # Which column holds the word, the hint and the category, if the names say so.
    columns: dict[str, int]
    # Or else, where every column is a list of its own, the name of each.
    topics: tuple[str, ...] = ()


def take_header(sheet: Sheet, notes: list[str]) -> Header | None:
    """Cross out a row such as "Word,Hint", and the title lines above it."""
    top = sheet.top_rows()
    lines = [line for _, line in top]
    for place, line in enumerate(lines[: MAX_TITLE_LINES + 1]):
        for separator in separators_in(line) or (" ",):
            below = lines[place + 1 :]
            if _is_header(line, separator, lines[:place], below):
                drop_title(sheet, [index for index, _ in top[: place + 1]], notes, "header")
                rows = [split(row, separator) for row in below]
                names = split(line, separator)
                return None if separator == " " else _read(separator, names, rows, notes)
    return None


def _is_header(line: str, separator: str, above: list[str], below: list[str]) -> bool:
    names = filled(line, separator)
    if len(names) < 2 or any(len(filled(row, separator)) >= len(names) for row in above):
        return False
    kinds = {column_kind(name) for name in names} - {None}
    if "word" in kinds and len(kinds) > 1:
        # Two names in one line of words, "word, hint, apple, pear", are just words.
        return len(kinds) == len(names) or (separator != " " and bool(below))
    # Names in any language: "English,Spanish" above rows in lower case.
    width = len(split(line, separator))
    rows = [split(row, separator) for row in below]
    return (
        separator in TABLE_SEPARATORS
        and not above
        and len(rows) > 1
        and len(rows[0]) == width == max(map(len, rows))
        and all(name[0].isupper() and (name.count(" ") < 2 or "word" in kinds) for name in names)
        and (
            "word" in kinds
            or all(map(SECTION.fullmatch, names))
            or not any(row[0][:1].isupper() for row in rows)
        )
    )


def _read(separator: str, names: list[str], rows: list[list[str]], notes: list[str]) -> Header:
    kinds = [column_kind(name) for name in names]
    columns = {kind: kinds.index(kind) for kind in kinds if kind}
    cells = [cell for row in rows for cell in row if not is_number(cell)]
    worded = [
        at
        for at in range(len(names))
        if any(not is_number("".join(row[at : at + 1])) for row in rows)
    ]
    if "word" not in columns:
        lists = len(worded) > 2 and not most(2 * sum(map(is_phrase, cells)), len(cells))
        if lists or all(map(SECTION.fullmatch, filter(None, names))):
            return Header(separator, {}, tuple(names))
        columns = {"word": worded[0] if worded else 0}
    spare = [at for at in worded if at not in columns.values()]
    if spare and "hint" not in columns:
        columns["hint"] = spare.pop(0)
        hint = shorten(names[columns["hint"]], 20)
        notes.append(f'Took the column "{hint}" as hints; --layout words changes that.')
    if spare:
        notes.append(f"Left out the column {shorten(either((names[at] for at in spare), 'and'))}.")
    return Header(separator, columns)
