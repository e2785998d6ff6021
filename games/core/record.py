"""A game as it is saved: its options, its starting position and its moves, in JSON's terms."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from games.core.errors import Damaged
from games.core.round import Move
from games.core.wording import tr


class Outcome(NamedTuple):
    """How a game ended: all that statistics need, so that they replay nothing.

    Everything here is a saved key, and none of it is worded for a player.
    """

    # How the game counts when nobody is named.
    result: str
    # How it counts for a named person in each of the people's seats: "won", "lost" or "drawn",
    # or None if it is not their result.
    credits: tuple[str | None, ...]
    # The column of the running score that the round goes to.
    point: str
    mode: str
    # The word list or the board.
    played_on: str
    helped: bool
    subject: str | None = None
    mistakes: int | None = None
    # Set for a puzzle of the day, which counts once.
    day: str | None = None
    # Whether the subject was found with no letter bought and no wrong answer; and those answers.
    flawless: bool = False
    wrong_answers: tuple[str, ...] = ()
    # The ledger that it counts in, if not its game's.
    ledger: str = ""


class Run(NamedTuple):
    """The latest rounds that all went to one column of the score."""

    column: str = ""
    length: int = 0

    def after(self, point: str) -> Self:
        return type(self)(point, self.length + 1 if point == self.column else 1)


class Record(NamedTuple):
    """Everything needed to carry on from where a game stood."""

    game: str
    options: dict[str, Any]
    facts: dict[str, Any]
    pool: Sequence[str]
    moves: Sequence[Move]
    helped: bool
    # The running score and the run before this game.
    score: dict[str, int]
    run: Run = Run()
    outcome: Outcome | None = None
    # Counts the rounds since the match was opened, so that a journal can tell a new one.
    number: int = 0
    # The round is over but its series is not, so there is still something to resume.
    is_interval: bool = False

    @property
    def is_finished(self) -> bool:
        return self.outcome is not None and not self.is_interval

    def to_plain(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "options": self.options,
            "start": {"facts": self.facts, "pool": self.pool},
            "moves": self.moves,
            "helped": self.helped,
            "score": self.score,
            "run": list(self.run),
        }

    @classmethod
    def from_plain(cls, saved: object) -> Self:
        """What `to_plain` gave, after a trip through JSON and whatever else befell it."""
        start = _part(saved, "start", dict)
        moves, score = _part(saved, "moves", list), _part(saved, "score", dict)
        if not all(isinstance(move, list) and move and _all_of(str, move) for move in moves):
            raise unreadable("moves")
        if not _all_of(int, score.values()):
            raise unreadable("score")
        match saved:
            case {"run": [str(column), int(length)]}:
                run = Run(column, length)
            case _:
                run = Run()
        return cls(
            _part(saved, "game", str),
            _part(saved, "options", dict),
            _part(start, "facts", dict, "start"),
            _part(start, "pool", list),
            [tuple(move) for move in moves],
            bool(_part(saved, "helped", int)),
            score,
            run,
        )


def unreadable(part: str) -> Damaged:
    """`part` is a key of the saved game, and stays as it is."""
    return Damaged(tr("its {key} cannot be read", key=part))


def _part(saved: object, name: str, kind: type, called: str = "") -> Any:
    if not isinstance(saved, dict) or not isinstance(saved.get(name), kind):
        raise unreadable(called or name)
    return saved[name]


def _all_of(kind: type, values: Any) -> bool:
    return all(isinstance(value, kind) for value in values)
