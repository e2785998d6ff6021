"""The review of a game: a place in it that can be moved, and the verdicts as they come."""

from games.core.errors import InvalidMove
from games.core.review import Review, Shelf
from games.core.round import Round
from games.core.stopping import Stop
from games.core.text import shorten
from games.core.view import Message, Tone, View
from games.core.wording import Mention, labelled, listed, sentences, tr, trc
from games.tictactoe.notation import notation_for
from games.tictactoe.options import TicTacToeOptions
from games.tictactoe.review import commentary
from games.tictactoe.review.findings import Finding, Findings
from games.tictactoe.review.transcript import Transcript
from games.tictactoe.review.verdicts import MoveReview
from games.tictactoe.start import TicTacToeRound, TicTacToeStart, is_over, squares_played
from games.tictactoe.state import TicTacToeState, opponent
from games.tictactoe.stats import board_key, board_label
from games.tictactoe.view import NUMBERS, Board, Judged, ReviewView, board_of, is_five_in_a_row

_COMMANDS = {
    "/next": tr("the next move; so does an empty line"),
    "/back": tr("the move before"),
    "/go N": tr("move N, or 0 for the empty board; so does N alone"),
    "/mistake": tr(
        "the next mistake; {command}, the one before", command=Mention("/mistake", "back")
    ),
    "/list": tr("every mistake"),
    "/retry": tr("play on, with another try at this move"),
    "/play": tr("play on from this position"),
}


