"""Records on disk."""

import os
import stat
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from games.core.errors import GamesError
from games.core.text import counted, shorten
from games.tictactoe.review.records import psq, sgf
from games.tictactoe.review.records.draft import BadRecord, BoardSpec
from games.tictactoe.review.transcript import Transcript

MAX_FILE_MB = 20
ENDINGS = (".sgf", ".psq")
# Only names and comments depend on the guess. Without a list, a short file may pass for EBCDIC.
_ENCODINGS = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "cp1250",
    "cp1251",
    "cp1252",
    "cp932",
    "cp949",
    "gb18030",
    "big5",
)


def read(name: str, asked: BoardSpec, number: int = 1) -> tuple[Transcript, int]:
    """The game with this number, from 1, and how many the file holds."""
    text, where = _text(name), name
    try:
        if name.lower().endswith(".psq"):
            count, games = 1, []
        else:
            count = len(games := sgf.games_in(text))
        if not 1 <= number <= count:
            raise BadRecord(f"It holds {counted(count, 'game')}, so there is no game {number}.")
        where += f", game {number}" if count > 1 else ""
        draft = sgf.read(games[number - 1]) if games else psq.read(text)
        return draft.checked(asked), count
    except GamesError as error:
        raise BadRecord(f"{where}: {error}") from None


def _text(name: str) -> str:
    path = Path(name)
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise BadRecord(f"{name} is not an ordinary file.")
        if status.st_size > MAX_FILE_MB * 2**20:
            raise BadRecord(f"{name} is larger than the limit of {MAX_FILE_MB} MB.")
        data = path.read_bytes()
    except OSError as error:
        raise BadRecord(f"Cannot read {shorten(name, 80)}: {error.strerror}.") from None
    return _decoded(data)


def _decoded(data: bytes) -> str:
    """An editor that saves a record as UTF-8 leaves its CA as it was, so that comes second."""
    for declared in ("utf-8-sig", sgf.declared_encoding(data)):
        with suppress(ValueError, LookupError):
            if "\0" not in (text := data.decode(declared)):
                return text
    import chardet

    encoding = chardet.detect(data, include_encodings=_ENCODINGS)["encoding"]
    return data.decode(encoding or "utf-8", "replace")


def writable(name: str, source: str = "") -> Path:
    """Refuse now a place that would lose the games later."""
    path = Path(name)
    if path.suffix.lower() != ".sgf":
        raise BadRecord(f"Games are saved in an .sgf file, and '{shorten(name)}' is not one.")
    if os.path.isdir(path) or not os.path.isdir(path.parent) or not os.access(path.parent, os.W_OK):  # noqa: PTH112
        raise BadRecord(
            f"Cannot write {name}: it needs to be a file, in a folder that is there and writable."
        )
    with suppress(OSError):
        if source and path.samefile(source):
            raise BadRecord(f"--save would replace {source}, which is being read. Name another.")
    return path


def write(path: Path, games: Sequence[Transcript], comments: Sequence[str] = ()) -> None:
    try:
        path.write_bytes(b"".join(sgf.write(game, comments) for game in games))
    except OSError as error:
        raise BadRecord(f"Cannot write {path}: {error.strerror}.") from None
