"""Undo, redo and restart, within one round."""

from collections.abc import Callable
from dataclasses import replace
from typing import Generic

from games.core.errors import InvalidMove
from games.core.round import Round, StartT, State
from games.core.wording import tr


class Takeback(Generic[StartT, State]):
    """Each method is given the round as it stands, and gives the round to go on with."""

    def __init__(self, is_persons_turn: Callable[[Round[StartT, State]], bool]) -> None:
        self._is_persons_turn = is_persons_turn
        # What the last restart wiped, so that one stray key costs no game.
        self._cleared: Round[StartT, State] | None = None
        # What each undo since the last move took back, the latest last.
        self._undone: list[Round[StartT, State]] = []

    def moved_on(self) -> None:
        self._undone = []

    def undo(self, round: Round[StartT, State]) -> tuple[Round[StartT, State], str]:
        """With what to tell the players."""
        if earlier := self._before_last_move(round):
            self._undone.append(round)
            return replace(earlier, helped=True), tr("Took it back.")
        if cleared := self._cleared:
            self._cleared, self._undone = None, []
            return replace(cleared, helped=cleared.helped or round.helped), tr(
                "Brought the game back."
            )
        raise InvalidMove(tr("There is no move to take back."))

    def redo(self) -> Round[StartT, State]:
        if not self._undone:
            raise InvalidMove(tr("There is no move to play again."))
        return replace(self._undone.pop(), helped=True)

    def restart(self, round: Round[StartT, State]) -> Round[StartT, State]:
        self._undone = []
        if self._before_last_move(round):
            self._cleared = round
        return replace(round.rewound(0), helped=False)

    def _before_last_move(self, round: Round[StartT, State]) -> Round[StartT, State] | None:
        """The round as it stood before a person's last move."""
        earlier = (round.rewound(count) for count in reversed(range(len(round.moves))))
        return next(filter(self._is_persons_turn, earlier), None)
