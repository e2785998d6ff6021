"""`games progress`."""

from typing import Annotated, Any

from games.core.errors import InvalidOption
from games.core.wording import tr
from games.hangman.learning.planning import last_played
from games.hangman.learning.sheet import as_table, report, sheet_of
from games.hangman.options import READING, HangmanOptions
from games.store import players
from games.terminal.arguments import (
    Csv,
    Interface,
    Json,
    Player,
    Spoken,
    check_format,
    new_app,
    print_csv,
    switch,
    with_options,
    write_json_list,
)
from games.terminal.charts import print_report
from games.terminal.machine import ClassName, this_machine
from games.words import WORD_LIST

app = new_app()


@app.add(
    "games progress -g spelling.txt",
    "games progress -g spelling.txt --player NAME",
    "games progress -g spelling.txt --class 4B --csv > class.csv",
)
@with_options(HangmanOptions, WORD_LIST, *READING)
def progress(
    player: Player = None,
    class_name: ClassName = None,
    spoken: Spoken = False,
    as_json: Json = False,
    as_csv: Csv = False,
    stages: Annotated[bool, switch("--stages", "With --csv, give each word's stage.")] = False,
    interface: Interface = None,
    **chosen: Any,
) -> None:
    """Show how well each player knows the words of a list, and which are due.

    Without -g, the table is of the list last played, and JSON and CSV are of simple.txt.
    """
    check_format(as_json, as_csv)
    if stages and not as_csv:
        # English, as the formats are.
        raise InvalidOption("--stages goes with --csv. The table and the JSON always have them.")
    options = HangmanOptions.from_keys(chosen)
    with this_machine(class_name, interface, plain=as_json or as_csv) as machine:
        if class_name is not None and not players.everyone(machine.database):
            raise InvalidOption(tr("Nobody is in class {name}.", name=machine.database.class_name))
        name = None if player is None else players.find(machine.database, player)
        if options.word_list is None and not (as_json or as_csv):
            options = last_played(machine, name) or options
        found = options.load(machine.library)
        sheet = sheet_of(found, machine, name)
    if as_json:
        rows = ((name, row) for name, rows in sheet.items() for row in rows)
        write_json_list({"player": name or None, **row.as_json()} for name, row in rows)
        print()
    elif as_csv:
        print_csv(as_table(sheet, "stage" if stages else "state"))
    else:
        print_report(report(found.name, sheet, machine.today()), spoken)
