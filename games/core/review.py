"""Going through a finished game, move by move. A match runs one in place of its round."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, Protocol

from games.core.round import Round, StartT, State
from games.core.stopping import Stop
from games.core.view import Board, View


class Shelf(Protocol):
    """Where findings are kept, as JSON values."""

    def recall(self, name: str) -> Any: ...

    def remember(self, name: str, value: object) -> None: ...


class Review(ABC, Generic[StartT, State, Board]):
    """It can be looked through while its moves are still being judged."""

    # As in the rules, whose help these replace.
    how_to_play: str
    commands: Mapping[str, str]

    @abstractmethod
    def keep_on(self, shelf: Shelf) -> None:
        """Take up what was found before, and keep what is found from now on."""

    @property
    @abstractmethod
    def place(self) -> str:
        """The line that leads to where it stands, if it has been moved."""

    @abstractmethod
    def view(self) -> View[Board]: ...

    @abstractmethod
    def act(self, line: str) -> Round[StartT, State] | None:
        """A round ends the review: either the one that it was made from, or one to play on."""

    @property
    @abstractmethod
    def is_judged(self) -> bool: ...

    @abstractmethod
    def judge(self, stop: Stop) -> Any:
        """The next piece of slow work. It changes no view until its result is given to `take`."""

    @abstractmethod
    def take(self, finding: Any) -> None: ...
