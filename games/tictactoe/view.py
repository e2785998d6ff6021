"""What there is to see and to say in a game of tic-tac-toe."""

from collections.abc import Sequence
from typing import NamedTuple

from games.core.round import CONCEDE, OUT_OF_TIME
from games.core.rules import Situation
from games.core.text import either, printable
from games.core.view import Message, View
from games.core.wording import Aside, Mention, Sentence
from games.tictactoe.engine.ladder import suggestion
from games.tictactoe.notation import Notation, notation_for
from games.tictactoe.options import TicTacToeOptions
from games.tictactoe.start import (
    TicTacToeStart,
    Turn,
    seats_in,
    squares_played,
    turn_in,
    winning_mark,
)
from games.tictactoe.state import TicTacToeState
from games.tictactoe.stats import board_key, board_label
from games.tictactoe.variants import FIRST_STONES

TITLE, FIVE_TITLE = "Tic-tac-toe", "Five in a row"
NUMBERS = "/numbers"
STONES = {"X": "black", "O": "white"}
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


class Choice(NamedTuple):
    """An answer to a question that is not about a square. Its first letter is enough."""

    line: str
    label: str


_SIDES = (Choice("black", "Take black (X)"), Choice("white", "Take white (O)"))
_TWO_MORE = Choice("two", "Lay two more")
_ANSWERS = (Choice("yes", "Agree to a draw"), Choice("no", "Play on"))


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
    connect: int = 0
    variant: str = ""
    # Whether the marks are drawn as stones on a grid, and whether row 1 is at the bottom.
    stones: bool = False
    from_bottom: bool = False
    star_points: tuple[int, ...] = ()
    forbidden: tuple[int, ...] = ()
    # What this seat may answer, in place of a square.
    choices: tuple[Choice, ...] = ()

    @property
    def notation(self) -> Notation:
        return Notation(self.rows, self.cols, self.from_bottom)


def is_five_in_a_row(state: TicTacToeState) -> bool:
    return state.connect == 5 and (state.renju or notation_for(state).is_lettered)


def choices_at(turn: Turn) -> tuple[Choice, ...]:
    sides = (*_SIDES, _TWO_MORE) if turn.laid == FIRST_STONES else _SIDES
    return {"choose": sides, "answer": _ANSWERS}.get(turn.task, ())


def board_of(
    state: TicTacToeState,
    options: TicTacToeOptions,
    squares: Sequence[int] = (),
    suggested: int | None = None,
) -> Board:
    names, is_plain = notation_for(state, options.rows_from), options.marks == {"X": "X", "O": "O"}
    return Board(
        state.rows,
        state.cols,
        state.board,
        names.is_numbered,
        names.is_lettered,
        names.column_names,
        state.current_player,
        state.winner,
        state.winning_line,
        tuple(squares),
        tuple(map(names.label, squares)),
        squares[-1] if squares else None,
        suggested,
        options.marks,
        options.mark_colors,
        connect=state.connect,
        variant=state.variant.name,
        stones=is_five_in_a_row(state) and names.is_lettered and is_plain and not options.colors,
        from_bottom=names.from_bottom,
        star_points=_star_points(state.rows, state.cols),
        forbidden=() if state.game_over else state.forbidden_squares,
    )


