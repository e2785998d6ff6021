"""What there is to see and to say in a game of tic-tac-toe."""

from collections.abc import Sequence
from typing import NamedTuple

from games.core.round import OUT_OF_TIME
from games.core.rules import Situation
from games.core.text import printable
from games.core.view import Message, View
from games.core.wording import (
    Mention,
    advice,
    full_stop,
    labelled,
    listed,
    one_of,
    sentences,
    tr,
    trc,
)
from games.tictactoe.engine.ladder import suggestion
from games.tictactoe.notation import Notation, notation_for
from games.tictactoe.options import NAMED_LEVELS, TicTacToeOptions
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

TITLE, FIVE_TITLE = tr("Tic-tac-toe"), tr("Five in a row")
NUMBERS = "/numbers"
_LEVELS = one_of((tr("1 to 8"), *NAMED_LEVELS))
_TIP = tr("To play the computer: {level}.", level=Mention("vs", _LEVELS))
# Other front ends have a key or a button for it.
_REVIEW_OFFER = advice(tr("Type /review to go through the game."))


class Judged(NamedTuple):
    """A move in a review. Until it has been judged, it has only its label."""

    label: str
    verdict: str = ""
    proven: bool = False
    # Who stands better after it, from -1 for O to 1 for X, and whether that is proven.
    balance: float | None = None
    settled: bool = False
    # The verdict in words.
    about: str = ""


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


_SIDES = (Choice("black", tr("Take black (X)")), Choice("white", tr("Take white (O)")))
_TWO_MORE = Choice("two", trc("stones", "Lay two more"))
_ANSWERS = (
    Choice("yes", tr("Agree to a draw")),
    Choice("no", trc("go on with the game", "Play on")),
)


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


def how_to_answer(turn: Turn) -> str:
    """The answers are typed in English, so each is given with its meaning."""
    lines = {choice.line: choice.line for choice in choices_at(turn)}
    if turn.task == "answer":
        return tr("Type {yes} to agree to a draw, or {no} to play on.", **lines)
    if _TWO_MORE.line in lines:
        return tr("Type {black} for X, {white} for O, or {two} for two more stones.", **lines)
    return tr("Type {black} for X, or {white} for O.", **lines)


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
    against = trc("the rival is a label, such as: level 3", "against {rival}", rival=options.rival)
    rules = (
        board_label(board_key(state)),
        tr("swap2") if round.start.swap2 else "",
        against if round.start.computer else tr("two players"),
    )
    turn = turn_in(round)
    choices = choices_at(turn) if now.to_move else ()
    board = board._replace(winner=winning_mark(round), choices=choices)
    offer = _REVIEW_OFFER if has_review and board.played else ""
    afterwards = (suggestion(options.vs, now.run), offer, now.takeaway) if now.over else ()
    title = FIVE_TITLE if is_five_in_a_row(state) else TITLE
    # A bot's own words, and what is known of its failure.
    report = [line for seat in now.seats.values() for line in getattr(seat.player, "report", ())]
    return now.view(title, listed(rules), _status(now, options, board), board)._replace(
        prompt=trc("a prompt: a noun", "Answer")
        if choices
        else tr("Move for {player}", player=state.current_player),
        how_to=how_to_answer(turn) if choices else board.notation.how_to_move,
        tip="" if round.start.computer or choices else _TIP,
        epilogue=tuple(filter(None, (*map(printable, report), *afterwards))),
    )


def _question(turn: Turn, board: Board) -> str:
    """To follow whose turn it is, after a colon."""
    if turn.task == "answer":
        return tr("is it a draw?")
    if turn.task == "choose" and turn.laid == FIRST_STONES:
        return tr("choose black (X) or white (O), or lay two more.")
    if turn.task == "choose":
        return tr("choose black (X) or white (O).")
    stone = {"number": len(board.played) + 1, "total": turn.laid}
    if board.current_player == "X":
        return tr("lay stone {number} of {total}, which is black (X).", **stone)
    return tr("lay stone {number} of {total}, which is white (O).", **stone)


def _wins(player: str, mark: str, on_time: bool) -> str:
    if on_time and mark != player:
        return tr("{player} wins as {mark} on time", player=player, mark=mark)
    if on_time:
        return tr("{player} wins on time", player=player)
    if mark != player:
        return tr("{player} wins as {mark}", player=player, mark=mark)
    return tr("{player} wins", player=player)


def _to_move(board: Board) -> str:
    player = board.current_player
    if board.stones:
        return tr("X to move as black") if player == "X" else tr("O to move as white")
    if board.marks[player] != player:
        return tr("{player} to move as {mark}", player=player, mark=board.marks[player])
    return tr("{player} to move", player=player)


def _status(
    now: Situation[TicTacToeStart, TicTacToeState], options: TicTacToeOptions, board: Board
) -> Message:
    state, start, winner, turn = now.round.state, now.round.start, board.winner, turn_in(now.round)
    seat = now.seats[seats_in(now.round)[winner] if winner else turn.seat]
    person = (
        seat.name if options.take_turns or (start.swap2 and not start.computer) else seat.person
    )
    if winner:
        conceded = now.round.concession
        wins = _wins(winner, board.marks[winner], bool(conceded and conceded.reason == OUT_OF_TIME))
        if seat.player:
            return Message(sentences(full_stop(wins), tr("You lose.")), "bad")
        if start.computer:
            return Message(sentences(full_stop(wins), tr("You win!")), "good")
        cheer = trc("a few words, as an exclamation", "{words}!", words=wins)
        because = tr("The other side made the line.") if state.misere and state.winner else ""
        praise = person and tr("Well played, {name}.", name=person)
        return Message(sentences(cheer, because, praise), "good")
    if now.over:
        return Message(
            tr("Draw. Nobody made a line.") if state.game_over else tr("Draw, by agreement.")
        )
    if seat.player and turn.task == "play":
        mark = board.marks[state.current_player]
        return Message(tr("The computer ({mark}) is thinking...", mark=mark))
    if seat.player:
        return Message(tr("The computer is thinking..."))
    if now.advising:
        return Message(tr("Thinking of a hint..."))
    whose = tr("{name}'s turn", name=seat.name)
    if turn.task != "play":
        return Message(labelled(tr("Your turn") if seat.is_you else whose, _question(turn, board)))
    if person or start.computer:
        return Message(full_stop(labelled(_to_move(board), whose if person else tr("your turn"))))
    return Message(full_stop(_to_move(board)))


def how_to_play(options: TicTacToeOptions) -> str:
    state = options.empty_board()
    if state.exact:
        aim = tr(
            "The first to have exactly {length} in a row (across, down or on a slant) "
            "is the winner.",
            length=state.connect,
        )
    elif state.misere:
        aim = tr(
            "The first to have {length} or more in a row (across, down or on a slant) loses.",
            length=state.connect,
        )
    else:
        aim = tr(
            "The first to have {length} or more in a row (across, down or on a slant) "
            "is the winner.",
            length=state.connect,
        )
    renju = tr(
        "But X needs exactly five, and otherwise may not make two open threes, two fours or "
        "more than five with one move. Such squares are marked with a cross."
    )
    swap2 = tr(
        "First one player lays a black, a white and a black stone. The other takes a side, or "
        "lays a white and a black stone more and leaves the choice to the first."
    )
    return sentences(
        tr("Take turns to mark a free square, X first."),
        aim,
        tr("A full board with no such line is a draw."),
        renju if state.renju else "",
        swap2 if options.swap2 else "",
        tr("Whoever runs out of time loses.") if options.clock else "",
    )
