"""The little that a terminal needs of a match, which may be here or on another machine."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from threading import Timer
from time import monotonic
from typing import Any, NamedTuple

from games.app.game import AnyGame
from games.core.errors import GamesError
from games.core.match import AnyMatch
from games.core.rules import parse_command
from games.core.view import Asks, Speech, View
from games.core.wording import advice, tr
from games.terminal.worker import Worker

# A reply this quick feels instant, so a key typed meanwhile was meant for after it.
INSTANT_SECONDS = 0.25
# How often a running clock is saved.
_TICK_SECONDS = 1.0
# A tick that comes this late was held up by Ctrl-Z, for which the clock is put back.
_SUSPENDED_SECONDS = 3.0


class Turn(NamedTuple):
    """A match as it stands, with all that is said around its view."""

    view: View[Any]
    asks: Asks
    # How many moves the round has had, and how many lines have been dealt with.
    moves: int
    done: int
    how_to_play: str
    commands: Mapping[str, str]
    notes: Sequence[str] = ()
    # What keeps it from being saved, and any other warning.
    fault: str = ""
    warning: str = ""
    # Whether more is about to come without a line being sent, and whether that is a search.
    busy: bool = False
    thinking: bool = False
    # There is nothing more to play.
    finished: bool = False


class Playable(ABC):
    game: AnyGame
    # What /quit does.
    leaving: str
    # Shown with the rules, for as long as the match lasts.
    lasting_notes: Sequence[str] = ()

    @property
    def failure(self) -> GamesError | None:
        """Why it cannot go on."""
        return None

    @abstractmethod
    def start(self, changed: Callable[[], object]) -> None:
        """From now on, call `changed`, on any thread, when there is something to catch up with."""

    @abstractmethod
    def catch_up(self, patience: float = 0) -> bool:
        """Whether anything came. Work that began under `patience` seconds ago is waited for."""

    @abstractmethod
    def now(self) -> Turn: ...

    @abstractmethod
    def send(self, line: str) -> None: ...

    @abstractmethod
    def next_round(self) -> None: ...

    @abstractmethod
    def stop(self) -> str:
        """Gives the final score, if there is one."""


class LocalMatch(Playable):
    leaving = advice(tr("leave; --resume carries on later"), tr("leave; Continue carries on later"))

    def __init__(self, game: AnyGame, match: AnyMatch) -> None:
        self.game, self.match = game, match
        self.lasting_notes = match.rules.notes
        self._worker: Worker | None = None
        self._alarm: Timer | None = None
        self._alarm_set = 0.0
        self._changed: Callable[[], object] = lambda: None
        self._done = 0
        self._said: Speech | None = None

    def start(self, changed: Callable[[], object]) -> None:
        self._worker, self._changed = Worker(self.match, changed), changed
        self.match.attend(True)

    def catch_up(self, patience: float = 0) -> bool:
        has_changed, clocks = False, self.match.clocks
        if self._alarm and self._alarm.finished.is_set():
            if (away := monotonic() - self._alarm_set) > _SUSPENDED_SECONDS and clocks.running:
                clocks.deadlines[clocks.running].extend(away)
            self._alarm, has_changed = None, self.match.tick() or away > _SUSPENDED_SECONDS
            self._set_alarm()
        return bool(self._worker and self._worker.collect(patience)) or has_changed

    def now(self) -> Turn:
        """Any work that the match waits for begins here."""
        match, view = self.match, self.match.view()
        guide = match.review or match.rules
        turn = Turn(
            view,
            "again" if view.over else "move",
            len(match.round.moves),
            self._done,
            guide.how_to_play,
            guide.commands,
            tuple(match.notes),
            match.fault(),
            match.warning,
            busy=bool(match.job and match.job.kind != "takeaway"),
            thinking=match.thinking,
        )
        if self._worker:
            self._worker.start()
            self._set_alarm()
            if view.speech and view.speech != self._said:
                from games.terminal.voice import speak

                speak(view.speech.text, view.speech.language)
            self._said = view.speech
        return turn

    def send(self, line: str) -> None:
        self._done += 1
        if parse_command(line.strip())[0] == "/say":
            self._said = None
        self.match.send(line)

    def next_round(self) -> None:
        self._done += 1
        self.match.next_round()

    def stop(self) -> str:
        match, self._worker = self.match, None
        if self._alarm:
            self._alarm.cancel()
        match.attend(False)
        match.stop()
        return match.score_line if match.outcome or not match.review else ""

    def _set_alarm(self) -> None:
        def ring() -> None:
            alarm.finished.set()
            self._changed()

        clocks = self.match.clocks
        if clocks.running and not self._alarm:
            alarm = Timer(min(clocks.seconds_left[clocks.running] + 0.01, _TICK_SECONDS), ring)
            self._alarm, self._alarm_set, alarm.daemon = alarm, monotonic(), True
            alarm.start()
