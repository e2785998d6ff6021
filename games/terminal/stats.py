"""`games stats`."""

from collections.abc import Sequence
from contextlib import closing
from typing import Annotated

import typer
from rich.text import Text

from games.core.errors import InvalidOption
from games.core.text import either, shorten
from games.store import players
from games.store.database import Database
from games.terminal.arguments import Command, Json, Player, examples, new_app, print_json, switch
from games.terminal.charts import drawn
from games.terminal.game import AnyGame
from games.terminal.prompts import confirm
from games.terminal.report import figures, report
from games.terminal.streams import new_console
from games.terminal.themes import for_lines


def stats_command(games: Sequence[AnyGame]) -> typer.Typer:
    app = new_app()

    @app.command(
        cls=Command,
        epilog=examples("games stats", "games stats --player NAME", "games stats --json"),
    )
    def stats(
        player: Player = None,
        as_json: Json = False,
        reset: Annotated[
            bool, switch("--reset", "Forget every saved game, or one player's. It asks first.")
        ] = False,
    ) -> None:
        """Show your results, your streaks and the words to practise."""
        if reset and as_json:
            raise InvalidOption("Choose one of --json and --reset.")
        with closing(Database()) as database:
            name = "" if player is None else players.find(database, player)
            if as_json:
                print_json(figures(games, database, name))
            elif reset:
                _reset(database, name)
            else:
                _show(games, database, name)

    return app


def _show(games: Sequence[AnyGame], database: Database, name: str) -> None:
    theme, console = for_lines(), new_console()
    console.print(drawn([*filter(None, [name]), *report(games, database, name)], theme))
    if not name and (others := players.everyone(database)):
        whose = shorten(either(others), 200)
        console.print(Text(f"\nFor {whose}: games stats --player NAME", theme.muted))


def _reset(database: Database, name: str) -> None:
    whose = f"{name}'s" if name else "all"
    everybody = "" if name or not players.everyone(database) else ", for every player"
    if confirm(f"Delete {whose} statistics and unfinished games{everybody}?"):
        players.forget_games(database, name or None)
        print("Deleted.")
    else:
        print("Nothing was deleted.")
