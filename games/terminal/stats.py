"""`games stats`."""

from typing import Annotated

from games.app.machine import Machine
from games.app.statistics import figures, report
from games.core.errors import InvalidOption
from games.core.text import shorten
from games.core.wording import one_of, sentences, tr
from games.registry import all_games
from games.store import players, races
from games.terminal.arguments import (
    Command,
    Interface,
    Json,
    Player,
    Spoken,
    examples,
    new_app,
    print_json,
    switch,
)
from games.terminal.charts import print_report
from games.terminal.language import worded
from games.terminal.machine import ClassName, this_machine
from games.terminal.prompts import confirm
from games.terminal.streams import say

app = new_app()


@app.command(
    cls=Command, epilog=examples("games stats", "games stats --player NAME", "games stats --json")
)
def stats(
    player: Player = None,
    class_name: ClassName = None,
    as_json: Json = False,
    spoken: Spoken = False,
    interface: Interface = None,
    reset: Annotated[
        bool, switch("--reset", "Forget every saved game, or one player's. It asks first.")
    ] = False,
) -> None:
    """Show your results, your streaks and the words to practise."""
    with this_machine(class_name, interface, as_json) as machine:
        if reset and as_json:
            raise InvalidOption(
                tr("Choose one of {first} and {second}.", first="--json", second="--reset")
            )
        if class_name is not None and player is None:
            command = "games players --class NAME"
            raise InvalidOption(
                tr("--class needs --player. '{command}' lists a class.", command=command)
            )
        name = "" if player is None else players.find(machine.database, player)
        if as_json:
            print_json(figures(all_games(), machine, name))
        elif reset:
            _reset(machine, name)
        else:
            parts = [*filter(None, [name]), *report(all_games(), machine, name)]
            if not name and (others := players.everyone(machine.database)):
                names, command = shorten(worded(one_of(others)), 200), "games stats --player NAME"
                parts.append(tr("For {names}: {command}", names=names, command=command))
            print_report(parts, spoken)


def _reset(machine: Machine, name: str) -> None:
    database = machine.database
    machine.require_no_room([name] if name else None)
    if name:
        question = tr("Delete {name}'s statistics and unfinished games?", name=name)
    elif players.of_every_class(database):
        question = tr("Delete all statistics and unfinished games, for every player?")
    else:
        question = tr("Delete all statistics and unfinished games?")
    reports = tr("The race reports go too.") if not name and races.newest_first(database) else ""
    if confirm(sentences(question, reports)):
        players.forget_games(database, name or None)
        say(tr("Deleted."))
    else:
        say(tr("Nothing was deleted."))
