"""Wins by a chain of threats: what can still be proven on a board too large to exhaust.

A *threat* is a move after which a run of checks would win, such as an open three in gomoku.
The attacker tries only a few threats, but every answer to them is tried. So a win found here is
a proof, while finding none proves nothing.
"""

from games.tictactoe.engine.clock import Clock
from games.tictactoe.engine.forcing import LONGEST_RUN, forcing_run
from games.tictactoe.engine.grid import Grid, Position, Win, bits, passed
from games.tictactoe.engine.memo import Memo

# Threats tried in each position. A winning one nearly always crosses several promising lines,
# which puts it among the hottest few.
WIDTH = 8
# A line with one more mark counts double: two crossing threes are as promising as one check.
GROWTH = 2


class ThreatSearch:
    def __init__(self, grid: Grid, clock: Clock) -> None:
        self.grid = grid
        self.clock = clock
        self.weights = grid.weights(GROWTH)
        self.wins: Memo[Position, Win] = Memo(grid.position_bytes)
        self.failed_depth: Memo[Position, int] = Memo(grid.position_bytes)

    def attack(self, position: Position, depth: int) -> Win | None:
        """A win for the mover by at most `depth` threats and then a run of checks."""
        grid = self.grid
        mover, rival, free = position
        if mover & grid.lacking[1]:
            return Win(grid.finishers(mover, free).bit_length() - 1, 1)
        if rival & grid.lacking[1]:
            # A forced block uses no depth, or idle checks could hide any loss.
            cell = grid.legal(position, grid.finishers(rival, free)).bit_length() - 1
            turns = cell >= 0 and self.defend(grid.play(position, cell), depth)
            return Win(cell, turns + 1) if turns else None

        if win := self.wins.get(position):
            return win
        failed_depth = self.failed_depth.get(position)
        if failed_depth is None:
            if run := forcing_run(grid, self.clock, position, LONGEST_RUN):
                return Win(run.cell, run.turns)
        elif failed_depth >= depth:
            return None

        self.clock.check()
        for cell in self._promising_cells(position) if depth else ():
            if turns := self.defend(grid.play(position, cell), depth - 1):
                win = Win(cell, turns + 1)
                self.wins.store(position, win)
                return win
        self.failed_depth.store(position, depth)
        return None

    def defend(self, position: Position, depth: int, patient: bool = False) -> int:
        """The turns in which the mover is sure to be beaten, or 0 if that was not shown.

        When nothing is threatened the attack is over, unless `patient` asks to try every reply.
        """
        grid = self.grid
        mover, rival, free = position
        if mover & grid.lacking[1]:
            return 0
        if rival & grid.lacking[1]:
            answers, turns = grid.finishers(rival, free), 1
            if answers.bit_count() > 1:
                return turns
        elif not grid.can_move(position):
            return 0
        elif run := forcing_run(grid, self.clock, passed(position), LONGEST_RUN):
            answers, turns = run.answers, run.turns
        elif patient:
            answers, turns = free, 0
        else:
            return 0

        cells = bits(grid.legal(position, answers))
        if len(cells) > 1:
            near = rival & grid.within[3]
            cells.sort(key=lambda cell: (near & grid.through[cell]).bit_count(), reverse=True)
        for cell in cells:
            win = self.attack(grid.play(position, cell), depth)
            if not win:
                return 0
            turns = max(turns, win.turns)
        return turns

    def _promising_cells(self, position: Position) -> list[int]:
        mover, _, free = position
        near = mover & self.grid.within[3]
        heat = self.grid.heat(self.weights, near)
        # One line that lacks three cells is not enough to threaten anything.
        cells = [cell for cell in bits(self.grid.gaps(near, free)) if heat[cell] > self.weights[3]]
        cells.sort(key=heat.__getitem__, reverse=True)
        return [cell for cell in cells[:WIDTH] if self.grid.legal(position, 1 << cell)]
