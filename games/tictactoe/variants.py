"""What wins. A variant says which runs end the game, who has then won, and whether X can foul."""

from functools import cache
from typing import NamedTuple

from games.core.errors import InvalidOption
from games.core.text import shorten
from games.core.wording import Mention

# Under swap2, the stones on the board at the first choice and at the second.
FIRST_STONES, MOST_STONES = 3, 5


class Line(NamedTuple):
    """A straight run of squares, and the squares just beyond its ends, as indexes from 0."""

    cells: tuple[int, ...]
    ends: tuple[int, ...]


@cache
def lines(rows: int, cols: int, connect: int) -> tuple[Line, ...]:
    """Every straight run of `connect` squares."""
    found = []
    for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
        step = down * cols + across
        for row in range(rows - down * (connect - 1)):
            for col in range(cols):
                if 0 <= col + across * (connect - 1) < cols:
                    first = row * cols + col
                    ends = tuple(
                        first + step * far
                        for far in (-1, connect)
                        if 0 <= row + down * far < rows and 0 <= col + across * far < cols
                    )
                    found.append(Line(tuple(range(first, first + step * connect, step)), ends))
    return tuple(found)


class Variant(NamedTuple):
    name: str
    # The rule in a few words, with {} for the length of a line.
    wording: str
    line_loses: bool = False
    # The marks for which a longer run does not count.
    exact_for: str = ""
    has_fouls: bool = False

    def describe(self, connect: int) -> str:
        return self.wording.format(connect)

    def spoilers(self, line: Line, mark: str) -> tuple[int, ...]:
        """The squares where a player's own mark stops this line from counting."""
        return line.ends if mark in self.exact_for else ()

    def is_made(self, line: Line, board: tuple[str, ...], mark: str) -> bool:
        return all(board[cell] == mark for cell in line.cells) and not any(
            board[cell] == mark for cell in self.spoilers(line, mark)
        )

    def winner(self, maker: str, other: str) -> str:
        return other if self.line_loses else maker


FREESTYLE = Variant("freestyle", "{} in a row")
MISERE = Variant("misere", "{} in a row loses", line_loses=True)
EXACT = Variant("exact", "exactly {} in a row", exact_for="XO")
RENJU = Variant("renju", "renju", exact_for="X", has_fouls=True)
VARIANTS = {each.name: each for each in (FREESTYLE, MISERE, EXACT, RENJU)}


def variant_for(misere: object = False, exact: object = False, renju: object = False) -> Variant:
    """The variant that these settings ask for."""
    asked = []
    for name, setting in (("misere", misere), ("exact", exact), ("renju", renju)):
        if setting not in (False, True, None):
            raise InvalidOption(f"{name} is True or False, not {shorten(repr(setting))}.")
        asked += [name] * bool(setting)
    if len(asked) > 1:
        raise InvalidOption(
            Mention(asked[0]), " and ", Mention(asked[1]), " are different games. Pick one."
        )
    return VARIANTS[asked[0]] if asked else FREESTYLE
