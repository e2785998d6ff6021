"""Choosing a word list in the menu."""

import os.path
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import islice
from pathlib import Path

from games.hangman.terminal.import_page import ImportPage
from games.store.database import Database
from games.store.preferences import recall, remember
from games.terminal.pages import Back, FileQuestion, Link, Page
from games.terminal.paths import current_folder
from games.words import files
from games.words.importing import ENDINGS

_RECENT = "recent lists"
_MOST_RECENT = 5
_MOST_IN_FOLDER = 20


class ListPage(Page):
    title = "Word list"

    def __init__(
        self, database: Database, player: str, labels: Mapping[str, str], use: Callable[[str], None]
    ) -> None:
        """`use` is given what `files.locate` gives."""
        self.labels = labels
        self._database, self._player, self._use = database, player, use

    def rows(self) -> list[Link]:
        recent, folder = self._recent(), current_folder()
        opening = Link(
            "Open a file…",
            "A list, a spreadsheet or flashcards. You see how it reads first.",
            partial(FileQuestion, "Open a word list", self._preview, ENDINGS, folder),
            key="f",
        )
        return [
            opening,
            *(self._link(located, "Recent") for located in recent),
            *(self._link(str(path), "Your own") for path in files.library().values()),
            *(self._link(str(path), "In this folder") for path in _lists_in(folder)),
            *(self._link(name, "Bundled") for name in files.bundled()),
        ]

    def _link(self, located: str, group: str) -> Link:
        path = Path(located)
        is_listed = located in files.bundled() or path.parent == files.library_folder()
        where = f"in {path.parent.name}" if group == "Recent" and not is_listed else ""
        about = files.description(located) or where
        whole = about if is_listed else located
        return Link(path.name, whole, partial(self._pick, located), about, group=group)

    def _recent(self) -> list[str]:
        kept = recall(self._database, self._player).get(_RECENT, [])
        return [name for name in kept if name in files.bundled() or os.path.isfile(name)]  # noqa: PTH113

    def _pick(self, located: str, pages: int = 1) -> Back:
        self._use(located)
        recent = list(dict.fromkeys((located, *self._recent())))[:_MOST_RECENT]
        remember(self._database, _RECENT, recent, self._player)
        return Back(pages)

    def _preview(self, path: str) -> ImportPage:
        return ImportPage(path, self.labels, partial(self._pick, pages=2))


def _lists_in(folder: Path) -> Iterator[Path]:
    try:
        found = sorted(folder.glob("*.[tT][xX][tT]"), key=lambda path: path.name.lower())
    except OSError:
        found = []
    return islice(filter(os.path.isfile, found), _MOST_IN_FOLDER)
