"""Excel and OpenDocument workbooks. A row's number is the one that the spreadsheet shows."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from games.core.text import shorten
from games.core.wording import Mention, all_of, tr, trc
from games.words.guess.header import holds_list, with_header
from games.words.model import ALL_SHEETS, Choices, Row, Table, WordList, WordListError


class _Sheet(NamedTuple):
    """As `games.words.trial` gives it."""

    name: str
    is_hidden: bool
    # The row and the column of each merged range's first cell, and of its last.
    merged: list[tuple[tuple[int, int], tuple[int, int]]]
    cells: Callable[[], Iterator[list[str]]]

    def rows(self, heading: str = "") -> Iterator[Row]:
        # A cell merged down a column, as a category often is, holds for each of its rows.
        merged = {top: end[0] for top, end in self.merged if top[1] == end[1]}
        carried: dict[int, tuple[int, str]] = {}
        for index, cells in enumerate(self.cells()):
            for at, cell in enumerate(cells) if merged else ():
                if (index, at) in merged:
                    carried[at] = (merged[index, at], cell)
                elif at in carried and index <= carried[at][0]:
                    cells[at] = carried[at][1]
            yield index + 1, cells, heading


def read(data: bytes, choices: Choices, found: WordList) -> Table:
    if not choices.workbook:  # Their reader is compiled and needs a process, so a browser has none.
        raise WordListError(
            tr("{name} cannot be read here. Save it as CSV first.", name=found.name)
        )
    sheets = sorted(map(_Sheet._make, choices.workbook), key=lambda s: s.is_hidden)
    wanted = (choices.sheet or "").strip().casefold()
    if wanted and wanted != ALL_SHEETS:
        chosen = [_named(sheets, choices.sheet or "", found)]
    else:
        chosen = _with_lists(sheets, wanted == ALL_SHEETS, found)
    kind = trc("a kind of file, after 'read as'", "a workbook")
    tables = [Table(kind, sheet=sheet.name) for sheet in chosen]
    for table, sheet in zip(tables, chosen, strict=True):
        if wanted == ALL_SHEETS:
            table.sheet, table.roles = ALL_SHEETS, {"category": -1}
        with_header(table, sheet.rows(sheet.name * (wanted == ALL_SHEETS)), choices, found)
    tables[0].sheets, tables[0].further = [sheet.name for sheet in sheets], tables[1:]
    return tables[0]


def _named(sheets: list[_Sheet], wanted: str, found: WordList) -> _Sheet:
    """By its name or its number."""
    known = {str(number): sheet for number, sheet in enumerate(sheets, 1)}
    known |= {sheet.name.strip().casefold(): sheet for sheet in sheets}
    if sheet := known.get(wanted.strip().casefold()):
        return sheet
    raise WordListError(
        tr(
            "{name} has no sheet '{sheet}'. It has {sheets}.",
            name=found.name,
            sheet=shorten(wanted),
            sheets=_names(sheets),
        )
    )


def _with_lists(sheets: list[_Sheet], takes_all: bool, found: WordList) -> list[_Sheet]:
    if not (filled := [sheet for sheet in sheets if next(sheet.cells(), None)]):
        raise WordListError(tr("{name} has no usable word: it is empty.", name=found.name))
    shown = [sheet for sheet in filled if not sheet.is_hidden] or filled
    lists = [s for s in shown if len(shown) == 1 or holds_list(s.name, s.rows())] or shown
    read = {sheet.name for sheet in lists}
    if others := [sheet for sheet in filled if sheet.name not in read]:
        found.notes.append(
            tr(
                "Passed over {sheets}, where no list was seen; "
                "{setting} reads any sheet by its name.",
                sheets=_names(others),
                setting=Mention("sheet"),
            )
        )
    if len(lists) > 1 and not takes_all:
        found.notes.append(
            tr(
                'The sheets {sheets} hold lists, and only "{first}" was read. '
                "{setting} names another, and {all_sheets} makes each a category.",
                sheets=_names(lists),
                first=lists[0].name,
                setting=Mention("sheet"),
                all_sheets=Mention("sheet", ALL_SHEETS),
            )
        )
    return lists if takes_all else lists[:1]


def _names(sheets: Iterable[_Sheet]) -> str:
    return shorten(all_of(f'"{sheet.name}"' for sheet in sheets), 200)
