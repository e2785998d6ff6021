"""`games players`."""

from typing import Annotated

import typer

from games.app.players import merge_question, removal_question
from games.core.grid import Grid
from games.core.names import parse_name
from games.store import players
from games.terminal.arguments import Command, Json, Spoken, examples, new_app, print_json
from games.terminal.charts import print_report
from games.terminal.machine import this_machine
from games.terminal.prompts import confirm

app = new_app()


@app.callback(
    invoke_without_command=True,
    epilog=examples("games players", "games players rename OLD NEW", "games players remove NAME"),
)
def list_players(context: typer.Context, as_json: Json = False, spoken: Spoken = False) -> None:
    """List, rename or remove the named players."""
    if context.invoked_subcommand:
        return
    with this_machine() as machine:
        played = players.games_played(machine.database)
    if as_json:
        print_json([{"name": name, "played": count} for name, count in played.items()])
    elif played:
        print_report([Grid(("Player", "Played"), [*played.items()])], spoken)
    else:
        print("Nobody has a name yet. To play under one: games hangman --player NAME")


@app.command(cls=Command, epilog=examples("games players rename OLD NEW"))
def rename(
    old: Annotated[str, typer.Argument(metavar="OLD", help="The player's name now.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Their name from now on.")],
) -> None:
    """Rename a player. If the new name is taken, the two become one. It asks first."""
    with this_machine() as machine:
        database = machine.database
        old, new = players.find(database, old), parse_name(new)
        if not (question := merge_question(database, old, new)):
            players.rename(database, old, new)
            print(f"{old} is now {new}.")
        elif confirm(question):
            players.rename(database, old, new)
            print(f"{old}'s games are now {players.find(database, new)}'s.")
        else:
            print("Nothing was changed.")


@app.command(cls=Command, epilog=examples("games players remove NAME"))
def remove(name: Annotated[str, typer.Argument(metavar="NAME", help="Who to remove.")]) -> None:
    """Remove a player with all their games. It asks first."""
    with this_machine() as machine:
        name = players.find(machine.database, name)
        if confirm(removal_question(machine.database, name)):
            players.remove(machine.database, name)
            print(f"Removed {name}.")
        else:
            print("Nothing was removed.")
