"""What a game gives a web page: its rules, and the controls to show beside them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from typing import Any, Generic, NamedTuple

from games.core.grid import Report
from games.core.ledger import Ledger
from games.core.match import AnyMatch
from games.core.options import Setting
from games.core.rules import AnyRules
from games.core.view import Board, View

# What a page's controls hold. It keeps a value that does not apply now, for when it does again.
Form = Mapping[str, Any]
# Given every player's ledger by name, and the name of the one who asks.
Reporter = Callable[[Mapping[str, Ledger], str], Report]


class Visit(NamedTuple):
    """What a game may ask of the page that opens it."""

    # Each word list's key, with its name. `read` gives the text for a key.
    lists: Mapping[str, str]
    read: Callable[[str], str]
    # The player's finished games of this kind.
    ledger: Callable[[], AbstractContextManager[Ledger]]
    today: str


class Control(NamedTuple):
    """A menu, or with no choices a tick box."""

    name: str
    label: str
    help: str
    value: str | bool
    # Each value, with what to call it.
    choices: tuple[tuple[str, str], ...] = ()
    # What to call a further choice, for which the value is typed.
    other: str = ""

    @classmethod
    def of(cls, name: str, setting: Setting, value: object, optional: bool = False) -> "Control":
        about = setting.about or setting.help
        if setting.kind is bool:
            return cls(name, setting.label, about, bool(value))
        unset = [("", setting.unset)] if optional else []
        choices = (*unset, *((each, setting.words.get(each, each)) for each in setting.choices))
        return cls(name, setting.label, about, "" if value is None else str(value), choices)


class Offer(NamedTuple):
    rules: AnyRules
    controls: list[Control]
    # Choices that agree in this share one game, one score and one place in the list.
    table: str
    # How many people may give their names.
    people: int
    # By the label of the button that shows it.
    reports: Mapping[str, Reporter]


class Button(NamedTuple):
    label: str
    line: str
    enabled: bool = True
    # The other label that this place may bear. Room is kept for it, so its neighbours never move.
    twin: str = ""


class TextBox(NamedTuple):
    """A box to type in, and its button. What is typed is sent after the prefix."""

    label: str
    button: str
    enabled: bool = True
    prefix: str = ""
    may_be_empty: bool = False


class Panel(NamedTuple):
    """What goes with a board on a page. Its buttons stay the same during play."""

    buttons: tuple[Button, ...]
    entry: TextBox | None
    # What a screen reader says of the board after each move.
    spoken: str = ""


class PageGame(ABC, Generic[Board]):
    name: str
    # What a page calls each setting and command that a message may mention.
    labels: Mapping[str, str]
    # Settings that change only the view, and so apply at once. Those in `helps` count as help.
    looks: tuple[str, ...] = ()
    helps: tuple[str, ...] = ()
    # Settings that are also facts of a round's start. They need a new round, at the same table.
    per_round: tuple[str, ...] = ()

    @abstractmethod
    def revised(self, form: Form, changes: Form) -> dict[str, Any]:
        """The form with these changes, less whatever they leave without a meaning."""

    @abstractmethod
    def offer(self, form: Form, visit: Visit) -> Offer: ...

    @abstractmethod
    def panel(self, match: AnyMatch, view: View[Board]) -> Panel: ...


AnyPageGame = PageGame[Any]
