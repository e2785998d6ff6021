"""Deciding how the entries are laid out: one a line, many a line, or beside their hints."""

import re
from typing import NamedTuple

from games.words.guess import marks
from games.words.guess.marks import filled, is_number, is_phrase, marks_in, most
from games.words.guess.outline import TITLE_WORDS
from games.words.letters import scripts_of
from games.words.model import MAX_ENTRY_LENGTH

_LITTLE_WORDS = {"the", "and", "you", "your", "for", "than", "not", "are", "der", "die", "das"}


class Layout(NamedTuple):
    name: str
    mark: str = ""


def guess_layout(lines: list[str], numbered: bool) -> Layout:
    if numbered and most(re.search(r"\s\d+[.)]\s", line) for line in lines):
        return Layout("words", "1.")
    if _is_labelled_lists(lines):
        return Layout("words", "," if any("," in line for line in lines) else " ")
    for mark in marks.ranked(lines):
        if name := _judge(mark, lines):
            return Layout(name, mark)
    return Layout("words", " ") if not numbered and _is_rows_of_words(lines) else Layout("lines")


def _is_labelled_lists(lines: list[str]) -> bool:
    """As in "Pets: cat, dog, fish" or "Spelling words: cat dog hen"."""
    labelled = [marks.split(line, ":") for line in lines if ":" in marks_in(line)]
    if len(lines) == len(labelled) == 1 and is_phrase(label := labelled[0][0]):
        return TITLE_WORDS.search(label) is not None
    lists = [filled(cells[-1], ", ") for cells in labelled]
    return (
        bool(lists)
        and all(cells[0][:1].isupper() for cells in labelled)
        and all(len(cells) > 1 for cells in lists)
        and not most((is_phrase(cell) for cells in lists for cell in cells), 0.25)
    )


def _judge(mark: str, lines: list[str]) -> str | None:
    """The layout that `mark` makes, or None if it is only punctuation."""
    without = [line for line in lines if mark not in marks_in(line)]
    rows = [cells for line in lines if len(cells := filled(line, mark)) > 1]
    cells = [cell for row in rows for cell in row]
    short = not most(map(is_phrase, cells))
    if len(lines) == 1 and (len(cells) > 2 or not any(map(is_phrase, cells))):
        listed = mark in marks.TABLE + marks.TYPED or (len(cells) > 2 and short and mark != ":")
        if listed and rows:
            return "words"
    # On a few lines, a comma is part of a saying and a wide gap is a slip of the thumb.
    rare = len(without) * 2 >= len(lines) and mark not in marks.SURE
    if rare and (mark[0] not in ",;" or most(map(is_phrase, without), 0.49)):
        return None
    if mark not in marks.TABLE + marks.TYPED or not rows:
        return "columns"

    # Words are short and hints are long, so the phrases tell a row of words from a column.
    first, second = (most(is_phrase(row[at]) for row in rows) for at in (0, 1))
    if second and not first:
        return "columns"
    typed = mark in marks.TYPED
    wrapped = typed and (len(rows) < len(lines) or any(line[-1] == mark[0] for line in lines))
    # A table's columns may repeat a value or differ in script, and a grid of words does neither.
    grid = len(set(cells)) > 0.9 * len(cells) and len(scripts_of("".join(cells))) == 1
    if grid and max(map(len, rows)) > 2:
        from games.words.guess.contents import contents_of

        grid = all(column.is_wording for column in contents_of(rows)[: min(map(len, rows))])
    if short and (wrapped or (max(map(len, rows)) > 2 and (grid or typed))):
        return "words"
    if typed and first:
        return "words" if min(map(len, rows)) > 2 else None
    return "columns"


def _is_rows_of_words(lines: list[str]) -> bool:
    """Phrases are short, have commas, repeat words and lean on little ones."""
    rows = [[word for word in line.lower().split() if not is_number(word)] for line in lines]
    if not most(len(row) > 1 for row in rows) or any("," in line for line in lines):
        return False
    if len(lines) == 1 or most(len(line) > MAX_ENTRY_LENGTH for line in lines):
        return True
    words = [word for row in rows for word in row]
    telltales = sum(len(word) < 3 or word in _LITTLE_WORDS for word in words)
    telltales += len(words) - len(set(words))
    # One row may be short, as the last of a wrapped paragraph is, if the others are long.
    shortest, next_shortest = sorted(map(len, rows))[:2]
    return (shortest > 2 or next_shortest > 4) and telltales * 12 < len(words)
