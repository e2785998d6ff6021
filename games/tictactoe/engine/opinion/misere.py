"""The best guess under misère: keep safe cells, and leave the rival none."""

import math
from collections.abc import Iterator, Sequence

from games.tictactoe.engine.clock import Clock
from games.tictactoe.engine.grid import Position, bits, grid_for
from games.tictactoe.engine.memo import Memo
from games.tictactoe.engine.misere import burdens, safe_cells
from games.tictactoe.engine.opinion.worth import UNIT, WON, Guess
from games.tictactoe.state import TicTacToeState

# Moves tried at the root and below it. Depth has to be bought with width.
ROOT_WIDTH = 12
WIDTH = 7
# A line with one more mark is as much of a burden as this many of the lines that it grew from.
GROWTH = 4
# At this width, looking further ahead adds nothing worth waiting for.
DEEPEST = 12


class MisereSearch:
    """Alpha-beta over the cheapest few cells."""

    def __init__(self, state: TicTacToeState, clock: Clock) -> None:
        self.grid = grid = grid_for(state)
        self.clock = clock
        self.root = grid.position(state)
        self.weights = grid.weights(GROWTH)
        self.best_cells: Memo[Position, int] = Memo(grid.position_bytes)

    def guesses(self, cells: Sequence[int], fewest: int) -> Iterator[Guess]:
        """Better and better choices among `cells`, which are safe and come most promising first."""
        cells = list(cells[:ROOT_WIDTH])
        for depth in range(DEEPEST if len(cells) >= fewest else 0):
            best = -math.inf
            for cell in cells.copy():
                score = -self._score(self.grid.play(self.root, cell), depth, -math.inf, -best)
                if score > best:
                    best = score
                    cells.insert(0, cells.pop(cells.index(cell)))
                    yield Guess(cell, score)

    def _score(self, position: Position, depth: int, alpha: float, beta: float) -> float:
        self.clock.check()
        grid = self.grid
        mover, rival, free = position
        if not (safe := safe_cells(grid, position)):
            return -WON if free else 0
        if depth <= 0:
            ours, theirs = (1 + grid.weigh(tally, self.weights) for tally in (mover, rival))
            return UNIT * math.log(theirs / ours)
        cells = sorted(bits(safe), key=burdens(grid, position).__getitem__)
        best_before = self.best_cells.get(position)
        for cell in sorted(cells[:WIDTH], key=lambda cell: cell != best_before):
            score = -self._score(grid.play(position, cell), depth - 1, -beta, -alpha)
            if score > alpha:
                alpha = score
                self.best_cells.store(position, cell)
                if alpha >= beta:
                    break
        return alpha
