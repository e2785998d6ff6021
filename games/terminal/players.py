"""`games players`."""

from typing import Annotated

import typer

from games.app.players import merge_question, move_question, removal_question
from games.core.grid import Grid
from games.core.names import parse_name
from games.core.wording import tr, trc
from games.store import players
from games.terminal.arguments import Json, Spoken, examples, new_app, print_json
from games.terminal.charts import print_report
from games.terminal.machine import ClassName, this_machine
from games.terminal.prompts import confirm
from games.terminal.streams import say

app = new_app()


@app.callback(
    invoke_without_command=True,
    epilog=examples("games players", "games players rename OLD NEW", "games players move NAME 4B"),
)
def list_players(
    context: typer.Context,
    class_name: ClassName = None,
    as_json: Json = False,
    spoken: Spoken = False,
) -> None:
    """List, rename, move or remove the named players."""
    if command := context.invoked_subcommand:
        if class_name is not None:
            context.fail(f"--class goes after {command}.")  # English, as the parser's are
        return
    with this_machine(class_name, plain=as_json) as machine:
        wanted, everyone = machine.database.class_name, players.of_every_class(machine.database)
    listed = [each for each in everyone if wanted in ("", each.class_name)]
    who, games = tr("Player"), trc("a number of games", "Played")
    if as_json:
        print_json([{"name": n, "played": p, "class": of or None} for n, of, p in listed])
    elif any(each.class_name for each in listed):
        print_report([Grid((who, trc("of pupils in a school", "Class"), games), listed)], spoken)
    elif listed:
        print_report([Grid((who, games), [(n, played) for n, _, played in listed])], spoken)
    elif wanted:
        say(tr("Nobody is in class {name}.", name=wanted))
    else:
        command = "games hangman --player NAME"
        say(tr("Nobody has a name yet. To play under one: {command}", command=command))


@app.add("games players rename OLD NEW")
def rename(
    old: Annotated[str, typer.Argument(metavar="OLD", help="The player's name now.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Their name from now on.")],
    class_name: ClassName = None,
) -> None:
    """Rename a player. If the new name is taken, the two become one. It asks first."""
    with this_machine(class_name) as machine:
        database = machine.database
        old, new = players.find(database, old), parse_name(new)
        machine.require_no_room([old, new])
        if not (question := merge_question(database, old, new)):
            players.rename(database, old, new)
            say(tr("{old_name} is now {new_name}.", old_name=old, new_name=new))
        elif confirm(question):
            players.rename(database, old, new)
            new = players.find(database, new)
            say(tr("{old_name}'s games are now {new_name}'s.", old_name=old, new_name=new))
        else:
            say(tr("Nothing was changed."))


@app.add("games players move NAME 4B", "games players move NAME 5B --class 4B")
def move(
    name: Annotated[str, typer.Argument(metavar="NAME", help="Who to move.")],
    to: Annotated[str, typer.Argument(metavar="CLASS", help='Their new class, or "" for none.')],
    class_name: ClassName = None,
) -> None:
    """Move a player, with their games, into a class. --class names the one that they are in."""
    with this_machine(class_name) as machine:
        database = machine.database
        name, to = players.find(database, name), to and players.class_named(database, to)
        machine.require_no_room([name])
        question = to != database.class_name and move_question(database, name, to)
        if question and not confirm(question):
            say(tr("Nothing was changed."))
            return
        players.rename(database, name, name, to)
        if to:
            say(tr("{name} is now in class {class_name}.", name=name, class_name=to))
        else:
            say(tr("{name} is now in no class.", name=name))


@app.add("games players remove NAME")
def remove(
    name: Annotated[str, typer.Argument(metavar="NAME", help="Who to remove.")],
    class_name: ClassName = None,
) -> None:
    """Remove a player with all their games. It asks first."""
    with this_machine(class_name) as machine:
        name = players.find(machine.database, name)
        machine.require_no_room([name])
        if confirm(removal_question(machine.database, name)):
            players.remove(machine.database, name)
            say(tr("Removed {name}.", name=name))
        else:
            say(tr("Nothing was removed."))
