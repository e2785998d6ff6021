"""The little that the play screen needs of a match, which may be here or on another machine."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from games.core.match import AnyMatch
from games.core.view import View
from games.terminal.pane import Pane, Shortcut
from games.terminal.worker import Worker

# A reply this quick feels instant, so a key typed meanwhile was meant for after it.
INSTANT_SECONDS = 0.25


class Moment(NamedTuple):
    view: View[Any]
    # How many moves the round has had. When that grows, the last is animated.
    moves: int
    how_to_play: str
    notes: Sequence[str] = ()
    thinking: bool = False
    # The commands on offer, if not all of the game's.
    commands: Collection[str] | None = None
    # The keys for a question that comes from outside the game.
    answers: Sequence[Shortcut] = ()
    may_replay: bool = True

    def shortcuts(self, pane: Pane[Any]) -> list[Shortcut]:
        own = pane.shortcuts(self.view)
        if (offered := self.commands) is not None:
            own = [key for key in own if not key.line.startswith("/") or key.line in offered]
        return [*own, *self.answers]


class Playable(ABC):
    # Shown with the rules, for as long as the match lasts.
    lasting_notes: Sequence[str] = ()

    @abstractmethod
    def start(self, changed: Callable[[], object]) -> None:
        """From now on, call `changed`, on any thread, when there is something to catch up with."""

    @abstractmethod
    def catch_up(self, patient: bool) -> bool:
        """Whether anything came. If `patient`, a computer's move is worth a moment's wait."""

    @abstractmethod
    def now(self) -> Moment: ...

    @abstractmethod
    def send(self, line: str) -> None: ...

    @abstractmethod
    def next_round(self) -> None: ...

    @abstractmethod
    def stop(self) -> None: ...


class LocalMatch(Playable):
    def __init__(self, match: AnyMatch) -> None:
        self.match = match
        self.lasting_notes = match.rules.notes
        self._worker = Worker(match)

    def start(self, changed: Callable[[], object]) -> None:
        self._worker = Worker(self.match, changed)

    def catch_up(self, patient: bool) -> bool:
        return self._worker.collect(INSTANT_SECONDS if patient and self.match.thinking else 0)

    def now(self) -> Moment:
        """Any work that the match waits for begins here."""
        match = self.match
        guide, notes = match.review or match.rules, (match.warning, *match.notes)
        moment = Moment(
            match.view(), len(match.round.moves), guide.how_to_play, notes, match.thinking
        )
        self._worker.start()
        return moment

    def send(self, line: str) -> None:
        self.match.send(line)

    def next_round(self) -> None:
        self.match.next_round()

    def stop(self) -> None:
        self.match.stop()
