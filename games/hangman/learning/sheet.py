"""The progress sheet: a row for each word of a list, and a column for each player."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from typing import Any, Literal, NamedTuple

from games.app.machine import Machine
from games.core.cells import as_csv
from games.core.errors import InvalidOption
from games.core.grid import Grid, Mark, Report, Stack
from games.core.wording import all_of, full_stop, labelled, listed, number, sentences, tr, trc, trn
from games.hangman.learning import SPELLING
from games.hangman.learning.progress import keys_of
from games.hangman.learning.stages import Learner, Stage
from games.store import players
from games.store.ledger import Ledger
from games.words.model import WordList


class WordProgress(NamedTuple):
    word: str
    # By the latest game of hangman alone, and so are the next two.
    state: Literal["new", "practise", "known"] = "new"
    played: int = 0
    won: int = 0
    misspelt: Sequence[str] = ()
    due: date | None = None
    # The stage after each time that it was met.
    history: Sequence[tuple[date, Stage]] = ()

    @property
    def stage(self) -> Stage:
        return self.history[-1][1] if self.history else "new"

    def stage_on(self, day: date) -> Stage:
        return next((stage for met, stage in reversed(self.history) if met <= day), "new")

    def is_due(self, today: date) -> bool:
        return self.due is not None and self.due <= today

    def as_json(self) -> dict[str, Any]:
        released = dict(zip(self._fields[:5], self, strict=False))
        return released | {"stage": self.stage, "due": self.due and self.due.isoformat()}


# Each player's name, with every word of the list in order. The unnamed player's name is empty.
Sheet = dict[str, list[WordProgress]]

_UNNAMED = tr("(no name)")
_DUE = trc("a word that should be written again today", "due")
_STAGES = {
    "learnt": trc("how well a word is known", "learnt"),
    "spelt": trc("how well a word is known", "spelt"),
    "seen": trc("how well a word is known", "seen"),
    "new": trc("how well a word is known", "new"),
}
_MARKS = {
    "learnt": Mark("✓✓", "good"),
    "spelt": Mark("✓", "good"),
    "seen": Mark("○", "error"),
    "new": Mark("·"),
}
# A longer list is drawn without the words that nobody has met.
_MOST_ROWS = 200
# Past this, a sheet is more than any spreadsheet holds.
_MOST_CELLS = 1_000_000
_WEEKS = 6


def sheet_of(found: WordList, machine: Machine, player: str | None = None) -> Sheet:
    """One player, or every named one and, if they have met these words, the unnamed one."""
    unnamed = [] if machine.database.class_name else [""]
    names = [*unnamed, *players.everyone(machine.database)] if player is None else [player]
    if len(names) * len(found.words) > _MOST_CELLS:
        raise InvalidOption(
            tr(
                "Progress is shown for up to {most} words times players, and {list} would make "
                "{cells}. Pick a shorter list or one player.",
                most=number(_MOST_CELLS),
                list=found.name,
                cells=number(len(names) * len(found.words)),
            )
        )
    keys = [*keys_of(found.words)]
    sheet = {name: [*_column(Learner(machine, name), found.words, keys)] for name in names}
    if len(sheet) > 1 and "" in sheet and not any(row.history for row in sheet[""]):
        del sheet[""]
    return sheet


def report(title: str, sheet: Sheet, today: date) -> Report:
    rows = list(zip(*sheet.values(), strict=True))
    met = rows if len(rows) <= _MOST_ROWS else [r for r in rows if any(c.history for c in r)]
    counts = [Counter[str](cell.stage for cell in column) for column in sheet.values()]
    totals = [
        (
            sentences(f"{mark.text:2}", _STAGES[stage]),
            *(mark._replace(text=number(own[stage])) for own in counts),
        )
        for stage, mark in _MARKS.items()
    ]
    due = [Mark(number(sum(c.is_due(today) for c in own)), "bad") for own in sheet.values()]
    headings, body = [name or _UNNAMED for name in sheet], [_marks(row, today) for row in met]
    if len(sheet) == 1 and any(row[0].due for row in met):
        headings.append(trc("the heading of a column of dates", "due again on"))
        body = [
            (*marks, Mark(str(row[0].due or " "))) for marks, row in zip(body, met, strict=True)
        ]
    spoken = [tr("Progress on {list}.", list=title), *_told(sheet, today)]
    totals.append((sentences("  ", _DUE), *due))
    grid = Grid((title, *headings), body, totals=totals, spoken=spoken)
    unmet = len(rows) - len(met)
    others = trn(
        "Nobody has met the other {count} word.", "Nobody has met the other {count} words.", unmet
    )
    return [grid, *[others] * bool(unmet), *_misspellings(sheet), *_weeks(sheet, today)]


def as_table(sheet: Sheet, column: Literal["state", "stage"]) -> str:
    """As CSV."""
    names = [name or _UNNAMED for name in sheet]
    rows = [["word", *names, "misspelt"]]
    for row in zip(*sheet.values(), strict=True):
        slips = [
            f"{n}: {', '.join(c.misspelt)}" for n, c in zip(names, row, strict=True) if c.misspelt
        ]
        rows.append([row[0].word, *(getattr(cell, column) for cell in row), " / ".join(slips)])
    return as_csv(rows)


def _column(learner: Learner, words: Sequence[str], keys: list[str]) -> Iterator[WordProgress]:
    with learner.machine.database.reading() as connection:
        played, written = (
            Ledger(connection, game, learner.player).subject_records(keys)
            for game in ("hangman", SPELLING)
        )
    history, due = learner.stages(keys), learner.due_dates() if written else {}
    for word, key in zip(words, keys, strict=True):
        row = WordProgress(word, due=due.get(key), history=history.get(key, ()))
        if game := played.get(key):
            state: Any = "known" if game.flawless else "practise"
            row = row._replace(state=state, played=game.played, won=game.won)
        wrong = [w for own in (played, written) if key in own for w in own[key].wrong_answers]
        yield row._replace(misspelt=[*dict.fromkeys(wrong)]) if wrong else row


def _marks(row: Sequence[WordProgress], today: date) -> tuple[object, ...]:
    marks = ((_MARKS[cell.stage], _DUE if cell.is_due(today) else "") for cell in row)
    return row[0].word, *(mark._replace(text=sentences(mark.text, due)) for mark, due in marks)


def _weeks(sheet: Sheet, today: date) -> Report:
    """How many words stood at each stage, a week apart, since the week before the first game."""
    cells = [cell for column in sheet.values() for cell in column]
    met, rows = [cell for cell in cells if cell.history], []
    for day in (today - timedelta(weeks=back) for back in range(_WEEKS)):
        own = Counter[str](cell.stage if day == today else cell.stage_on(day) for cell in met)
        own["new"] += len(cells) - len(met)
        counts = [own[stage] for stage in _MARKS]
        stack = Stack(tuple(count / len(cells) for count in counts))
        rows.append((tr("today") if day == today else str(day), *counts, stack))
        if own["new"] == len(cells):
            break
    whose = tr("All players") if len(sheet) > 1 else tr("Week by week")
    return [Grid((whose, *_STAGES.values(), ""), rows[::-1])] if met else []


def _told(sheet: Sheet, today: date) -> Iterator[str]:
    """For a listener, who wants the totals and the words to work on."""
    for name, column in sheet.items():
        words = {stage: [c.word for c in column if c.stage == stage] for stage in _MARKS}
        totals = listed(
            (
                trn("{count} learnt", "{count} learnt", len(words["learnt"])),
                trn("{count} spelt", "{count} spelt", len(words["spelt"])),
                trn("{count} seen", "{count} seen", len(words["seen"])),
                trn("{count} new", "{count} new", len(words["new"])),
            )
        )
        yield full_stop(labelled(name, totals) if name else totals)
        if due := [cell.word for cell in column if cell.is_due(today)]:
            yield tr("Due: {words}.", words=listed(due[:_MOST_ROWS]))
        if seen := words["seen"]:
            yield tr("Not yet written right: {words}.", words=listed(seen[:_MOST_ROWS]))


def _misspellings(sheet: Sheet) -> Iterator[str]:
    """A sentence for each player who has any."""
    for name, column in sheet.items():
        slips = listed(
            trc(
                "a word, and how it was misspelt",
                "{word} as {typed}",
                word=row.word,
                typed=all_of(row.misspelt[-3:]),
            )
            for row in column
            if row.misspelt
        )
        if slips and name:
            yield tr("{name} misspelt: {words}.", name=name, words=slips)
        elif slips:
            yield tr("Misspelt: {words}.", words=slips)