def _star_points(rows: int, cols: int) -> tuple[int, ...]:
    """Near the corners, and in the centre if there is one."""
    far = 3 if min(rows, cols) > 12 else 2
    points = [(row, col) for row in (far, rows - 1 - far) for col in (far, cols - 1 - far)]
    points += [(rows // 2, cols // 2)] * (rows * cols % 2)
    return tuple(row * cols + col + 1 for row, col in points if min(rows, cols) > 7)


def view(
    now: Situation[TicTacToeStart, TicTacToeState], options: TicTacToeOptions, has_review: bool
) -> View[Board]:
    round, state = now.round, now.round.state
    board = board_of(state, options, squares_played(round), now.message.focus)
    against = f"against {options.rival}" if round.start.computer else "two players"
    rules = [board_label(board_key(state)), *["swap2"] * round.start.swap2, against]
    turn = turn_in(round)
    choices = choices_at(turn) if now.to_move else ()
    board = board._replace(winner=winning_mark(round), choices=choices)
    offer = _REVIEW_OFFER if has_review and board.played else ""
    afterwards = (suggestion(options.vs, now.run), offer, now.takeaway) if now.over else ()
    title = FIVE_TITLE if is_five_in_a_row(state) else TITLE
    typed = f"Type {either(choice.line for choice in choices)}." if choices else ""
    # A bot's own words, and what is known of its failure.
    report = [line for seat in now.seats.values() for line in getattr(seat.player, "report", ())]
    return now.view(title, ", ".join(rules), _status(now, options, board), board)._replace(
        prompt="Answer" if choices else f"Move for {state.current_player}",
        how_to=typed or board.notation.how_to_move,
        tip="" if round.start.computer or choices else _TIP,
        epilogue=tuple(filter(None, (*map(printable, report), *afterwards))),
    )


def _question(turn: Turn, board: Board) -> str:
    if turn.task == "answer":
        return "is it a draw?"
    if turn.task == "choose":
        return f"choose black (X) or white (O){', or lay two more' * (turn.laid == FIRST_STONES)}."
    stone = f"{STONES[board.current_player]} ({board.current_player})"
    return f"lay stone {len(board.played) + 1} of {turn.laid}, which is {stone}."


def _status(
    now: Situation[TicTacToeStart, TicTacToeState], options: TicTacToeOptions, board: Board
) -> Message:
    state, start, winner, turn = now.round.state, now.round.start, board.winner, turn_in(now.round)
    player = winner or state.current_player
    seat, mark = (
        now.seats[seats_in(now.round)[winner] if winner else turn.seat],
        options.marks[player],
    )
    shown = "" if mark == player else f" as {mark}"
    person = (
        seat.name if options.take_turns or (start.swap2 and not start.computer) else seat.person
    )
    because = " The other side made the line." if state.misere and state.winner else ""
    if now.round.moves and now.round.moves[-1][::2] == (CONCEDE, OUT_OF_TIME):
        shown += " on time"
    if winner and start.computer is None:
        praise = f" Well played, {person}." if person else ""
        return Message(f"{player} wins{shown}!{because}{praise}", "good")
    if winner and seat.player:
        return Message(f"{player} wins{shown}. You lose.", "bad")
    if winner:
        return Message(f"{player} wins{shown}. You win!", "good")
    if now.over:
        return Message("Draw. Nobody made a line." if state.game_over else "Draw, by agreement.")
    if seat.player:
        side = f" ({mark})" * (turn.task == "play")
        return Message(f"The computer{side} is thinking...")
    if now.advising:
        return Message("Thinking of a hint...")
    if turn.task != "play":
        whose = "Your" if seat.name == "you" else f"{seat.name}'s"
        return Message(f"{whose} turn: {_question(turn, board)}")
    whose = f": {person}'s turn" if person else ": your turn" if start.computer else ""
    return Message(f"{player} to move{f' as {STONES[player]}' if board.stones else shown}{whose}.")


def how_to_play(options: TicTacToeOptions) -> str:
    state = options.empty_board()
    run = f"exactly {state.connect}" if state.exact else f"{state.connect} or more"
    rules = (
        f"Take turns to mark a free square, X first. The first to have {run} in a row (across, "
        f"down or on a slant) {'loses' if state.misere else 'is the winner'}. "
        "A full board with no such line is a draw."
    )
    if state.renju:
        rules += (
            " But X needs exactly five, and otherwise may not make two open threes, two fours or "
            "more than five with one move. Such squares are marked with a cross."
        )
    if options.swap2:
        rules += (
            " First one player lays a black, a white and a black stone. The other takes a side, or "
            "lays a white and a black stone more and leaves the choice to the first."
        )
    return rules + " Whoever runs out of time loses." * bool(options.clock)
