"""Finding a game that has been played, and opening its review."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from games.app.game import AnyGame
from games.app.machine import Machine
from games.app.matches import begin
from games.core.errors import Damaged, InvalidOption, NothingToPlay
from games.core.match import AnyMatch, Match
from games.store.journal import Journal
from games.tictactoe.options import TicTacToeOptions, is_program, rival_name
from games.tictactoe.review.stepping import TicTacToeReview
from games.tictactoe.review.transcript import Transcript, transcript_of
from games.tictactoe.rules import TicTacToeRules

# For judging each move.
SECONDS = 0.5


class PastGame(NamedTuple):
    game: Transcript
    # How many games its file holds.
    among: int = 1
    # Whom to play on against, and the mark that the computer had.
    rival: str = "hard"
    computer: str | None = None
    take_turns: bool = False

    @property
    def options(self) -> TicTacToeOptions:
        board = self.game.empty
        return TicTacToeOptions(
            self.rival,
            take_turns=self.take_turns,
            size=f"{board.rows}x{board.cols}",
            connect=board.connect,
            misere=board.misere,
            exact=board.exact,
        )

    def review(self, seconds: float = SECONDS) -> TicTacToeReview:
        if not self.game.squares:
            raise InvalidOption("There is no move to review.")
        return TicTacToeReview(self.game, self.options, seconds, self.computer)


def last_game(machine: Machine, names: Sequence[str]) -> PastGame:
    journal = Journal(machine.database, names)
    try:
        if not (saved := journal.read_last(TicTacToeRules.game)):
            whose = f" by {journal.names[0]}" if journal.names else ""
            raise NothingToPlay(f"Nothing to review: no tic-tac-toe has been played{whose} yet.")
        rival = str(saved.options.get("vs", "human"))
        # Saved data never starts a program.
        level = "hard" if is_program(rival) else rival
        rules = TicTacToeRules(TicTacToeOptions(vs=level))
        match = Match(rules, Random(), saved=saved, names=journal.names)
    except (Damaged, InvalidOption) as damage:
        raise Damaged(f"The last game is damaged: {str(damage).rstrip('.')}.") from None
    game = transcript_of(match.round, match.seats, rival_name(rival))
    take_turns = level == "human" and bool(saved.options.get("take_turns"))
    return PastGame(game, rival=level, computer=match.round.start.computer, take_turns=take_turns)


def open_review(
    game: AnyGame,
    past: PastGame,
    machine: Machine,
    names: Sequence[str],
    review: TicTacToeReview | None = None,
) -> AnyMatch:
    """A match that opens on the review, and is saved if it is played on."""
    match = begin(game.rules(past.options, machine, names), Journal(machine.database, names))
    match.begin_review(review or past.review())
    return match
