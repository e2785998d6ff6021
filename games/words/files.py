"""The word lists of this machine: any file, the bundled ones, and the user's own folder.

A key is a bundled list's name or a full path, so it means the same from any folder.
"""

import os
import stat
from functools import cache, cached_property
from pathlib import Path

from games.core.text import quoted
from games.core.wording import advice, one_of, sentences, tr
from games.store.folders import home
from games.words.library import BUNDLED_LISTS, Library, Listed, as_bundled, cause_of, files_in
from games.words.model import WordListError

_SEE_THE_LISTS = advice(tr("'games wordlist list' shows ours."), tr("Choose another word list."))
_PACKAGE = Path(__file__).parents[1]
# In a checkout, the lists stand beside the package.
BUNDLED = (_PACKAGE if (_PACKAGE / "wordlists").is_dir() else _PACKAGE.parent) / "wordlists"


@cache
def bundled() -> dict[str, Path]:
    return {path.name: path for path in files_in(BUNDLED, ".txt")}


class DiskLibrary(Library):
    ending = ".txt"
    has_files = True

    @cached_property
    def folder(self) -> Path:  # type: ignore[override]
        return home() / "wordlists"

    def given(self) -> list[Listed]:
        return [Listed(name, self.title(name), BUNDLED_LISTS) for name in bundled()]

    def title(self, key: str) -> str:
        title = super().title(key)
        return as_bundled(title) if key in bundled() else title

    def description(self, key: str) -> str:
        description = super().description(key)
        return as_bundled(description) if key in bundled() else description

    def own(self) -> list[Path]:
        """None hides a bundled list."""
        return [path for path in super().own() if path.name.lower() not in bundled()]

    def key_of(self, path: Path) -> str:
        return os.path.normpath(path.absolute())

    def encoding_of(self, key: str) -> str | None:
        return "utf-8" if key in bundled() else None

    def locale(self) -> str | None:
        """As set, even where the system has not installed it. Windows sets no variable."""
        import locale

        named = (os.environ.get(name) for name in ("LC_ALL", "LC_CTYPE", "LANG"))
        # Python itself puts C.UTF-8 in LC_CTYPE when the locale is missing.
        spoken = (name for name in named if name and name.partition(".")[0] not in ("C", "UTF-8"))
        return next(spoken, None) or locale.setlocale(locale.LC_CTYPE)

    def locate(self, name: str) -> str:
        """A file in this folder comes first, then a bundled list, then one of the user's own."""
        path = expanded(name)
        try:
            if path.is_dir():
                raise WordListError(
                    tr("{name} is a folder. Name a .txt file inside it.", name=name)
                )
            if path.exists():
                if path.suffix.lower() != ".txt":
                    from games.words.parser import check_name

                    check_name(name, f"games wordlist import {for_shell(str(path))}")
                return self.key_of(path)
        except OSError as error:
            raise _unreadable(name, error) from None
        if name.lower() in bundled():
            return name.lower()
        if own := self._named(name):
            return self.key_of(own)
        raise WordListError(self._not_found(name, path))

    def place_for(self, name: str) -> Path:
        """It gets another name if a bundled list has this one."""
        name = super().place_for(name).name
        name = f"my-{name}" if name.lower() in bundled() else name
        return self._named(name) or self.folder / name

    def read(self, key: str, most: int = -1) -> bytes:
        path = bundled().get(key) or Path(key)
        try:
            status = path.stat()
            if stat.S_ISDIR(status.st_mode):
                raise WordListError(tr("{name} is a folder. Name a file inside it.", name=path))
            if not stat.S_ISREG(status.st_mode):
                raise WordListError(tr("{name} is not an ordinary file.", name=path.name))
            if most < 0:
                from games.words.decoding import check_size

                check_size(path.name, status.st_size)
            with path.open("rb") as file:
                return file.read(most)
        except OSError as error:
            raise _unreadable(path.name, error) from None

    def _named(self, name: str) -> Path | None:
        return next((path for path in self.own() if path.name.lower() == name.lower()), None)

    def _not_found(self, name: str, path: Path) -> str:
        from difflib import get_close_matches

        beside = map(str, files_in(path.parent, ".txt"))
        nearby = [*bundled(), *(own.name for own in self.own()), *beside]
        # Without the ending that they all share, or every short name would be near every other.
        stems = {Path(each).stem.lower(): each for each in nearby}
        near = [stems[stem] for stem in get_close_matches(path.stem.lower(), stems)]
        help = tr("Did you mean {names}?", names=one_of(near)) if near else _SEE_THE_LISTS
        if not name.lower().endswith(".txt"):
            return sentences(
                tr("A word list is a .txt file, and '{name}' is not one.", name=name), help
            )
        return sentences(tr("Cannot find {name}: no such file or bundled list.", name=name), help)


def expanded(source: str) -> Path:
    return Path(source).expanduser() if source.startswith("~/") else Path(source)


def for_shell(path: str) -> str:
    """The path as it must be typed in a command."""
    return quoted(f"./{path}" if path.startswith("-") else path)


def _unreadable(name: str, error: OSError) -> WordListError:
    return WordListError(tr("Cannot read {name}: {cause}.", name=name, cause=cause_of(error)))
