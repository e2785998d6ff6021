"""Misère play, where making a line loses. The game is a race not to run out of safe cells."""

from games.tictactoe.engine.clock import Clock
from games.tictactoe.engine.grid import Grid, Position, Win, bits
from games.tictactoe.engine.memo import Memo

# Each mark makes a line this much more of a burden, so one nearly full line outweighs two lesser.
GROWTH = 3


def safe_cells(grid: Grid, position: Position) -> int:
    """The cells that the mover can mark without making a line."""
    mover, _, free = position
    return free & ~grid.finishers(mover, free)


def burdens(grid: Grid, position: Position) -> list[int]:
    """What each cell costs the mover: it brings their lines on, and rids the rival of some."""
    mover, rival, _ = position
    return grid.heat(grid.weights(GROWTH), mover, rival)


class MisereProver:
    """The exhaustive search, with the same two questions as `proof.Prover`.

    Turns count the loser's moves here, since it is the loser who ends the game.
    """

    def __init__(self, grid: Grid, clock: Clock) -> None:
        self.grid = grid
        self.clock = clock
        self.wins: Memo[Position, Win] = Memo(grid.position_bytes)
        self.failed_turns: Memo[Position, int] = Memo(grid.position_bytes)

    def attack(self, position: Position, turns: int) -> Win | None:
        """A move that drives the rival into a line within `turns`, or None if there is none."""
        _, rival, free = position
        turns = min(turns, free.bit_count() // 2)
        if not rival & self.grid.within[turns] or self.failed_turns.get(position, 0) >= turns:
            return None
        win = self.wins.get(position)
        if win and win.turns <= turns:
            return win
        if self._outlasts(rival, free, turns):
            return None

        for cell in self._worth_trying(position):
            if needed := self.defend(self.grid.play(position, cell), turns):
                win = Win(cell, needed)
                self.wins.store(position, win)
                return win
        self.failed_turns.store(position, turns)
        return None

    def defend(self, position: Position, turns: int) -> int:
        """The turns, at most `turns`, in which the mover must make a line; 0 if they need not."""
        mover, _, free = position
        if not free or not mover & self.grid.within[turns]:
            return 0
        needed = 1
        for cell in self._worth_trying(position):
            win = self.attack(self.grid.play(position, cell), turns - 1)
            if not win:
                return 0
            needed = max(needed, win.turns + 1)
        return needed

    def _outlasts(self, tally: int, free: int, turns: int) -> bool:
        """Whether the waiting player surely has `turns` safe moves.

        They get half of the cells that lie on none of their lines, and can then play anywhere
        until their fullest line lacks one cell.
        """
        harmless = (free ^ self.grid.gaps(tally, free)).bit_count() // 2
        return not tally & self.grid.within[max(0, turns - harmless)]

    def _worth_trying(self, position: Position) -> list[int]:
        """The safe cells, cheapest first. Of cells on the very same open lines, only one."""
        self.clock.check()
        mover, rival, _ = position
        cells = self.grid.distinct(bits(safe_cells(self.grid, position)), mover | rival)
        return sorted(cells, key=burdens(self.grid, position).__getitem__)
