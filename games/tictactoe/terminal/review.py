"""`games review`."""

import os.path
import sys
from contextlib import ExitStack
from pathlib import Path
from random import Random
from typing import Annotated, Any

import typer

from games.core.errors import InvalidOption
from games.core.grid import Grid
from games.core.names import parse_names
from games.core.stopping import never
from games.core.text import printable, shorten
from games.core.wording import Mention, sentences, tr, trc, trn
from games.store.preferences import Shelf
from games.terminal.arguments import (
    Interface,
    Json,
    Plain,
    Player,
    Spoken,
    new_app,
    print_json,
    switch,
    takes,
    with_options,
)
from games.terminal.charts import print_report
from games.terminal.language import worded
from games.terminal.lines import LineMode
from games.terminal.machine import this_machine
from games.terminal.play_command import ThemeName, sit_down
from games.terminal.playable import LocalMatch
from games.terminal.streams import can_go_full_screen, warn
from games.terminal.themes import DEFAULT_THEME, find_theme
from games.tictactoe.game import GAME
from games.tictactoe.notation import parse_size, split_moves
from games.tictactoe.options import ENGINE_PREFIX, rival_name
from games.tictactoe.options import TicTacToeOptions as Options
from games.tictactoe.past import (
    SECONDS,
    PastGame,
    against,
    in_words,
    open_review,
    past_games,
    stored_game,
)
from games.tictactoe.review import commentary
from games.tictactoe.review.analyst import Analyst
from games.tictactoe.review.records import files
from games.tictactoe.review.records.draft import BadRecord, BoardSpec, Draft
from games.tictactoe.review.stepping import TicTacToeReview
from games.tictactoe.state import TicTacToeState
from games.tictactoe.terminal.flags import Save, Size

app = new_app()


@app.add(
    "games review",
    "games review --list",
    "games review --id 12 --analyst engine:./pbrain-rapfi",
    "games review h8i9h9h10g8 --renju --rows-from bottom",
    "games review match.sgf --game 3",
    "games review final.psq --json --save final.sgf",
)
@with_options(Options, "connect", "misere", "exact", "renju", "rows_from")
def review_game(
    source: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="GAME", help="h8i9h9, FILE.sgf or FILE.psq. By default, your last game."
        ),
    ] = None,
    size: Size = None,
    game: Annotated[int, takes("--game", "N", "Which game of the file.")] = 1,
    listing: Annotated[bool, switch("--list", "List your finished games, with their IDs.")] = False,
    row: Annotated[int | None, takes("--id", "ID", "Review that one of them.")] = None,
    think: Annotated[
        float | None,
        takes("--think", "SECONDS", f"The time for judging each move; {SECONDS} by default."),
    ] = None,
    analyst: Annotated[
        str | None,
        takes("--analyst", "engine:COMMAND", "A Gomocup engine, to suggest better moves."),
    ] = None,
    vs: Annotated[str | None, takes("--vs", "WHO", "Whom to play on against.")] = None,
    player: Player = None,
    save: Save = None,
    as_json: Json = False,
    plain: Plain = False,
    spoken: Spoken = False,
    interface: Interface = None,
    theme: ThemeName = DEFAULT_THEME,
    **rules: Any,
) -> None:
    """Step through a game of tic-tac-toe or five in a row, see its mistakes, and play on."""
    with this_machine(interface=interface, plain=plain or as_json) as machine, ExitStack() as stack:
        options = Options(
            think=SECONDS if think is None else think, rows_from=rules.pop("rows_from")
        )
        asked, look = BoardSpec(parse_size(size) if size else None, **rules), find_theme(theme)
        names = parse_names(player) if player else ()
        written = " ".join(source or ())
        if sum((listing, row is not None, bool(written))) > 1:
            raise InvalidOption(tr("Give only one of a game, --id and --list."))
        target = files.writable(save, source=written) if save else None
        if listing:
            _print_list(past_games(machine, names), as_json, spoken)
            return
        found = _written_game(written, asked, game, options.rows_from)
        past = found or stored_game(machine, names, row)
        past = past._replace(rival=vs or past.rival, rows_from=options.rows_from)
        review = past.review(options.think)
        review.findings.insists, review.findings.is_kept = think is not None, not found
        if analyst is not None:
            review.findings.analyst = _analyst(analyst, past.game.empty, options.think, stack)
        review.keep_on(Shelf(machine.database))
        if as_json or target:
            _judge_all(review, target)
        if as_json:
            print_json(_figures(review, past.among))
            return
        match = open_review(GAME, past, machine, names, review)
        match.add_notes(*([tr("Saved in {file}.", file=str(target))] if target else []))
        if plain or spoken or not can_go_full_screen():
            review.act("/list")
        if sys.stdin.isatty() and not sys.stdout.isatty():  # Nobody would see a question.
            match.settle()
            LineMode(LocalMatch(GAME, match), look).print_position()
        else:
            raise typer.Exit(sit_down(LocalMatch(GAME, match), look, plain, spoken))