class TicTacToeReview(Review[TicTacToeStart, TicTacToeState, Board]):
    how_to_play = tr(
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
        self.commands = _COMMANDS | ({"/done": tr("back to the game")} if origin else {})
        if is_five_in_a_row(game.empty):
            self.commands = {**self.commands, NUMBERS: tr("show or hide the number of each move")}
        self.findings, self.names = (
            Findings(game, seconds),
            notation_for(game.empty, options.rows_from),
        )
        self._states, self._options = game.states(), options
        self._computer, self._origin = computer, origin
        self._at = len(game.squares)
        # It opens on the last position with a summary, from which the next move is the first.
        self._is_opening, self._is_listing = True, False

    @property
    def verdicts(self) -> list[MoveReview]:
        return self.findings.shown[::-1]

    @property
    def is_judged(self) -> bool:
        return len(self.findings.shown) == len(self.game.squares)

    @property
    def place(self) -> str:
        return "" if self._is_opening else f"/go {self._at}"

    def keep_on(self, shelf: Shelf) -> None:
        self.findings.keep_on(shelf)

    def judge(self, stop: Stop) -> Finding:
        return self.findings.judge(stop)

    def take(self, finding: Finding) -> None:
        self.findings.take(finding)

    def act(self, line: str) -> TicTacToeRound | None:
        here, last = 0 if self._is_opening else self._at, len(self.game.squares)
        match line.lower().removeprefix("/").split():
            case [] | ["next"]:
                self._go(min(here + 1, last))
            case ["back"]:
                self._go(max(self._at - 1, 0))
            case ["go", number] | [number] if number.isdecimal():
                if int(number) > last:
                    raise InvalidMove(tr("The moves go from 1 to {last}.", last=last))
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
                # Against the computer, the move to try again is one's own.
                count = max(self._at - 1, 0)
                is_computers = self._computer == self._states[count].current_player
                return self._round_after(max(count - is_computers, 0))
            case ["done"] if self._origin:
                return self._origin
            case _:
                unknown = tr("There is no '{text}' in a review.", text=shorten(line, 20))
                raise InvalidMove(sentences(unknown, self._how_to))
        return None

    def view(self) -> View[Board]:
        game, at, state = self.game, self._at, self._states[self._at]
        by_number = {move.number: move for move in self.findings.shown}
        shown = None if self._is_opening else by_number.get(at)
        review = ReviewView(
            at,
            tuple(self._judged(n, by_number.get(n)) for n in range(1, len(self._states))),
            shown.punishment if shown else (),
            self._origin is not None,
        )
        better = shown.better if shown and (commentary.is_fault(shown) or shown.analyst) else None
        faulty = [move for move in self.verdicts if commentary.is_fault(move)]
        counts = (labelled(mark, sum(move.player == mark for move in faulty)) for mark in "XO")
        players = (
            trc(
                "who has a mark: a name, or a label such as: level 3",
                "{player} is {name}",
                player=mark,
                name=shorten(name, 24),
            )
            for mark, name in sorted(game.players.items(), reverse=True)
        )
        told = faulty if self._is_listing else ()
        return View(
            title=trc("a noun: going through a finished game", "Review"),
            subtitle=listed((board_label(board_key(state)), *players)),
            status=Message(self._status(by_number.get(at))),
            message=self._message(shown),
            score=trc(
                "the counts are as in X: 1, O: 2", "mistakes by {counts}", counts=listed(counts)
            ),
            board=board_of(state, self._options, game.squares[:at], better)._replace(review=review),
            over=False,
            prompt=trc("a noun: going through a finished game", "Review"),
            how_to=self._how_to,
            epilogue=tuple(commentary.on_move(game, self.names, move) for move in told),
        )

    @property
    def _how_to(self) -> str:
        leave = "/done" if self._origin else "/quit"
        return tr(
            "Type Enter, a move's number, /back, /mistake, /retry, /play or {command}.",
            command=leave,
        )

    def _judged(self, number: int, move: MoveReview | None) -> Judged:
        label = self.names.label(self.game.squares[number - 1])
        if move is None:
            return Judged(label)
        about = commentary.verdict(self.game, move)
        return Judged(label, move.verdict, move.proven, move.balance, move.value is not None, about)

    def _status(self, move: MoveReview | None) -> str:
        last = len(self.game.squares)
        at, done = self._at, len(self.findings.shown)
        place = (
            tr("Move {number} of {last}.", number=at, last=last)
            if at
            else tr("Before the first move.")
        )
        if not self.is_judged:
            return sentences(place, tr("Judging: {done} of {total} done...", done=done, total=last))
        return sentences(place, commentary.standing(move, self._states[at])) if move else place

    def _message(self, move: MoveReview | None) -> Message:
        game, at = self.game, self._at
        if self._is_opening:
            summary = commentary.faults(self.verdicts) if self.is_judged else ""
            return Message(
                sentences(commentary.ending(game), summary, game.note, self.findings.note)
            )
        if move:
            tone: Tone = "bad" if commentary.is_fault(move) else "info"
            return Message(commentary.on_move(game, self.names, move), tone)
        if not at:
            return Message()
        player, square = self._states[at - 1].current_player, self.names.name(game.squares[at - 1])
        return Message(
            tr("Move {number}: {player} played {square}.", number=at, player=player, square=square)
        )

    def _go(self, number: int) -> None:
        self._at, self._is_opening, self._is_listing = number, False, False

    def _faults(self) -> list[int]:
        if not (numbers := [move.number for move in self.verdicts if commentary.is_fault(move)]):
            raise InvalidMove(
                tr("No mistake was found.")
                if self.is_judged
                else tr("No mistake was found so far.")
            )
        return numbers

    def _round_after(self, count: int) -> TicTacToeRound:
        state, origin = self._states[count], self._origin
        if state.game_over:
            raise InvalidMove(tr("The game is over here. Step back first."))
        if origin and origin.states[0] != self.game.empty:
            raise InvalidMove(tr("To play on, first choose this game's board and rules."))
        if origin and squares_played(origin) and not is_over(origin):
            raise InvalidMove(
                tr("To play on, first finish or reset the game that you are playing.")
            )
        computer = self._computer or opponent(state.current_player)
        computer = "" if self._options.vs == "human" else computer
        if computer == state.current_player and _is_decided(state):
            raise InvalidMove(tr("The computer would end the game at once. Step back first."))
        start = TicTacToeStart.on(state, computer or None, bool(origin and origin.start.swapped))
        moves = tuple(("mark", str(square)) for square in self.game.squares[:count])
        return Round(start, moves, self._states[: count + 1], helped=True)


def _is_decided(state: TicTacToeState) -> bool:
    """Whether the player to move can win, or has no move that leaves the other one."""
    endings = [state.play(square) for square in state.free_squares]
    return any(each.winner == state.current_player for each in endings) or all(
        each.game_over for each in endings
    )
