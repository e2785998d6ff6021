"""Finding a table's header row and the title above it, in free text and in spreadsheets alike."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from games.words.guess.contents import contents_of
from games.words.guess.headings import is_telling, kind_of, language_of
from games.words.guess.marks import is_number, is_phrase, most
from games.words.guess.outline import (
    HEADINGS,
    MAX_TITLE_ROWS,
    SECTION,
    TITLE_WORDS,
    drop_title,
)
from games.words.letters import scripts_of
from games.words.lines import sample
from games.words.model import HEADER, HEADING, Choices, Row, Table, WordList

# What a file says of itself, on a cover sheet or beside its list.
ABOUT = re.compile(
    r"(?i)[\W_]*(?:about|author|class|contents|copyright|cover|created|date|description|info"
    r"|instructions?|intro(?:duction)?|lang(?:uage)?s?|level|licen[cs]e|meta(?:data)?|name"
    r"|read ?me|source|subject|teacher|title|updated|version)(?: (?:by|on|page|sheet))?[\W_]*"
)
_LONGEST_COVER = 40


def find_header(
    rows: Sequence[Sequence[str]], choices: Choices, by_case: bool = True, in_cells: bool = True
) -> int | None:
    """The header's place among these rows. Only narrower rows may stand above it.

    A line that is not `in_cells`, such as "term: a part of the year", needs two known names.
    """
    chosen = {name.casefold() for name in choices.columns.values() if not name.isdigit()}
    widest = 0
    for at, row in enumerate(rows[: MAX_TITLE_ROWS + 1]):
        names, below = [cell for cell in row if not is_number(cell)], rows[at + 1 :]
        if chosen.intersection(name.casefold() for name in names):
            return at
        if len(names) > max(widest, 1) and (
            _is_named(row, names, below, in_cells) or (by_case and _is_capitalised(row, below))
        ):
            return at
        widest = max(widest, len(names))
    return None


def _is_named(
    row: Sequence[str], names: list[str], below: Sequence[Sequence[str]], in_cells: bool
) -> bool:
    kinds = [language_of(name) if kind_of(name) == "language" else kind_of(name) for name in names]
    if not below:  # Two names in one line of words, "word, hint, apple, pear", are just words.
        return most(kinds, 0.6) and any(map(is_telling, names)) and len({*kinds} - {None}) > 1
    if all(map(SECTION.fullmatch, names)):
        return True
    is_title = not in_cells and re.search(r"\d", "".join(names))  # "Spelling words: Unit 2"
    if is_title or _lists_languages(row, below):
        return False
    if all(kinds):  # One name twice is an entry and its translation: "word,palabra".
        return len(set(kinds)) > 1 and (in_cells or any(map(is_telling, names)))
    capitals = all(name[0].isupper() for name in names)
    known = {kind for name, kind in zip(names, kinds, strict=True) if len(name) > 2} - {None}
    if any(map(is_telling, names)) and len(known) > 1:
        return True
    if not in_cells or len(names) < sum(map(bool, row)) - 1:
        return capitals and "word" in kinds
    brief = all(name.count(" ") < (5 if name[0].isupper() else 2) for name in names)
    return brief and (
        any(map(is_telling, names)) or (capitals and len(known) > 1) or _is_unlike(row, below[:100])
    )


def _lists_languages(row: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    return any(
        most(kind_of("".join(other[at : at + 1])) == "language" for other in below[:20])
        for at, name in enumerate(row)
        if kind_of(name) == "language"
    )


def _is_unlike(row: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """Whether a name heads a full column of numbers, or the first heads another script."""
    columns = list(zip(row, *below, strict=False))
    worded = [(name, cells) for name, *cells in columns if not is_number(name)]
    if len(below) < 3 or not worded or any(cell and is_number(cell) for cell in row):
        return False
    if any(all(cell and is_number(cell) for cell in cells) for _, cells in worded):
        return True
    name, cells = worded[0]
    is_latin = "LATIN" in scripts_of(name[:100])
    return not any(("LATIN" in scripts_of(cell[:100])) == is_latin for cell in cells)


def _is_capitalised(row: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """Names in any language: short, and the only ones with capitals in their first column."""
    at = next((at for at, cell in enumerate(row) if not is_number(cell)), -1)
    return (
        at >= 0
        and len(below) > 1
        and len(row) == max(map(len, below))
        and all(name[0].isupper() and name.count(" ") < 2 for name in row if not is_number(name))
        and all(
            "".join(other[at : at + 1]) == "".join(other[at : at + 1]).lower() for other in below
        )
    )


def name_columns(table: Table, names: Sequence[str], below: Sequence[Sequence[str]]) -> None:
    table.names, named = names, [name for name in names if name]
    cells = (cell for row in below for cell in row if not is_number(cell))
    table.side_by_side = all(map(SECTION.fullmatch, named)) or (
        len(named) > 2
        and not any(map(is_telling, named))
        and not most(map(is_phrase, cells), 0.25)
        and all(each.is_wording or not each.nature for each in contents_of(below))
    )


def holds_list(name: str, rows: Iterable[Row]) -> bool:
    """Otherwise the sheet or the table is empty, or a cover: a title, facts or instructions."""
    head = [row[1] for row in sample((row for row in rows if any(row[1])), lambda r: len(r[1]))]
    if (at := find_header(head, Choices(), by_case=False)) is not None:
        return len(head) > at + 1 and (any(map(is_telling, head[at])) or not ABOUT.fullmatch(name))
    lines = [[cell for cell in row if not is_number(cell)] for row in head]

    def is_about(cells: list[str]) -> bool:
        first = cells[0]
        labels = ABOUT.fullmatch(first.partition(":")[0]) or first.endswith(":")
        return not first.islower() and bool(labels or (len(cells) == 1 and is_phrase(first)))

    if len(lines := list(filter(None, lines))) > _LONGEST_COVER:
        return True
    return not ABOUT.fullmatch(name) and most(not is_about(cells) for cells in lines)


def with_header(table: Table, rows: Iterable[Row], choices: Choices, found: WordList) -> Table:
    """A spreadsheet's rows, less its title, its header and any headings such as "Week 2"."""
    if choices.layout in ("lines", "words"):
        table.rows, table.side_by_side = rows, choices.layout == "words"
        return table
    rest = (row for row in rows if any(row[1]))
    head = sample(rest, lambda row: len(row[1]))
    cells = [row[1] for row in head]
    at = find_header(cells, choices)
    top = 0 if at is None else at
    while at is None and top < min(MAX_TITLE_ROWS, len(head) - 1):
        (name, *others), below = filter(None, cells[top]), cells[top + 1 :]
        usual = is_telling(name) and not is_phrase(name) and not _lists_languages(cells[top], below)
        if not others and (usual or _is_capitalised(cells[top], below)):
            at = top
        elif (
            others or not (is_phrase(name) and TITLE_WORDS.search(name)) or SECTION.fullmatch(name)
        ):
            break
        else:
            top += 1
    for line, row, _ in head[:top]:
        drop_title(found, line, " ".join(row).strip())
    if at is not None:
        drop_title(found, head[at][0], ", ".join(filter(None, cells[at])), HEADER)
        name_columns(table, cells[at], cells[at + 1 :])
    elif len(head) == 1:  # The words run along one row.
        table.side_by_side = sum(map(bool, cells[0])) > 2 and not any(map(is_phrase, cells[0]))
    else:
        table.side_by_side = _is_numbered_across(cells)
    table.side_by_side &= choices.layout == "auto"
    entries = _under_headings(chain(head[top + (at is not None) :], rest), table.names, found)
    table.rows = _unfolded(entries, table)
    return table


