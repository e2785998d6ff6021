"""Tic-tac-toe as `Match` runs it. The engine loads on first use, so the board shows sooner."""

from collections.abc import Mapping
from functools import reduce
from itertools import takewhile
from random import Random

from games.core.errors import InvalidMove, UnreadableMove
from games.core.record import Outcome
from games.core.review import Review
from games.core.round import Move
from games.core.rules import Dealer, Rules, Situation, parse_command, unknown_command
from games.core.seats import Player, Seat
from games.core.stopping import Stop
from games.core.view import Message, View
from games.core.wording import sentences, tr, trc
from games.tictactoe import view
from games.tictactoe.engine.clock import start_clock
from games.tictactoe.news import last_move
from games.tictactoe.notation import notation_for, parse_square, positions
from games.tictactoe.options import TicTacToeOptions, is_program
from games.tictactoe.start import (
    TicTacToeRound,
    TicTacToeStart,
    computer_in,
    is_over,
    opening_move,
    seats_in,
    squares_in,
    squares_played,
    turn_in,
    winning_mark,
)
from games.tictactoe.state import TicTacToeState, opponent
from games.tictactoe.stats import board_key
from games.tictactoe.view import Board

# Of the time for a move, what a review spends on judging one.
_REVIEW_SHARE = 0.5
# Of what is left on its clock, the most that the computer spends on a move, and the least time.
_CLOCK_SHARE, _LEAST_SECONDS = 0.05, 0.01
# What an answer may be typed as, besides its line and the first letter of that.
_ALSO = {"x": "black", "o": "white", "more": "two"}
_ANSWERS = {
    "black": ("choose", "X"),
    "white": ("choose", "O"),
    "two": ("choose", "two"),
    "yes": ("agree",),
    "no": ("decline",),
}


def level_player(level: str, seconds: float) -> Player:
    def move(round: TicTacToeRound, rng: Random, stop: Stop) -> Move:
        from games.tictactoe.engine.players import pick_square
        from games.tictactoe.engine.swap2 import opening_answer

        spare = max(round.seconds_left * _CLOCK_SHARE, _LEAST_SECONDS)
        clock = start_clock(round.state, min(seconds, spare), stop)
        if turn_in(round).task != "play":
            return opening_move(opening_answer(round.state, level, clock, rng))
        return ("mark", str(pick_square(round.state, level, clock, rng)))

    return move


