"""Records on disk."""

import os
import stat
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from games.core.errors import GamesError
from games.core.text import shorten
from games.core.wording import Mention, labelled, tr, trn
from games.tictactoe.review.records import psq, sgf
from games.tictactoe.review.records.draft import BadRecord, BoardSpec
from games.tictactoe.review.transcript import Transcript
from games.words.library import cause_of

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
            raise BadRecord(
                trn(
                    "It holds {count} game, so there is no game {number}.",
                    "It holds {count} games, so there is no game {number}.",
                    count,
                    number=number,
                )
            )
        where = tr("{file}, game {number}", file=name, number=number) if count > 1 else name
        draft = sgf.read(games[number - 1]) if games else psq.read(text)
        return draft.checked(asked), count
    except GamesError as error:
        raise BadRecord(labelled(where, str(error))) from None


def _text(name: str) -> str:
    path = Path(name)
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise BadRecord(tr("{file} is not an ordinary file.", file=name))
        if status.st_size > MAX_FILE_MB * 2**20:
            raise BadRecord(
                tr("{file} is larger than the limit of {limit} MB.", file=name, limit=MAX_FILE_MB)
            )
        data = path.read_bytes()
    except OSError as error:
        raise BadRecord(
            tr("Cannot read {name}: {cause}.", name=shorten(name, 80), cause=cause_of(error))
        ) from None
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
        raise BadRecord(
            tr("Games are saved in an .sgf file, and '{file}' is not one.", file=shorten(name))
        )
    if os.path.isdir(path) or not os.path.isdir(path.parent) or not os.access(path.parent, os.W_OK):  # noqa: PTH112
        raise BadRecord(
            tr(
                "Cannot write {file}: it needs to be a file, "
                "in a folder that is there and writable.",
                file=name,
            )
        )
    with suppress(OSError):
        if source and path.samefile(source):
            raise BadRecord(
                tr(
                    "{flag} would replace {file}, which is being read. Name another.",
                    flag=Mention("save"),
                    file=source,
                )
            )
    return path


def write(path: Path, games: Sequence[Transcript], comments: Sequence[str] = ()) -> None:
    try:
        path.write_bytes(b"".join(sgf.write(game, comments) for game in games))
    except OSError as error:
        raise BadRecord(
            tr("Cannot write {name}: {cause}.", name=str(path), cause=cause_of(error))
        ) from None
