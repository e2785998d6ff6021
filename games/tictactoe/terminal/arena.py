"""`games arena tictactoe`."""

from collections import Counter
from collections.abc import Callable, Generator
from contextlib import closing
from itertools import combinations
from random import Random
from typing import Annotated, Any, NamedTuple

import typer

from games.arena import command, elo
from games.arena.bot import NOT_SANDBOXED, details, joined
from games.core.cells import as_csv
from games.core.errors import InvalidOption
from games.core.grid import Bar, Grid, Mark, Report, percent
from games.core.seats import Forfeit
from games.core.text import counted
from games.terminal.arguments import (
    Csv,
    Json,
    Seed,
    check_format,
    new_app,
    print_csv,
    print_json,
    takes,
    with_options,
)
from games.terminal.charts import print_report
from games.terminal.streams import warn
from games.tictactoe.arena.contest import Played, contest
from games.tictactoe.arena.rivals import Rival, entrant
from games.tictactoe.engine import LEVELS
from games.tictactoe.options import TicTacToeOptions, rival_name
from games.tictactoe.review.records import files
from games.tictactoe.review.transcript import Transcript
from games.tictactoe.state import TicTacToeState
from games.tictactoe.stats import board_key, board_label
from games.tictactoe.terminal.flags import Save

_PLAYERS = (
    "Two or more of easy, medium, hard, 1 to 8, FILE.py and engine:COMMAND, or a folder of bots."
)
_COUNTS = ("won", "drawn", "lost", "forfeited")

app = new_app()


class _Game(NamedTuple):
    # The places of its two players among all.
    pair: tuple[int, int]
    played: Played


@app.add(
    "games arena tictactoe bot.py medium",
    "games arena tictactoe class/ 3 --csv > results.csv",
    "games arena tictactoe 3 4 --size 15 --games 100 --save match.sgf",
    "games arena tictactoe hard engine:./pbrain-rapfi --renju --swap2 --think 0.5",
    help=f"Play levels, bots and engines against each other. {NOT_SANDBOXED}",
)
@with_options(TicTacToeOptions, "size", "connect", "misere", "exact", "renju", "swap2", "think")
def arena_tictactoe(
    typed: Annotated[list[str], typer.Argument(metavar="A B [C ...]", help=_PLAYERS)],
    games: Annotated[int, takes("--games", "N", "How many each pair plays.")] = 20,
    seed: Seed = None,
    jobs: command.Jobs = None,
    save: Save = None,
    as_json: Json = False,
    to_csv: Csv = False,
    **chosen: Any,
) -> None:
    command.check_counts(games, jobs)
    check_format(as_json, to_csv)
    options = TicTacToeOptions.from_keys(chosen)
    empty, given = options.empty_board(), command.with_folders(typed, LEVELS)
    names, is_match = command.told_apart(given), len(typed) == 2 and given == typed
    entrants = {
        n: entrant(each, empty, options.think) for n, each in zip(names, given, strict=True)
    }
    labels = dict(zip(names, command.told_apart([*map(rival_name, given)]), strict=True))
    target = files.writable(save) if save else None
    unloaded = {} if is_match else _unloadable(entrants, empty)
    if len(names := [name for name in names if name not in unloaded]) < 2:
        raise InvalidOption("It takes at least two players, as in: games arena tictactoe bot.py 3")
    pairs, seed = (
        [*combinations(range(len(names)), 2)],
        Random().getrandbits(64) if seed is None else seed,
    )

    def every_game() -> Generator[_Game, None, None]:
        """All pairs get the same openings."""
        for pair in pairs:
            two = [entrants[names[at]] for at in pair]
            with closing(
                contest(two, empty, games, Random(seed), None, jobs, options.swap2)
            ) as results:
                yield from (_Game(pair, each) for each in results)

    total, shown = games * len(pairs), [labels[name] for name in names]
    played = sorted(
        command.watch(every_game(), total), key=lambda game: (game.pair, game.played.number)
    )
    try:
        if target:
            files.write(target, [_transcript(game, empty, shown) for game in played])
    finally:
        players = _players(played, names if as_json else shown, is_match)
        if as_json:
            left_out = [{"name": name, "reason": reason} for name, reason in unloaded.items()]
            print_json(
                {"games": len(played), **_lead(players), "players": players, "unloaded": left_out}
            )
        elif to_csv:
            print_csv(_spreadsheet(players))
        else:
            print(
                f"{counted(len(played), 'game')} on {board_label(board_key(empty))}"
                + ", swap2" * options.swap2
            )
            print_report(_report(players, is_match))
            command.print_mishaps(players)
    command.finish(len(played), total)


