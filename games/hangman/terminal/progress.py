"""`games progress`."""

import csv
import io
import sys
from contextlib import suppress
from typing import Annotated, Any

from games.app.machine import Machine
from games.core.errors import GamesError, InvalidOption
from games.hangman.learning.sheet import UNNAMED, Sheet, report, sheet_of
from games.hangman.options import READING, HangmanOptions
from games.store import players
from games.store.journal import recent_options
from games.terminal.arguments import (
    Json,
    Player,
    Spoken,
    new_app,
    switch,
    with_options,
    write_json_list,
)
from games.terminal.charts import print_report
from games.terminal.machine import this_machine
from games.words import WORD_LIST
from games.words.model import WordList

app = new_app()


@app.add(
    "games progress -g spelling.txt",
    "games progress -g spelling.txt --player NAME",
    "games progress -g spelling.txt --csv > class.csv",
)
@with_options(HangmanOptions, WORD_LIST, *READING)
def progress(
    player: Player = None,
    spoken: Spoken = False,
    as_json: Json = False,
    as_csv: Annotated[bool, switch("--csv", "Print CSV, for a spreadsheet.")] = False,
    **chosen: Any,
) -> None:
    """Show which words of a list each player knows, and which they should practise.

    Without -g, the table is of the list last played, and JSON and CSV are of simple.txt.
    """
    if as_json and as_csv:
        raise InvalidOption("Choose one of --json and --csv.")
    options = HangmanOptions.from_keys(chosen)
    with this_machine() as machine:
        name = None if player is None else players.find(machine.database, player)
        found = (
            None
            if options.word_list is not None or as_json or as_csv
            else _last_played(machine, name)
        )
        found = found or options.load(machine.library)
        sheet = sheet_of(found, machine.database, name)
    if as_json:
        rows = ((name, row) for name, rows in sheet.items() for row in rows)
        write_json_list({"player": name or None, **row._asdict()} for name, row in rows)
        print()
    elif as_csv:
        # As bytes, and with the mark by which a spreadsheet knows UTF-8.
        sys.stdout.buffer.write(_as_csv(sheet).encode("utf-8-sig"))
    else:
        print_report(report(found.name, sheet), spoken)


def _last_played(machine: Machine, player: str | None) -> WordList | None:
    """Of the lists that are still there. Only a list played in classic hangman has progress."""
    for saved in recent_options(machine.database, "hangman", player):
        with suppress(GamesError):
            options = HangmanOptions.from_form(saved)
            if options.mode == "classic" and (options.word_list or not options.practice):
                return options.load(machine.library)
    return None


def _as_csv(sheet: Sheet) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["word", *(_inert(name or UNNAMED) for name in sheet), "misspelt"])
    for row in zip(*sheet.values(), strict=True):
        slips = [
            f"{name or UNNAMED}: {', '.join(cell.misspelt)}"
            for name, cell in zip(sheet, row, strict=True)
            if cell.misspelt
        ]
        writer.writerow([_inert(row[0].word), *(c.state for c in row), _inert(" / ".join(slips))])
    return text.getvalue()


def _inert(text: str) -> str:
    """A spreadsheet runs a cell that starts with one of these, and may split cells at a ;."""
    signs = "=+-@＝＋－＠"
    return ";".join(f"'{p}" if p.lstrip(' "')[:1] in set(signs) else p for p in text.split(";"))
