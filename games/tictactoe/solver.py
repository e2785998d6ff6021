"""What a position and its moves are worth, as far as that can be proven in time."""

import math
from typing import Literal

from games.tictactoe.clock import Clock, check_seconds
from games.tictactoe.grid import Position, bits, grid_for
from games.tictactoe.misere import MisereProver, burdens
from games.tictactoe.proof import Prover
from games.tictactoe.state import TicTacToeState
from games.tictactoe.symmetry import twin_cells
from games.tictactoe.threats import ThreatSearch

Value = Literal["win", "draw", "loss"]
LOSS, DRAW, WIN = -1, 0, 1
NAMES: dict[int, Value] = {LOSS: "loss", DRAW: "draw", WIN: "win"}

# 3x3 takes milliseconds, so it is never cut short: even a stalled machine plays it perfectly.
UNTIMED_SIZE = 9
# With more open cells than 7x7 has, an exhaustive search rarely ends.
EXHAUSTIBLE_CELLS = 49
# Chains of more threats than this are rarely found in the time that anyone will wait.
DEEPEST_CHAIN = 10
# A quiet move is proven by a chain against every reply, so only a few short ones are tried.
QUIET_MOVES = 4
QUIET_CHAIN = 4
# Of the time left, for each search by threats. They end early where the board is small.
THREAT_SHARE = 0.4
# The weight of a line grows this much with each mark, for the order in which moves are tried.
GROWTH = 3


def solve(state: TicTacToeState, seconds: float = 10.0) -> Value | None:
    """The result of best play for the player to move, or None if it was not proven in time."""
    check_seconds(seconds)
    if state.game_over:
        return final_value(state)
    solver = Solver(state, seconds)
    solver.settle()
    return solver.value()


def final_value(state: TicTacToeState) -> Value:
    """The result of a finished game, for the player whose turn it would be."""
    if state.winner is None:
        return "draw"
    return "win" if state.winner == state.current_player else "loss"


class Solver:
    """The proofs about one unfinished position.

    Each move has a floor and a ceiling, which the searches only ever bring together. Every value
    is read from them, so answers agree with each other whenever the time runs out.
    """

    def __init__(self, state: TicTacToeState, seconds: float) -> None:
        self.clock = Clock(math.inf if len(state.board) <= UNTIMED_SIZE else seconds)
        self.grid = grid = grid_for(state.rows, state.cols, state.connect)
        self.position = grid.position(state)
        self.misere = state.misere
        self.prover = (MisereProver if state.misere else Prover)(grid, self.clock)
        self.threats = ThreatSearch(grid, self.clock)
        self.twins = twin_cells(state)

        mover, rival, free = self.position
        if state.misere:
            self.promise = [-burden for burden in burdens(grid, self.position)]
        else:
            self.promise = grid.heat(grid.weights(GROWTH), mover, rival)
        self.cells = sorted(self.twins, key=self.promise.__getitem__, reverse=True)
        self.exhaustible = grid.gaps(mover | rival, free).bit_count() <= EXHAUSTIBLE_CELLS

        self.floor = dict.fromkeys(self.cells, LOSS)
        self.ceiling = dict.fromkeys(self.cells, WIN)
        # For each move proven to win: the most turns that it takes, this one included.
        self.turns_to_win: dict[int, int] = {}
        self._judge_last_moves()

    def value(self) -> Value | None:
        floor, ceiling = max(self.floor.values()), max(self.ceiling.values())
        return NAMES[floor] if floor == ceiling else None

    def value_of(self, cell: int) -> Value | None:
        return NAMES[self.floor[cell]] if self.floor[cell] == self.ceiling[cell] else None

    def after(self, cell: int) -> Position:
        return self.grid.play(self.position, cell)

    def settle(self) -> None:
        """Work on the value of the position until it is proven or the time is up."""
        with self.clock.share(THREAT_SHARE):
            self.seek_win_by_threats()
        with self.clock.share(THREAT_SHARE):
            self.seek_loss_by_threats()
        with self.clock.share():
            self.exhaust()

    def seek_win_by_threats(self) -> None:
        if self.misere:
            return
        for depth in range(DEEPEST_CHAIN + 1):
            if self.value():
                return
            if win := self.threats.attack(self.position, depth):
                self._record_win(win.cell, win.turns)
            elif self.exhaustible and depth <= QUIET_CHAIN:
                for cell in self.cells[:QUIET_MOVES]:
                    if self.wins_by_threats(cell, depth):
                        return

    def seek_loss_by_threats(self) -> None:
        for depth in range(DEEPEST_CHAIN + 1):
            if self.value() or all(self.loses_to_threats(cell, depth) for cell in self.cells):
                return

    def exhaust(self) -> None:
        """Find a winning move, or else one that does not lose, if there is one."""
        if self.value() is None and not any(map(self.wins, self.cells)):
            all(map(self.loses, self.cells))

    def wins_by_threats(self, cell: int, depth: int) -> bool:
        """Whether the move is known to win, after a look for chains of up to `depth` threats."""
        undecided = not self.misere and self.floor[cell] < WIN == self.ceiling[cell]
        if undecided and (turns := self.threats.defend(self.after(cell), depth, patient=True)):
            self._record_win(cell, turns + 1)
        return self.floor[cell] == WIN

    def loses_to_threats(self, cell: int, depth: int) -> bool:
        """Whether the move is known to lose, after a look for chains of up to `depth` threats."""
        if not self.misere and self.floor[cell] == LOSS < self.ceiling[cell]:
            self.clock.check()
            if self.threats.attack(self.after(cell), depth):
                self._narrow(cell, ceiling=LOSS)
        return self.ceiling[cell] == LOSS

    def wins(self, cell: int) -> bool:
        """Whether the move wins, by exhaustive search."""
        if self.floor[cell] < WIN == self.ceiling[cell]:
            self.clock.check()
            if turns := self.prover.defend(self.after(cell), self.grid.size):
                self._record_win(cell, turns if self.misere else turns + 1)
            else:
                self._narrow(cell, ceiling=DRAW)
        return self.floor[cell] == WIN

    def loses(self, cell: int) -> bool:
        """Whether the move loses, by exhaustive search."""
        if self.floor[cell] == LOSS < self.ceiling[cell]:
            self.clock.check()
            if self.prover.attack(self.after(cell), self.grid.size):
                self._narrow(cell, ceiling=LOSS)
            else:
                self._narrow(cell, floor=DRAW)
        return self.ceiling[cell] == LOSS

    def _judge_last_moves(self) -> None:
        """Settle the moves that make a line or ignore one. The searches never see those."""
        mover, rival, free = self.position
        finishers = self.grid.finishers(mover, free)
        threatened = 0 if self.misere else self.grid.finishers(rival, free)
        for cell in bits(finishers):
            if self.misere:
                self._narrow(cell, ceiling=LOSS)
            else:
                self._record_win(cell, 1)
        for cell in bits(free ^ finishers):
            if threatened & ~(1 << cell):
                self._narrow(cell, ceiling=LOSS)

    def _record_win(self, cell: int, turns: int) -> None:
        self._narrow(cell, floor=WIN)
        self.turns_to_win.update(dict.fromkeys(self.twins[cell], turns))

    def _narrow(self, cell: int, floor: int = LOSS, ceiling: int = WIN) -> None:
        for twin in self.twins[cell]:
            self.floor[twin] = max(self.floor[twin], floor)
            self.ceiling[twin] = min(self.ceiling[twin], ceiling)
