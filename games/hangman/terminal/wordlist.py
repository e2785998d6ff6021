"""`games wordlist`."""

import json
import sys
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

import typer

from games.app import importing
from games.core.errors import GamesError
from games.core.grid import Grid
from games.core.text import counted, printable, shorten
from games.hangman.options import READING, HangmanOptions
from games.terminal.arguments import (
    Json,
    examples,
    new_app,
    print_json,
    switch,
    takes,
    with_options,
    write_json_list,
)
from games.terminal.charts import print_report
from games.terminal.streams import is_ascii_only, is_screen
from games.words.files import DiskLibrary, bundled, expanded, for_shell
from games.words.importing import Choices
from games.words.languages import LANGUAGES
from games.words.model import MAX_ENTRY_LENGTH, MAX_FILE_MB, WordList

# On a screen, a dictionary would scroll the summary out of reach. A pipe gets every line.
_LINES_ON_A_SCREEN = 200

app, library = new_app(), DiskLibrary()


@app.callback(
    epilog=examples(
        "games wordlist list", "games wordlist check words.txt", "games wordlist import words.xlsx"
    )
)
def wordlist() -> None:
    """See the word lists, or check or import your own."""


@app.add("games wordlist list --json", name="list")
def list_all(as_json: Json = False) -> None:
    """Show your own lists and the bundled ones."""
    lists = [*map(_summary, (*map(library.key_of, library.own()), *bundled()))]
    if as_json:
        print_json(lists)
        return
    rows = [(row["name"], f"{row['words']:>6}", row["description"]) for row in lists]
    own = [f"Your own lists are in {library.folder}"] * any(row["own"] for row in lists)
    print_report([Grid(("List", " Words", ""), rows, is_text=True), *own])


def _summary(key: str) -> dict[str, Any]:
    try:
        found, description = library.load(key), library.description(key)
    except GamesError as error:
        found, description = WordList(Path(key).name), str(error)
    about = {"name": found.name, "description": description, "own": key not in bundled()}
    return {**about, "words": len(found.words), "language": found.language}


@app.add("games wordlist check words.txt", "games wordlist check words.txt --layout lines")
@with_options(HangmanOptions, *READING)
def check(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE.txt",
            help=f"At most {MAX_FILE_MB} MB, and {MAX_ENTRY_LENGTH} characters an entry.",
        ),
    ],
    as_json: Json = False,
    **reading: Any,
) -> None:
    """Show what is read from a list, and what is skipped and why."""
    found = library.load(library.locate(file), **reading)
    if as_json:
        _print_as_json(found)
        return
    read = (
        word + (f"  [{category}]" if category else "") + (f"  hint: {hint}" if hint else "")
        for word, hint, category in found.entries()
    )
    _print_section("Read", read, len(found.words))
    skipped = (f"line {line}: {shorten(text, 60)} ({why})" for line, text, why in found.skipped)
    _print_section("Skipped", skipped, len(found.skipped))
    totals = f"{counted(len(found.words), 'entry', 'entries')} read, {len(found.skipped):,} skipped"
    spoken = f", {LANGUAGES[found.language].name}" if found.language else ""
    print(printable(f"{found.name}: {totals} ({found.encoding}, layout {found.layout}{spoken})."))
    for note in found.notes:
        print(printable(note))


@app.add(
    "games wordlist import spelling.xlsx",
    "games wordlist import vocabulary.csv --word Spanish --hint English",
    "games wordlist import quizlet.txt --separator ' / ' --to unit3.txt",
    name="import",
)
@with_options(HangmanOptions, *READING)
def import_list(
    source: Annotated[
        str,
        typer.Argument(
            metavar="SOURCE",
            help="Text, CSV, a workbook, Word, JSON, kvtml, .dic, or an Anki or Quizlet export.",
        ),
    ],
    to: Annotated[
        str | None, takes("--to", "FILE.txt", "Save it here, not in your library.")
    ] = None,
    word: Annotated[str | None, takes("--word", "COLUMN", "A heading, or a number from 1.")] = None,
    hint: Annotated[str | None, takes("--hint", "COLUMN", "The same, or none.")] = None,
    category: Annotated[str | None, takes("--category", "COLUMN", "The same, or none.")] = None,
    separator: Annotated[
        str | None, takes("--separator", "TEXT", "What stands between columns, such as ; or tab.")
    ] = None,
    sheet: Annotated[str | None, takes("--sheet", "NAME", "Which sheet, or all.")] = None,
    force: Annotated[bool, switch("--force", "Replace a list of the same name.")] = False,
    **reading: Any,
) -> None:
    """Make a word list from a spreadsheet, flashcards or any text."""
    choices = Choices(word, hint, category, separator, sheet, **reading)
    path = str(expanded(source).absolute())
    seen = importing.read(library, library.read(path), path, choices)
    print_report(importing.report(seen))
    target = library.place_for(seen.file_name) if to is None else expanded(to)
    library.save(seen.lines(), target, force)
    if to is None and target.name.lower() != seen.file_name.lower():
        print(printable(f"{seen.file_name} is a bundled list's name, so yours is {target.name}."))
    print(printable(f"Saved {counted(len(seen.found.words), 'entry', 'entries')} in {target}"))
    # A file in this folder comes before the library's, and it may be the source itself.
    name = target.name if to is None and not Path(target.name).exists() else str(target)
    print(printable(f"Play it with: games hangman -g {for_shell(name)}"))


def _print_section(title: str, lines: Iterable[str], total: int) -> None:
    limit = _LINES_ON_A_SCREEN if is_screen() else None
    if total:
        print(f"{title}:")
    sys.stdout.writelines(f"  {printable(line.expandtabs(1))}\n" for line in islice(lines, limit))
    if limit and total > limit:
        print(f"  and {total - limit:,} more; redirect the output to see them all")


def _print_as_json(found: WordList) -> None:
    long = {
        "words": ({"word": w, "hint": h, "category": c} for w, h, c in found.entries()),
        "skipped": ({"line": n, "text": text, "reason": why} for n, text, why in found.skipped),
    }
    encode = json.JSONEncoder(ensure_ascii=is_ascii_only()).encode
    short = {"encoding": found.encoding, "layout": found.layout, "language": found.language}
    print(encode(short)[:-1], end="")
    for key, items in long.items():
        print(f', "{key}": ', end="")
        write_json_list(items)
    print(f', "notes": {encode(found.notes)}}}')
