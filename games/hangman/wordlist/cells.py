"""Splitting one line at a separator."""

import csv
import re
from functools import lru_cache

TABLE_SEPARATORS = ("\t", "|", ";", ",")
# People write these between a word and its hint, and the hint may hold the same mark again.
PROSE_SEPARATORS = {
    ":": re.compile(r"(?<!\d):|:(?!\d)|："),
    "-": re.compile(r" --?(?: |$|(?=[^\W\d]))|(?<=\w)- | ?[—→] ?| – ?|– "),
    "=": re.compile(r"=>?| -> "),
    "  ": re.compile(r"(?<![,;.:] )(?<=\S )  *(?=\w)"),
    "(": re.compile(r" \((?=[^()]*\)$)"),
}
_NUMBER = re.compile(r"[\d.,%/:\s-]*")
# No row of a word list is longer, and the csv module refuses a cell of 128 kB.
_MAX_QUOTED_LINE = 100_000


def split(line: str, separator: str) -> list[str]:
    """The cells of `line`, empty ones included."""
    if prose := PROSE_SEPARATORS.get(separator):
        cells = prose.split(line, maxsplit=1)
        if separator == "(" and len(cells) > 1:
            cells[1] = cells[1].removesuffix(")")
    elif '"' in line and separator in TABLE_SEPARATORS and len(line) < _MAX_QUOTED_LINE:
        cells = _split_quoted(line, separator)
    else:
        cells = line.split(separator)
    return [cell.strip() for cell in cells]


def _split_quoted(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # Quotation marks that a person typed, not a spreadsheet.
        return line.split(separator)


def is_number(cell: str) -> bool:
    """Whether the cell is empty or holds only a number, such as a count or a date."""
    return _NUMBER.fullmatch(cell) is not None


def filled(line: str, separator: str) -> list[str]:
    """The cells that say something. In a table, a number is a rank or a count."""
    cells = split(line, separator)
    if separator in PROSE_SEPARATORS and not is_number(cells[0]):
        return [cell for cell in cells if cell]
    return [cell for cell in cells if not is_number(cell)]


@lru_cache(maxsize=4096)  # Several steps ask about the same lines.
def separators_in(line: str) -> tuple[str, ...]:
    """The separators that occur in `line`, the one that most surely means "hint" first."""
    prose = [
        (mark == "  ", found.start(), mark)
        for mark, pattern in PROSE_SEPARATORS.items()
        if (found := pattern.search(line))
    ]
    return (
        *(mark for mark in "\t|" if mark in line),
        *(mark for _, _, mark in sorted(prose)),
        *(mark for mark in ";," if mark in line),
    )


def is_phrase(cell: str) -> bool:
    return " " in cell
