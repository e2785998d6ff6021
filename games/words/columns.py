"""Giving each column of a table its role, and so turning rows into entries."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from games.core.text import either, shorten
from games.core.wording import Aside, Mention
from games.words import languages
from games.words.lines import SAMPLE_SIZE, has_letters, sample
from games.words.model import (
    Batch,
    Choices,
    Guess,
    Row,
    Table,
    WordList,
    WordListError,
)

ROLES = ("word", "hint", "category")
_BATCH = 4096
_BY_IMPORT = (Aside("'games wordlist import' with --word or --hint", "importing it by column"),)
_SIDE_BY_SIDE = Guess(
    "Read each column as a list of its own, from line {}", (Mention("layout", "columns"),)
)


class Column(NamedTuple):
    number: int
    # Empty if the file gives it no heading.
    name: str
    # One of ROLES, or empty if the column is left out.
    role: str
    example: str

    @property
    def label(self) -> str:
        return f'{self.number} "{shorten(self.name, 20)}"' if self.name else str(self.number)


def assign(
    table: Table, choices: Choices, found: WordList
) -> tuple[tuple[Column, ...], Iterator[Batch]]:
    """What the user chose comes first, then what the table declares, then the leftmost columns."""
    rest = iter(table.rows)
    # The first batch ends the sample, or a dictionary would all be in it.
    first = sample(rest, lambda row: SAMPLE_SIZE if isinstance(row, Batch) else len(row[1]))
    rows, table.rows = chain(first, rest), ()
    head = [row for row in first if not isinstance(row, Batch)]
    columns: dict[int, Column] = {}
    # For each column that is more than numbers, the first line to show it.
    worded: dict[int, int] = {}
    for line, cells, _ in [(0, [""] * len(table.names), ""), *head]:
        for at, cell in enumerate(cells):
            if at not in columns or (cell and not columns[at].example):
                columns[at] = Column(at + 1, "".join(table.names[at : at + 1]), "", cell)
            if at not in worded and has_letters(cell):
                worded[at] = line

    if table.side_by_side and not choices.columns:
        found.layout = "words"
        if head and choices.layout == "auto":
            found.guessed(_SIDE_BY_SIDE, head[0][0])
        shown = tuple(columns[at]._replace(role="word") for at in sorted(worded))
        return shown, _entries(_every_cell(rows, table.names), {"word": 0}, table, found)

    spare = [at for at in sorted(worded) if at not in table.reserved]
    roles = _roles(table, choices, list(columns.values()), spare)
    role_of = {at: role for role, at in reversed(roles.items())}
    if not choices.columns and (left := [at for at in spare if at not in role_of]):
        labels = shorten(either((columns[at].label for at in left), "and"), 60)
        found.guessed(
            Guess(f"From line {{}}, left out column {labels}", _BY_IMPORT), worded[left[0]]
        )
    at = roles["word"]
    language = languages.find(table.languages.get(at)) or languages.named(
        "".join(table.names[at : at + 1])
    )
    found.language = found.language or (language.code if language else None)
    shown = tuple(column._replace(role=role_of.get(at, "")) for at, column in columns.items())
    return shown, _entries(rows, roles, table, found)


def _roles(
    table: Table, choices: Choices, columns: list[Column], spare: list[int]
) -> dict[str, int]:
    chosen = {role: _find(role, wanted, columns) for role, wanted in choices.columns.items()}
    roles = {role: at for role, at in table.roles.items() if at not in chosen.values()} | chosen
    unwanted = [at for role, at in table.roles.items() if chosen.get(role) == -1]
    for role in ("word", "hint"):
        free = [at for at in spare if at not in (*roles.values(), *unwanted)]
        if role not in roles and free:
            roles[role] = free[0]
    if roles.setdefault("word", 0) == roles.get("hint"):
        raise WordListError("The word and its hint cannot be the same column.")
    return {role: roles[role] for role in ROLES if roles.get(role, -1) >= 0}


def _find(role: str, wanted: str, columns: Sequence[Column]) -> int:
    """The column's index, or -1 for none."""
    for at, column in enumerate(columns):
        if wanted == str(column.number):
            return at
    for at, column in enumerate(columns):
        if wanted.casefold() == column.name.casefold():
            return at
    if role != "word" and wanted.lower() == "none":
        return -1
    labels = shorten(either([column.label for column in columns] or ["none"], "and"), 200)
    raise WordListError(
        f"There is no column '{shorten(wanted)}' for ", Mention(role), f". There are: {labels}."
    )


def _entries(
    rows: Iterator[Row | Batch], roles: dict[str, int], table: Table, found: WordList
) -> Iterator[Batch]:
    word_at, hint_at, category_at = (roles.get(role, 2**30) for role in ROLES)
    tidy = table.tidy
    entries: list[tuple[int, str, str, str]] = []
    for row in rows:
        if isinstance(row, Batch):
            yield from _batched(entries)
            yield row
            continue
        line, cells, category = row
        width = len(cells)
        if word := cells[word_at] if word_at < width else "":
            if category_at < width:
                category = cells[category_at] or category
            word = tidy(line, word) if tidy and not word.isalpha() else word
            entries.append((line, word, cells[hint_at] if hint_at < width else "", category))
            if len(entries) == _BATCH:
                yield from _batched(entries)
        elif any(cells):
            found.skipped.add(line, " ".join(cells).strip(), "no word")
    yield from _batched(entries)


def _batched(entries: list[tuple[int, str, str, str]]) -> Iterator[Batch]:
    """Hands on the entries so far, and empties the list."""
    if entries:
        yield Batch(*zip(*entries, strict=True))
        entries.clear()


def _every_cell(rows: Iterable[Row | Batch], names: Sequence[str]) -> Iterator[Row | Batch]:
    for row in rows:
        if isinstance(row, Batch):
            yield row
            continue
        for cell, name in zip_longest(row[1], names, fillvalue=""):
            if has_letters(cell):
                yield row[0], (cell,), name or row[2]
