"""`games review`."""

import sys
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Annotated, Any

import typer

from games.core.match import Match
from games.core.names import parse_names
from games.core.stopping import never
from games.core.text import counted
from games.store.database import Database
from games.store.journal import Journal
from games.terminal.arguments import (
    Command,
    Json,
    Plain,
    Player,
    Spoken,
    examples,
    flag,
    new_app,
    print_json,
)
from games.terminal.game import AnyGame, Sitting
from games.terminal.lines import LineMode
from games.terminal.play_command import ThemeName, sit_down
from games.terminal.streams import can_go_full_screen, warn
from games.terminal.themes import DEFAULT_THEME, find_theme
from games.tictactoe.notation import coordinate, parse_size
from games.tictactoe.options import TicTacToeOptions as Options
from games.tictactoe.review import commentary
from games.tictactoe.review.records import files
from games.tictactoe.review.records.draft import BadRecord, BoardSpec
from games.tictactoe.review.stepping import TicTacToeReview
from games.tictactoe.review.transcript import Transcript
from games.tictactoe.terminal.flags import Save, Size
from games.tictactoe.terminal.review_sources import find


def review_command(tictactoe: AnyGame) -> typer.Typer:
    app = new_app()

    @app.command(
        cls=Command,
        epilog=examples(
            "games review",
            "games review h8i9h9h10g8 --exact",
            "games review match.sgf --game 3",
            "games review final.psq --json --save final.sgf",
        ),
    )
    def review(
        source: Annotated[
            list[str] | None,
            typer.Argument(
                metavar="GAME", help="h8i9h9, FILE.sgf or FILE.psq. By default, your last game."
            ),
        ] = None,
        size: Size = None,
        connect: Annotated[int | None, flag(Options, "connect")] = None,
        misere: Annotated[bool, flag(Options, "misere")] = False,
        exact: Annotated[bool, flag(Options, "exact")] = False,
        game: Annotated[
            int, typer.Option("--game", metavar="N", help="Which game of the file.")
        ] = 1,
        think: Annotated[
            float,
            typer.Option("--think", metavar="SECONDS", help="The time for judging each move."),
        ] = 0.5,
        vs: Annotated[
            str | None, typer.Option("--vs", metavar="WHO", help="Whom to play on against.")
        ] = None,
        player: Player = None,
        save: Save = None,
        as_json: Json = False,
        plain: Plain = False,
        spoken: Spoken = False,
        theme: ThemeName = DEFAULT_THEME,
    ) -> None:
        """Step through a game of tic-tac-toe or five in a row, see its mistakes, and play on."""
        seconds, look = Options(think=think).think, find_theme(theme)
        asked = BoardSpec(parse_size(size) if size else None, connect, misere, exact)
        names = parse_names(player) if player else ()
        written = " ".join(source or ())
        target = files.writable(save, source=written) if save else None
        with closing(Database()) as database:
            found = find(written, asked, game, Journal(database, names))
            if not found.game.squares:
                raise BadRecord("There is no move to review.")
            options = _options(found.game, vs or found.rival)
            review = TicTacToeReview(found.game, options, seconds, found.computer)
            if as_json or target:
                _judge_all(review, target)
            if as_json:
                print_json(_figures(review, found.among))
                return
            rules = tictactoe.open(options, Sitting(database, names), resuming=False)
            match = Match(rules, Random(), Journal(database, names).save, names=names)
            match.begin_review(review)
            match.notes += [f"Saved in {target}."] if target else []
            if plain or spoken or not can_go_full_screen():
                review.act("/list")
            if sys.stdin.isatty() and not sys.stdout.isatty():  # Nobody would see a question.
                match.settle()
                LineMode(tictactoe, match, look).print_position()
            else:
                sit_down(tictactoe, match, look, plain, spoken)

    return app


def _judge_all(review: TicTacToeReview, target: Path | None) -> None:
    if sys.stderr.isatty():
        warn(f"Judging {counted(len(review.game.squares), 'move')}...")
    while not review.is_judged:
        review.take(review.judge(never))
    if target:
        remarks = [commentary.remark(review.game.empty, move) for move in review.verdicts]
        files.write(target, [review.game], [text[0].upper() + text[1:] for text in remarks])


def _options(game: Transcript, rival: str) -> Options:
    board = game.empty
    size = f"{board.rows}x{board.cols}"
    return Options(rival, size=size, connect=board.connect, misere=board.misere, exact=board.exact)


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
