"""Trying an .xls file in a process of its own, before it is read in this one.

It has no checksum and does not state its size. On a damaged one the compiled reader may print a
panic, take all the memory there is, or abort.
"""

import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import python_calamine as calamine

from games.words.formats.workbook import MAX_CELLS
from games.words.model import MAX_FILE_MB, WordListError

_SECONDS = 20
# Room for the file and for the most cells that a sheet may have, with Python beside them.
_MAX_BYTES = 3 * MAX_FILE_MB * 2**20


def check(path: Path) -> None:
    command = [sys.executable, "-P", "-m", __name__, str(path)]
    quiet, deadline = subprocess.DEVNULL, time.monotonic() + _SECONDS
    with psutil.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet) as trial:
        try:
            while trial.poll() is None and time.monotonic() < deadline and _is_small(trial):
                time.sleep(0.01)
        finally:
            with suppress(psutil.NoSuchProcess):
                trial.kill()
    if trial.returncode:
        raise WordListError(
            f"{path.name} is damaged, or unpacks to more than the limit of {MAX_FILE_MB} MB. "
            "Copy the words to a new sheet, and save that as .xlsx or CSV."
        )


def _is_small(trial: psutil.Process) -> bool:
    """On Windows, a virtual environment's Python does its work in a child."""
    try:
        return sum(each.memory_info().rss for each in (trial, *trial.children())) < _MAX_BYTES
    except psutil.NoSuchProcess:
        return True


def _is_safe(path: Path) -> bool:
    """An ordinary error is safe, and the real reading will put it into words."""
    with suppress(calamine.CalamineError), path.open("rb") as file:
        book = calamine.CalamineWorkbook.from_filelike(file)
        sheets = map(book.get_sheet_by_name, book.sheet_names)
        return all(sheet.height * sheet.width <= MAX_CELLS for sheet in sheets)
    return True


if __name__ == "__main__":
    sys.exit(not _is_safe(Path(sys.argv[1])))
