"""Sizes, squares and games as people write them."""

import re
from collections.abc import Iterable
from string import ascii_lowercase
from typing import NamedTuple

from games.core.errors import InvalidMove, InvalidOption, UnreadableMove
from games.core.text import shorten
from games.core.wording import Mention, sentences, tr, trc
from games.tictactoe.state import TicTacToeState
from games.tictactoe.variants import forbidden

# The board that a string of moves or a record is for, unless it is told.
USUAL_SIDE = 15

# A Russian keyboard has an x of its own.
_SIZE = re.compile(r"\s*(\d{1,4})\s*(?:[x×*\u0445]\s*(\d{1,4})\s*)?", re.IGNORECASE)
_NUMBERS = r"\(?([-+]?\d+)(?:(?:\s*[,;]\s*|\s+)([-+]?\d+))?\)?"
_LETTERED = r"(?ai)([a-z])[ ,-]*(\d{1,4})"
# In "1. h8 2. i9", as a book prints a game.
_MOVE_NUMBER = r"(?<!\w)\d+[.)]"
_MOVE = r"[^\W\d]\d+|[^\s,;.-]+"


def parse_size(text: str) -> tuple[int, int]:
    if not (size := _SIZE.fullmatch(text)):
        raise InvalidOption(
            tr(
                "{setting} is a number, or rows by columns as in 6x5, not '{value}'.",
                setting=Mention("size"),
                value=shorten(text),
            )
        )
    return int(size[1]), int(size[2] or size[1])


class Notation(NamedTuple):
    """What the squares of one board are called. Their numbers always go in reading order."""

    rows: int
    cols: int
    from_bottom: bool = False

    @property
    def is_numbered(self) -> bool:
        """Whether the board is small enough to print a number in each square, within 80x24."""
        return self.rows <= 7 and self.cols <= 9

    @property
    def is_lettered(self) -> bool:
        """Whether columns go by letter. From column h on, a letter cannot also move a cursor."""
        return self.rows > 7 or self.cols > 7

    @property
    def column_names(self) -> tuple[str, ...]:
        if self.is_lettered:
            return tuple(ascii_lowercase[: self.cols])
        return tuple(str(col + 1) for col in range(self.cols))

    @property
    def how_to_move(self) -> str:
        if self.is_lettered:
            middle = self.coordinate(self.rows // 2 * self.cols + self.cols // 2 + 1)
            return tr("Type a column's letter and a row's number, such as {square}.", square=middle)
        return tr("Type a square, such as 5, or a row and a column, such as 2 3 or 2,3.")

    def row_number(self, from_top: int) -> int:
        """It also turns a row's number back into its place from the top."""
        return self.rows + 1 - from_top if self.from_bottom else from_top

    def coordinate(self, square: int) -> str:
        """Such as "h8": the column's letter, then the row's number."""
        row, col = divmod(square - 1, self.cols)
        return f"{ascii_lowercase[col]}{self.row_number(row + 1)}"

    def label(self, square: int) -> str:
        return self.coordinate(square) if self.is_lettered else str(square)

    def name(self, square: int) -> str:
        if self.is_lettered:
            return self.coordinate(square)
        return trc(
            "goes into sentences, as h8 does; if the noun would inflect, give only the number",
            "square {number}",
            number=square,
        )

    def move_string(self, squares: Iterable[int]) -> str:
        return "".join(map(self.coordinate, squares))

    def square_at(self, row: int, col: int) -> int:
        """By a row's number, and a column's from 1."""
        if not 1 <= row <= self.rows:
            raise InvalidMove(
                tr("There is no row {row}. Rows go from 1 to {last}.", row=row, last=self.rows)
            )
        if not 1 <= col <= self.cols:
            raise _no_column(col, 1, self.cols)
        return (self.row_number(row) - 1) * self.cols + col

    def parse(self, text: str) -> int:
        """The square that "h8", "5", "2 3" or "2,3" stands for."""
        if not text:
            raise UnreadableMove(sentences(tr("Type a move first."), self.how_to_move))
        if lettered := re.fullmatch(_LETTERED, text):
            letter, last = lettered[1].lower(), ascii_lowercase[self.cols - 1]
            if letter > last:
                raise _no_column(letter, "a", last)
            return self.square_at(int(lettered[2]), ascii_lowercase.index(letter) + 1)
        if numbers := re.fullmatch(_NUMBERS, text):
            first = int(numbers[1])
            return first if numbers[2] is None else self.square_at(first, int(numbers[2]))
        unread = tr("'{text}' is not a square.", text=shorten(text, 20))
        raise UnreadableMove(sentences(unread, self.how_to_move))


def _no_column(column: object, first: object, last: object) -> InvalidMove:
    return InvalidMove(
        tr(
            "There is no column {column}. Columns go from {first} to {last}.",
            column=column,
            first=first,
            last=last,
        )
    )


def notation_for(state: TicTacToeState, rows_from: str | None = None) -> Notation:
    return Notation(state.rows, state.cols, rows_from == "bottom")


def parse_square(state: TicTacToeState, text: str, rows_from: str | None = None) -> int:
    """The square that `text` names, if it may be played."""
    names = notation_for(state, rows_from)
    if 1 <= (square := names.parse(text)) <= len(state.board):
        if state.board[square - 1]:
            raise InvalidMove(
                tr("Square {square} is taken. Pick a free one.", square=names.label(square))
            )
        if foul := state.foul(square):
            raise forbidden(names.label(square), foul)
    return square


def parse_moves(empty: TicTacToeState, text: str, rows_from: str | None = None) -> list[int]:
    return checked_moves(empty, split_moves(text), rows_from)


def split_moves(text: str) -> list[str]:
    """Of a game written as "h8i9h9". Spaces, commas and move numbers may come between them."""
    return re.findall(_MOVE, re.sub(_MOVE_NUMBER, " ", text))


def checked_moves(
    empty: TicTacToeState, moves: Iterable[str], rows_from: str | None = None
) -> list[int]:
    """The squares of a game, each written as "h8". The first wrong one is refused by number.

    A foul ends them: clubs play on after one that nobody saw.
    """
    state, squares, names = empty, list[int](), notation_for(empty, rows_from)
    for number, move in enumerate(moves, 1):
        wrong = {"number": number, "move": shorten(move, 20)}
        if not re.fullmatch(_LETTERED, move):
            raise UnreadableMove(
                tr(
                    "Move {number}, {move}, is not a column's letter and a row's number, as in h8.",
                    **wrong,
                )
            )
        if state.game_over:
            rule = state.variant.describe(state.connect)
            raise InvalidMove(
                tr(
                    "Move {number}, {move}, comes after the end of the game ({rule}).",
                    rule=rule,
                    **wrong,
                )
            )
        row, col = int(move[1:]), ascii_lowercase.index(move[0].lower()) + 1
        if not (1 <= row <= state.rows and col <= state.cols):
            size = f"{state.rows}x{state.cols}"
            raise InvalidMove(
                tr("Move {number}, {move}, is off the {size} board.", size=size, **wrong)
            )
        if (square := names.square_at(row, col)) in squares:
            earlier = squares.index(square) + 1
            raise InvalidMove(
                tr(
                    "Move {number}, {move}, is on the square of move {earlier}.",
                    earlier=earlier,
                    **wrong,
                )
            )
        squares.append(square)
        if (state := state.play_or_foul(square)).fouled:
            break
    return squares


def positions(empty: TicTacToeState, squares: Iterable[int]) -> tuple[TicTacToeState, ...]:
    """The board before any move, and after each."""
    states = [empty]
    for square in squares:
        states.append(states[-1].play_or_foul(square))
    return tuple(states)
