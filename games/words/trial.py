"""Reading a workbook in a process of its own, which is watched.

The compiled reader lays out the whole rectangle around a sheet's cells, and a copy of a text for
each cell that repeats it. So a file of 600 bytes, or a damaged one, can take all memory or abort.
"""

import marshal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import psutil

from games.core.wording import one_of, tr, trn
from games.words import cells
from games.words.formats import nested
from games.words.model import MAX_FILE_MB, WordListError

_MAX_CELLS = 4_000_000
_MAX_TEXT_MB = 64
# Room for the file and for that many cells, with Python beside them.
_MAX_MEMORY_MB = 3 * MAX_FILE_MB
# Of processor time, so that a busy machine refuses no more than an idle one.
_MAX_SECONDS = 7


def sheets_of(path: Path, content: bytes) -> list[Any]:
    """What `formats.workbook` reads."""
    with suppress(BadZipFile, NotImplementedError, UnicodeError):
        parts = nested.open_archive(content, path.name).infolist()
        if sum(part.file_size for part in parts) > MAX_FILE_MB * 2**20:
            raise WordListError(
                tr(
                    "{name} unpacks to more than the limit of {limit} MB.",
                    name=path.name,
                    limit=MAX_FILE_MB,
                )
            )
    limits = (str(_MAX_CELLS), str(_MAX_TEXT_MB * 2**20))
    command = [sys.executable, "-P", cells.__file__, str(path), *limits]
    quiet, output = subprocess.DEVNULL, None
    with psutil.Popen(command, stdin=quiet, stdout=subprocess.PIPE, stderr=quiet) as trial:
        try:
            while output is None and _is_modest(trial):
                with suppress(subprocess.TimeoutExpired):
                    output = trial.communicate(timeout=0.03)[0]
        finally:
            with suppress(psutil.NoSuchProcess):
                for each in [*_children(trial), trial] if output is None else ():
                    each.kill()
    if trial.returncode or not output:
        raise WordListError(_refusal(trial.returncode, path.name))
    return [(*facts, partial(_rows, runs)) for *facts, runs in marshal.loads(output)]


def _refusal(status: int, name: str) -> str:
    if status == cells.DAMAGED:
        return tr(
            "{name} is damaged, or is not a workbook. Save it again as .xlsx or CSV.", name=name
        )
    if status == cells.LOCKED:
        return tr("{name} has a password. Save a copy without one.", name=name)
    limits = (
        trn("{count} cell", "{count} cells", _MAX_CELLS),
        tr("{limit} MB of text", limit=_MAX_TEXT_MB),
        tr("{limit} MB of memory", limit=_MAX_MEMORY_MB),
        trn("{count} second's work", "{count} seconds' work", _MAX_SECONDS),
    )
    return tr(
        "{name} is damaged, or unpacks to more than the limit of {limits}. "
        "Copy the words to a new workbook, or save them as CSV.",
        name=name,
        limits=one_of(limits),
    )


def _rows(runs: list[bytes]) -> Iterator[list[str]]:
    return chain.from_iterable(map(marshal.loads, runs))


def _children(trial: psutil.Process) -> list[psutil.Process]:
    """On Windows, a virtual environment's Python does its work in a child."""
    return trial.children() if sys.platform == "win32" else []


def _is_modest(trial: psutil.Process) -> bool:
    try:
        return all(
            each.memory_info().rss < _MAX_MEMORY_MB * 2**20
            and sum(each.cpu_times()[:2]) < _MAX_SECONDS
            for each in (trial, *_children(trial))
        )
    except (psutil.NoSuchProcess, psutil.AccessDenied):  # It has just ended.
        return True
