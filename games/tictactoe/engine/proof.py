"""The exhaustive search where a line wins: can the attacker force a line in so many turns?

A yes-or-no question prunes far better than asking for a value, and two of them give the value.
"""

from collections.abc import Iterator

from games.tictactoe.engine.clock import Clock
from games.tictactoe.engine.forcing import forcing_run
from games.tictactoe.engine.grid import Grid, Position, Win, bits, passed
from games.tictactoe.engine.memo import Memo


class Prover:
    """Besides forced blocks and runs of checks, it prunes by the Erdős–Selfridge theorem.

    Give each of the attacker's lines a weight that doubles with every mark. A defender who is to
    move, and always takes the cell with the most weight through it, never lets the total grow.
    So if the total is below the weight of one finished line, no line will ever be finished.
    """

    def __init__(self, grid: Grid, clock: Clock) -> None:
        self.grid = grid
        self.clock = clock
        self.weights = grid.weights(growth=2)
        self.wins: Memo[Position, Win] = Memo(grid.position_bytes)
        self.failed_turns: Memo[Position, int] = Memo(grid.position_bytes)

    def attack(self, position: Position, turns: int) -> Win | None:
        """A win for the mover within `turns` moves of their own, or None if there is none."""
        grid = self.grid
        mover, rival, free = position
        turns = min(turns, (free.bit_count() + 1) // 2)
        if turns and mover & grid.lacking[1]:
            return Win(grid.finishers(mover, free).bit_length() - 1, 1)
        if turns < 2:
            return None
        # Lines that cannot be finished in time play no part.
        mover &= grid.within[turns]
        rival &= grid.within[turns - 1]
        position = mover, rival, free
        if rival & grid.lacking[1]:
            cell = grid.finishers(rival, free).bit_length() - 1
            needed = self.defend(grid.play(position, cell), turns - 1)
            return Win(cell, needed + 1) if needed else None

        # A mark at most doubles the total, so from under half it cannot get there.
        shortfall = self.weights[0] - grid.weigh(mover, self.weights)
        if 2 * shortfall > self.weights[0] or self.failed_turns.get(position, 0) >= turns:
            return None
        win = self.wins.get(position)
        if win and win.turns <= turns:
            return win
        if run := forcing_run(grid, self.clock, position, turns):
            return Win(run.cell, run.turns)

        self.clock.check()
        heat = grid.heat(self.weights, mover)
        # A mark adds its cell's heat to the total, which has to make up the shortfall.
        cells = [cell for cell in bits(free) if heat[cell] >= shortfall]
        if cells:
            grid.add_heat(heat, rival, self.weights)
        for cell in self._worth_trying(cells, heat, mover | rival):
            if needed := self.defend(grid.play(position, cell), turns - 1):
                win = Win(cell, needed + 1)
                self.wins.store(position, win)
                return win
        self.failed_turns.store(position, turns)
        return None

    def defend(self, position: Position, turns: int) -> int:
        """The turns, at most `turns`, in which the mover is sure to be beaten; 0 if they hold."""
        grid = self.grid
        mover, rival, free = position
        turns = min(turns, free.bit_count() // 2)
        if not turns or mover & grid.lacking[1]:
            return 0
        if rival & grid.lacking[1]:
            cell = grid.finishers(rival, free).bit_length() - 1
            win = self.attack(grid.play(position, cell), turns)
            return win.turns if win else 0

        rival &= grid.within[turns]
        if grid.weigh(rival, self.weights) < self.weights[0]:
            return 0
        self.clock.check()
        run = forcing_run(grid, self.clock, passed(position), turns)
        answers, needed = (run.answers, run.turns) if run else (free, 0)
        heat = grid.heat(self.weights, rival, mover)
        for cell in self._worth_trying(bits(answers), heat, mover | rival):
            win = self.attack(grid.play(position, cell), turns)
            if not win:
                return 0
            needed = max(needed, win.turns)
        return needed

    def _worth_trying(self, cells: list[int], heat: list[int], open_lines: int) -> Iterator[int]:
        """Hottest first, without any cell whose open lines all pass through an earlier one.

        The earlier cell does all that such a cell does, for attack and for defence. That is false
        where a mark can spoil its owner's lines, so there only exact doubles are left out.
        """
        cells.sort(key=heat.__getitem__, reverse=True)
        if self.grid.variant.exact_for:
            yield from self.grid.distinct(cells, open_lines)
            return
        tried: list[int] = []
        for cell in cells:
            lines = open_lines & self.grid.through[cell]
            for earlier in tried:
                if lines & earlier == lines:
                    break
            else:
                tried.append(lines)
                yield cell


class RenjuProver(Prover):
    """The bound needs a defender who may take any cell, and any mark may make or lift a foul.

    So this one tries every legal move, and only runs of checks shorten its work.
    """

    def attack(self, position: Position, turns: int) -> Win | None:
        grid = self.grid
        mover, _, free = position
        if turns and mover & grid.lacking[1]:
            return Win(grid.finishers(mover, free).bit_length() - 1, 1)
        if not mover & grid.within[turns] or self.failed_turns.get(position, 0) >= turns:
            return None
        win = self.wins.get(position)
        if win and win.turns <= turns:
            return win
        if run := forcing_run(grid, self.clock, position, turns):
            return Win(run.cell, run.turns)
        # A win in two turns is a run of checks, unless it begins with a three that is none.
        useful = free if turns > 2 else grid.gaps(mover & grid.lacking[2], free)
        for cell in self._moves(position, useful):
            if needed := self.defend(grid.play(position, cell), turns - 1):
                self.wins.store(position, win := Win(cell, needed + 1))
                return win
        self.failed_turns.store(position, turns)
        return None

    def defend(self, position: Position, turns: int) -> int:
        grid = self.grid
        mover, rival, free = position
        if mover & grid.lacking[1] or not rival & grid.within[turns]:
            return 0
        needed = int(bool(rival & grid.lacking[1]))
        if not needed and grid.can_move(position):
            run = forcing_run(grid, self.clock, passed(position), turns)
            free, needed = (run.answers, run.turns) if run else (free, 0)
        for cell in self._moves(position, free):
            if not (win := self.attack(grid.play(position, cell), turns)):
                return 0
            needed = max(needed, win.turns)
        return needed

    def _moves(self, position: Position, cells: int) -> list[int]:
        """The legal ones among `cells` that leave no check unanswered, hottest first."""
        self.clock.check()
        grid, (mover, rival, free) = self.grid, position
        cells = grid.legal(position, cells & (grid.finishers(rival, free) or free))
        heat = grid.heat(self.weights, mover & grid.within[3], rival & grid.within[3])
        return sorted(bits(cells), key=heat.__getitem__, reverse=True)
