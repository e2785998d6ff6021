"""Fours, open threes, and the moves that renju forbids X.

*Marks* are one integer: a bit for each of X's cells, counted from 0, and above those O's.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from games.tictactoe.variants import OVERLINE, TWO_FOURS, TWO_THREES

FIVE = 5
_DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))
# Every foul joins the new mark to at least this many: in one line, or half in each of two.
_FEWEST_MARKS = 4
_OWN, _FREE, _WALL = "x", ".", "|"


class Made(NamedTuple):
    """What a mark makes along one line."""

    run: int
    fours: int
    # Where one more mark would make a straight four, as places in the line.
    straighteners: tuple[int, ...]


@lru_cache(maxsize=20_000)
def _made(line: str, exact: bool) -> Made:
    """By the mark in the middle of `line`, which shows five squares to each side."""

    def run(text: str) -> int:
        return len(text[:FIVE].rpartition(_FREE)[2].rpartition(_WALL)[2]) + len(
            text[FIVE:].partition(_FREE)[0].partition(_WALL)[0]
        )

    def each_added(text: str) -> dict[int, str]:
        return {at: text[:at] + _OWN + text[at + 1 :] for at, c in enumerate(text) if c == _FREE}

    def finishers(text: str) -> list[int]:
        runs = ((at, run(longer)) for at, longer in each_added(text).items())
        return [at for at, length in runs if length == FIVE or (length > FIVE and not exact)]

    def is_straight(ends: list[int]) -> bool:
        return len(ends) == 2 and ends[1] - ends[0] == FIVE

    if run(line) >= FIVE:
        return Made(run(line), 0, ())
    if ends := finishers(line):
        return Made(run(line), len(ends) - is_straight(ends), ())
    places = (at for at, longer in each_added(line).items() if is_straight(finishers(longer)))
    return Made(run(line), 0, tuple(places))


def marks_of(board: tuple[str, ...], own: str = "X") -> int:
    return sum(1 << cell + len(board) * (mark != own) for cell, mark in enumerate(board) if mark)


class Referee:
    """For one size of board."""

    def __init__(self, rows: int, cols: int) -> None:
        self._rows, self._cols, self._size = rows, cols, rows * cols
        self._lines = cache(self._lines_through)
        self._along = lru_cache(maxsize=50_000)(self._read)

    def made(self, marks: int, cell: int, exact: bool = True) -> list[Made]:
        """In each direction, by a mark of X's on this cell."""
        lines = enumerate(self._lines(cell)[1])
        return [self._along(cell, way, marks & mask, exact) for way, (_, mask) in lines]

    def foul(self, marks: int, cell: int, plainly: bool = False) -> str:
        """What X may not make on this free cell, if anything.

        A three that no legal move turns into a straight four is none, unless judged `plainly`.
        """
        star, lines = self._lines(cell)
        if (marks & star).bit_count() < _FEWEST_MARKS:
            return ""
        own = marks & star
        most, next_most = sorted([(own & mask).bit_count() for _, mask in lines])[:1:-1]
        if most < _FEWEST_MARKS and next_most < _FEWEST_MARKS // 2:
            return ""
        made = self.made(marks, cell)
        runs = [each.run for each in made]
        if FIVE in runs:
            return ""
        if max(runs) > FIVE:
            return OVERLINE
        if sum(each.fours for each in made) > 1:
            return TWO_FOURS
        threes = [
            [cells[place] for place in each.straighteners]
            for (cells, _), each in zip(lines, made, strict=True)
            if each.straighteners
        ]
        if len(threes) > 1 and not plainly:
            after = marks | 1 << cell
            threes = [ends for ends in threes if any(self._plays_on(after, end) for end in ends)]
        return TWO_THREES if len(threes) > 1 else ""

    def crowded(self, crosses: Iterable[int]) -> int:
        """The cells in line with enough of these of X's to be worth a look for a foul."""
        at_least = [-1] + [0] * _FEWEST_MARKS
        for cell in crosses:
            star = self._lines(cell)[0]
            for count in range(_FEWEST_MARKS, 0, -1):
                at_least[count] |= at_least[count - 1] & star
        return at_least[-1]

    def _plays_on(self, marks: int, cell: int) -> bool:
        """A move that makes five ends the game, and so makes no straight four."""
        return not self.foul(marks, cell) and all(m.run != FIVE for m in self.made(marks, cell))

    def _lines_through(self, cell: int) -> tuple[int, list[tuple[list[int], int]]]:
        """X's part of them all; and each one's cells, -1 off the board, with both sides' mask."""
        row, col = divmod(cell, self._cols)
        star, lines = 0, []
        for down, across in _DIRECTIONS:
            places = ((row + down * far, col + across * far) for far in range(-FIVE, FIVE + 1))
            cells = [
                r * self._cols + c if 0 <= r < self._rows and 0 <= c < self._cols else -1
                for r, c in places
            ]
            mask = sum(1 << each for each in cells if each not in (-1, cell))
            star |= mask
            lines.append((cells, mask | mask << self._size))
        return star, lines

    def _read(self, cell: int, way: int, marks: int, exact: bool) -> Made:
        own, others = marks | 1 << cell, marks >> self._size
        line = (
            _WALL if each < 0 or others >> each & 1 else _OWN if own >> each & 1 else _FREE
            for each in self._lines(cell)[1][way][0]
        )
        return _made("".join(line), exact)


# A game uses one size.
referee_for = lru_cache(maxsize=4)(Referee)
