"""A program that prints a workbook's cells, marshalled. `trial` runs it, and says why.

It imports nothing of ours, so that it starts quickly. Its arguments are the file, and the most
cells and characters that all sheets together may hold.
"""

import marshal
import sys
from itertools import chain, islice

import python_calamine as calamine

# Exit statuses. Any other failure is the reader's running out of memory, or a panic.
DAMAGED, LOCKED, TOO_LARGE = 3, 4, 5
# Rows are marshalled in runs of this many, and no sheet counts as fewer cells.
_RUN = 1024


def _shown(value: object) -> str:
    """A spreadsheet turns the word "true" into a truth value, and 12 into 12.0."""
    return str(value).lower() if isinstance(value, bool) else str(value).removesuffix(".0")


def _print_sheets(book: calamine.CalamineWorkbook, cells: int, characters: int) -> int:
    sheets = []
    for about in book.sheets_metadata:
        sheet = book.get_sheet_by_name(about.name)
        runs, (bottom, right) = [], sheet.end or (-1, -1)
        if (cells := cells - max(_RUN, (bottom + 1) * (right + 1))) < 0:
            return TOO_LARGE
        rows = sheet.iter_rows() if sheet.start else iter(())
        margin = [""] * (sheet.start[1] if sheet.start else 0)
        while run := [
            margin + [v.strip() if type(v) is str else _shown(v) for v in values]
            for values in islice(rows, _RUN)
        ]:
            if (characters := characters - sum(map(len, chain.from_iterable(run)))) < 0:
                return TOO_LARGE
            runs.append(marshal.dumps(run, 2))  # Later versions spend time on finding repeats.
        is_hidden = about.visible != calamine.SheetVisibleEnum.Visible
        sheets.append((about.name, is_hidden, sheet.merged_cell_ranges or [], runs))
    marshal.dump(sheets, sys.stdout.buffer)
    return 0


def _main(path: str, cells: str, characters: str) -> int:
    try:
        # By what it holds: from a path, the reader would go by the ending.
        with open(path, "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
            book = calamine.CalamineWorkbook.from_filelike(file)
        return _print_sheets(book, int(cells), int(characters))
    except calamine.PasswordError:
        return LOCKED
    except (calamine.CalamineError, OSError) as error:
        # English, from the library.
        return TOO_LARGE if "limit exceeded" in str(error) else DAMAGED


if __name__ == "__main__":
    sys.exit(_main(*sys.argv[1:]))
