"""`games players`."""

from contextlib import closing
from typing import Annotated

import typer

from games.core.names import parse_name
from games.core.text import counted
from games.store import players
from games.store.database import Database
from games.terminal.arguments import Command, Json, examples, new_app, print_json
from games.terminal.charts import table
from games.terminal.prompts import confirm
from games.terminal.streams import new_console
from games.terminal.themes import for_lines

app = new_app()


@app.callback(
    invoke_without_command=True,
    epilog=examples("games players", "games players rename OLD NEW", "games players remove NAME"),
)
def list_players(context: typer.Context, as_json: Json = False) -> None:
    """List, rename or remove the named players."""
    if context.invoked_subcommand:
        return
    with closing(Database()) as database:
        played = players.games_played(database)
    if as_json:
        print_json([{"name": name, "played": count} for name, count in played.items()])
    elif played:
        new_console().print(table(("Player", "Played"), played.items(), for_lines()))
    else:
        print("Nobody has a name yet. To play under one: games hangman --player NAME")


@app.command(cls=Command, epilog=examples("games players rename OLD NEW"))
def rename(
    old: Annotated[str, typer.Argument(metavar="OLD", help="The player's name now.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Their name from now on.")],
) -> None:
    """Rename a player. If the new name is taken, the two become one. It asks first."""
    with closing(Database()) as database:
        old, new = players.find(database, old), parse_name(new)
        other = players.stored_as(database, new)
        if other in (None, old):
            players.rename(database, old, new)
            print(f"{old} is now {new}.")
        elif confirm(f"There is already a player called {other}. Merge {old} into {other}?"):
            players.rename(database, old, new)
            print(f"{old}'s games are now {other}'s.")
        else:
            print("Nothing was changed.")


@app.command(cls=Command, epilog=examples("games players remove NAME"))
def remove(name: Annotated[str, typer.Argument(metavar="NAME", help="Who to remove.")]) -> None:
    """Remove a player with all their games. It asks first."""
    with closing(Database()) as database:
        name = players.find(database, name)
        played = counted(players.games_played(database)[name], "finished game")
        if confirm(f"Remove {name}, with {played} and all their progress?"):
            players.remove(database, name)
            print(f"Removed {name}.")
        else:
            print("Nothing was removed.")
