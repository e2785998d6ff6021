"""Tic-tac-toe in sentences."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import groupby
from string import ascii_lowercase
from types import MappingProxyType

from games.core.errors import InvalidMove
from games.core.narration import Narrator
from games.core.text import either
from games.core.view import Message, View
from games.tictactoe.renju import FIVE, marks_of, referee_for
from games.tictactoe.variants import MISERE, VARIANTS
from games.tictactoe.view import Board

# In the referee's order.
_WAYS = {
    (0, 1): "across",
    (1, 0): "down",
    (1, 1): "on the falling slant",
    (1, -1): "on the rising slant",
}


class TicTacToeNarrator(Narrator[Board]):
    asks = MappingProxyType(
        {
            "/board": "read the board, row by row",
            "/board ROW": "read one row",
            "/board COLUMN": "read one column, such as h",
            "/board SQUARE": "read the four lines through a square, such as h8",
            "/moves": "list the moves so far",
        }
    )

    def tell(
        self, view: View[Board], notes: Iterable[str] = (), waiting: bool = False
    ) -> list[str]:
        """A review that is opened by itself gives its summary once, when it is complete."""
        if self._last is None and _is_being_judged(view.board):
            view = view._replace(message=Message())
        return super().tell(view, notes, waiting)

    def opening(self, board: Board) -> list[str]:
        return _rows(board) if board.played else []

    def news(self, before: Board, view: View[Board]) -> list[str]:
        board, said, name = view.board, [view.message.text], view.board.notation.name
        if board.review:
            return [] if _is_being_judged(board) else said
        freed = [name(square) for square in before.played if square not in board.played]
        if freed and board.played:
            said.append(f"Free again: {'; '.join(freed)}.")
        # A single new move is in the message, but not the several that a redo brings back.
        if len(board.played) > len(before.played) + 1:
            said = _moves(board, len(before.played))
        if len(board.played) > len(before.played):
            said += [*_threats(board, board.played[-1]), *_forbidden(board)]
        if board.winning_line and not before.winning_line:
            first, *_, last = map(name, board.winning_line)
            said.append(f"The line runs from {first} to {last}.")
        return said

    def standing(self, board: Board) -> list[str]:
        return _forbidden(board)

    def recite(self, command: str, argument: str, board: Board) -> list[str]:
        if command == "/moves":
            return _moves(board) or ["No move has been made."]
        names, argument = board.notation, argument.lower()
        if not argument:
            return [*_rows(board), *_forbidden(board)]
        if argument in map(str, range(1, board.rows + 1)):
            return [_row(board, names.row_number(int(argument)))]
        if argument in [*ascii_lowercase[: board.cols]]:
            return [_column(board, ascii_lowercase.index(argument))]
        with suppress(InvalidMove):
            if argument[0].isalpha():
                return _lines_through(board, names.parse(argument))
        return [
            f"Give a row from 1 to {board.rows}, a column or a square, as in /board 2, /board b "
            "or /board b2."
        ]


def _is_being_judged(board: Board) -> bool:
    return board.review is not None and not all(move.verdict for move in board.review.moves)


def _moves(board: Board, skipped: int = 0) -> list[str]:
    return [
        f"Move {number}: {board.cells[square - 1]}, {board.notation.name(square)}."
        for number, square in enumerate(board.played[skipped:], skipped + 1)
    ]


def _forbidden(board: Board) -> list[str]:
    squares = ", ".join(map(board.notation.label, board.forbidden))
    return [f"Forbidden to X: {squares}."] if squares else []


def _threats(board: Board, square: int) -> list[str]:
    """The fours and open threes that the mark on this square has just made."""
    if board.connect != FIVE or board.winner or board.variant == MISERE.name:
        return []
    mark, referee = board.cells[square - 1], referee_for(board.rows, board.cols)
    is_exact = mark in VARIANTS[board.variant].exact_for
    lines = referee.made(marks_of(board.cells, mark), square - 1, is_exact)
    said = [
        f"{'a four' if made.fours == 1 else 'two fours' if made.fours else 'an open three'} {way}"
        for made, way in zip(lines, _WAYS.values(), strict=True)
        if made.fours or made.straighteners
    ]
    return [f"{mark} has {either(said, 'and')}."] if said else []


def _rows(board: Board) -> list[str]:
    """Only the rows that hold a mark: most of a large board is empty."""
    number = board.notation.row_number
    marked = sorted({(square - 1) // board.cols + 1 for square in board.played}, key=number)
    if not marked:
        return ["The board is empty."]
    empty = [number(row) for row in range(1, board.rows + 1) if row not in marked]
    rest = f"Row {empty[0]} is empty." if len(empty) == 1 else "The other rows are empty."
    return [*(_row(board, row) for row in marked), *([rest] if empty else [])]


def _row(board: Board, from_top: int) -> str:
    squares = range((from_top - 1) * board.cols + 1, from_top * board.cols + 1)
    return _straight(board, f"Row {board.notation.row_number(from_top)}", squares)


def _column(board: Board, col: int) -> str:
    squares = range(col + 1, len(board.cells) + 1, board.cols)
    return _straight(
        board, f"Column {ascii_lowercase[col]}", squares[:: -1 if board.from_bottom else 1]
    )


def _straight(board: Board, name: str, squares: Sequence[int]) -> str:
    marks = {square: board.cells[square - 1] for square in squares}
    if not any(marks.values()):
        return f"{name} is empty."
    if board.numbered:
        said = [mark or f"{square} free" for square, mark in marks.items()]
    else:
        said = [f"{mark} at {board.notation.name(at)}" for at, mark in marks.items() if mark]
    return f"{name}: {', '.join(said)}."


def _lines_through(board: Board, square: int) -> list[str]:
    """Square by square, as far each way as a line through it can reach."""
    row, col, name = *divmod(square - 1, board.cols), board.notation.coordinate
    here = board.cells[square - 1] or ("forbidden" if square in board.forbidden else "free")
    said, reach = [f"{name(square)} is {here}."], board.connect or FIVE
    for (down, across), way in _WAYS.items():
        places = ((row + down * far, col + across * far) for far in range(1 - reach, reach))
        line = [
            r * board.cols + c + 1 for r, c in places if 0 <= r < board.rows and 0 <= c < board.cols
        ]
        line = line[::-1] if across < 0 else line
        runs = (
            (mark or "free", len([*run]))
            for mark, run in groupby(board.cells[at - 1] for at in line)
        )
        marks = ", ".join(f"{count} {mark}" for mark, count in runs)
        said += [f"{way.capitalize()}, {name(line[0])} to {name(line[-1])}: {marks}."] * (
            len(line) > 1
        )
    return said
