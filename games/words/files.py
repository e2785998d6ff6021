"""Finding a word list: on disk, among the bundled ones, or in the user's own library."""

import os
import stat
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from games.core.text import either
from games.core.wording import Aside, Sentence
from games.words.decoding import check_size
from games.words.model import WordList, WordListError

_SEE_THE_LISTS = Aside("'games wordlist list' shows ours.", "Choose another word list.")


class Listed(NamedTuple):
    """A list that `locate` finds by its name from any folder."""

    name: str
    description: str
    own: bool


def _folder() -> Traversable:
    # `python -m games` in a checkout imports that, where the lists stand beside the package.
    return files("games.wordlists" if find_spec("games.wordlists") else "wordlists")


@cache
def bundled() -> dict[str, Traversable]:
    """The bundled lists by file name."""
    found = sorted(_folder().iterdir(), key=lambda file: file.name)
    return {file.name: file for file in found if file.name.endswith(".txt")}


def notice() -> bytes:
    """The credit and licence that go wherever the bundled lists go."""
    return (_folder() / "NOTICE").read_bytes()


def library_folder() -> Path:
    from games.store.database import Database

    return Database().path.parent / "wordlists"


def library() -> dict[str, Path]:
    """The user's own lists by file name. None hides a bundled list."""
    found = sorted(library_folder().glob("*.[tT][xX][tT]"), key=lambda path: path.name.lower())
    return {p.name: p for p in found if p.is_file() and p.name.lower() not in bundled()}


def available() -> list[Listed]:
    """The user's own lists, and then the bundled ones."""
    return [
        Listed(name, description(name), name not in bundled()) for name in library() | bundled()
    ]


def description(name: str) -> str:
    """A list describes itself in a comment on its first line."""
    try:
        with (bundled().get(name) or library_folder() / name).open("rb") as file:
            first = file.readline(200).decode("utf-8-sig", "replace")
    except OSError:
        return ""
    return " ".join(first[1:].split()) if first.startswith("#") else ""


def expanded(source: str) -> Path:
    return Path(source).expanduser() if source.startswith("~/") else Path(source)


def locate(source: str) -> str:
    """A name for the same list that holds in any folder: a full path, or a bundled list's name."""
    path = expanded(source)
    try:
        if path.is_dir():
            raise WordListError(f"{source} is a folder. Name a .txt file inside it.")
        if path.exists():
            if path.suffix.lower() != ".txt":
                from games.words.parser import check_name

                check_name(source, f"games wordlist import {for_shell(str(path))}")
            return str(path.absolute())
        if source.lower() in bundled():
            return source.lower()
        if own := in_library(source):
            return str(own.absolute())
    except OSError as error:
        raise _unreadable(source, error) from None
    raise WordListError(_not_found(source, path))


def in_library(name: str) -> Path | None:
    return next((path for own, path in library().items() if own.lower() == name.lower()), None)


def for_shell(path: str) -> str:
    """The path as it must be typed in a command."""
    return quoted(f"./{path}" if path.startswith("-") else path)


def quoted(text: str) -> str:
    """As one argument of a command."""
    from shlex import quote
    from subprocess import list2cmdline

    return list2cmdline([text]) if os.name == "nt" else quote(text)


def load(
    located: str, encoding: str | None = None, layout: str = "auto", language: str | None = None
) -> WordList:
    """Read the list that `locate` found. The menu opens without the parser."""
    from games.words.parser import parse

    name = Path(located).name
    if located in bundled():
        return parse(read_bytes(located), name, layout, "utf-8", language)
    return parse(read_bytes(located), name, layout, encoding, language, user_locale())


def user_locale() -> str | None:
    """As set, even where the system has not installed it. Windows sets no variable."""
    import locale

    named = (os.environ.get(name) for name in ("LC_ALL", "LC_CTYPE", "LANG"))
    # Python itself puts C.UTF-8 in LC_CTYPE when the locale is missing.
    spoken = (name for name in named if name and name.partition(".")[0] not in ("C", "UTF-8"))
    return next(spoken, None) or locale.setlocale(locale.LC_CTYPE)


def read_bytes(located: str) -> bytes:
    if located in bundled():
        return bundled()[located].read_bytes()
    path = Path(located)
    try:
        status = path.stat()
        check_size(path.name, status.st_size)
        if not stat.S_ISREG(status.st_mode):
            raise WordListError(f"{path.name} is not an ordinary file.")
        return path.read_bytes()
    except OSError as error:
        raise _unreadable(path.name, error) from None


def _unreadable(name: str, error: OSError) -> WordListError:
    return WordListError(f"Cannot read {name}: {error.strerror}.")


def _not_found(source: str, path: Path) -> str:
    from difflib import get_close_matches

    nearby = {name: name for name in bundled()} | {name.lower(): name for name in library()}
    nearby |= {other.name.lower(): str(other) for other in path.parent.glob("*.[tT][xX][tT]")}
    # Without the ending that they all share, or every short name would be near every other.
    stems = {name.removesuffix(".txt"): shown for name, shown in nearby.items()}
    near = [stems[stem] for stem in get_close_matches(path.stem.lower(), stems)]
    advice = f"Did you mean {either(near)}?" if near else _SEE_THE_LISTS
    if not source.lower().endswith(".txt"):
        return Sentence(f"A word list is a .txt file, and '{source}' is not one. ", advice)
    return Sentence(f"Cannot find {source}: no such file or bundled list. ", advice)
