"""Giving each column of a table its role, and so turning rows into entries."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from games.core.text import shorten
from games.core.wording import Mention, advice, all_of, tr, trc, trn
from games.words import languages
from games.words.lines import SAMPLE_SIZE, has_letters, sample
from games.words.model import (
    MAX_CELL_LENGTH,
    MAX_FILE_MB,
    Batch,
    Choices,
    Guess,
    Row,
    Table,
    WordList,
    WordListError,
)
from games.words.playable import one_line

ROLES = ("word", "hint", "category")
_BATCH = 4096
_EXAMPLES = 3
# As much of a cell as is worth showing or tidying.
_LONGEST = 300
_NO_WORD = trc("why a line was skipped", "no word")
_SIDE_BY_SIDE = Guess(
    lambda line: tr("Read each column as a list of its own, from line {line}", line=line),
    (Mention("layout", "columns"),),
)
_GAPS = Guess(
    lambda line: tr(
        "The category column has gaps, first on line {line}, and those words get no category. "
        "If a cell is merged or stands for the rows below it, copy it into each row.",
        line=line,
    ),
    (),
)


class Column(NamedTuple):
    number: int
    # Empty if the file gives it no heading.
    name: str
    # One of ROLES, or empty if the column is left out.
    role: str
    # Its first few different values.
    examples: tuple[str, ...]

    @property
    def label(self) -> str:
        if not self.name:
            return str(self.number)
        return trc(
            "a column and its heading",
            '{number} "{name}"',
            number=self.number,
            name=shorten(self.name, 20),
        )


def assign(
    table: Table, choices: Choices, found: WordList
) -> tuple[tuple[Column, ...], Iterator[Batch]]:
    """The columns of the file's first table, and the entries of them all."""
    columns, entries = _assign(table, choices, found)
    further = (_assign(each, choices, found, columns)[1] for each in table.further)
    entries = chain(entries, chain.from_iterable(further))
    return columns, entries if table.is_exact else _within_limits(entries, found.name)


def _within_limits(batches: Iterator[Batch], name: str) -> Iterator[Batch]:
    """A merged cell stands once in its file, but counts for each of its rows."""
    room = MAX_FILE_MB * 2**20
    for batch in batches:
        sizes = list(map(len, batch.hints))
        if sizes and (longest := max(sizes)) > MAX_CELL_LENGTH:
            raise WordListError(
                trn(
                    "The hint on line {line} of {name} is longer than the limit of {count} "
                    "character.",
                    "The hint on line {line} of {name} is longer than the limit of {count} "
                    "characters.",
                    MAX_CELL_LENGTH,
                    line=batch.lines[sizes.index(longest)],
                    name=name,
                )
            )
        if sizes and (room := room - sum(sizes) - sum(map(len, batch.words))) < 0:
            raise WordListError(
                tr(
                    "{name} unpacks to more than the limit of {limit} MB.",
                    name=name,
                    limit=MAX_FILE_MB,
                )
            )
        yield batch


def _assign(
    table: Table, choices: Choices, found: WordList, first_columns: Sequence[Column] = ()
) -> tuple[tuple[Column, ...], Iterator[Batch]]:
    """What the user chose comes first, then what the table declares, then what the columns hold."""
    rest = iter(table.rows)
    # The first batch ends the sample, or a dictionary would all be in it.
    first = sample(rest, lambda row: SAMPLE_SIZE if isinstance(row, Batch) else len(row[1]))
    rows, table.rows = chain(first, rest), ()
    head = [row for row in first if not isinstance(row, Batch)]
    cells = [row[1] for row in head]
    columns = _columns(table.names, cells)
    names = [column.name for column in columns]
    # For each column that is more than numbers, the first line to show it.
    worded: dict[int, int] = {}
    for line, row, _ in head:
        worded |= {
            at: line for at, cell in enumerate(row) if at not in worded and has_letters(cell)
        }
    tidy = _tidier(table, choices, found)

    if table.side_by_side and not choices.columns:
        found.layout = "words"
        if head and choices.layout == "auto":
            found.guessed(_SIDE_BY_SIDE, head[0][0])
        shown = (each._replace(role="word" * (at in worded)) for at, each in enumerate(columns))
        topics = () if "category" in table.roles else names
        return tuple(shown), _entries(_every_cell(rows, topics), {"word": 0}, tidy, found)

    chosen = _chosen(choices, columns, first_columns)
    roles = {role: at for role, at in table.roles.items() if at < 0 or at not in chosen.values()}
    roles |= chosen
    unwanted = [at for role, at in table.roles.items() if chosen.get(role) == -1]
    free = [at for at in range(len(columns)) if at not in (*table.reserved, *unwanted)]
    if len(columns) > 1 and not {"word", "hint"} <= table.roles.keys() - chosen.keys():
        from games.words.guess import contents

        contents.fill_roles(roles, free, names, cells)
    if roles.setdefault("word", 0) == roles.get("hint"):
        raise WordListError(tr("The word and its hint cannot be the same column."))
    role_of = {roles[role]: role for role in reversed(ROLES) if role in roles}
    if not choices.columns and (left := [at for at in free if at in worded and at not in role_of]):
        labels = shorten(all_of(columns[at].label for at in left), 60)
        found.guessed(_left_out(labels), worded[left[0]])
    if not first_columns:
        found.language = found.language or _language(table, names, roles["word"])
    shown = (each._replace(role=role_of.get(at, "")) for at, each in enumerate(columns))
    return tuple(shown), _entries(rows, roles, tidy, found)


