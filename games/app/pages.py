"""What forms and pages are made of. Full screen, line mode and the page each draw these.

Whatever is called here may raise a GamesError, which the front end shows on the same page.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from games.app.game import AnyGame
from games.core.errors import GamesError
from games.core.grid import Report
from games.core.match import AnyMatch
from games.core.options import Options, Setting
from games.core.wording import full_stop, listed, reword, tr, trc

YES_OR_NO = {"": trc("a setting is off", "no"), "yes": trc("a setting is on", "yes")}
# A group with a blank heading only stands apart.
APART = " "


class Step:
    """What a choice leads to. None leads nowhere, and the page is shown again."""


Go = Callable[[], Step | None]
Answer = Callable[[str], Step | None]


class Link(NamedTuple):
    label: str
    about: str
    go: Go
    # Shown beside the label.
    value: str = ""
    # The one key that chooses it.
    key: str = ""
    # A second way in, such as the form of a link that starts a game at once.
    options: Go | None = None
    # Links of one group stand together, under this heading.
    group: str = ""
    # The game that it starts, of which a large window shows a picture.
    pictured: tuple[AnyGame, Options] | None = None


class Field(NamedTuple):
    name: str
    label: str
    about: str
    value: str
    # Each value, with the words for it.
    choices: Mapping[str, str]
    set: Answer
    # What to call typing any other value, if that is allowed.
    other: str = ""

    @classmethod
    def of(cls, name: str, setting: Setting, value: object, set: Answer, unset: bool) -> "Field":
        """The field for an option, which may be left `unset` or not."""
        label, about = setting.label, setting.about or setting.help
        if setting.kind is bool:
            return cls(name, label, about, "yes" if value else "", YES_OR_NO, set)
        low, high = setting.limits or (1, 0)
        values = setting.choices or setting.examples or map(str, range(int(low), int(high) + 1))
        choices = {"": setting.unset} if unset else {}
        choices |= {each: setting.words.get(each, each) for each in values}
        text = "" if value is None else str(value)
        choices.setdefault(text, setting.words.get(text, text))
        return cls(
            name, label, about, text, choices, set, setting.other if setting.examples else ""
        )

    @property
    def shown(self) -> str:
        return self.choices.get(self.value, self.value)


Row = Link | Field


@dataclass(eq=False, repr=False)
class Back(Step):
    pages: int = 1


@dataclass(eq=False, repr=False)
class Question(Step):
    prompt: str
    answer: Answer
    about: str = ""
    text: str = ""
    # Whether the answer is many lines, such as a list that is pasted.
    is_long: bool = False


@dataclass(eq=False, repr=False)
class FileQuestion(Step):
    prompt: str
    answer: Answer
    endings: Sequence[str]
    folder: Path


@dataclass(eq=False, repr=False)
class Reading(Step):
    title: str
    report: Report
    # A file that a page offers with it: its name, and its text.
    download: tuple[str, str] | None = None


@dataclass(eq=False, repr=False)
class Play(Step):
    game: AnyGame
    match: AnyMatch


@dataclass(eq=False, repr=False)
class Switch(Step):
    """On the page, where a game is always on show: go to the one that these changes make."""

    changes: Mapping[str, object]


@dataclass(eq=False, repr=False)
class LookBack(Step):
    """On the page: review the stored game in this row, in place of the one on show."""

    row: int


@dataclass(eq=False, repr=False)
class Visit(Step):
    """On the page: go to another of its addresses."""

    address: str


class Page(Step, ABC):
    title: str
    # Whether its rows are things to fill in, and not things to pick one of.
    is_form = False
    # What to call each setting that a message may name.
    labels: Mapping[str, str] = {}

    @abstractmethod
    def rows(self) -> Sequence[Row]:
        """As they are now. No two have the same label and group."""

    def details(self) -> Report:
        """What to show beside the rows."""
        return []

    def worded(self, error: GamesError) -> str:
        return reword(error.sentence, self.labels)


class Form(Page):
    """It keeps its rarer rows behind "More"."""

    is_form = True
    shows_more = False

    def with_more(self, usual: Sequence[Row], rare: Sequence[Row]) -> list[Row]:
        if not rare:
            return [*usual]
        if self.shows_more:
            return [
                *usual,
                Link(
                    trc("a button that hides some settings", "Less"),
                    tr("Hide the rows below."),
                    self._toggle,
                ),
                *rare,
            ]
        about = full_stop(listed(row.label for row in rare))
        return [
            *usual,
            Link(trc("a button that shows further settings", "More"), about, self._toggle),
        ]

    def _toggle(self) -> None:
        self.shows_more = not self.shows_more


class Confirmation(Form):
    """`agreed` goes back by this page too."""

    def __init__(self, action: str, question: str, agreed: Go) -> None:
        self.title, self._question, self._agreed = action, question, agreed

    def rows(self) -> list[Row]:
        return [Link(tr("Cancel"), tr("Change nothing."), Back), Link(self.title, "", self._agreed)]

    def details(self) -> Report:
        return [self._question]
