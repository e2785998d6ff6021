"""`games progress`: a row for each word of a list, and a column for each player."""

import csv
import io
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Annotated

from rich.cells import cell_len, set_cell_size

from games.core.errors import InvalidOption
from games.core.text import shorten
from games.hangman.learning.progress import (
    MARKS,
    MOST_ROWS,
    STATE_WORDING,
    UNNAMED,
    Sheet,
    misspellings,
    sheet_of,
)
from games.hangman.options import HangmanOptions
from games.hangman.terminal.flags import Encoding, Language, Layout, ListFile
from games.store import players
from games.store.database import Database
from games.store.ledger import StoredLedger
from games.terminal.arguments import (
    Command,
    Json,
    Player,
    examples,
    new_app,
    switch,
    write_json_list,
)
from games.terminal.render import Block, Line, centre_text, paragraph, show, span
from games.terminal.streams import new_console
from games.terminal.themes import Theme, for_lines
from games.words import files
from games.words.model import WordList

app = new_app()


@app.command(
    cls=Command,
    epilog=examples(
        "games progress -g spelling.txt",
        "games progress -g spelling.txt --player NAME",
        "games progress -g spelling.txt --csv > class.csv",
    ),
)
def progress(
    game: ListFile = None,
    player: Player = None,
    language: Language = None,
    encoding: Encoding = None,
    layout: Layout = "auto",
    as_json: Json = False,
    as_csv: Annotated[bool, switch("--csv", "Print CSV, for a spreadsheet.")] = False,
) -> None:
    """Show which words of a list each player knows, and which they should practise."""
    if as_json and as_csv:
        raise InvalidOption("Choose one of --json and --csv.")
    options = HangmanOptions(word_list=game, encoding=encoding, layout=layout)
    found = files.load(
        options.list_name if game is None else files.locate(game), encoding, layout, language
    )
    with closing(Database()) as database:
        sheet = sheet_for(
            found, database, None if player is None else players.find(database, player)
        )
    if as_json:
        rows = ((name, row) for name, rows in sheet.items() for row in rows)
        write_json_list({"player": name or None, **row._asdict()} for name, row in rows)
        print()
    elif as_csv:
        # As bytes, and with the mark by which a spreadsheet knows UTF-8.
        sys.stdout.buffer.write(_as_csv(sheet).encode("utf-8-sig"))
    else:
        console, theme = new_console(), for_lines()
        show(console, draw_sheet(found.name, sheet, theme, console.width), theme)


def sheet_for(found: WordList, database: Database, player: str | None = None) -> Sheet:
    """One player, or every named one and, if they have met these words, the unnamed one."""
    names = ["", *players.everyone(database)] if player is None else [player]
    with database.reading() as connection:
        return sheet_of(found, {name: StoredLedger(connection, "hangman", name) for name in names})


def draw_sheet(title: str, sheet: Sheet, theme: Theme, width: int) -> Block:
    """Players who do not fit side by side go on in further blocks below."""
    rows = list(zip(*sheet.values(), strict=True))
    met = rows if len(rows) <= MOST_ROWS else [r for r in rows if any(c.played for c in r)]
    words = [shorten(row[0].word, 30) for row in met]
    edge = max(map(cell_len, (*words, *STATE_WORDING.values()))) + 1
    colours = {"known": theme.good, "practise": theme.bad, "new": theme.muted}
    names = list(sheet)
    block: Block = [[span(title, f"bold {theme.accent}")]]
    for group in _groups([name or UNNAMED for name in names], width - edge):

        def line(
            label: str, cells: Sequence[tuple[str, str]], group: dict[int, int] = group
        ) -> Line:
            spans = (
                span(centre_text(cells[at][0], size), cells[at][1]) for at, size in group.items()
            )
            return [span(set_cell_size(label, edge)), *spans]

        block += [[], line("", [(name or UNNAMED, f"bold {theme.accent}") for name in names])]
        for word, row in zip(words, met, strict=True):
            marks = {at: (MARKS[row[at].state], colours[row[at].state]) for at in group}
            block.append(line(word, [marks.get(at, ("", "")) for at in range(len(row))]))
        block.append([span("─" * (edge + sum(group.values())), theme.muted)])
        totals = [Counter(cell.state for cell in column) for column in sheet.values()]
        for state, wording in STATE_WORDING.items():
            block.append(line(wording, [(str(total[state]), colours[state]) for total in totals]))
    key = "   ".join(f"{MARKS[state]} {wording}" for state, wording in STATE_WORDING.items())
    block += [[], [span(key, theme.muted)]]
    if len(met) < len(rows):
        block += paragraph(f"Nobody has met the other {len(rows) - len(met):,} words.", width)
    for slips in misspellings(sheet):
        block += paragraph(slips, width)
    return block


def _groups(headings: list[str], room: int) -> Iterator[dict[int, int]]:
    """Runs of columns that fit side by side: each column's place, and its width."""
    group: dict[int, int] = {}
    for at, heading in enumerate(headings):
        size = max(cell_len(heading), 5) + 2
        if group and sum(group.values()) + size > room:
            yield group
            group = {}
        group[at] = size
    yield group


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
