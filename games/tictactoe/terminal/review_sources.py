"""The game that `games review` is asked for: in a file, in its argument, or in the store."""

import os.path
from random import Random
from typing import NamedTuple

from games.core.errors import Damaged, InvalidOption, NothingToPlay
from games.core.match import Match
from games.store.journal import Journal
from games.tictactoe.notation import split_moves
from games.tictactoe.options import TicTacToeOptions, is_program, rival_name
from games.tictactoe.review.records import files
from games.tictactoe.review.records.draft import BadRecord, BoardSpec, Draft
from games.tictactoe.review.transcript import Transcript, transcript_of
from games.tictactoe.rules import TicTacToeRules


class Found(NamedTuple):
    game: Transcript
    # How many games its file holds.
    among: int = 1
    # Whom to play on against, and the mark that the computer had.
    rival: str = "hard"
    computer: str | None = None


def find(written: str, asked: BoardSpec, number: int, journal: Journal) -> Found:
    if _is_file(written):
        game, count = files.read(written, asked, number)
        others = f"This is game {number} of {count}; --game N picks another." if count > 1 else ""
        return Found(game._replace(note=f"{game.note} {others}".strip()), count)
    if number != 1:
        raise InvalidOption("--game picks one game of a file.")
    if written:
        return Found(Draft(split_moves(written)).checked(asked))
    if asked != BoardSpec():
        raise InvalidOption("Your last game has its own board and rules, so leave out those flags.")
    return _last_game(journal)


def _is_file(written: str) -> bool:
    """Anything that is plainly a file's name gets a file's refusal, and not a move's."""
    name, ending = os.path.splitext(written)  # noqa: PTH122
    is_named = bool(name) and ending[1:].isalpha()
    if is_named and ending.lower() not in files.ENDINGS:
        raise BadRecord(f"A record is an .sgf or a .psq file, and {written} is not one.")
    return is_named


def _last_game(journal: Journal) -> Found:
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
    return Found(game, rival=level, computer=match.round.start.computer)
