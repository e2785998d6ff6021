"""The review of a game: a place in it that can be moved, and the verdicts as they come."""

from collections.abc import Iterator

from games.core.errors import InvalidMove
from games.core.review import Review
from games.core.round import Round
from games.core.stopping import Stop, never
from games.core.text import shorten
from games.core.view import Message, Tone, View
from games.tictactoe.notation import square_label, square_name
from games.tictactoe.options import TicTacToeOptions
from games.tictactoe.review import commentary
from games.tictactoe.review.transcript import Transcript
from games.tictactoe.review.verdicts import MoveReview, review_moves
from games.tictactoe.start import TicTacToeRound, TicTacToeStart
from games.tictactoe.state import TicTacToeState, opponent
from games.tictactoe.stats import board_key, board_label
from games.tictactoe.view import Board, Judged, ReviewView, board_of

_COMMANDS = {
    "/next": "the next move; so does an empty line",
    "/back": "the move before",
    "/go N": "move N, or 0 for the empty board; so does N alone",
    "/mistake": "the next mistake; /mistake back, the one before",
    "/list": "every mistake",
    "/retry": "play on, with another try at this move",
    "/play": "play on from this position",
}


class TicTacToeReview(Review[TicTacToeStart, TicTacToeState, Board]):
    how_to_play = (
        "Each move has a verdict, which is either proven or the computer's opinion. After a "
        "mistake, stars mark the better square, and x1, o2, x3 the forced win that follows."
    )

    def __init__(
        self,
        game: Transcript,
        options: TicTacToeOptions,
        seconds: float,
        computer: str | None = None,
        origin: TicTacToeRound | None = None,
    ) -> None:
        """To play on, the `computer` keeps its mark if it had one. /done leads to `origin`."""
        self.game = game
        self.commands = _COMMANDS | ({"/done": "back to the game"} if origin else {})
        # From the last move back, in the order that they are judged.
        self._found: list[MoveReview] = []
        self._states, self._options, self._seconds = game.states(), options, seconds
        self._computer, self._origin = computer, origin
        self._at = len(game.squares)
        # It opens on the last position with a summary, from which the next move is the first.
        self._is_opening, self._is_listing = True, False
        self._judging: Iterator[MoveReview] = iter(())
        self._stop: Stop = never

    @property
    def verdicts(self) -> list[MoveReview]:
        return self._found[::-1]

    @property
    def is_judged(self) -> bool:
        return len(self._found) == len(self.game.squares)

    def judge(self, stop: Stop) -> MoveReview:
        """One search runs through the whole game. If it is stopped, another takes up the rest."""
        self._stop, rest = stop, self._states[: len(self._states) - len(self._found)]
        while (finding := next(self._judging, None)) is None or finding.number != len(rest) - 1:
            self._judging = review_moves(rest, self._seconds, lambda: self._stop())
        return finding

    def take(self, finding: MoveReview) -> None:
        self._found.append(finding)

    def act(self, line: str) -> TicTacToeRound | None:
        here, last = 0 if self._is_opening else self._at, len(self.game.squares)
        match line.lower().removeprefix("/").split():
            case [] | ["next"]:
                self._go(min(here + 1, last))
            case ["back"]:
                self._go(max(self._at - 1, 0))
            case ["go", number] | [number] if number.isdecimal():
                if int(number) > last:
                    raise InvalidMove(f"The moves go from 1 to {last}.")
                self._go(int(number))
            case ["mistake"]:
                self._go(next((n for n in self._faults() if n > here), self._faults()[0]))
            case ["mistake", "back"]:
                self._go(max((n for n in self._faults() if n < here), default=self._faults()[-1]))
            case ["list"]:
                self._is_listing = True
            case ["play"]:
                return self._round_after(self._at)
            case ["retry"]:
                return self._round_after(max(self._at - 1, 0))
            case ["done"] if self._origin:
                return self._origin
            case _:
                raise InvalidMove(f"There is no '{shorten(line, 20)}' in a review. {self._how_to}")
        return None

    def view(self) -> View[Board]:
        game, at, state = self.game, self._at, self._states[self._at]
        by_number = {move.number: move for move in self._found}
        shown = None if self._is_opening else by_number.get(at)
        review = ReviewView(
            at,
            tuple(self._judged(n, by_number.get(n)) for n in range(1, len(self._states))),
            shown.punishment if shown else (),
            self._origin is not None,
        )
        better = shown.better if shown and commentary.is_fault(shown) else None
        faulty = [move for move in self.verdicts if commentary.is_fault(move)]
        counts = (f"{mark}: {sum(move.player == mark for move in faulty)}" for mark in "XO")
        players = (
            f"{mark} is {shorten(name, 24)}"
            for mark, name in sorted(game.players.items(), reverse=True)
        )
        listed = faulty if self._is_listing else ()
        return View(
            title="Review",
            subtitle=", ".join((board_label(board_key(state)), *players)),
            status=Message(self._status(by_number.get(at))),
            message=self._message(shown),
            score=f"mistakes by {', '.join(counts)}",
            board=board_of(state, self._options, game.squares[:at], better)._replace(review=review),
            over=False,
            prompt="Review",
            how_to=self._how_to,
            epilogue=tuple(commentary.on_move(game.empty, move) for move in listed),
        )

    @property
    def _how_to(self) -> str:
        leave = "/done" if self._origin else "/quit"
        return f"Type Enter, a move's number, /back, /mistake, /retry, /play or {leave}."

    def _judged(self, number: int, move: MoveReview | None) -> Judged:
        label = square_label(self.game.empty, self.game.squares[number - 1])
        if move is None:
            return Judged(label)
        return Judged(label, move.verdict, move.proven, move.balance, move.value is not None)

    def _status(self, move: MoveReview | None) -> str:
        last = len(self.game.squares)
        place = f"Move {self._at} of {last}." if self._at else "Before the first move."
        if not self.is_judged:
            return f"{place} Judging: {len(self._found)} of {last} done..."
        return f"{place} {commentary.standing(move, self._states[self._at])}" if move else place

    def _message(self, move: MoveReview | None) -> Message:
        game, at = self.game, self._at
        if self._is_opening:
            summary = commentary.faults(self.verdicts) if self.is_judged else ""
            return Message(" ".join(filter(None, (commentary.ending(game), summary, game.note))))
        if move:
            tone: Tone = "bad" if commentary.is_fault(move) else "info"
            return Message(commentary.on_move(game.empty, move), tone)
        if not at:
            return Message()
        played = square_name(game.empty, game.squares[at - 1])
        return Message(f"Move {at}: {self._states[at - 1].current_player} played {played}.")

    def _go(self, number: int) -> None:
        self._at, self._is_opening, self._is_listing = number, False, False

    def _faults(self) -> list[int]:
        if not (numbers := [move.number for move in self.verdicts if commentary.is_fault(move)]):
            raise InvalidMove(f"No mistake was found{'' if self.is_judged else ' so far'}.")
        return numbers

    def _round_after(self, count: int) -> TicTacToeRound:
        if (state := self._states[count]).game_over:
            raise InvalidMove("The game is over here. Step back first.")
        computer = self._computer or opponent(state.current_player)
        swapped = bool(self._origin and self._origin.start.swapped)
        start = TicTacToeStart.on(state, None if self._options.vs == "human" else computer, swapped)
        moves = tuple(("mark", str(square)) for square in self.game.squares[:count])
        return Round(start, moves, self._states[: count + 1], helped=True)
