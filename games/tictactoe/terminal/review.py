"""`games review`."""

import os.path
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from games.core.errors import InvalidOption
from games.core.names import parse_names
from games.core.stopping import never
from games.core.text import counted
from games.terminal.arguments import (
    Json,
    Plain,
    Player,
    Spoken,
    new_app,
    print_json,
    takes,
    with_options,
)
from games.terminal.lines import LineMode
from games.terminal.machine import this_machine
from games.terminal.play_command import ThemeName, sit_down
from games.terminal.playable import LocalMatch
from games.terminal.streams import can_go_full_screen, warn
from games.terminal.themes import DEFAULT_THEME, find_theme
from games.tictactoe.game import GAME
from games.tictactoe.notation import coordinate, parse_size, split_moves
from games.tictactoe.options import TicTacToeOptions as Options
from games.tictactoe.past import SECONDS, PastGame, last_game, open_review
from games.tictactoe.review import commentary
from games.tictactoe.review.records import files
from games.tictactoe.review.records.draft import BadRecord, BoardSpec, Draft
from games.tictactoe.review.stepping import TicTacToeReview
from games.tictactoe.terminal.flags import Save, Size

app = new_app()


@app.add(
    "games review",
    "games review h8i9h9h10g8 --exact",
    "games review match.sgf --game 3",
    "games review final.psq --json --save final.sgf",
)
@with_options(Options, "connect", "misere", "exact")
def review_game(
    source: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="GAME", help="h8i9h9, FILE.sgf or FILE.psq. By default, your last game."
        ),
    ] = None,
    size: Size = None,
    game: Annotated[int, takes("--game", "N", "Which game of the file.")] = 1,
    think: Annotated[
        float,
        takes("--think", "SECONDS", "The time for judging each move."),
    ] = SECONDS,
    vs: Annotated[str | None, takes("--vs", "WHO", "Whom to play on against.")] = None,
    player: Player = None,
    save: Save = None,
    as_json: Json = False,
    plain: Plain = False,
    spoken: Spoken = False,
    theme: ThemeName = DEFAULT_THEME,
    **rules: Any,
) -> None:
    """Step through a game of tic-tac-toe or five in a row, see its mistakes, and play on."""
    seconds, look = Options(think=think).think, find_theme(theme)
    asked = BoardSpec(parse_size(size) if size else None, **rules)
    names = parse_names(player) if player else ()
    written = " ".join(source or ())
    target = files.writable(save, source=written) if save else None
    with this_machine() as machine:
        past = _written_game(written, asked, game) or last_game(machine, names)
        past = past._replace(rival=vs or past.rival)
        review = past.review(seconds)
        if as_json or target:
            _judge_all(review, target)
        if as_json:
            print_json(_figures(review, past.among))
            return
        match = open_review(GAME, past, machine, names, review)
        match.add_notes(*([f"Saved in {target}."] if target else []))
        if plain or spoken or not can_go_full_screen():
            review.act("/list")
        if sys.stdin.isatty() and not sys.stdout.isatty():  # Nobody would see a question.
            match.settle()
            LineMode(LocalMatch(GAME, match), look).print_position()
        else:
            raise typer.Exit(sit_down(LocalMatch(GAME, match), look, plain, spoken))


def _written_game(written: str, asked: BoardSpec, number: int) -> PastGame | None:
    """In a file or in the argument. None if the last game is meant."""
    if _is_file(written):
        game, count = files.read(written, asked, number)
        others = f"This is game {number} of {count}; --game N picks another." if count > 1 else ""
        return PastGame(game._replace(note=f"{game.note} {others}".strip()), count)
    if number != 1:
        raise InvalidOption("--game picks one game of a file.")
    if written:
        return PastGame(Draft(split_moves(written)).checked(asked))
    if asked != BoardSpec():
        raise InvalidOption("Your last game has its own board and rules, so leave out those flags.")
    return None


def _is_file(written: str) -> bool:
    """Anything that is plainly a file's name gets a file's refusal, and not a move's."""
    name, ending = os.path.splitext(written)  # noqa: PTH122
    is_named = bool(name) and ending[1:].isalpha()
    if is_named and ending.lower() not in files.ENDINGS:
        raise BadRecord(f"A record is an .sgf or a .psq file, and {written} is not one.")
    return is_named


def _judge_all(review: TicTacToeReview, target: Path | None) -> None:
    if sys.stderr.isatty():
        warn(f"Judging {counted(len(review.game.squares), 'move')}...")
    while not review.is_judged:
        review.take(review.judge(never))
    if target:
        remarks = [commentary.remark(review.game.empty, move) for move in review.verdicts]
        files.write(target, [review.game], [text[0].upper() + text[1:] for text in remarks])


def _figures(review: TicTacToeReview, games: int) -> dict[str, Any]:
    empty = review.game.empty
    moves = [
        {
            "move": coordinate(empty, move.square),
            "verdict": move.verdict,
            "better": move.better and coordinate(empty, move.better),
            "proven": move.proven,
            "player": move.player,
            "value": move.value,
            "balance": move.balance,
            "punishment": [coordinate(empty, square) for square in move.punishment],
            "missed": [coordinate(empty, square) for square in move.missed],
        }
        for move in review.verdicts
    ]
    return {"winner": review.game.winner, "moves": moves, "games": games}
