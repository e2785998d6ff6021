"""Tic-tac-toe as `Match` runs it. The engine loads on first use, so the board shows sooner."""

from collections.abc import Mapping
from random import Random

from games.core.errors import InvalidMove, UnreadableMove
from games.core.record import Outcome
from games.core.review import Review
from games.core.round import Move
from games.core.rules import Dealer, Rules, Situation, parse_command, unknown_command
from games.core.seats import Player, Seat
from games.core.stopping import Stop
from games.core.view import Message, View
from games.tictactoe import view
from games.tictactoe.engine.clock import start_clock
from games.tictactoe.notation import move_string, parse_square, square_name
from games.tictactoe.options import TicTacToeOptions, is_program
from games.tictactoe.start import TicTacToeRound, TicTacToeStart, squares_played, winning_mark
from games.tictactoe.state import TicTacToeState, opponent
from games.tictactoe.stats import board_key
from games.tictactoe.view import Board

# Of the time for a move, what a review spends on judging one.
_REVIEW_SHARE = 0.5


def level_player(level: str, seconds: float) -> Player:
    def move(round: TicTacToeRound, rng: Random, stop: Stop) -> Move:
        from games.tictactoe.engine.players import pick_square

        clock = start_clock(round.state, seconds, stop)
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
        if options.vs == "human":
            first, second = ("Player 1", "Player 2") if options.take_turns else ("X", "O")
            self.seats = (Seat("X", first), Seat("O", second))
            self.columns = {"X": first, "O": second, "drawn": "drawn"}
        else:
            computer = computer or level_player(options.vs, options.think)
            self.seats = (Seat("you", "you"), Seat("computer", "the computer", computer))
            self.columns = {"you": "you", "computer": "computer", "drawn": "drawn"}
        self.how_to_play = view.how_to_play(options.empty_board())
        self.commands = {
            "/hint": "suggest a move, and say why",
            "/undo": "take back the last move, or a restart",
            "/redo": "play again what was taken back",
            "/restart": "clear the board",
            "/resign": "give this game up",
            "/moves": "write out the game so far",
            "/review": "go through the game once it is over",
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
        return TicTacToeStart.on(self.options.empty_board(), computer, swapped)

    def to_move(self, round: TicTacToeRound) -> str:
        return round.start.seat_of(round.state.current_player)

    def read(self, round: TicTacToeRound, line: str) -> Move:
        if command := parse_command(line)[0]:
            raise unknown_command(command)
        return ("mark", str(parse_square(round.state, line)))

    def apply(self, state: TicTacToeState, move: Move) -> TicTacToeState:
        match move:
            case ("mark", square):
                return state.play(int(square))
        raise UnreadableMove("That is not a tic-tac-toe move.")

    def describe(self, round: TicTacToeRound, seats: Mapping[str, Seat]) -> Message:
        mark = round.states[-2].current_player
        seat = seats[round.start.seat_of(mark)]
        name = "The computer" if seat.player else seat.person or mark
        return Message(f"{name} took {square_name(round.state, squares_played(round)[-1])}.")

    def outcome(self, round: TicTacToeRound) -> Outcome | None:
        if not (round.state.game_over or round.concession):
            return None
        mark = winning_mark(round)
        point = round.start.seat_of(mark) if mark else "drawn"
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
        return Message(move_string(round.state, squares_played(round)) or "No moves yet.")

    def review(
        self, round: TicTacToeRound, seats: Mapping[str, Seat]
    ) -> Review[TicTacToeStart, TicTacToeState, Board]:
        from games.tictactoe.review.stepping import TicTacToeReview
        from games.tictactoe.review.transcript import transcript_of

        if not (game := transcript_of(round, seats, self.options.rival)).squares:
            raise InvalidMove("There is no move to review.")
        seconds = self.options.think * _REVIEW_SHARE
        return TicTacToeReview(game, self.options, seconds, round.start.computer, round)

    def wants_advice(self, line: str) -> bool:
        return parse_command(line)[0] == "/hint"

    def advise(self, round: TicTacToeRound, stop: Stop) -> Message:
        from games.tictactoe.review.coaching import advice

        return advice(round.state, self.options.think, stop)

    def takeaway(self, round: TicTacToeRound, stop: Stop) -> str:
        from games.tictactoe.review.coaching import lesson

        return lesson(round.states[: len(squares_played(round)) + 1], self.options.think, stop)
