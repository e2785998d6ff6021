"""What there is to see and to say in a game of tic-tac-toe."""

from collections.abc import Sequence
from typing import NamedTuple

from games.core.rules import Situation
from games.core.view import Message, View
from games.core.wording import Aside, Mention, Sentence
from games.tictactoe.ladder import suggestion
from games.tictactoe.notation import (
    column_names,
    how_to_move,
    is_lettered,
    is_numbered,
    square_label,
)
from games.tictactoe.options import TicTacToeOptions
from games.tictactoe.start import TicTacToeStart, squares_played, winning_mark
from games.tictactoe.state import TicTacToeState
from games.tictactoe.stats import board_key, board_label

TITLE = "Tic-tac-toe"
_TIP = Sentence("To play the computer: ", Mention("vs", "1 to 8, easy, medium or hard"), ".")
# Other front ends have a key or a button for it.
_REVIEW_OFFER = Sentence(Aside("Type /review to go through the game."))


class Judged(NamedTuple):
    """A move in a review. Until it has been judged, it has only its label."""

    label: str
    verdict: str = ""
    proven: bool = False
    # Who stands better after it, from -1 for O to 1 for X, and whether that is proven.
    balance: float | None = None
    settled: bool = False


class ReviewView(NamedTuple):
    # How many of the moves are on the board.
    at: int
    moves: tuple[Judged, ...]
    # The squares of the forced win that punishes the last move.
    line: tuple[int, ...]
    # Whether there is a match to go back to.
    can_close: bool


class Board(NamedTuple):
    rows: int
    cols: int
    cells: tuple[str, ...]
    # Whether free squares show their numbers, and whether columns go by letter.
    numbered: bool
    lettered: bool
    columns: tuple[str, ...]
    current_player: str
    winner: str | None
    winning_line: tuple[int, ...]
    # The squares in the order of their moves, and the same as a player would write them.
    played: tuple[int, ...]
    moves: tuple[str, ...]
    last: int | None
    suggested: int | None
    marks: dict[str, str]
    colors: dict[str, str]
    review: ReviewView | None = None


def board_of(
    state: TicTacToeState,
    options: TicTacToeOptions,
    squares: Sequence[int] = (),
    suggested: int | None = None,
) -> Board:
    return Board(
        state.rows,
        state.cols,
        state.board,
        is_numbered(state),
        is_lettered(state),
        column_names(state),
        state.current_player,
        state.winner,
        state.winning_line,
        tuple(squares),
        tuple(square_label(state, square) for square in squares),
        squares[-1] if squares else None,
        suggested,
        options.marks,
        options.mark_colors,
    )


def view(
    now: Situation[TicTacToeStart, TicTacToeState], options: TicTacToeOptions, has_review: bool
) -> View[Board]:
    round, state = now.round, now.round.state
    board = board_of(state, options, squares_played(round), now.message.focus)
    against = f"against {options.rival}" if round.start.computer else "two players"
    subtitle = f"{board_label(board_key(state))}, {against}"
    board = board._replace(winner=winning_mark(round))
    offer = _REVIEW_OFFER if has_review and board.played else ""
    afterwards = (suggestion(options.vs, now.run), offer, now.takeaway) if now.over else ()
    return now.view(TITLE, subtitle, _status(now, options), board)._replace(
        prompt=f"Move for {state.current_player}",
        how_to=how_to_move(state),
        tip="" if round.start.computer else _TIP,
        epilogue=tuple(filter(None, afterwards)),
    )


def _status(now: Situation[TicTacToeStart, TicTacToeState], options: TicTacToeOptions) -> Message:
    state, start, winner = now.round.state, now.round.start, winning_mark(now.round)
    player = winner or state.current_player
    seat, mark = now.seats[start.seat_of(player)], options.marks[player]
    shown = "" if mark == player else f" as {mark}"
    person = seat.name if options.take_turns else seat.person
    if winner and start.computer is None:
        praise = f" Well played, {person}." if person else ""
        because = (
            " The other side made the line." if state.variant.line_loses and state.winner else ""
        )
        return Message(f"{player} wins{shown}!{because}{praise}", "good")
    if winner and seat.player:
        return Message(f"{player} wins{shown}. You lose.", "bad")
    if winner:
        return Message(f"{player} wins{shown}. You win!", "good")
    if now.over:
        return Message("Draw. Nobody made a line.")
    if seat.player:
        return Message(f"The computer ({mark}) is thinking...")
    if now.advising:
        return Message("Thinking of a hint...")
    whose = f": {person}'s turn" if person else ": your turn" if start.computer else ""
    return Message(f"{player} to move{shown}{whose}.")


def how_to_play(state: TicTacToeState) -> str:
    variant = state.variant
    run = f"{state.connect} or more" if variant.longer_counts else f"exactly {state.connect}"
    return (
        f"Take turns to mark a free square, X first. The first to have {run} in a row (across, "
        f"down or on a slant) {'loses' if variant.line_loses else 'is the winner'}. "
        "A full board with no such line is a draw."
    )
