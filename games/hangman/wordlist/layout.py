"""Deciding how the entries are laid out: one a line, many a line, or beside their hints."""

import re
from collections import Counter
from typing import NamedTuple

from games.hangman.wordlist.cells import (
    PROSE_SEPARATORS,
    filled,
    is_number,
    is_phrase,
    separators_in,
    split,
)
from games.hangman.wordlist.model import MAX_ENTRY_LENGTH
from games.hangman.wordlist.sheet import Sheet, has_letters, most
from games.hangman.wordlist.titles import TITLE_WORDS

# As a separator, these stand for "any space" and "the next number" in "1. cat  2. dog".
SPACES = " "
NUMBERS = "1."
INNER_NUMBER = re.compile(r"\s\d+[.)]\s")
_LIST_MARKS = (",", ";")
_LITTLE_WORDS = {"the", "and", "you", "your", "for", "than", "not", "are", "der", "die", "das"}
# The layout shows in far fewer lines than this.
_SAMPLE_LINES = 2000


class Layout(NamedTuple):
    name: str
    separator: str = ""
    # The layout that would also have made sense, if there is one.
    rival: str = ""


def guess_layout(sheet: Sheet) -> Layout:
    busy = [line for _, line in sheet.busy_rows() if has_letters(line)]
    if not busy:
        return Layout("lines")
    total = sheet.row_count() - (len(sheet.busy_rows()) - len(busy))
    if len(busy) > _SAMPLE_LINES:
        step = len(busy) // _SAMPLE_LINES
        busy, total = busy[::step], total // step
    if sheet.marked and most(sum(bool(INNER_NUMBER.search(line)) for line in busy), total):
        return Layout("words", NUMBERS)
    if _is_labelled_lists(busy):
        return Layout("words", ",", rival="columns")
    for separator in ranked_separators(busy):
        if layout := _judge(separator, busy, total):
            return layout
    if any(mark in line for line in busy for mark in _LIST_MARKS):
        return Layout("lines", rival="words" if _has_inner_comma(busy) else "")
    return _judge_spaces(busy, total, numbered=bool(sheet.marked))


def ranked_separators(lines: list[str]) -> list[str]:
    """Separators by how many lines hold them. Of equals, the one that comes first on the line."""
    found = [separators_in(line) for line in lines]
    lines_with = Counter(mark for marks in found for mark in marks)
    lines_led = Counter(marks[0] for marks in found if marks)
    return sorted(lines_with, key=lambda mark: (-lines_with[mark], -lines_led[mark]))


def _has_inner_comma(lines: list[str]) -> bool:
    return any(len(filled(line, mark)) > 1 for line in lines for mark in _LIST_MARKS)


def _is_labelled_lists(lines: list[str]) -> bool:
    """Whether the lines look like "Pets: cat, dog, fish"."""
    labelled = [line for line in lines if ":" in line]
    lists = [filled(split(line, ":")[-1], ",") for line in labelled]
    cells = [cell for cells in lists for cell in cells]
    return (
        bool(lists)
        and all(line[0].isupper() for line in labelled)
        and all(len(cells) > 1 for cells in lists)
        and sum(map(is_phrase, cells)) * 4 <= len(cells)
    )


def _judge(separator: str, lines: list[str], total: int) -> Layout | None:
    """The layout that `separator` makes, or None if it is only punctuation."""
    holding = [line for line in lines if separator in separators_in(line)]
    # A few lines with the mark, in a list of phrases: it may be part of those phrases.
    phrases = sum(is_phrase(line) for line in lines if separator not in separators_in(line))
    stray = not most(len(holding), total) and phrases * 2 >= total - len(holding)
    if separator == "  ":
        return _judge_wide_gaps(holding, total)
    if separator in PROSE_SEPARATORS:
        if total == 1 and _is_one_row_of_words(holding[0], separator):
            return Layout("words", "," if "," in holding[0] else SPACES, rival="columns")
        return Layout("columns", separator, rival="lines" if stray else "")
    if stray and separator in _LIST_MARKS:
        return None
    return _judge_table(separator, holding, total)


def _is_one_row_of_words(line: str, separator: str) -> bool:
    """As in "cat - dog - hen" or "Spelling words: cat dog hen"."""
    if separator == ":":
        label = split(line, separator)[0]
        return is_phrase(label) and TITLE_WORDS.search(label) is not None
    parts = PROSE_SEPARATORS[separator].split(line)
    return len(parts) > 2 and not any(map(is_phrase, parts))


def _judge_table(separator: str, holding: list[str], total: int) -> Layout | None:
    """Words are short and hints are long, so the phrases tell a row of words from a column."""
    rows = [cells for line in holding if len(cells := filled(line, separator)) > 1]
    if not rows:  # Only numbers or empty cells stand beside the words.
        return Layout("columns", separator)
    cells = [cell for row in rows for cell in row]
    short = not most(sum(map(is_phrase, cells)), len(cells))
    if total == 1 and (len(cells) > 2 or not any(map(is_phrase, cells))):
        return Layout("words", separator, rival="" if short else "lines")

    phrases_first = most(sum(is_phrase(row[0]) for row in rows), len(rows))
    phrases_second = most(sum(is_phrase(row[1]) for row in rows), len(rows))
    # A spreadsheet puts no space after its commas, and a person does.
    spaced = sum(f"{separator} " in line and '"' not in line for line in holding)
    typed = separator in _LIST_MARKS and spaced >= len(rows)
    if phrases_second and not phrases_first:
        rival = "lines" if typed else "words" if max(map(len, rows)) > 2 else ""
        return Layout("columns", separator, rival)
    widths = {len(row) for row in rows}
    wrapped = typed and (len(rows) < total or holding[0].endswith(separator))
    if short and (max(widths) > 2 or wrapped):
        even = len(widths) == 1 and not holding[0].endswith(separator)
        return Layout("words", separator, rival="columns" if even else "")
    if typed and phrases_first:
        return Layout("words", separator, rival="lines") if min(widths) > 2 else None
    return Layout("columns", separator, rival="" if phrases_second else "words")


def _judge_wide_gaps(holding: list[str], total: int) -> Layout | None:
    """Spaces that line up columns. On a few lines only, they are a slip of the thumb."""
    if not most(len(holding), total):
        return None
    rows = [[cell for cell in re.split(" {2,}", line) if not is_number(cell)] for line in holding]
    if max(map(len, rows)) < 2:
        return None
    if max(map(len, rows)) > 2 or total == 1:
        return Layout("words", "  ", rival="columns")
    hints = most(sum(is_phrase(row[-1]) for row in rows), len(rows))
    return Layout("columns", "  ", rival="" if hints else "words")


def _judge_spaces(lines: list[str], total: int, numbered: bool) -> Layout:
    """Tell rows of separate words from phrases, which repeat words and lean on little ones."""
    rows = [[word for word in line.lower().split() if not is_number(word)] for line in lines]
    phrases = sum(len(row) > 1 for row in rows)
    if numbered or not phrases or phrases * 2 < total:
        return Layout("lines")
    words = [word for row in rows for word in row]
    telltales = sum(len(word) < 3 or word in _LITTLE_WORDS for word in words)
    telltales += len(words) - len(set(words))
    full_rows = rows[:-1] if len(rows) == total else rows
    if (
        total == 1
        or most(sum(len(line) > MAX_ENTRY_LENGTH for line in lines), len(lines))
        or (all(len(row) > 2 for row in full_rows) and telltales * 12 < len(words))
    ):
        return Layout("words", SPACES, rival="lines")
    return Layout("lines", rival="words")
