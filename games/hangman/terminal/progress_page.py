"""Progress on a list, in the menu."""

from collections.abc import Iterator
from functools import partial

from games.hangman.learning.progress import MOST_ROWS, STATE_WORDING, Sheet, misspellings
from games.hangman.terminal.progress import draw_sheet, sheet_for
from games.store.database import Database
from games.terminal.pages import Reading
from games.words.model import WordList


def progress_on(found: WordList, database: Database) -> Reading:
    sheet = sheet_for(found, database)
    sentences = [f"Progress on {found.name}.", *_told(sheet), *misspellings(sheet)]
    return Reading("Word progress", [*sentences], partial(draw_sheet, found.name, sheet))


def _told(sheet: Sheet) -> Iterator[str]:
    """For a listener, who wants the totals and the words to practise."""
    for name, column in sheet.items():
        words = {
            state: [row.word for row in column if row.state == state] for state in STATE_WORDING
        }
        totals = ", ".join(f"{len(words[state]):,} {STATE_WORDING[state]}" for state in words)
        yield f"{name}{name and ': '}{totals}."
        if words["practise"]:
            yield f"To practise: {', '.join(words['practise'][:MOST_ROWS])}."