class TicTacToeRules(Rules[TicTacToeStart, TicTacToeState, Board]):
    game = "tictactoe"
    start = TicTacToeStart
    first_seat_opens = True
    options: TicTacToeOptions

    def __init__(self, options: TicTacToeOptions, computer: Player | None = None) -> None:
        """`computer` takes the place of the level that the options name."""
        self.options = options
        drawn = trc("a column of the score", "drawn")
        if options.vs == "human":
            numbered = (tr("Player {number}", number=number) for number in (1, 2))
            first, second = numbered if options.take_turns or options.swap2 else ("X", "O")
            self.seats = (Seat("X", first), Seat("O", second))
        else:
            computer = computer or level_player(options.vs, options.think)
            self.seats = (
                Seat("you", trc("a column of the score", "you")),
                Seat("computer", trc("a column of the score", "computer"), computer),
            )
        self.columns = {**{seat.key: seat.label for seat in self.seats}, "drawn": drawn}
        self.how_to_play, self.time_control = view.how_to_play(options), options.time_control
        self.switches = (view.NUMBERS,) * view.is_five_in_a_row(options.empty_board())
        self.commands = {
            "/hint": tr("suggest a move, and say why"),
            "/undo": tr("take back the last move, or a restart"),
            "/redo": tr("play again what was taken back"),
            "/restart": tr("clear the board"),
            "/resign": tr("give this game up"),
            **({"/draw": tr("offer a draw")} if options.vs == "human" else {}),
            **dict.fromkeys(self.switches, tr("show or hide the number of each move")),
            "/moves": tr("write out the game so far"),
            "/review": tr("go through the game once it is over"),
        }

    def dealer(self, rng: Random) -> Dealer[TicTacToeStart, TicTacToeState]:
        return self._deal

    def _deal(self, previous: TicTacToeRound | None) -> TicTacToeStart:
        if self.options.vs == "human":
            computer = None
        elif self.options.play_as:
            computer = opponent(self.options.play_as)
        else:
            computer = "X" if previous and previous.start.computer == "O" else "O"
        swapped = bool(self.options.take_turns and previous and not previous.start.swapped)
        return TicTacToeStart.on(self.options.empty_board(), computer, swapped, self.options.swap2)

    def to_move(self, round: TicTacToeRound) -> str:
        return turn_in(round).seat

    def read(self, round: TicTacToeRound, line: str) -> Move:
        turn, typed = turn_in(round), line.lower().removeprefix("/")
        for answer, _ in view.choices_at(turn):
            if _ALSO.get(typed, typed) in (answer, answer[0]):
                return _ANSWERS[answer]
        if command := parse_command(line)[0]:
            raise unknown_command(command)
        # To play on is to decline a draw.
        due = turn_in(round.rewound(len(round.moves) - 1)) if turn.task == "answer" else turn
        if due.task == "choose" or due.seat != turn.seat:
            raise UnreadableMove(sentences(tr("Answer first."), view.how_to_answer(turn)))
        return ("mark", str(parse_square(round.state, line, self.options.rows_from)))

    def interject(self, round: TicTacToeRound, seat: str, command: str) -> Move | None:
        if command != "/draw":
            return super().interject(round, seat, command)
        if turn_in(round)[:2] == (seat, "answer"):
            return ("agree",)
        if ("offer", seat) in takewhile(lambda move: not squares_in(move), reversed(round.moves)):
            raise InvalidMove(tr("A draw has been offered already in this position."))
        return ("offer", seat)

    def apply(self, state: TicTacToeState, move: Move) -> TicTacToeState:
        match move:
            case ("mark", _, *_) | ("choose", "X" | "O" | "two", *_):
                return reduce(TicTacToeState.play, squares_in(move), state)
            case ("offer", "X" | "O") | ("agree" | "decline",):
                return state
        raise UnreadableMove(tr("That is not a tic-tac-toe move."))

    def describe(self, round: TicTacToeRound, seats: Mapping[str, Seat]) -> Message:
        return Message(last_move(round, seats, notation_for(round.state, self.options.rows_from)))

    def outcome(self, round: TicTacToeRound) -> Outcome | None:
        if not is_over(round):
            return None
        mark = winning_mark(round)
        point = seats_in(round)[mark] if mark else "drawn"
        credits = tuple(
            "drawn" if not mark else "won" if seat.key == point else "lost"
            for seat in self.seats
            if not seat.player
        )
        result = credits[0] if round.start.computer else mark or "drawn"
        rival = self.options.rival if is_program(self.options.vs) else self.options.vs
        return Outcome(result, credits, point, rival, board_key(round.state), round.helped)

    def view(self, now: Situation[TicTacToeStart, TicTacToeState]) -> View[Board]:
        return view.view(now, self.options, "/review" in self.commands)

    def tell(self, round: TicTacToeRound, command: str) -> Message | None:
        if command != "/moves":
            return None
        names = notation_for(round.state, self.options.rows_from)
        return Message(names.move_string(squares_played(round)) or tr("No moves yet."))

    def review(
        self, round: TicTacToeRound, seats: Mapping[str, Seat]
    ) -> Review[TicTacToeStart, TicTacToeState, Board]:
        from games.tictactoe.review.stepping import TicTacToeReview
        from games.tictactoe.review.transcript import transcript_of

        if not (game := transcript_of(round, seats, self.options.rival)).squares:
            raise InvalidMove(tr("There is no move to review."))
        seconds = self.options.think * _REVIEW_SHARE
        return TicTacToeReview(game, self.options, seconds, computer_in(round), round)

    def wants_advice(self, line: str) -> bool:
        return parse_command(line)[0] == "/hint"

    def advise(self, round: TicTacToeRound, stop: Stop) -> Message:
        from games.tictactoe.review.coaching import advice

        return advice(round.state, turn_in(round), self.options, stop)

    def takeaway(self, round: TicTacToeRound, stop: Stop) -> str:
        from games.tictactoe.review.coaching import lesson

        return lesson(positions(round.states[0], squares_played(round)), self.options, stop)
