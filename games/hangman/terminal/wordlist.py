"""`games wordlist`."""

import json
import sys
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.text import Text

from games.core.errors import GamesError
from games.core.text import counted, printable, shorten
from games.hangman.terminal.flags import Encoding, Language, Layout
from games.terminal.arguments import (
    Command,
    Json,
    examples,
    new_app,
    print_json,
    switch,
    write_json_list,
)
from games.terminal.charts import table
from games.terminal.streams import is_ascii_only, is_screen, new_console
from games.terminal.themes import for_lines
from games.words import files, library
from games.words.importing import Choices, Preview
from games.words.languages import LANGUAGES
from games.words.model import MAX_ENTRY_LENGTH, MAX_FILE_MB, WordList

# On a screen, a dictionary would scroll the summary out of reach. A pipe gets every line.
_LINES_ON_A_SCREEN = 200
_PREVIEWED = 8

app = new_app()


@app.callback(
    epilog=examples(
        "games wordlist list", "games wordlist check words.txt", "games wordlist import words.xlsx"
    )
)
def wordlist() -> None:
    """See the word lists, or check or import your own."""


@app.command("list", cls=Command, epilog=examples("games wordlist list --json"))
def list_all(as_json: Json = False) -> None:
    """Show your own lists and the bundled ones."""
    lists = [_summary(listed) for listed in files.available()]
    if as_json:
        print_json(lists)
        return
    rows = [
        (
            printable(row["name"]),
            row["words"],
            Text(printable(f" {row['description']}"), justify="left"),
        )
        for row in lists
    ]
    new_console().print(table(("List", "Words", ""), rows, for_lines()))
    if any(row["own"] for row in lists):
        print(printable(f"Your own lists are in {files.library_folder()}"))


def _summary(listed: files.Listed) -> dict[str, Any]:
    try:
        found = files.load(str(files.library_folder() / listed.name) if listed.own else listed.name)
    except GamesError as error:
        found, listed = WordList(listed.name), listed._replace(description=str(error))
    return {**listed._asdict(), "words": len(found.words), "language": found.language}


@app.command(
    cls=Command,
    epilog=examples(
        "games wordlist check words.txt", "games wordlist check words.txt --layout lines"
    ),
)
def check(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE.txt",
            help=f"At most {MAX_FILE_MB} MB, and {MAX_ENTRY_LENGTH} characters an entry.",
        ),
    ],
    language: Language = None,
    encoding: Encoding = None,
    layout: Layout = "auto",
    as_json: Json = False,
) -> None:
    """Show what is read from a list, and what is skipped and why."""
    found = files.load(files.locate(file), encoding, layout, language)
    if as_json:
        _print_as_json(found)
        return
    limit = _LINES_ON_A_SCREEN if is_screen() else None
    more = "; redirect the output to see them all"
    _print_entries(found, limit, more)
    _print_skipped(found, limit, more)
    totals = f"{counted(len(found.words), 'entry', 'entries')} read, {len(found.skipped):,} skipped"
    spoken = f", {LANGUAGES[found.language].name}" if found.language else ""
    print(printable(f"{found.name}: {totals} ({found.encoding}, layout {found.layout}{spoken})."))
    for note in found.notes:
        print(printable(note))


def _text(name: str, metavar: str, help: str) -> Any:
    return typer.Option(name, metavar=metavar, help=help)


@app.command(
    "import",
    cls=Command,
    epilog=examples(
        "games wordlist import spelling.xlsx",
        "games wordlist import vocabulary.csv --word Spanish --hint English",
        "games wordlist import quizlet.txt --separator ' / ' --to unit3.txt",
    ),
)
def import_list(
    source: Annotated[
        str,
        typer.Argument(
            metavar="SOURCE",
            help="Text, .csv, .tsv, .xlsx, .xls, .ods, .kvtml, .dic, or an Anki or Quizlet export.",
        ),
    ],
    to: Annotated[
        str | None, _text("--to", "FILE.txt", "Save it here, not in your library.")
    ] = None,
    word: Annotated[str | None, _text("--word", "COLUMN", "A heading, or a number from 1.")] = None,
    hint: Annotated[str | None, _text("--hint", "COLUMN", "The same, or none.")] = None,
    category: Annotated[str | None, _text("--category", "COLUMN", "The same, or none.")] = None,
    separator: Annotated[
        str | None, _text("--separator", "TEXT", "What stands between columns, such as ; or tab.")
    ] = None,
    sheet: Annotated[str | None, _text("--sheet", "NAME", "Which sheet of a workbook.")] = None,
    language: Language = None,
    encoding: Encoding = None,
    layout: Layout = "auto",
    force: Annotated[bool, switch("--force", "Replace a list of the same name.")] = False,
) -> None:
    """Make a word list from a spreadsheet, flashcards or any text."""
    choices = Choices(word, hint, category, separator, sheet, language, encoding, layout)
    seen = library.preview_file(source, choices)
    _print_preview(seen)
    target = library.place_for(seen.file_name) if to is None else files.expanded(to)
    library.save(seen, target, force)
    if to is None and target.name.lower() != seen.file_name.lower():
        print(printable(f"{seen.file_name} is a bundled list's name, so yours is {target.name}."))
    print(printable(f"Saved {counted(len(seen.found.words), 'entry', 'entries')} in {target}"))
    # A file in this folder comes before the library's, and it may be the source itself.
    name = target.name if to is None and not Path(target.name).exists() else str(target)
    print(printable(f"Play it with: games hangman -g {files.for_shell(name)}"))


def _print_preview(seen: Preview) -> None:
    found = seen.found
    sheet = f', sheet "{seen.sheet}"' if seen.sheet else ""
    spoken = f", in {LANGUAGES[found.language].name}" if found.language else ""
    print(printable(f"Read {found.name} as {seen.format}{sheet}{spoken}."))
    columns = [
        f"{column.label}: {column.role or 'left out'}, such as {shorten(column.example, 40)}"
        for column in seen.columns
        if column.example
    ]
    _print_section("Columns", columns, len(columns), 2 * _PREVIEWED)
    _print_entries(found, _PREVIEWED)
    _print_skipped(found, _PREVIEWED // 2)
    for note in found.notes:
        print(printable(note))


def _print_entries(found: WordList, limit: int | None, more: str = "") -> None:
    lines = (
        word + (f"  [{category}]" if category else "") + (f"  hint: {hint}" if hint else "")
        for word, hint, category in found.entries()
    )
    _print_section("Read", lines, len(found.words), limit, more)


def _print_skipped(found: WordList, limit: int | None, more: str = "") -> None:
    lines = (f"line {line}: {shorten(text, 60)} ({why})" for line, text, why in found.skipped)
    _print_section("Skipped", lines, len(found.skipped), limit, more)


def _print_section(
    title: str, lines: Iterable[str], total: int, limit: int | None, more: str = ""
) -> None:
    if total:
        print(f"{title}:")
    sys.stdout.writelines(f"  {printable(line.expandtabs(1))}\n" for line in islice(lines, limit))
    if limit and total > limit:
        print(f"  and {total - limit:,} more{more}")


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