@lru_cache  # The same columns of a further table are the same guess.
def _left_out(columns: str) -> Guess:
    return Guess(
        lambda line: advice(
            tr(
                "From line {line}, left out column {columns}; "
                "'games wordlist import' with --word or --hint changes that.",
                line=line,
                columns=columns,
            ),
            tr(
                "From line {line}, left out column {columns}; importing it by column changes that.",
                line=line,
                columns=columns,
            ),
        ),
        (),
    )


def _columns(names: Sequence[str], rows: list[Sequence[str]]) -> list[Column]:
    columns = []
    for number, (name, *cells) in enumerate(zip_longest(names, *rows, fillvalue=""), 1):
        values = islice(dict.fromkeys(filter(None, cells)), _EXAMPLES)
        tidied, *examples = (one_line(text[:_LONGEST]) for text in (name, *values))
        # A heading that we gave it stays a phrase.
        columns.append(Column(number, name if name == tidied else tidied, "", tuple(examples)))
    return columns


def _tidier(table: Table, choices: Choices, found: WordList) -> Callable[[int, str], str] | None:
    if table.tidy or table.is_exact or choices.layout == "lines":
        return table.tidy
    from games.words.guess import trimming

    return partial(trimming.without_notes, found)


def _language(table: Table, names: list[str], at: int) -> str | None:
    language = languages.find(table.languages.get(at))
    if not language and (name := "".join(names[at : at + 1])):
        from games.words.guess import headings

        language = headings.language_of(name) if headings.kind_of(name) else None
    language = language or languages.find(table.languages.get(-1))
    return language.code if language else None


def _chosen(choices: Choices, columns: list[Column], first: Sequence[Column]) -> dict[str, int]:
    """Where a further table lacks the chosen heading, the column is the same as in the first."""
    chosen = {}
    for role, wanted in choices.columns.items():
        is_here = any(wanted.casefold() == column.name.casefold() for column in columns)
        chosen[role] = _find(role, wanted, columns if is_here else first or columns)
    return chosen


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
    labels = shorten(all_of(column.label for column in columns), 200)
    raise WordListError(
        tr(
            "There is no column '{name}' for {setting}. There are: {columns}.",
            name=shorten(wanted),
            setting=Mention(role),
            columns=labels or trc("no column", "none"),
        )
    )


def _entries(
    rows: Iterator[Row | Batch],
    roles: dict[str, int],
    tidy: Callable[[int, str], str] | None,
    found: WordList,
) -> Iterator[Batch]:
    word_at, hint_at, category_at = (
        at if (at := roles.get(role, -1)) >= 0 else 2**30 for role in ROLES
    )
    entries: list[tuple[int, str, str, str]] = []
    for row in rows:
        if isinstance(row, Batch):
            yield from _batched(entries)
            yield row
            continue
        line, cells, category = row
        width = len(cells)
        if word := cells[word_at] if word_at < width else "":
            if category_at < width and not (category := cells[category_at] or category):
                found.guessed(_GAPS, line)
            word = (
                tidy(line, word) if tidy and len(word) < _LONGEST and not word.isalpha() else word
            )
            entries.append((line, word, cells[hint_at] if hint_at < width else "", category))
            if len(entries) == _BATCH:
                yield from _batched(entries)
        elif any(cells):
            found.skipped.add(line, " ".join(cell[:_LONGEST] for cell in cells).strip(), _NO_WORD)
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
