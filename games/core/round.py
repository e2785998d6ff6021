"""One game in progress: where it started, the moves since, and the positions that they led to."""

from collections.abc import Mapping, Sequence
from dataclasses import MISSING, dataclass, field, fields, replace
from typing import Any, Generic, NamedTuple, Self, TypeVar

from games.core.errors import Damaged
from games.core.plain import typed
from games.core.wording import tr

# A verb and its arguments, such as ("guess", "e"). Saved games hold these, so a verb that has been
# released keeps its meaning.
Move = tuple[str, ...]
# The one verb that every game has: ("concede", seat, reason). It leaves the position as it is.
CONCEDE = "concede"
# Its reason when that seat's clock has run out.
OUT_OF_TIME = "time"


@dataclass(frozen=True, kw_only=True)
class Start:
    """A starting position. Each game's fields are its facts, which are saved under their names."""

    # A long list that many rounds may share. It is saved apart, and may be lost.
    pool: Sequence[str] = field(default=(), repr=False, compare=False)

    @property
    def puzzle(self) -> Mapping[str, str]:
        """For a puzzle that may be tried only once, the facts that tell it from any other."""
        return {}

    def state(self) -> Any:
        """The position before the first move."""
        raise NotImplementedError

    def facts(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self) if each.compare}

    @classmethod
    def from_facts(cls, facts: Mapping[str, Any], pool: Sequence[str] = ()) -> Self:
        values = {}
        for each in fields(cls):
            if each.compare and each.name in facts:
                try:
                    values[each.name] = typed(each.type, facts[each.name])
                except TypeError:
                    raise Damaged(
                        tr("its start has a wrong value for '{key}'", key=each.name)
                    ) from None
            elif each.default is MISSING:
                raise Damaged(tr("its start lacks '{key}'", key=each.name))
        return cls(pool=pool, **values)


StartT = TypeVar("StartT", bound=Start)
State = TypeVar("State")


class Concession(NamedTuple):
    seat: str
    # Empty if a person chose to resign.
    reason: str


@dataclass(frozen=True, eq=False)
class Round(Generic[StartT, State]):
    """`states[n]` is the position after `n` moves."""

    start: StartT
    moves: tuple[Move, ...]
    states: tuple[State, ...]
    # By a hint or an undo, which leave no move behind.
    helped: bool = False
    # On the clock of a computer that is asked for its move.
    seconds_left: float = float("inf")

    @property
    def state(self) -> State:
        return self.states[-1]

    def rewound(self, count: int) -> Self:
        """As it stood after so many moves."""
        return replace(self, moves=self.moves[:count], states=self.states[: count + 1])

    @property
    def concession(self) -> Concession | None:
        conceded = self.moves and self.moves[-1][0] == CONCEDE
        return Concession(*self.moves[-1][1:]) if conceded else None
