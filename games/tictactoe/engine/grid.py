"""Positions as three integers, the form that every search works on.

A *cell* is a square counted from 0, and a set of cells is a bit mask.

A player's *tally* records the lines that are still open to them. It is a row of bands, each with
one bit for every line of the board, and a line's bit sits in band n while the player lacks n of
its cells. A mark moves the player's lines through that cell down one band and erases the
opponent's, so a move costs a few integer operations on any board, and "can I win now?" is one `&`.
Where a longer run does not count, a mark also erases the player's own lines that end beside it.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from games.tictactoe.renju import referee_for
from games.tictactoe.state import TicTacToeState
from games.tictactoe.variants import Variant, lines

# The tally of the player to move, the other player's tally, and the free cells.
# A plain tuple, because a search builds millions and a named one costs several times as much.
Position = tuple[int, int, int]


class Win(NamedTuple):
    """A proven win: where it starts, and the most turns that it can take."""

    cell: int
    turns: int


def bits(mask: int) -> list[int]:
    """The numbers of the set bits, highest first."""
    found = []
    while mask:
        bit = mask.bit_length() - 1
        found.append(bit)
        mask ^= 1 << bit
    return found


def passed(position: Position) -> Position:
    """The same marks with the other player to move."""
    mover, rival, free = position
    return rival, mover, free


class Grid:
    """The lines of one board size and variant. It never changes, so searches can share it."""

    def __init__(self, rows: int, cols: int, connect: int, variant: Variant) -> None:
        every_line = lines(rows, cols, connect)
        board_lines = [line.cells for line in every_line]
        self.variant = variant
        bands = range(connect + 1)
        self.size = rows * cols
        self.connect = connect
        self.band_width = width = len(board_lines)
        self.position_bytes = len(bands) * width // 4

        # By n: the part of a tally whose lines lack exactly n cells, and n cells or fewer.
        self.lacking = [((1 << width) - 1) << band * width for band in bands]
        self.within = [(1 << (band + 1) * width) - 1 for band in bands]
        # Padded, so that any number of turns is a valid index.
        self.within += self.within[-1:] * self.size

        # By bit of a tally: the cells of that line, listed and as a mask.
        self.line_cells = board_lines * len(bands)
        self.line_masks = [sum(1 << cell for cell in line) for line in board_lines] * len(bands)

        # By cell: the lines through it, in every band, and all the other lines.
        self.through = self._by_cell(board_lines)
        self.avoiding = [self.within[connect] ^ mask for mask in self.through]
        # By cell: the player's own lines that a mark there spoils. Under renju only X's do.
        self.spoiled = self._by_cell([variant.spoilers(line, "X") for line in every_line])

        # X's tally and O's on the empty board.
        self.fresh = self.lacking[connect], self.lacking[connect]

        # The lines that run across, down, and on each slant, in every band.
        steps = [line[1] - line[0] for line in board_lines]
        self.directions = [
            self._in_every_band(sum(1 << n for n, step in enumerate(steps) if step == direction))
            for direction in (1, cols, cols + 1, cols - 1)
        ]

        # By cell: its squared distance from the centre, in half cells so that it is whole.
        self.remoteness = [
            (2 * row + 1 - rows) ** 2 + (2 * col + 1 - cols) ** 2
            for row in range(rows)
            for col in range(cols)
        ]

    def _by_cell(self, cells_by_line: Sequence[Sequence[int]]) -> list[int]:
        masks = [0] * self.size
        for number, cells in enumerate(cells_by_line):
            for cell in cells:
                masks[cell] |= 1 << number
        return [self._in_every_band(mask) for mask in masks]

    def _in_every_band(self, mask: int) -> int:
        return sum(mask << band * self.band_width for band in range(self.connect + 1))

    def position(self, state: TicTacToeState) -> Position:
        player, free = state.current_player, 0
        mover, rival = self.fresh[:: 1 if player == "X" else -1]
        for cell, mark in enumerate(state.board):
            if not mark:
                free |= 1 << cell
            elif mark == player:
                rival, mover, _ = self.play((mover, rival, 0), cell)
            else:
                mover, rival, _ = self.play((rival, mover, 0), cell)
        return mover, rival, free

    def play(self, position: Position, cell: int) -> Position:
        """The position after the mover marks `cell`, seen from the other side."""
        mover, rival, free = position
        advanced = mover & self.through[cell]
        mover = (mover ^ advanced) | (advanced >> self.band_width)
        if spoiled := self.spoiled[cell]:
            mover ^= mover & spoiled
        return rival & self.avoiding[cell], mover, free ^ (1 << cell)

    def legal(self, position: Position, cells: int, plainly: bool = False) -> int:
        """Those of these free cells that the mover may take. See `Referee.foul` for `plainly`."""
        return cells

    def can_move(self, position: Position) -> bool:
        return bool(position[2])

    def distinct(self, cells: list[int], open_lines: int) -> list[int]:
        """Of cells that do the very same to every open line, only the first."""
        kinds: dict[tuple[int, int], int] = {}
        for cell in cells:
            kinds.setdefault(
                (open_lines & self.through[cell], open_lines & self.spoiled[cell]), cell
            )
        return list(kinds.values())

    def gaps(self, tally: int, free: int) -> int:
        """The free cells on any of these lines."""
        masks = self.line_masks
        cells = 0
        while tally:
            bit = tally.bit_length() - 1
            cells |= masks[bit]
            tally ^= 1 << bit
        return cells & free

    def finishers(self, tally: int, free: int) -> int:
        """The cells that would complete a line."""
        return self.gaps(tally & self.lacking[1], free)

    def weigh(self, tally: int, weights: Sequence[int]) -> int:
        """The sum over these lines of `weights[cells lacking]`."""
        total = 0
        for band, weight in zip(self.lacking, weights, strict=True):
            total += weight * (tally & band).bit_count()
        return total

    def add_heat(self, heat: list[int], tally: int, weights: Sequence[int]) -> None:
        """Add each line's `weights[cells lacking]` to the heat of every cell on it."""
        line_cells, width = self.line_cells, self.band_width
        while tally:
            bit = tally.bit_length() - 1
            tally ^= 1 << bit
            weight = weights[bit // width]
            for cell in line_cells[bit]:
                heat[cell] += weight

    def heat(self, weights: Sequence[int], *tallies: int) -> list[int]:
        """For each cell, the total weight of the lines through it."""
        heat = [0] * self.size
        for tally in tallies:
            self.add_heat(heat, tally, weights)
        return heat

    def weights(self, growth: int) -> list[int]:
        """Line weights, by cells lacking: 1 for an empty line, times `growth` for each mark."""
        return [growth**marks for marks in range(self.connect, -1, -1)]


class RenjuGrid(Grid):
    """A foul depends on the very marks, so X's tally also holds X's cells, above its bands."""

    def __init__(self, rows: int, cols: int, connect: int, variant: Variant) -> None:
        super().__init__(rows, cols, connect, variant)
        self._foul = referee_for(rows, cols).foul
        self._top = (connect + 1) * self.band_width
        self._every_cell = (1 << self.size) - 1
        self.avoiding = [~mask for mask in self.through]
        # One more bit above them tells X's tally from O's, even before the first move.
        self.fresh = self.fresh[0] | 1 << self._top + self.size, self.fresh[1]

    def play(self, position: Position, cell: int) -> Position:
        mover, rival, free = position
        advanced = mover & self.through[cell]
        mover = (mover ^ advanced) | (advanced >> self.band_width)
        if mover >> self._top:
            mover = mover ^ mover & self.spoiled[cell] | 1 << self._top + cell
        return rival & self.avoiding[cell], mover, free ^ (1 << cell)

    def legal(self, position: Position, cells: int, plainly: bool = False) -> int:
        if not (marks := self._marks(position)):
            return cells
        return sum(1 << cell for cell in bits(cells) if not self._foul(marks, cell, plainly))

    def can_move(self, position: Position) -> bool:
        marks, free = self._marks(position), position[2]
        while free and self._foul(marks, cell := free.bit_length() - 1):
            free ^= 1 << cell
        return bool(free)

    def add_heat(self, heat: list[int], tally: int, weights: Sequence[int]) -> None:
        super().add_heat(heat, tally & self.within[-1], weights)

    def _marks(self, position: Position) -> int:
        """As the referee takes them, if it is X's turn."""
        mover, _, free = position
        crosses = mover >> self._top & self._every_cell
        return crosses and crosses | (self._every_cell ^ free ^ crosses) << self.size


# A game uses one size, so a few are plenty.
@lru_cache(maxsize=8)
def _grids(rows: int, cols: int, connect: int, variant: Variant) -> Grid:
    return (RenjuGrid if variant.has_fouls else Grid)(rows, cols, connect, variant)


def grid_for(state: TicTacToeState) -> Grid:
    return _grids(state.rows, state.cols, state.connect, state.variant)
