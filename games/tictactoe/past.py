"""Finding the games that have been played, and opening a review of one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from random import Random
from typing import Any, NamedTuple

from games.app.game import AnyGame
from games.app.machine import Machine
from games.app.matches import begin
from games.core.errors import Damaged, GamesError, InvalidOption, NothingToPlay
from games.core.match import AnyMatch, Match
from games.core.record import Record
from games.core.round import Round
from games.core.wording import tr, trc
from games.store.journal import Journal, finished_games
from games.tictactoe.options import TicTacToeOptions, is_program, rival_name
from games.tictactoe.review.stepping import TicTacToeReview
from games.tictactoe.review.transcript import Transcript, transcript_of
from games.tictactoe.rules import TicTacToeRules
from games.tictactoe.start import TicTacToeStart, computer_in, seats_in, squares_in, winning_mark
from games.tictactoe.stats import board_key, board_label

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
    rows_from: str | None = None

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
            renju=board.renju,
            rows_from=self.rows_from,
        )

    def review(self, seconds: float = SECONDS) -> TicTacToeReview:
        if not self.game.squares:
            raise InvalidOption(tr("There is no move to review."))
        return TicTacToeReview(self.game, self.options, seconds, self.computer)


def stored_game(machine: Machine, names: Sequence[str], row: int | None = None) -> PastGame:
    """The one in this row, or else these people's last."""
    journal, name = Journal(machine.database, names), TicTacToeRules.game
    try:
        saved = journal.read_last(name) if row is None else journal.read(name, row)
        if not saved and row is not None:
            raise GamesError(tr("No game of tic-tac-toe has the number {number}.", number=row))
        if not saved:
            raise NothingToPlay(
                tr(
                    "Nothing to review: no tic-tac-toe has been played by {name} yet.",
                    name=journal.names[0],
                )
                if journal.names
                else tr("Nothing to review: no tic-tac-toe has been played yet.")
            )
        rival = str(saved.options.get("vs", "human"))
        # Saved data never starts a program.
        level = "hard" if is_program(rival) else rival
        rules = TicTacToeRules(TicTacToeOptions(vs=level))
        match = Match(rules, Random(), saved=saved, names=_people(saved, journal.names))
    except (Damaged, InvalidOption) as error:
        damage = str(error) if isinstance(error, Damaged) else tr("its options are impossible")
        raise Damaged(
            tr("The last game is damaged: {damage}.", damage=damage)
            if row is None
            else tr("Game {number} is damaged: {damage}.", number=row, damage=damage)
        ) from None
    game = transcript_of(match.round, match.seats, rival_name(rival))
    take_turns = level == "human" and bool(saved.options.get("take_turns"))
    return PastGame(game, rival=level, computer=computer_in(match.round), take_turns=take_turns)


def past_games(machine: Machine, names: Sequence[str], limit: int = -1) -> list[dict[str, Any]]:
    """The finished ones as JSON values, newest first. To list a game, its last position will do."""
    listed = []
    for row, time, people, saved in finished_games(machine.database, "tictactoe", names, limit):
        with suppress(ValueError, LookupError, TypeError):  # It is damaged.
            start = TicTacToeStart.from_facts(saved.facts)
            squares = [square for move in saved.moves for square in squares_in(move)]
            marks, empty = (
                {square: "XO"[at % 2] for at, square in enumerate(squares)},
                start.state(),
            )
            board = tuple(marks.get(square, "") for square in range(1, len(empty.board) + 1))
            round = Round(start, tuple(saved.moves), (replace(empty, board=board),))
            seats = ("you",) if start.computer else ("X", "O")
            sitting = dict(zip(seats, _people(saved, people), strict=False))
            sitting["computer"] = rival_name(str(saved.options.get("vs")))
            heading = {
                "id": row,
                "finished": datetime.fromtimestamp(time).astimezone().isoformat(timespec="seconds"),
                "players": [sitting.get(seat) or None for seat in seats_in(round).values()],
                "board": board_label(board_key(empty)),
                "winner": winning_mark(round),
            }
            listed += [heading] * bool(squares)
    return listed


def in_words(listed: dict[str, Any]) -> tuple[str, str, str]:
    """When it ended, who played, and the result."""
    x, o = (name or mark for name, mark in zip(listed["players"], "XO", strict=True))
    result = (
        tr("{player} won", player=listed["winner"])
        if listed["winner"]
        else trc("a game's result", "drawn")
    )
    return listed["finished"][:16].replace("T", " "), against(x, o), result


def against(x: str, o: str) -> str:
    return trc("each is a name or a label, such as: level 3", "{x} against {o}", x=x, o=o)


def _people(saved: Record, names: Sequence[str]) -> Sequence[str]:
    """By seat. A game by link counts for one player, and has both names among its facts."""
    match saved.facts.get("names"):
        case [str(first), str(second)]:
            return first, second
    return names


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