def _unloadable(entrants: dict[str, Callable[[], Rival]], empty: TicTacToeState) -> dict[str, str]:
    reasons = {}
    for name, enter in entrants.items():
        try:
            with closing(enter()) as rival:
                rival.start(empty)
        except Forfeit as failure:
            reasons[name] = str(failure)
            for line in (
                f"{name} does not load, and is left out. {failure}",
                *details(failure.traceback, failure.given),
            ):
                warn(line)
    return reasons


def _transcript(game: _Game, empty: TicTacToeState, names: list[str]) -> Transcript:
    pair, played = game
    players = {played.mark_of(side): names[at] for side, at in enumerate(pair)}
    forfeit = str(played.forfeit or "")
    return Transcript(empty, played.squares, players, played.winner, forfeit, laid=played.laid)


def _players(games: list[_Game], names: list[str], is_match: bool) -> list[dict[str, Any]]:
    """As JSON values. Unless it is a match of two, they are in order of standing."""
    players: list[dict[str, Any]] = []
    points = [[0.0] * len(names) for _ in names]
    for at, name in enumerate(names):
        own = [(game, game.pair.index(at)) for game in games if at in game.pair]
        results = [game.played.result_for(side) for game, side in own]
        lost = (
            game.played for (game, _), result in zip(own, results, strict=True) if result == "lost"
        )
        for (game, side), result in zip(own, results, strict=True):
            points[at][game.pair[1 - side]] += {"won": 1, "drawn": 0.5, "lost": 0}[result]
        counts = Counter(results)
        printed = joined(game.played.printed[side] for game, side in own)
        players.append(
            {"name": name, **{result: counts[result] for result in _COUNTS[:3]}}
            | command.mishaps([played.forfeit for played in lost], printed)
            | {"points": {other: points[at][n] for n, other in enumerate(names) if n != at}}
        )
    for player, rating in zip(players, elo.ratings(points), strict=True):
        player["elo"] = round(rating, 1) + 0.0
    return players if is_match else sorted(players, key=lambda each: (-_share(each), -each["elo"]))


def _share(player: dict[str, Any]) -> float:
    return float(player["won"] + player["drawn"] / 2) / max(
        sum(map(player.__getitem__, _COUNTS[:3])), 1
    )


def _lead(players: list[dict[str, Any]]) -> dict[str, float | None]:
    lead = elo.lead(*(players[0][key] for key in _COUNTS[:3])) if len(players) == 2 else None
    return {"elo": lead and round(lead.elo, 1), "elo_error": lead and round(lead.error, 1)}


def _spreadsheet(players: list[dict[str, Any]]) -> str:
    names, keys = [each["name"] for each in players], ("name", *_COUNTS, "elo")
    rows = ([*map(each.get, keys), *map(each["points"].get, names)] for each in players)
    return as_csv([[*keys, *names], *rows])


def _report(players: list[dict[str, Any]], is_match: bool) -> Report:
    headings = ("Player", "Won", "Drawn", "Lost", "Forfeited", "Points")
    rows = [(each["name"], *map(each.get, _COUNTS), percent(_share(each))) for each in players]
    if is_match:
        bars = [(*row, Bar(_share(each))) for row, each in zip(rows, players, strict=True)]
        return [Grid((*headings, ""), bars), _verdict(players)]
    names = [each["name"] for each in players]
    standings, cross = [], []
    for place, (row, each) in enumerate(zip(rows, players, strict=True), 1):
        standings.append((f"{place}. {row[0]}", *row[1:], f"{each['elo']:+.0f}"))
        taken = (f"{each['points'][name]:g}" if name in each["points"] else "-" for name in names)
        cross.append((standings[-1][0], *map(Mark, taken)))
    given_up = (f"{each['lost'] + each['drawn'] / 2:g}" for each in players)
    places = [f"{place}." for place in range(1, len(players) + 1)]
    return [
        Grid((*headings, "Elo"), standings),
        Grid(("Points taken from", *places), cross, totals=[("Given up", *map(Mark, given_up))]),
    ]


def _verdict(players: list[dict[str, Any]]) -> str:
    (first, second), (lead, error) = players, _lead(players).values()
    leader = (first if first["won"] >= second["won"] else second)["name"]
    if lead is None or error is None:
        return f"{leader} won every game, so its lead in Elo has no bound."
    margin = f"{abs(lead):.0f} +/- {error:.0f} Elo (95% confidence)"
    if not lead:
        return f"They are level: {margin}."
    return f"{leader} leads by {margin}.{' That could be chance.' if abs(lead) < error else ''}"
