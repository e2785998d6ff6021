"""The word lists that a page can reach: the site's, and those kept in the browser."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any
from zlib import crc32

from games.core.errors import GamesError
from games.core.wording import tr, trc
from games.words.library import BUNDLED_LISTS, Library, Listed, as_bundled
from games.words.model import WordList

# How a list's key starts, unless it is a bundled one. Like folders, they keep like names apart.
SITE, OWN = "site/", "own/"


class Needs(Exception):
    """The worker must download this file of the site, and then ask again."""


class BrowserLibrary(Library):
    ending = ""

    def __init__(self, site: Mapping[str, Any], downloads: Path, folder: Path) -> None:
        self._site, self._downloads, self.folder = site, downloads, folder
        self._loaded: tuple[object, WordList] | None = None

    def given(self) -> list[Listed]:
        groups = {True: trc("a group of word lists", "This site's"), False: BUNDLED_LISTS}
        return [Listed(k, self.title(k), groups[k.startswith(SITE)]) for k in self._site["lists"]]

    def listed(self) -> list[Listed]:
        return sorted(super().listed(), key=lambda each: not each.key.startswith(SITE))

    def title(self, key: str) -> str:
        title = str(self._site["titles"].get(key) or Path(key).name.removesuffix(".txt"))
        return title if "/" in key else as_bundled(title)

    def has(self, key: str) -> bool:
        return key in self._site["lists"] or key in map(self.key_of, self.own())

    def locate(self, name: str) -> str:
        if not self.has(name):
            raise GamesError(tr("The list {name} is no longer here.", name=Path(name).name))
        return name

    def key_of(self, path: Path) -> str:
        return OWN + path.name

    def read(self, key: str, most: int = -1) -> bytes:
        address = self._site["lists"].get(self.locate(key))
        path = self.downloaded(address) if address else self.folder / key.removeprefix(OWN)
        with path.open("rb") as file:
            return file.read(most)

    def downloaded(self, address: str) -> Path:
        if not (path := self._downloads / address).exists():
            raise Needs(address)
        return path

    def encoding_of(self, key: str) -> str:
        return "utf-8"

    def checksum(self, key: str) -> int:
        is_ours = "/" not in key or key == self._site["copy_of_bundled"]
        return 0 if is_ours else crc32(self.read(key))

    def load(self, key: str, *how: Any, **named: Any) -> WordList:
        """The last is kept, since the rules and the form both ask for it."""
        wanted = (key, self.checksum(key), how, named)
        if not self._loaded or self._loaded[0] != wanted:
            self._loaded = wanted, super().load(key, *how, **named)
        return self._loaded[1]

    def remove(self, key: str) -> None:
        self.place_for(key.removeprefix(OWN)).unlink(missing_ok=True)
