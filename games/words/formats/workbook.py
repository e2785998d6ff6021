"""Excel and OpenDocument workbooks. A row's number is the one that the spreadsheet shows."""

import re
import zipfile
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from games.core.text import either, shorten
from games.core.wording import Mention, Sentence
from games.words.guess.header import with_header
from games.words.model import MAX_FILE_MB, Choices, Row, Table, WordList, WordListError

# The reader lays out the whole rectangle around a sheet's cells, at 32 bytes each. One stray
# cell in a far corner would take more memory than any machine has.
MAX_CELLS = MAX_FILE_MB * 2**20 // 32
_FAR_CELL = re.compile(rb' r="[A-Z](?:[A-Z]|\d{6})')
_FILLED_CELL = re.compile(rb' r="([A-Z]{1,7})(\d{1,10})"[^<>/]*>')
_ODS_ROW_OR_CELL = re.compile(rb"<table:(?:covered-)?table(-row|-cell| )([^<>]*)>")
_ODS_REPEATS = re.compile(rb'-repeated="(\d{1,12})"')


def read(data: bytes, choices: Choices, found: WordList) -> Table:
    try:
        import python_calamine as calamine
    except ImportError:  # It is compiled, and so not in the browser.
        raise WordListError(f"{found.name} cannot be read here. Save it as CSV first.") from None
    try:
        if data.startswith(b"PK"):
            _check_unpacked_size(data, found.name)
        book = calamine.CalamineWorkbook.from_filelike(BytesIO(data))
        hidden = [
            s.name for s in book.sheets_metadata if s.visible != calamine.SheetVisibleEnum.Visible
        ]
        sheets = sorted(book.sheet_names, key=hidden.__contains__)
        sheet = _choose(book, sheets, choices.sheet, found)
    except (WordListError, KeyboardInterrupt):
        raise
    except calamine.PasswordError:
        raise WordListError(f"{found.name} has a password. Save a copy without one.") from None
    except BaseException:  # On some damage the reader panics, which is no Exception.
        raise WordListError(
            f"{found.name} is damaged, or is not a workbook. Save it again as .xlsx or CSV."
        ) from None
    table = Table("a workbook", sheets=sheets, sheet=sheet.name)
    return with_header(table, _rows(sheet), choices, found)


def _choose(book: Any, sheets: list[str], wanted: str | None, found: WordList) -> Any:
    """The sheet of this name or number, or else the first with anything on it."""
    names = shorten(either((f'"{name}"' for name in sheets), "and"), 200)
    if wanted:
        known = {str(number): name for number, name in enumerate(sheets, 1)}
        known |= {name.strip().casefold(): name for name in sheets}
        if (name := known.get(wanted.strip().casefold())) is None:
            raise WordListError(f"{found.name} has no sheet '{shorten(wanted)}'. It has {names}.")
        return book.get_sheet_by_name(name)
    for sheet in map(book.get_sheet_by_name, sheets):
        if sheet.start is not None:
            if len(sheets) > 1:
                said = f'Read only "{sheet.name}" of the sheets {names}; '
                found.notes.append(Sentence(said, Mention("sheet"), " changes that."))
            return sheet
    raise WordListError(f"{found.name} has no usable word: it is empty.")


def _rows(sheet: Any) -> Iterator[Row]:
    if sheet.start is None:
        return
    # A cell merged down a column, as a category often is, holds for each of its rows.
    merged = {top: end[0] for top, end in sheet.merged_cell_ranges or () if top[1] == end[1]}
    carried: dict[int, tuple[int, str]] = {}
    left = sheet.start[1]
    for index, values in enumerate(sheet.iter_rows()):
        cells = [""] * left + [v.strip() if type(v) is str else _shown(v) for v in values]
        for at, cell in enumerate(cells) if merged else ():
            if (index, at) in merged:
                carried[at] = (merged[index, at], cell)
            elif at in carried and index <= carried[at][0]:
                cells[at] = carried[at][1]
        yield index + 1, cells, ""


def _shown(value: object) -> str:
    """A spreadsheet turns the word "true" into a truth value, and 12 into 12.0."""
    return str(value).lower() if isinstance(value, bool) else str(value).removesuffix(".0")


def _check_unpacked_size(data: bytes, name: str) -> None:
    with zipfile.ZipFile(BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > MAX_FILE_MB * 2**20:
            raise WordListError(f"{name} unpacks to more than the limit of {MAX_FILE_MB} MB.")
        for part in parts:
            # Reading a part to its stated end also shows whether that was the truth.
            with archive.open(part) as file:
                xml = file.read(part.file_size + 1)
            cells = _ods_cells(xml) if part.filename == "content.xml" else _xlsx_cells(xml)
            if cells > MAX_CELLS:
                raise WordListError(
                    f"{name} unpacks to more than the limit of {MAX_FILE_MB} MB: a sheet spans "
                    f"{cells:,} cells. Copy the words to a new sheet."
                )


def _xlsx_cells(xml: bytes) -> int:
    """The area of a sheet up to its last cell, or 0 if it is plainly small."""
    width = height = 0
    for cell in _FILLED_CELL.finditer(xml) if _FAR_CELL.search(xml) else ():
        column = 0
        for letter in cell[1]:
            column = column * 26 + letter - ord("@")
        width, height = max(width, column), max(height, int(cell[2]))
    return width * height


def _ods_cells(xml: bytes) -> int:
    """The same for all sheets together, where a row or a cell can say that it repeats."""
    total = width = height = row = column = 0
    for tag in _ODS_ROW_OR_CELL.finditer(xml) if re.search(rb'-repeated="\d{3}', xml) else ():
        times = int(repeats[1]) if (repeats := _ODS_REPEATS.search(tag[2])) else 1
        if tag[1] == b"-cell":
            column += times
            if b"value-type" in tag[2]:
                width, height = max(width, column), row
        elif tag[1] == b"-row":
            row, column = row + times, 0
        else:
            total, width, height, row = total + width * height, 0, 0, 0
    return total + width * height
