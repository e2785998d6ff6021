"""The rules of tic-tac-toe, for any rows, columns and run length."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from games.core.checks import texts, whole
from games.core.errors import InvalidMove, InvalidOption
from games.core.text import shorten
from games.core.wording import Mention, tr
from games.tictactoe.variants import Variant, forbidden, lines, variant_for

MIN_SIDE = 3
MAX_SIDE = 20


def opponent(player: str) -> str:
    return "O" if player == "X" else "X"


def default_connect(rows: int, cols: int) -> int:
    """The run length that makes a good game: a shorter one is a quick win for X."""
    side = min(rows, cols)
    return 3 if side == 3 else 4 if side < 8 else 5


@dataclass(frozen=True)
class TicTacToeState:
    """A position. Squares count from 1 in reading order, so square 5 is `board[4]`."""

    rows: int
    cols: int
    connect: int
    misere: bool
    board: tuple[str, ...]
    exact: bool = False
    renju: bool = False
    # The forbidden square on which X has lost the game. Only a record can get there.
    fouled: int = 0

    @classmethod
    def new(
        cls,
        rows: int = 3,
        cols: int = 3,
        connect: int | None = None,
        misere: bool = False,
        exact: bool = False,
        renju: bool = False,
    ) -> Self:
        """An empty board. Under `misere` a line loses; under `exact` a longer run does not win.

        Under `renju` X may not make two threes, two fours or more than five.
        """
        # English: the Python API.
        rows, cols = whole(rows, "The number of rows"), whole(cols, "The number of columns")
        variant_for(misere, exact, renju)
        if not (MIN_SIDE <= rows <= MAX_SIDE and MIN_SIDE <= cols <= MAX_SIDE):
            raise InvalidOption(
                tr(
                    "A board has {low} to {high} rows and columns, not {size}.",
                    low=MIN_SIDE,
                    high=MAX_SIDE,
                    size=f"{rows}x{cols}",
                )
            )
        usual = 5 if renju else default_connect(rows, cols)
        connect = usual if connect is None else whole(connect, "The line")  # English: as above.
        if renju and connect != usual:
            raise InvalidOption(
                tr(
                    "{setting} is for five in a row, not {length}.",
                    setting=Mention("renju"),
                    length=connect,
                )
            )
        if connect < MIN_SIDE:
            raise InvalidOption(
                tr("A line is at least 3 marks long, not {length}.", length=connect)
            )
        if connect > max(rows, cols):
            raise InvalidOption(
                tr(
                    "A line of {length} does not fit on a {size} board.",
                    length=connect,
                    size=f"{rows}x{cols}",
                )
            )
        return cls(
            rows, cols, connect, bool(misere), ("",) * (rows * cols), bool(exact), bool(renju)
        )

    @classmethod
    def from_board(
        cls,
        board: str | Iterable[Iterable[str]],
        connect: int | None = None,
        misere: bool = False,
        exact: bool = False,
        renju: bool = False,
    ) -> Self:
        """The position with these rows, if play can reach it.

        A board is "XXO/OX./O..", or the same rows as lines of text, or a list of rows.
        """
        rows = _read_rows(board)
        empty = cls.new(len(rows), len(rows[0]), connect, misere, exact, renju)
        state = replace(empty, board=tuple(mark for row in rows for mark in row))
        if problem := _why_unreachable(state):
            # English: the Python API and `games solve`.
            raise InvalidOption(f"No game reaches this board: {problem}.")
        return state

    def play(self, square: int) -> Self:
        """The position after the current player marks `square`."""
        if (after := self.play_or_foul(square)).fouled:
            raise forbidden(square, self.foul(square))
        return after

    def play_or_foul(self, square: int) -> Self:
        """The same, except that a forbidden square is taken, and loses the game."""
        square = whole(square, "A square", InvalidMove)  # English: the Python API.
        if self.game_over:
            raise InvalidMove(tr("The game is over."))
        if not 1 <= square <= len(self.board):
            raise InvalidMove(
                tr(
                    "There is no square {square}. Pick 1 to {last}.",
                    square=square,
                    last=len(self.board),
                )
            )
        if self.board[square - 1]:
            raise InvalidMove(tr("Square {square} is taken. Pick a free one.", square=square))
        board = (*self.board[: square - 1], self.current_player, *self.board[square:])
        return replace(self, board=board, fouled=square if self.foul(square) else 0)

    def foul(self, square: int) -> str:
        """What forbids this empty square to the current player, such as "two threes"."""
        if not self.renju or self.current_player == "O":
            return ""
        from games.tictactoe.renju import referee_for

        return referee_for(self.rows, self.cols).foul(self._marks, square - 1)

    @property
    def variant(self) -> Variant:
        return variant_for(self.misere, self.exact, self.renju)

    @cached_property
    def current_player(self) -> str:
        return "X" if self.board.count("X") == self.board.count("O") else "O"

    @property
    def free_squares(self) -> tuple[int, ...]:
        barred = self.forbidden_squares
        return tuple(square for square in self._empty_squares() if square not in barred)

    @cached_property
    def forbidden_squares(self) -> tuple[int, ...]:
        if not self.renju or self.current_player == "O":
            return ()
        from games.tictactoe.renju import referee_for

        crosses = (cell for cell, mark in enumerate(self.board) if mark == "X")
        near = referee_for(self.rows, self.cols).crowded(crosses)
        return tuple(at for at in self._empty_squares() if near >> at - 1 & 1 and self.foul(at))

    @cached_property
    def winning_line(self) -> tuple[int, ...]:
        """Every square of the finished line or lines; empty while there is none."""
        board, variant = self.board, self.variant
        squares = {
            index + 1
            for line in lines(self.rows, self.cols, self.connect)
            if (mark := board[line.cells[0]]) and variant.is_made(line, board, mark)
            for index in line.cells
        }
        return tuple(sorted(squares))

    @property
    def winner(self) -> str | None:
        """The winner, "X" or "O"; None during play and after a draw."""
        if self.fouled:
            return "O"
        if not self.winning_line:
            return "O" if self.renju and self._is_stuck and self._has_four_to_block() else None
        maker = self.board[self.winning_line[0] - 1]
        return self.variant.winner(maker, opponent(maker))

    @property
    def game_over(self) -> bool:
        return bool(self.winning_line or self.fouled) or self._is_stuck

    @cached_property
    def _is_stuck(self) -> bool:
        """The board is full, or all that is left of it is forbidden."""
        return all(map(self.foul, self._empty_squares()))

    @cached_property
    def _marks(self) -> int:
        from games.tictactoe.renju import marks_of

        return marks_of(self.board)

    def _empty_squares(self) -> Iterator[int]:
        return (square for square, mark in enumerate(self.board, 1) if not mark)

    def _has_four_to_block(self) -> bool:
        return any(
            replace(self, board=(*self.board[: at - 1], "O", *self.board[at:])).winning_line
            for at in self._empty_squares()
        )


def square_between(before: TicTacToeState, after: TicTacToeState) -> int:
    """The move that led from one position to the next."""
    return next(at + 1 for at, mark in enumerate(before.board) if mark != after.board[at])


# English: the Python API and `games solve`.
def _read_rows(board: str | Iterable[Iterable[str]]) -> list[list[str]]:
    if isinstance(board, str):
        pieces = board.split("/") if "/" in board else board.splitlines()
        board = [squares for piece in pieces if (squares := "".join(piece.split()))]
    if not isinstance(board, Iterable):
        raise InvalidOption(f"A board is text or a list of rows, not {shorten(repr(board))}.")
    rows = [[mark.upper() for mark in texts(row, "The squares of a row")] for row in board]
    if strange := [mark for row in rows for mark in row if mark not in ("X", "O", ".", " ", "")]:
        raise InvalidOption(
            f"A board holds only X, O and . for empty, not '{shorten(strange[0], 20)}'."
        )
    if all(len(row) < 2 for row in rows) or len(rows) < 2:
        raise InvalidOption("A board is a list of rows, or its rows joined by /, as in XXO/OX./O..")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InvalidOption(
                f"Row {number} has {len(row)} squares, but row 1 has {len(rows[0])}."
            )
    return [[mark.strip(". ") for mark in row] for row in rows]


# English: the Python API and `games solve`.
def _why_unreachable(state: TicTacToeState) -> str | None:
    board, player = state.board, state.current_player
    crosses, noughts = board.count("X"), board.count("O")
    makers = {board[square - 1] for square in state.winning_line}
    earlier = (
        replace(state, board=(*board[: square - 1], "", *board[square:]))
        for square in state.winning_line
    )
    if crosses - noughts not in (0, 1):
        return f"X moves first and turns alternate, but X has {crosses} and O has {noughts}"
    if len(makers) > 1:
        return "both players have a line"
    if player in makers:
        return f"{opponent(player)} moved after {player} made a line"
    if makers and all(before.winning_line for before in earlier):
        return "no single move makes all these lines, so the game would have ended sooner"
    return None
