"""Picking a file: textual-fspicker's dialog, made to fill the window and to look like the rest."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Self

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input, Static
from textual_fspicker import FileOpen, MakePath
from textual_fspicker.parts import CurrentDirectory, DirectoryNavigation
from textual_fspicker.parts.directory_navigation import DirectoryEntry
from textual_fspicker.path_filters import Filter

from games.app.pages import FileQuestion
from games.core.errors import GamesError
from games.core.text import printable
from games.core.wording import tr
from games.terminal.fullscreen.bars import CANCEL, ESCAPE, Heading, KeyBar, as_is
from games.terminal.fullscreen.screens.page import PageScreen
from games.terminal.language import worded
from games.terminal.paths import typed_path


class _Browsed(type(Path())):  # type: ignore[misc]
    """The dialog expects no trouble from the disk but a lack of permission."""

    def is_dir(self) -> bool:
        return self.name == os.pardir or os.path.isdir(self)  # noqa: PTH112

    def is_file(self) -> bool:
        return os.path.isfile(self)  # noqa: PTH113

    def iterdir(self) -> Iterator[Self]:
        try:
            yield from super().iterdir()
        except OSError as error:
            raise PermissionError from error


def _just_the_name(_entry: DirectoryEntry, location: Path) -> Text:
    name = printable(location.name) + ("/" if location.is_dir() else "")
    return Text(f" {name}", "bold" if location.is_dir() else "", no_wrap=True, overflow="ellipsis")


# Its own row leaves no room for the name in a narrow window, and lets escapes through.
DirectoryEntry._as_renderable = _just_the_name  # type: ignore[method-assign, assignment]
MakePath.using(_Browsed)


class Folder(CurrentDirectory):
    def update(self, content: Any = "", *, layout: bool = True) -> None:
        super().update(as_is(str(content)), layout=layout)


class FileScreen(FileOpen):
    CSS_PATH = "files.tcss"
    ERROR_PERMISSION_ERROR = tr("This folder cannot be read.")
    BINDINGS = [
        Binding("escape", "app.pop_screen", CANCEL, key_display=ESCAPE),
    ]

    def __init__(self, question: FileQuestion, origin: PageScreen) -> None:
        super().__init__(question.folder, double_click_directories=False, suggest_completions=False)
        self._question = question
        self._origin = origin
        self._about = Static(id="about")

    def compose(self) -> ComposeResult:
        yield Heading(self._question.prompt)
        yield from super().compose()
        yield self._about
        yield KeyBar()

    def _header_area(self) -> ComposeResult:
        yield Folder()

    def _input_bar(self) -> ComposeResult:
        hint = worded(tr("or type a path here"))
        yield Input(placeholder=hint, compact=True, select_on_focus=False)

    def on_mount(self) -> None:
        endings = self._question.endings
        shown = Filter("", lambda path: path.suffix.lower() in endings)
        self.query_one(DirectoryNavigation).file_filter = shown
        self._set_error()

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.character:
            event.stop()
            field = self.query_one(Input)
            self.set_focus(field)
            field.insert_text_at_cursor(event.character)
        elif event.key in ("up", "down") and isinstance(self.focused, Input):
            self.set_focus(self.query_one(DirectoryNavigation))

    def on_paste(self, event: events.Paste) -> None:
        """A file that is dragged onto the window arrives as its path."""
        self._take(event.text.strip())

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.prevent_default()
        self._take(event.value.strip())

    def on_directory_navigation_selected(self, event: DirectoryNavigation.Selected) -> None:
        event.prevent_default()
        self._take(str(event.path))

    def _set_error(self, message: str = "") -> None:
        kinds = tr("Files shown: {endings}", endings=" ".join(self._question.endings))
        self._about.update(as_is(message or kinds))
        self._about.set_class(bool(message), "-problem")

    def _take(self, typed: str) -> None:
        """The dialog stays open until a file is taken."""
        if self.app.screen is not self:
            return
        listing = self.query_one(DirectoryNavigation)
        if os.path.isdir(path := typed_path(typed, listing.location)):  # noqa: PTH112
            listing.location = os.path.realpath(path)
            self.query_one(Input).value = ""
            self.set_focus(listing)
            return
        try:
            step = self._question.answer(path)
        except GamesError as error:
            self._set_error(self._origin.page.worded(error))
        else:
            self.app.pop_screen()
            self._origin.follow(step, self._origin)
