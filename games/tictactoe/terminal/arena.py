"""`games arena tictactoe`."""

from collections import Counter
from random import Random
from typing import Annotated, Any

import typer

from games.arena import command, elo
from games.arena.bot import NOT_SANDBOXED
from games.core.grid import Bar, Grid, percent
from games.core.text import counted, printable
from games.terminal.arguments import Json, Seed, new_app, print_json, takes, with_options
from games.terminal.charts import print_report
from games.tictactoe.arena.contest import Played, contest
from games.tictactoe.arena.rivals import entrant
from games.tictactoe.options import TicTacToeOptions, rival_name
from games.tictactoe.review.records import files
from games.tictactoe.review.transcript import Transcript
from games.tictactoe.state import TicTacToeState
from games.tictactoe.stats import board_key, board_label
from games.tictactoe.terminal.flags import Save

_PLAYER = "easy, medium, hard, 1 to 8, FILE.py or engine:COMMAND."

app = new_app()


@app.add(
    "games arena tictactoe bot.py medium",
    "games arena tictactoe 3 4 --size 15 --games 100 --save match.sgf",
    "games arena tictactoe hard engine:./pbrain-rapfi --size 15 --think 0.5",
    help=f"Play a match between two levels, bots or engines. {NOT_SANDBOXED}",
)
@with_options(TicTacToeOptions, "size", "connect", "misere", "exact", "think")
def arena_tictactoe(
    first: Annotated[str, typer.Argument(metavar="A", help=_PLAYER)],
    second: Annotated[str, typer.Argument(metavar="B", help="Likewise.")],
    games: Annotated[int, takes("--games", "N", "How many to play.")] = 20,
    seed: Seed = None,
    jobs: command.Jobs = None,
    save: Save = None,
    as_json: Json = False,
    **chosen: Any,
) -> None:
    command.check_counts(games, jobs)
    options = TicTacToeOptions.from_keys(chosen)
    empty = options.empty_board()
    entrants = [entrant(name, empty, options.think) for name in (first, second)]
    target = files.writable(save) if save else None
    played = sorted(command.watch(contest(entrants, empty, games, Random(seed), lanes=jobs), games))
    names = command.told_apart([rival_name(first), rival_name(second)])
    try:
        if target:
            files.write(target, [_transcript(game, empty, names) for game in played])
    finally:
        if as_json:
            print_json(_figures(played, command.told_apart([first, second])))
        else:
            _print(played, empty, names)
    command.finish(len(played), games)


def _transcript(game: Played, empty: TicTacToeState, names: list[str]) -> Transcript:
    players = {game.mark_of(player): name for player, name in enumerate(names)}
    return Transcript(empty, game.squares, players, game.winner, game.forfeit)


def _forfeits(played: list[Played], player: int) -> list[str]:
    return [game.forfeit for game in played if game.forfeit and game.result_for(player) == "lost"]


def _figures(played: list[Played], names: list[str]) -> dict[str, Any]:
    players: list[dict[str, Any]] = []
    for player, name in enumerate(names):
        results, forfeits = Counter(g.result_for(player) for g in played), _forfeits(played, player)
        players.append(
            {"name": name}
            | {result: results[result] for result in ("won", "drawn", "lost")}
            | {"forfeited": len(forfeits), "forfeits": command.reasons(forfeits)}
        )
    lead = elo.lead(players[0]["won"], players[0]["drawn"], players[0]["lost"])
    return {
        "games": len(played),
        "elo": lead and round(lead.elo, 1),
        "elo_error": lead and round(lead.error, 1),
        "players": players,
    }


def _print(played: list[Played], empty: TicTacToeState, names: list[str]) -> None:
    figures, rows = _figures(played, names), []
    for each in figures["players"]:
        share = (each["won"] + each["drawn"] / 2) / len(played)
        counts = (each[key] for key in ("name", "won", "drawn", "lost", "forfeited"))
        rows.append((*counts, percent(share), Bar(share)))
    print(f"{counted(len(played), 'game')} on {board_label(board_key(empty))}")
    headings = ("Player", "Won", "Drawn", "Lost", "Forfeited", "Points", "")
    print_report([Grid(headings, rows)])
    print(printable(_verdict(figures)))
    for player, name in enumerate(names):
        command.print_forfeits(name, _forfeits(played, player))


def _verdict(figures: dict[str, Any]) -> str:
    first, second = figures["players"]
    lead, error = figures["elo"], figures["elo_error"]
    leader = (first if first["won"] >= second["won"] else second)["name"]
    if lead is None:
        return f"{leader} won every game, so its lead in Elo has no bound."
    margin = f"{abs(lead):.0f} +/- {error:.0f} Elo (95% confidence)"
    if not lead:
        return f"They are level: {margin}."
    return f"{leader} leads by {margin}.{' That could be chance.' if abs(lead) < error else ''}"
