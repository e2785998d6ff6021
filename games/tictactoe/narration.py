"""Tic-tac-toe in sentences."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import groupby
from string import ascii_lowercase
from types import MappingProxyType

from games.core.errors import InvalidMove
from games.core.narration import Narrator
from games.core.view import Message, View
from games.core.wording import labelled, listed, tr, trc, trn
from games.tictactoe.renju import FIVE, marks_of, referee_for
from games.tictactoe.variants import MISERE, VARIANTS
from games.tictactoe.view import Board

# In the referee's order.
_WAYS = {
    (0, 1): trc("the direction of a line, as a label", "Across"),
    (1, 0): trc("the direction of a line, as a label", "Down"),
    (1, 1): trc("the direction of a line, as a label", "On the falling slant"),
    (1, -1): trc("the direction of a line, as a label", "On the rising slant"),
}


class TicTacToeNarrator(Narrator[Board]):
    asks = MappingProxyType(
        {
            "/board": tr("read the board, row by row"),
            "/board ROW": tr("read one row"),
            "/board COLUMN": tr("read one column, such as h"),
            "/board SQUARE": tr("read the four lines through a square, such as h8"),
            "/moves": tr("list the moves so far"),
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
            said.append(tr("Free again: {squares}.", squares=listed(freed)))
        # A single new move is in the message, but not the several that a redo brings back.
        if len(board.played) > len(before.played) + 1:
            said = _moves(board, len(before.played))
        if len(board.played) > len(before.played):
            said += [*_threats(board, board.played[-1]), *_forbidden(board)]
        if board.winning_line and not before.winning_line:
            first, *_, last = map(name, board.winning_line)
            said.append(tr("The line runs from {first} to {last}.", first=first, last=last))
        return said

    def standing(self, board: Board) -> list[str]:
        return _forbidden(board)

    def recite(self, command: str, argument: str, board: Board) -> list[str]:
        if command == "/moves":
            return _moves(board) or [tr("No move has been made.")]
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
            tr(
                "Give a row from 1 to {last}, a column or a square, as in /board 2, /board b "
                "or /board b2.",
                last=board.rows,
            )
        ]


def _is_being_judged(board: Board) -> bool:
    return board.review is not None and not all(move.verdict for move in board.review.moves)


def _moves(board: Board, skipped: int = 0) -> list[str]:
    return [
        tr(
            "Move {number}: {player}, {square}.",
            number=number,
            player=board.cells[square - 1],
            square=board.notation.name(square),
        )
        for number, square in enumerate(board.played[skipped:], skipped + 1)
    ]


def _forbidden(board: Board) -> list[str]:
    squares = listed(map(board.notation.label, board.forbidden))
    return [tr("Forbidden to X: {squares}.", squares=squares)] if squares else []


def _threats(board: Board, square: int) -> list[str]:
    """The fours and open threes that the mark on this square has just made."""
    if board.connect != FIVE or board.winner or board.variant == MISERE.name:
        return []
    mark, referee = board.cells[square - 1], referee_for(board.rows, board.cols)
    is_exact = mark in VARIANTS[board.variant].exact_for
    lines = referee.made(marks_of(board.cells, mark), square - 1, is_exact)
    by_fours = (
        tr("{player} has an open three.", player=mark),
        tr("{player} has a four.", player=mark),
        tr("{player} has two fours.", player=mark),
    )
    return [
        labelled(way, by_fours[min(made.fours, 2)])
        for made, way in zip(lines, _WAYS.values(), strict=True)
        if made.fours or made.straighteners
    ]


def _rows(board: Board) -> list[str]:
    """Only the rows that hold a mark: most of a large board is empty."""
    number = board.notation.row_number
    marked = sorted({(square - 1) // board.cols + 1 for square in board.played}, key=number)
    if not marked:
        return [tr("The board is empty.")]
    empty = [number(row) for row in range(1, board.rows + 1) if row not in marked]
    rest = (
        tr("Row {row} is empty.", row=empty[0])
        if len(empty) == 1
        else tr("The other rows are empty.")
    )
    return [*(_row(board, row) for row in marked), *([rest] if empty else [])]


def _row(board: Board, from_top: int) -> str:
    row = board.notation.row_number(from_top)
    if marks := _marks(board, range((from_top - 1) * board.cols + 1, from_top * board.cols + 1)):
        return tr("Row {row}: {marks}.", row=row, marks=marks)
    return tr("Row {row} is empty.", row=row)


def _column(board: Board, col: int) -> str:
    column, squares = ascii_lowercase[col], range(col + 1, len(board.cells) + 1, board.cols)
    if marks := _marks(board, squares[:: -1 if board.from_bottom else 1]):
        return tr("Column {column}: {marks}.", column=column, marks=marks)
    return tr("Column {column} is empty.", column=column)


def _marks(board: Board, squares: Sequence[int]) -> str:
    marks = {square: board.cells[square - 1] for square in squares}
    if board.numbered and any(marks.values()):
        return listed(mark or tr("{square} free", square=at) for at, mark in marks.items())
    taken = ((mark, board.notation.name(at)) for at, mark in marks.items() if mark)
    return listed(tr("{player} at {square}", player=mark, square=name) for mark, name in taken)


def _lines_through(board: Board, square: int) -> list[str]:
    """Square by square, as far each way as a line through it can reach."""
    row, col, name = *divmod(square - 1, board.cols), board.notation.coordinate
    if mark := board.cells[square - 1]:
        said: list[str] = [tr("{square} is {player}.", square=name(square), player=mark)]
    elif square in board.forbidden:
        said = [tr("{square} is forbidden.", square=name(square))]
    else:
        said = [tr("{square} is free.", square=name(square))]
    reach = board.connect or FIVE
    for (down, across), way in _WAYS.items():
        places = ((row + down * far, col + across * far) for far in range(1 - reach, reach))
        line = [
            r * board.cols + c + 1 for r, c in places if 0 <= r < board.rows and 0 <= c < board.cols
        ]
        line = line[::-1] if across < 0 else line
        runs = ((mark, len([*run])) for mark, run in groupby(board.cells[at - 1] for at in line))
        marks = listed(
            f"{count} {mark}" if mark else trn("{count} free", "{count} free", count)
            for mark, count in runs
        )
        ends = {"first": name(line[0]), "last": name(line[-1])}
        if len(line) > 1:
            said.append(
                tr("{direction}, {first} to {last}: {marks}.", direction=way, marks=marks, **ends)
            )
    return said
