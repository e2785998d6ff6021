"""The one description of a game, from which every front end offers it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from games.app.machine import Machine
from games.core.errors import InvalidMove
from games.core.options import Options
from games.core.review import Review
from games.core.rules import Rules
from games.core.view import Board, View
from games.core.wording import tr
from games.store.ledger import Ledger

if TYPE_CHECKING:  # A command that only plays need not spend time on importing these.
    from games.app.pages import Field, Link, Row
    from games.app.panel import Panel
    from games.app.profile import Profile
    from games.app.setup import Setup
    from games.core.grid import Report
    from games.core.match import AnyMatch
    from games.core.narration import Narrator

OptionsT = TypeVar("OptionsT", bound=Options)


class Preset(NamedTuple):
    """One way to play a game, and the form for it."""

    # What a player's choices for it are remembered under.
    key: str
    title: str
    about: str
    # The settings that most people want. The rest are behind "More".
    usual: tuple[str, ...]
    # Where it starts from, and what makes it this game and so is not in its form.
    defaults: Mapping[str, Any] = {}
    fixed: Mapping[str, Any] = {}
    # For a setting, the choices that would make it another game.
    without: Mapping[str, tuple[str, ...]] = {}
    # Its key on the first page, in place of a number.
    letter: str = ""


class RoomPlan(NamedTuple):
    """What a room plays: one game for two or, if there are `starts`, a race through them."""

    options: Options
    starts: Sequence[dict[str, Any]] = ()
    # For the host alone.
    notes: Sequence[str] = ()


class Wanted(NamedTuple):
    """What a game to resume must have, given the flags, and a few words that say so."""

    facts: Mapping[str, str] = {}
    # The options that name who plays.
    names: Mapping[str, str] = {}
    # Shown in brackets, so it stands alone: "from animals.txt".
    wording: str = ""


class Game(ABC, Generic[OptionsT, Board]):
    """A method imports what it alone needs, so that the rest costs no start-up time."""

    name: str
    title: str
    options: type[OptionsT]
    board: type[Board]
    # On the menu's first page, and among the rooms to host.
    presets: Sequence[Preset]
    rooms: Sequence[Preset]
    # The games by link. `usual` is taken from the form on show, and all share the first's `fixed`.
    by_link: Sequence[Preset]
    # The settings that the page shows at first, and those that it does not ask about.
    usual_on_page: tuple[str, ...]
    fixed_on_page: Mapping[str, Any] = {}
    # What the page says in place of a typed command.
    command_labels: Mapping[str, str] = {}

    @abstractmethod
    def rules(
        self, options: OptionsT, machine: Machine, names: Sequence[str] = (), seeded: bool = False
    ) -> Rules[Any, Any, Board]: ...

    def rules_to_resume(
        self, saved: Mapping[str, Any], asked: OptionsT, machine: Machine, names: Sequence[str]
    ) -> Rules[Any, Any, Board]:
        """For a game that was `saved` with these options. InvalidOption if they are impossible."""
        return self.rules(self.options.from_form(saved), machine, names)

    def first_values(self, machine: Machine) -> Mapping[str, Any]:
        """What its forms start from on this machine, until a player has chosen."""
        return {}

    def on_screen(self, options: OptionsT) -> OptionsT:
        """With what the menu and the page take for granted, where a command does not."""
        return options

    def past_review(self, machine: Machine, row: int, match: "AnyMatch") -> Review[Any, Any, Board]:
        """Of the stored game in this row, to be shown in place of the match's own."""
        raise InvalidMove(tr("This game has no review."))

    def to_resume(self, options: OptionsT, machine: Machine) -> Wanted:
        return Wanted()

    @abstractmethod
    def slot(self, options: OptionsT, machine: Machine) -> str:
        """What the page keeps a game with these options under. It is stored: never change it."""

    @abstractmethod
    def plan_room(self, options: OptionsT, machine: Machine, seed: int | None) -> RoomPlan:
        """Options that cannot be played in a room are refused."""

    @abstractmethod
    def hosted(self, options: OptionsT, starts: Sequence[dict[str, Any]]) -> Rules[Any, Any, Board]:
        """The rules for a room's plan. They need no file, so a room outlives its word list."""

    @abstractmethod
    def summary(self, options: OptionsT, profile: "Profile") -> str:
        """A few words on what these would start."""

    def row(self, field: "Field", setup: "Setup") -> "Row | None":
        """What stands for a setting in a form. Its choices may depend on the rest."""
        return field

    def links(self, setup: "Setup") -> "Sequence[Link]":
        """The pages that it adds beside the statistics, given the form of its first preset."""
        return ()

    @abstractmethod
    def side(self, match: "AnyMatch", seat: str) -> str:
        """What the player in this seat of a game by link is told."""

    @abstractmethod
    def narrator(self) -> "Narrator[Board]": ...

    @abstractmethod
    def panel(self, match: "AnyMatch", view: View[Board]) -> "Panel": ...

    @abstractmethod
    def figures(self, ledger: Ledger, machine: Machine) -> dict[str, Any]:
        """One player's statistics, as JSON values."""

    @abstractmethod
    def statistics(self, figures: dict[str, Any], player: str) -> "Report":
        """The same statistics, laid out."""

    @cached_property
    def page_labels(self) -> dict[str, str]:
        return {**self.labels, **self.command_labels}

    @cached_property
    def labels(self) -> dict[str, str]:
        """What a form calls each setting that a message may name."""
        return {"player": tr("Player"), **self.options.labels()}


AnyGame = Game[Any, Any]
