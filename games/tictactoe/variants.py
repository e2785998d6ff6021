"""What wins. A variant says which runs end the game, who has then won, and whether X can foul."""

from functools import cache
from typing import NamedTuple

from games.core.errors import InvalidMove, InvalidOption
from games.core.text import shorten
from games.core.wording import Mention, tr, trc

# Under swap2, the stones on the board at the first choice and at the second.
FIRST_STONES, MOST_STONES = 3, 5
OVERLINE = trc("a foul in renju, after a colon: more than five in a row", "an overline")
TWO_FOURS = trc("a foul in renju, after a colon", "two fours")
TWO_THREES = trc("a foul in renju, after a colon", "two threes")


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
    line_loses: bool = False
    # The marks for which a longer run does not count.
    exact_for: str = ""
    has_fouls: bool = False

    def describe(self, connect: object) -> str:
        """The rule, as a label."""
        if self.has_fouls:
            return tr("renju")
        if self.exact_for:
            return tr("exactly {length} in a row", length=connect)
        if self.line_loses:
            return tr("{length} in a row loses", length=connect)
        return tr("{length} in a row", length=connect)

    def spoilers(self, line: Line, mark: str) -> tuple[int, ...]:
        """The squares where a player's own mark stops this line from counting."""
        return line.ends if mark in self.exact_for else ()

    def is_made(self, line: Line, board: tuple[str, ...], mark: str) -> bool:
        return all(board[cell] == mark for cell in line.cells) and not any(
            board[cell] == mark for cell in self.spoilers(line, mark)
        )

    def winner(self, maker: str, other: str) -> str:
        return other if self.line_loses else maker


FREESTYLE = Variant("freestyle")
MISERE = Variant("misere", line_loses=True)
EXACT = Variant("exact", exact_for="XO")
RENJU = Variant("renju", exact_for="X", has_fouls=True)
VARIANTS = {each.name: each for each in (FREESTYLE, MISERE, EXACT, RENJU)}


def variant_for(misere: object = False, exact: object = False, renju: object = False) -> Variant:
    """The variant that these settings ask for."""
    asked = []
    for name, setting in (("misere", misere), ("exact", exact), ("renju", renju)):
        if setting not in (False, True, None):
            # English: the Python API.
            raise InvalidOption(f"{name} is True or False, not {shorten(repr(setting))}.")
        asked += [name] * bool(setting)
    if len(asked) > 1:
        raise InvalidOption(
            tr(
                "{setting} and {other} are different games. Pick one.",
                setting=Mention(asked[0]),
                other=Mention(asked[1]),
            )
        )
    return VARIANTS[asked[0]] if asked else FREESTYLE


def forbidden(square: object, foul: str) -> InvalidMove:
    refusals: dict[str, str] = {
        OVERLINE: tr("Square {square} is forbidden: X would make an overline.", square=square),
        TWO_FOURS: tr("Square {square} is forbidden: X would make two fours.", square=square),
        TWO_THREES: tr("Square {square} is forbidden: X would make two threes.", square=square),
    }
    return InvalidMove(refusals[foul])
