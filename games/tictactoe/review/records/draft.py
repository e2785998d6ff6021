"""What a record says, before its moves are put to the rules."""

from collections.abc import Mapping, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from games.core.errors import GamesError, InvalidMove
from games.core.wording import Mention, sentences, tr
from games.tictactoe.notation import USUAL_SIDE, checked_moves
from games.tictactoe.review.transcript import Transcript
from games.tictactoe.state import TicTacToeState, default_connect


class BadRecord(GamesError):
    """A record cannot be read, or its game cannot have been played."""


class BoardSpec(NamedTuple):
    """A board and its rules. Whatever is not known is None or False."""

    size: tuple[int, int] | None = None
    connect: int | None = None
    misere: bool = False
    exact: bool = False
    renju: bool = False


class Draft(NamedTuple):
    # Each as in "h8".
    moves: Sequence[str]
    setup: BoardSpec = BoardSpec()
    players: Mapping[str, str] = {}
    winner: str | None = None
    note: str = ""
    laid: int = 0
    is_drawn: bool = False
    # Only moves that were typed may count their rows from the bottom.
    rows_from: str | None = None

    def checked(self, asked: BoardSpec) -> Transcript:
        """Rules that were `asked` for go before the record's, which many programs leave out."""
        own = self.setup
        if own.size and asked.size and own.size != asked.size:
            size = "{}x{}".format(*own.size)
            raise BadRecord(
                tr("Its board is {size}, so leave out {flag}.", size=size, flag=Mention("size"))
            )
        rows, cols = own.size or asked.size or (USUAL_SIDE, USUAL_SIDE)
        variant = asked if asked.misere or asked.exact or asked.renju else own
        connect = own.connect if asked.connect is None else asked.connect
        empty = TicTacToeState.new(
            rows, cols, connect, variant.misere, variant.exact, variant.renju
        )
        try:
            squares = checked_moves(empty, self.moves, self.rows_from)
        except InvalidMove as wrong:
            raise BadRecord(sentences(str(wrong), self._other_reading(empty))) from None
        is_cut = len(squares) < len(self.moves)
        note = sentences(tr("The moves after the foul are left out.") if is_cut else "", self.note)
        game = Transcript(
            empty, tuple(squares), self.players, None, "", note, self.laid, self.is_drawn
        )
        last = game.states()[-1]
        return game._replace(winner=last.winner if last.game_over else self.winner)

    def _other_reading(self, empty: TicTacToeState) -> str:
        """The flag under which every move would be legal, if there is one."""
        rows, cols, connect = empty.rows, empty.cols, empty.connect
        readings = {Mention("exact"): (rows, cols, connect, False, True)}
        if connect == default_connect(rows, cols):
            readings[Mention("connect", "5")] = (rows, cols, 5, False, False)
        if not self.setup.size:
            readings[Mention("size", "20")] = (20, 20, connect, False, False)
        for flag, shape in readings.items():
            try:
                checked_moves(TicTacToeState.new(*shape), self.moves, self.rows_from)
            except GamesError:
                continue
            return tr("With {flag}, every move is legal.", flag=flag)
        return ""


def lettered(col: int, row: int, number: int, written: str) -> str:
    """The move at this column and row, each counted from 1."""
    if not 1 <= col <= len(ascii_lowercase) or row < 1:
        raise BadRecord(tr("Move {number}, {move}, is off the board.", number=number, move=written))
    return f"{ascii_lowercase[col - 1]}{row}"
