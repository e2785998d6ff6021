"""The best guess where nothing can be proven: a narrow alpha-beta search, checked for threats."""

from collections.abc import Iterator

from games.tictactoe.forcing import forcing_run
from games.tictactoe.grid import Position, bits, passed
from games.tictactoe.solver import Solver
from games.tictactoe.table import Table
from games.tictactoe.threats import LONGEST_RUN

ROOT_WIDTH = 12
WIDTH = 7
GROWTH = 4
DEEPEST = 12
TEMPO = 1.3
WON = 1e30


class Search:
    def __init__(self, solver: Solver) -> None:
        self.solver = solver
        self.grid = solver.grid
        self.clock = solver.clock
        self.weights = self.grid.weights(GROWTH)
        self.gains = [weight * (GROWTH - 1) for weight in self.weights]
        self.best_cells: Table[int] = Table(self.grid)

    def improving_moves(self, cells: list[int]) -> Iterator[int]:
        """Better and better choices among `cells`, until the clock stops it or all are lost."""
        cells = list(cells)
        for depth in range(DEEPEST):
            best_score = -2 * WON
            tried = 0
            for cell in list(cells):
                if self.solver.loses_to_threats(cell, 0):
                    cells.remove(cell)
                    continue
                score = -self._score(self.solver.after(cell), depth, -2 * WON, -best_score)
                if score > best_score:
                    cells.remove(cell)
                    if any(self.solver.loses_to_threats(cell, d) for d in range(depth + 2)):
                        continue
                    cells.insert(0, cell)
                    best_score = score
                    yield cell
                tried += 1
                if tried == ROOT_WIDTH:
                    break
            if len(cells) < 2:
                return

    def _score(self, position: Position, depth: int, alpha: float, beta: float) -> float:
        grid = self.grid
        mover, rival, free = position
        self.clock.check()
        if mover & grid.lacking[1]:
            return WON
        if rival & grid.lacking[1]:
            cell = grid.finishers(rival, free).bit_length() - 1
            return -self._score(grid.play(position, cell), depth, -beta, -alpha)
        if forcing_run(grid, self.clock, position, LONGEST_RUN):
            return WON
        run = forcing_run(grid, self.clock, passed(position), LONGEST_RUN)
        if depth <= (-2 if run else 0) or not free:
            return TEMPO * grid.weigh(mover, self.weights) - grid.weigh(rival, self.weights)

        marked = grid.within[grid.connect - 1]
        heat = grid.heat(self.weights, mover & marked, rival & marked)
        cells = sorted(bits(run.answers if run else free), key=heat.__getitem__, reverse=True)
        cells = cells[:WIDTH]
        remembered = self.best_cells.get(position)
        cells.sort(key=lambda cell: cell != remembered)
        for cell in cells:
            score = -self._score(grid.play(position, cell), depth - 1, -beta, -alpha)
            if score > alpha:
                alpha = score
                self.best_cells.store(position, cell)
                if alpha >= beta:
                    break
        return alpha
