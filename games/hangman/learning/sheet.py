"""The progress sheet: a row for each word of a list, and a column for each player."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from games.core.errors import InvalidOption
from games.core.grid import Grid, Mark, Report
from games.core.ledger import SubjectRecord
from games.hangman.learning.progress import keys_of, progress_in
from games.store import players
from games.store.database import Database
from games.store.ledger import Ledger
from games.words.model import WordList

WordState = Literal["new", "practise", "known"]


class WordProgress(NamedTuple):
    word: str
    state: WordState
    played: int
    won: int
    misspelt: Sequence[str]


# Each player's name, with every word of the list in order. The unnamed player's name is empty.
Sheet = dict[str, list[WordProgress]]

UNNAMED = "(no name)"
_MARKS = {"known": Mark("✓", "good"), "practise": Mark("✗", "bad"), "new": Mark("·")}
_WORDING = {"known": "known", "practise": "to practise", "new": "new"}
# A longer list is drawn without the words that nobody has met.
_MOST_ROWS = 200
# Past this, a sheet is more than any spreadsheet holds.
_MOST_CELLS = 1_000_000


def sheet_of(found: WordList, database: Database, player: str | None = None) -> Sheet:
    """One player, or every named one and, if they have met these words, the unnamed one."""
    names = ["", *players.everyone(database)] if player is None else [player]
    if len(names) * len(found.words) > _MOST_CELLS:
        raise InvalidOption(
            f"Progress is shown for up to {_MOST_CELLS:,} words times players, and {found.name} "
            f"would make {len(names) * len(found.words):,}. Pick a shorter list or one player."
        )
    with database.reading() as connection:
        sheet = {n: _column(Ledger(connection, "hangman", n), found.words) for n in names}
    if len(sheet) > 1 and not any(row.played for row in sheet[""]):
        del sheet[""]
    return sheet


def report(title: str, sheet: Sheet) -> Report:
    rows = list(zip(*sheet.values(), strict=True))
    met = rows if len(rows) <= _MOST_ROWS else [r for r in rows if any(c.played for c in r)]
    totals = [
        (
            f"{mark.text} {_WORDING[state]}",
            *(mark._replace(text=f"{len(_at(state, column)):,}") for column in sheet.values()),
        )
        for state, mark in _MARKS.items()
    ]
    grid = Grid(
        (title, *(name or UNNAMED for name in sheet)),
        [(row[0].word, *(_MARKS[cell.state] for cell in row)) for row in met],
        totals=totals,
        spoken=[f"Progress on {title}.", *_told(sheet)],
    )
    others = [f"Nobody has met the other {len(rows) - len(met):,} words."] * (len(met) < len(rows))
    return [grid, *others, *_misspellings(sheet)]


def _column(ledger: Ledger, words: Sequence[str]) -> list[WordProgress]:
    records = ledger.subject_records([*keys_of([*progress_in(ledger, words)])])
    return [_cell(word, records.get(key)) for word, key in zip(words, keys_of(words), strict=True)]


def _cell(word: str, record: SubjectRecord | None) -> WordProgress:
    if record is None:
        return WordProgress(word, "new", 0, 0, ())
    state: WordState = "known" if record.flawless else "practise"
    misspelt = list(dict.fromkeys(record.wrong_answers))
    return WordProgress(word, state, record.played, record.won, misspelt)


def _at(state: str, column: list[WordProgress]) -> list[str]:
    return [cell.word for cell in column if cell.state == state]


def _told(sheet: Sheet) -> Iterator[str]:
    """For a listener, who wants the totals and the words to practise."""
    for name, column in sheet.items():
        totals = ", ".join(
            f"{len(_at(state, column)):,} {said}" for state, said in _WORDING.items()
        )
        yield f"{name}{name and ': '}{totals}."
        if words := _at("practise", column):
            yield f"To practise: {', '.join(words[:_MOST_ROWS])}."


def _misspellings(sheet: Sheet) -> Iterator[str]:
    """A sentence for each player who has any."""
    for name, column in sheet.items():
        slips = [f"{row.word} as {', '.join(row.misspelt[-3:])}" for row in column if row.misspelt]
        if slips:
            yield f"{f'{name} misspelt' if name else 'Misspelt'}: {'; '.join(slips)}."
