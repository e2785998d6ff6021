"""`games races`."""

from typing import Annotated

import typer

from games.core.cells import as_csv
from games.core.errors import GamesError
from games.core.grid import Grid
from games.core.wording import tr, trc
from games.host import reports
from games.store import races
from games.terminal.arguments import (
    Csv,
    Interface,
    Json,
    Spoken,
    check_format,
    new_app,
    print_csv,
    print_json,
)
from games.terminal.charts import print_report
from games.terminal.language import worded
from games.terminal.machine import ClassName, this_machine

app = new_app()


@app.add("games races", "games races --class 4B", "games races 3 --csv > race.csv", name="races")
def show_races(
    number: Annotated[
        int | None, typer.Argument(metavar="[ID]", help="The race to report on.")
    ] = None,
    class_name: ClassName = None,
    spoken: Spoken = False,
    as_json: Json = False,
    to_csv: Csv = False,
    interface: Interface = None,
) -> None:
    """List the races that were hosted here, or show the report of one."""
    check_format(as_json, to_csv)
    with this_machine(class_name, interface, plain=as_json or to_csv) as machine:
        wanted = machine.database.class_name
        found = races.newest_first(machine.database)
        listed = [reports.heading(each) for each in found if wanted in ("", each.class_name)]
        race = None if number is None else reports.report_of(machine.database, number)
    if race and wanted and race["class"] != wanted:
        raise GamesError(
            tr(
                "Race {number} was not run with class {class_name}.",
                number=number,
                class_name=wanted,
            )
        )
    if as_json:
        print_json(race or listed)
    elif to_csv:
        rows = [["id", "started", "class", "list", "players"], *(each.values() for each in listed)]
        print_csv(reports.spreadsheet(race) if race else as_csv(rows))
    elif race:
        print_report([reports.title(race), *reports.laid_out(race)], spoken)
    elif listed:
        rows = [(each | {"started": reports.day_and_time(each)}).values() for each in listed]
        started, words = trc("heading: when a race began", "Started"), trc("of words", "List")
        headings = (
            trc("heading: a race's number", "Race"),
            started,
            reports.CLASS,
            words,
            reports.PUPILS,
        )
        how = tr("For the report of one: {command}", command="games races ID")
        print_report([Grid(headings, [[*row] for row in rows], True), how], spoken)
    else:
        none = tr("No race has been run with class {class_name}.", class_name=wanted)
        print(worded(none if wanted else reports.NO_RACES))
