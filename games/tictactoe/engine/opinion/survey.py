"""The shapes on a whole board, kept up to date by four table look-ups a move.

Python is slow at loops and quick at long integers, so everything about all cells is packed into
a few of those. What a row, column or diagonal adds to them is worked out the first time that its
marks are seen, and kept from move to move.

*Layers* are sets of cells laid end to end: for each side and each shape in `LAYERS`, the cells
where that side would make the shape or a better one. Each direction has its own, so that `&`
finds the cells where shapes cross. Under renju one last layer has X's overlines.

The *outlook* has a byte for each side and cell, which says how inviting a move there is. Above
those it has, for each side as the mover, what the shapes add to the network that judges positions.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from games.tictactoe.engine import memo
from games.tictactoe.engine.grid import bits
from games.tictactoe.engine.opinion import lanes, weights
from games.tictactoe.engine.opinion.shapes import (
    FIVE,
    FOUR,
    OPEN_FOUR,
    OPEN_THREE,
    OPEN_TWO,
    THREE,
    shapes_along,
)
from games.tictactoe.renju import marks_of, referee_for
from games.tictactoe.state import TicTacToeState
from games.tictactoe.variants import Variant

LAYERS = (FIVE, OPEN_FOUR, FOUR, OPEN_THREE, THREE, OPEN_TWO)

# The marks (X's cells, then O's), the layers of the four directions, and the outlook.
Scene = tuple[int, int, int, int, int, int]
# What one row, column or diagonal adds to its direction's layers, and to the outlook.
Share = tuple[int, int]

_OWN_CELL, _RIVAL_CELL, _OWN_BEST, _RIVAL_BEST = (
    [lanes.pack(vector) for vector in by_shape]
    for by_shape in (weights.OWN_CELL, weights.RIVAL_CELL, weights.OWN_BEST, weights.RIVAL_BEST)
)


class Track(dict[int, Share]):
    """By the marks on one row, column or diagonal: its share, or what one move changes in that."""

    def __init__(self, work_out: Callable[[int], Share]) -> None:
        super().__init__()
        self.work_out = work_out

    def __missing__(self, marks: int) -> Share:
        share = self[marks] = self.work_out(marks)
        return share


class Survey:
    """The tables of one board size and variant. Side 0 is X and side 1 is O."""

    def __init__(self, rows: int, cols: int, connect: int, variant: Variant) -> None:
        self.size = size = rows * cols
        self.connect, self.variant = connect, variant
        self.every_cell = (1 << size) - 1
        self.side_width = len(LAYERS) * size
        self.sums_shift = 16 * size, 16 * size + lanes.WIDTH
        self._appeal_mask = (1 << 16 * size) - 1
        self._stretch = lru_cache(maxsize=10_000)(self._work_out_stretch)
        self._room = 0
        # The table of the last search, from which the next takes the positions that can still come.
        self.last_found: dict[int, Any] = {}
        self._foul = referee_for(rows, cols).foul
        self._hints = self.shift(0, OPEN_THREE), self.shift(0, OPEN_FOUR), 2 * self.side_width
        self.crossings = self._legal_crossings if variant.has_fouls else crossings
        self._in_crosses_layers = sum(1 << self.shift(0, shape) for shape in LAYERS)

        # By direction: each track, with the mask of its marks.
        self._tracks: list[list[tuple[Track, int]]] = []
        # By side and cell: the mark's bit, then what it changes in each direction, with the mask.
        self._moves: list[list[list[Any]]] = [
            [[1 << cell + side * size] for cell in range(size)] for side in (0, 1)
        ]
        # By cell: the cells that share a line with it.
        self.star = [0] * size
        for direction in straights(rows, cols):
            self._tracks.append([])
            for cells in direction:
                mask = sum(1 << cell for cell in cells)
                entry = Track(partial(self._work_out, cells)), mask | mask << size
                self._tracks[-1].append(entry)
                reach = (connect - 1) * cells.step
                for cell in cells:
                    for move in (self._moves[0][cell], self._moves[1][cell]):
                        move += Track(partial(self._change, entry[0], move[0])), entry[1]
                    self.star[cell] |= mask & (2 << cell + reach) - (1 << max(0, cell - reach))

        # Sums are counted from the empty board, so that they mean the same on any size.
        empty = sum(track[0][1] for tracks in self._tracks for track, _ in tracks)
        zero = sum(lanes.ZERO << shift for shift in self.sums_shift)
        self._origin = zero - (empty & ~self._appeal_mask)

    def scene(self, board: tuple[str, ...]) -> Scene:
        marks = marks_of(board)
        shares = [[track[marks & mask] for track, mask in tracks] for tracks in self._tracks]
        a, b, c, d = (sum(layers for layers, _ in direction) for direction in shares)
        outlook = sum(outlook for direction in shares for _, outlook in direction)
        return marks, a, b, c, d, self._origin + outlook

    def play(self, scene: Scene, side: int, cell: int) -> Scene:
        """The scene after `side` marks `cell`. Unrolled, since a search spends its time here."""
        marks, a, b, c, d, outlook = scene
        bit, row, row_mask, col, col_mask, fall, fall_mask, rise, rise_mask = self._moves[side][
            cell
        ]
        a_flip, a_gain = row[marks & row_mask]
        b_flip, b_gain = col[marks & col_mask]
        c_flip, c_gain = fall[marks & fall_mask]
        d_flip, d_gain = rise[marks & rise_mask]
        outlook += a_gain + b_gain + c_gain + d_gain
        return marks | bit, a ^ a_flip, b ^ b_flip, c ^ c_flip, d ^ d_flip, outlook

    def fouls(self, scene: Scene) -> int:
        """The cells that renju forbids X. The referee is asked only where shapes hint at one."""
        once, twice = crossings(scene)
        threes, fours, overlines = self._hints
        suspects = (twice >> threes | once >> fours | once >> overlines) & self.every_cell
        return suspects and sum(1 << cell for cell in bits(suspects) if self._foul(scene[0], cell))

    def taken(self, scene: Scene) -> int:
        return (scene[0] | scene[0] >> self.size) & self.every_cell

    def _legal_crossings(self, scene: Scene) -> tuple[int, int]:
        """The crossings, less what X could make only by a foul."""
        once, twice = crossings(scene)
        if fouls := self.fouls(scene):
            legal = ~(fouls * self._in_crosses_layers)
            return once & legal, twice & legal
        return once, twice

    def appeal(self, scene: Scene, side: int) -> bytes:
        """By cell: how inviting it is to `side`. Taken cells get 0."""
        return (scene[5] & self._appeal_mask).to_bytes(2 * self.size, "little")[side::2]

    def shift(self, side: int, shape: int) -> int:
        """Where that layer starts."""
        return side * self.side_width + LAYERS.index(shape) * self.size

    def _change(self, track: Track, bit: int, marks: int) -> Share:
        self._make_room()
        (layers, outlook), (new_layers, new_outlook) = track[marks], track[marks | bit]
        return layers ^ new_layers, new_outlook - outlook

    def _work_out(self, cells: range, marks: int) -> Share:
        self._make_room()
        lines = [0, 0]
        for bit in bits(marks):
            side, cell = divmod(bit, self.size)
            lines[side] |= 1 << cells.index(cell)

        layers = outlook = 0
        for side in (0, 1):
            # The rival's marks cut a track into stretches, which come back far more often.
            end = len(cells)
            for wall in (*bits(lines[1 - side]), -1):
                if (length := end - wall - 1) >= self.connect:
                    own = lines[side] >> wall + 1 & (1 << length) - 1
                    shapes, appeal, sums = self._stretch(side, length, own, cells.step)
                    layers |= shapes << cells[wall + 1]
                    outlook += (appeal << 16 * cells[wall + 1]) + sums
                end = wall
        return layers, outlook

    def _work_out_stretch(
        self, side: int, length: int, own: int, step: int
    ) -> tuple[int, int, int]:
        """Its layers and appeal as if it began at cell 0, and its sums."""
        shapes = shapes_along(length, own, self.connect, "XO"[side] not in self.variant.exact_for)
        layers = making = blocking = 0
        ours, theirs = _OWN_BEST[max(shapes)], _RIVAL_BEST[max(shapes)]
        for cell, shape in zip(range(0, length * step, step), shapes, strict=True):
            for number, least in enumerate(LAYERS if shape >= LAYERS[-1] else ()):
                layers |= (shape >= least) << cell + number * self.size
            making |= weights.MAKING[shape] << 16 * cell
            blocking |= weights.BLOCKING[shape] << 16 * cell
            ours += _OWN_CELL[shape]
            theirs += _RIVAL_CELL[shape]
        if self.variant.has_fouls and not side and own.bit_count() >= self.connect:
            for place, shape in enumerate(shapes_along(length, own, self.connect, True)):
                layers |= (shape == FIVE) << place * step + 2 * self.side_width
        return (
            layers << side * self.side_width,
            making << 8 * side | blocking << 8 * (1 - side),
            (ours << self.sums_shift[side]) + (theirs << self.sums_shift[1 - side]),
        )

    def _make_room(self) -> None:
        """Together the tracks get the allowance of one table, and start afresh beyond it."""
        self._room -= memo.ENTRY_OVERHEAD_BYTES + 4 * self.size
        if self._room < 0:
            self._room = memo.TABLE_BYTES
            for tracks in self._tracks:
                for track, _ in tracks:
                    track.clear()
            for move in (*self._moves[0], *self._moves[1]):
                for changes in move[1::2]:
                    changes.clear()


def crossings(scene: Scene) -> tuple[int, int]:
    """The layers of cells that have a shape in some direction, and in two or more."""
    _, a, b, c, d, _ = scene
    straight, slanting = a | b, c | d
    return straight | slanting, a & b | c & d | straight & slanting


def straights(rows: int, cols: int) -> list[list[range]]:
    """The cells of the rows, of the columns, and of the falling and rising diagonals."""

    def straight(row: int, col: int, step: int, length: int) -> range:
        return range(row * cols + col, row * cols + col + step * length, step)

    top = [(0, col) for col in range(cols)]
    left, right = ([(row, col) for row in range(1, rows)] for col in (0, cols - 1))
    return [
        [straight(row, 0, 1, cols) for row in range(rows)],
        [straight(0, col, cols, rows) for col in range(cols)],
        [straight(row, col, cols + 1, min(rows - row, cols - col)) for row, col in top + left],
        [straight(row, col, cols - 1, min(rows - row, col + 1)) for row, col in top + right],
    ]


# The tables are large, and a game uses one size.
_surveys = lru_cache(maxsize=1)(Survey)


def survey_for(state: TicTacToeState) -> Survey:
    return _surveys(state.rows, state.cols, state.connect, state.variant)