def _print_list(games: list[dict[str, Any]], as_json: bool, spoken: bool) -> None:
    if as_json:
        print_json(games)
    elif games:
        rows = [(game["id"], *in_words(game), game["board"]) for game in games]
        headings = (
            trc("a column of past games", "ID"),
            trc("a column of past games: when", "Finished"),
            against("X", "O"),
            trc("a column of past games", "Result"),
            tr("Board"),
        )
        how = tr("To review one: {command}", command="games review --id ID")
        print_report([Grid(headings, rows, is_text=True), how], spoken)
    else:
        print(worded(tr("No game of tic-tac-toe has been finished yet.")))


def _analyst(name: str, empty: TicTacToeState, seconds: float, stack: ExitStack) -> Analyst:
    from games.arena.process import tidy_up_when_terminated
    from games.tictactoe.arena.manager import Engine, check_rules, engine_command

    if not name.startswith(ENGINE_PREFIX):
        raise InvalidOption(
            tr(
                "{flag} takes {form}, not '{value}'.",
                flag=Mention("analyst"),
                form=f"{ENGINE_PREFIX}COMMAND",
                value=shorten(name),
            )
        )
    check_rules(empty)
    tidy_up_when_terminated()
    engine = Engine(engine_command(name.removeprefix(ENGINE_PREFIX)), seconds)
    stack.callback(engine.close)
    engine.start(empty)
    return Analyst(
        printable(shorten(engine.name or rival_name(name))),
        lambda state, played, stop: engine.square(state, played, Random(), stop),
    )


def _written_game(
    written: str, asked: BoardSpec, number: int, rows_from: str | None
) -> PastGame | None:
    """In a file or in the argument. None if the last game is meant."""
    if _is_file(written):
        game, count = files.read(written, asked, number)
        others = tr(
            "This is game {number} of {total}; --game N picks another.", number=number, total=count
        )
        return PastGame(
            game._replace(note=sentences(game.note, others if count > 1 else "")), count
        )
    if number != 1:
        raise InvalidOption(tr("--game picks one game of a file."))
    if written:
        return PastGame(Draft(split_moves(written), rows_from=rows_from).checked(asked))
    if asked != BoardSpec():
        raise InvalidOption(
            tr("A game that was played here has its own board and rules, so leave out those flags.")
        )
    return None


def _is_file(written: str) -> bool:
    """Anything that is plainly a file's name gets a file's refusal, and not a move's."""
    name, ending = os.path.splitext(written)  # noqa: PTH122
    is_named = bool(name) and ending[1:].isalpha()
    if is_named and ending.lower() not in files.ENDINGS:
        raise BadRecord(
            tr("A record is an .sgf or a .psq file, and {file} is not one.", file=written)
        )
    return is_named


def _judge_all(review: TicTacToeReview, target: Path | None) -> None:
    if sys.stderr.isatty():
        warn(trn("Judging {count} move...", "Judging {count} moves...", len(review.game.squares)))
    while not review.is_judged:
        review.take(review.judge(never))
    if review.findings.note:
        warn(review.findings.note)
    if target:
        remarks = [commentary.remark(review.game, review.names, move) for move in review.verdicts]
        files.write(target, [review.game], [text[0].upper() + text[1:] for text in remarks])


def _figures(review: TicTacToeReview, games: int) -> dict[str, Any]:
    coordinate = review.names.coordinate
    moves = [
        {
            "move": coordinate(move.square),
            "verdict": move.verdict,
            "better": move.better and coordinate(move.better),
            "proven": move.proven,
            "player": move.player,
            "value": move.value,
            "balance": move.balance,
            "punishment": [coordinate(square) for square in move.punishment],
            "missed": [coordinate(square) for square in move.missed],
            "analyst": move.analyst or None,
        }
        for move in review.verdicts
    ]
    return {"winner": review.game.winner, "moves": moves, "games": games}
