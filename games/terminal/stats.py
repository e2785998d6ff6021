"""`games stats`."""

from typing import Annotated

from games.app.machine import Machine
from games.app.statistics import figures, report
from games.core.errors import InvalidOption
from games.core.text import either, shorten
from games.registry import all_games
from games.store import players, races
from games.terminal.arguments import (
    Command,
    Json,
    Player,
    Spoken,
    examples,
    new_app,
    print_json,
    switch,
)
from games.terminal.charts import print_report
from games.terminal.machine import ClassName, this_machine
from games.terminal.prompts import confirm

app = new_app()


@app.command(
    cls=Command, epilog=examples("games stats", "games stats --player NAME", "games stats --json")
)
def stats(
    player: Player = None,
    class_name: ClassName = None,
    as_json: Json = False,
    spoken: Spoken = False,
    reset: Annotated[
        bool, switch("--reset", "Forget every saved game, or one player's. It asks first.")
    ] = False,
) -> None:
    """Show your results, your streaks and the words to practise."""
    if reset and as_json:
        raise InvalidOption("Choose one of --json and --reset.")
    if class_name is not None and player is None:
        raise InvalidOption("--class needs --player. 'games players --class NAME' lists a class.")
    with this_machine(class_name) as machine:
        name = "" if player is None else players.find(machine.database, player)
        if as_json:
            print_json(figures(all_games(), machine, name))
        elif reset:
            _reset(machine, name)
        else:
            parts = [*filter(None, [name]), *report(all_games(), machine, name)]
            if not name and (others := players.everyone(machine.database)):
                parts.append(f"For {shorten(either(others), 200)}: games stats --player NAME")
            print_report(parts, spoken)


def _reset(machine: Machine, name: str) -> None:
    database = machine.database
    machine.require_no_room([name] if name else None)
    whose = f"{name}'s" if name else "all"
    everybody = "" if name or not players.of_every_class(database) else ", for every player"
    reports = " The race reports go too." if not name and races.newest_first(database) else ""
    if confirm(f"Delete {whose} statistics and unfinished games{everybody}?{reports}"):
        players.forget_games(database, name or None)
        print("Deleted.")
    else:
        print("Nothing was deleted.")