def _is_numbered_across(rows: Sequence[Sequence[str]]) -> bool:
    """As "1, fig, 3, lime" above "2, plum, 4, pear" is: one list, in two runs."""
    numbers = [cell.rstrip(".)") for row in rows for cell in row[::2] if cell]
    return len(numbers) > len(rows) and {*numbers} == {*map(str, range(1, len(numbers) + 1))}


def _under_headings(rows: Iterable[Row], names: Sequence[str], found: WordList) -> Iterator[Row]:
    heading = ""
    for line, cells, given in rows:
        if cells.count("") == len(cells) - 1 and SECTION.fullmatch(only := "".join(cells)):
            heading = only
            found.skipped.add(line, heading, HEADING)
            found.guessed(HEADINGS, line)
        elif cells == names:  # Again, for a new page or section.
            found.skipped.add(line, ", ".join(filter(None, cells)), HEADER)
        else:
            yield line, cells, given or heading


def _unfolded(rows: Iterator[Row], table: Table) -> Iterator[Row]:
    """Under "Word, Meaning, Word, Meaning", each row holds two entries."""
    names = list(table.names)
    named = [name for name in names if name]
    if not named or len(set(named)) * 2 > len(named) or named[0] not in named[1:]:
        return rows
    start = names.index(named[0])
    width = names.index(named[0], start + 1) - start
    table.names = names[:width] if start < width and any(names[:width]) else names
    width = len(table.names)
    return (
        (line, cells[at : at + width], heading)
        for line, cells, heading in rows
        for at in range(0, len(cells), width)
    )
