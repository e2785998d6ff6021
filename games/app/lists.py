"""Choosing a word list on a machine that has files."""

import os
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path

from games.app.pages import Back, FileQuestion, Link, Page, Question, Step
from games.app.profile import Profile
from games.core.options import Setting, labels_of
from games.core.wording import tr, trc
from games.words.library import BUNDLED_LISTS, YOUR_OWN, files_in

_RECENT = "recent lists"  # English, since it is stored.
_MOST_RECENT = 5
_MOST_IN_FOLDER = 20


class ListPage(Page):
    title = tr("Word list")

    def __init__(
        self, profile: Profile, settings: Mapping[str, Setting], use: Callable[[str], None]
    ) -> None:
        """`settings` say how a list may be read, and `use` is given the key of the one chosen."""
        self._profile, self._library = profile, profile.machine.library
        self._settings, self._use = settings, use
        self.labels = labels_of(settings)

    def rows(self) -> list[Link]:
        from games.words.importing import ENDINGS

        library, folder = self._library, current_folder()
        opening = partial(FileQuestion, tr("Open a word list"), self._open, ENDINGS, folder)
        how = tr("One a line. A clue can follow a colon, as in otter: swims on its back.")
        typing = partial(Question, tr("Type or paste words"), self._typed, how, is_long=True)
        groups: dict[str, Iterable[str]] = {
            trc("a group of word lists", "Recent"): self._recent(),
            YOUR_OWN: map(library.key_of, library.own()),
            trc("a group of word lists", "In this folder"): map(
                library.key_of, files_in(folder, ".txt")[:_MOST_IN_FOLDER]
            ),
            BUNDLED_LISTS: (each.key for each in library.given()),
        }
        return [
            Link(
                tr("Open a file…"),
                tr("A list, a document or flashcards. You see how it reads first."),
                opening,
                key="f",
            ),
            Link(
                tr("Type or paste words…"),
                tr("They are kept as a list of your own."),
                typing,
                key="t",
            ),
            *(self._link(key, group) for group, keys in groups.items() for key in keys),
        ]

    def _link(self, key: str, group: str) -> Link:
        """The file's name tells two lists with one title apart."""
        title, path = self._library.title(key), Path(key)
        about = self._library.description(key)
        shown, told = path.name, about or key
        if group == BUNDLED_LISTS:
            shown, told = about, tr("{description} ({file})", description=about, file=key)
        return Link(title, told, partial(self._pick, key), shown, group=group)

    def _recent(self) -> list[str]:
        kept = self._profile.recall(_RECENT, [])
        return [key for key in kept if not os.path.isabs(key) or os.path.isfile(key)]  # noqa: PTH113, PTH117

    def _pick(self, key: str, pages: int = 1) -> Back:
        self._use(key)
        self._profile.remember(_RECENT, [*dict.fromkeys((key, *self._recent()))][:_MOST_RECENT])
        return Back(pages)

    def _open(self, path: str) -> Step:
        return self._preview(self._library.read(path), path)

    def _typed(self, text: str) -> Step:
        return self._preview(text, "")

    def _preview(self, content: str | bytes, path: str) -> Step:
        from games.app.importing import ImportForm

        return ImportForm(
            self._library, self._settings, content, path, partial(self._pick, pages=2)
        )


def current_folder() -> Path:
    """If it has been deleted we move home, since no relative path can be used from nowhere."""
    try:
        return Path.cwd()
    except OSError:
        home = os.path.expanduser("~")  # noqa: PTH111 (Path.home raises if there is none)
        os.chdir(home if os.access(home, os.X_OK) else os.sep)
        return Path.cwd()
