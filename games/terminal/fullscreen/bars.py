"""The top and bottom lines of a screen."""

from typing import Any

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Footer, Label
from textual.widgets._footer import FooterKey

from games.core.text import printable
from games.core.wording import trc
from games.terminal.language import worded

ENTER, ESCAPE = "Enter", "Esc"  # English, as most keyboards mark them
BACK = trc("what a key does", "back")
CANCEL = trc("what a key does", "cancel")
LEAVE = trc("what a key does", "leave")
CHOOSE = trc("what a key does", "choose")
CHANGE = trc("what a key does", "change")
DONE = trc("what a key does", "done")


def as_is(text: str) -> Content:
    """For a widget, which would read a plain string as markup."""
    return Content(printable(worded(text)))


class Heading(Horizontal):
    def __init__(self, title: str, who: str = "") -> None:
        self._title, self._who = Label(as_is(title), id="title"), Label(as_is(who), id="who")
        super().__init__(self._title, self._who)

    def show(self, title: str, who: str) -> None:
        self._title.update(as_is(title))
        self._who.update(as_is(who))


class KeyBar(Footer):
    """A footer that is there in the first frame, and is built again only if its keys change."""

    _shown: list[tuple[str, str]] | None = None

    def compose(self) -> ComposeResult:
        self._bindings_ready, self._shown = True, self._wanted()
        for key in super().compose():
            # Or each would be styled as compact, and then styled again.
            key.set_reactive(FooterKey.compact, False)
            if isinstance(key, FooterKey):
                key.description = worded(key.description)
            yield key

    def bindings_changed(self, screen: Screen[Any]) -> None:
        if self.is_attached and self._wanted() != self._shown:
            self.call_later(self.recompose)

    def _wanted(self) -> list[tuple[str, str]]:
        bindings = (each.binding for each in self.screen.active_bindings.values())
        return [(each.key, worded(each.description)) for each in bindings if each.show]
