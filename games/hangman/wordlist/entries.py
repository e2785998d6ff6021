"""Cutting the lines of a sheet into entries, once the layout is known."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from games.hangman.wordlist.cells import PROSE_SEPARATORS, filled, is_number, separators_in, split
from games.hangman.wordlist.layout import INNER_NUMBER, NUMBERS, SPACES, Layout
from games.hangman.wordlist.sheet import Sheet, has_letters, most
from games.hangman.wordlist.titles import TITLE_WORDS

_WORD_BREAKS = {
    SPACES: re.compile(r"[\s,;|]+|(?<!\d):"),
    NUMBERS: INNER_NUMBER,
    "  ": re.compile(r" {2,}|\t"),
}
_TRAILING_NUMBERS = re.compile(r"(?: [\d.,%-]+){1,4}$")
_PART_OF_SPEECH = re.compile(r" \((n|v|adj|adv|noun|verb|adjective|adverb)\.?\)$")
_LAST_AND = re.compile(r"(?<!,) and (?=\w+\.$)")
_QUOTES = ('""', "''", "“”", "‘’", "„“", "«»", "**", "__", "``")


class Entries(NamedTuple):
    """What the file offers, not yet sifted. The tables go by position in `words`."""

    # "" holds the place of a line with nothing on it, so that most lists need not be copied.
    words: list[str]
    lines: Sequence[int]
    hints: dict[int, str]
    categories: dict[int, str]


def whole_lines(sheet: Sheet) -> Entries:
    return Entries(sheet.lines, range(1, len(sheet.lines) + 1), {}, sheet.categories())


def many_words(sheet: Sheet, separator: str) -> Entries:
    return _gather(_words_in_rows(sheet, separator))


def _words_in_rows(sheet: Sheet, separator: str) -> Iterator[tuple[int, str, str]]:
    headings, breaks, label = sheet.categories(), _WORD_BREAKS.get(separator), ""
    for index, line in sheet.rows():
        if index - 1 in sheet.blank or index - 1 in sheet.headings:
            label = ""
        labelled = filled(line, ":")
        if len(labelled) > 1 and (separator == "," or TITLE_WORDS.search(labelled[0])):
            label, line = labelled
        line = line.removeprefix("[").removesuffix("]")
        if separator == "," and line.endswith("."):  # A sentence: "cat, dog and hen."
            line = _LAST_AND.sub(", ", line)
        cells = breaks.split(line) if breaks else split(line, separator)
        words = [cell.removeprefix("and ") for cell in cells if not is_number(cell.rstrip(")"))]
        for word in words or [sheet.lines[index]]:
            yield index, word, label or headings.get(index, "")


def a_list_in_each_column(sheet: Sheet, separator: str, topics: Sequence[str]) -> Entries:
    return _gather(
        (index, cell, topic)
        for index, line in sheet.rows()
        for topic, cell in zip_longest(topics, split(line, separator), fillvalue="")
        if not is_number(cell)
    )


def _gather(cells: Iterable[tuple[int, str, str]]) -> Entries:
    """Entries from the index of each cell's line, its text and its category."""
    lines: list[int] = []
    entries = Entries([], lines, {}, {})
    for at, (index, text, category) in enumerate(cells):
        entries.words.append(bare(text) or text)
        lines.append(index + 1)
        if category:
            entries.categories[at] = category
    return entries


def one_word_a_line(sheet: Sheet, layout: Layout, columns: dict[str, int]) -> Entries:
    """A word and, where the line has one, its hint."""
    entries, rows = whole_lines(sheet), sheet.busy_rows()
    words = entries.words
    for index, line in rows:
        words[index], hint, category = _cut(line, layout.separator, columns)
        if hint:
            entries.hints[index] = hint
        if category:
            entries.categories[index] = category
    # "Apollo 13" is an entry, unless most words have a number after them.
    numbered = sum(bool(_TRAILING_NUMBERS.search(words[index])) for index, _ in rows)
    counts = numbered > 1 and most(numbered, sheet.row_count())
    for index, line in rows:
        words[index] = (
            bare(_TRAILING_NUMBERS.sub("", words[index]) if counts else words[index]) or line
        )
    return entries


def _cut(line: str, separator: str, columns: dict[str, int]) -> tuple[str, str, str]:
    if not separator or not has_letters(line):
        return line, "", ""
    if columns:
        cells = split(line, separator)
        if len(cells) > columns["word"]:
            named = {kind: cells[at] for kind, at in columns.items() if at < len(cells)}
            if named.get("hint") and columns["hint"] == max(columns.values()):
                named["hint"] = _rest(line, separator, cells[columns["hint"] :])
            return named["word"] or line, named.get("hint", ""), named.get("category", "")
    if separator == SPACES:
        word, _, hint = line.partition(" ")
        return word, hint.strip(), ""
    present = separators_in(line)
    if separator not in present:  # Typed by hand, with a colon here and a dash there.
        separator = next((mark for mark in present if mark not in (",", ";", "  ")), "")
    cells = filled(line, separator) if separator else []
    if not cells:
        return line, "", ""
    return cells[0], _rest(line, separator, cells[1:]), ""


def _rest(line: str, separator: str, cells: list[str]) -> str:
    """The hint. Commas with a space after them are its own; other cells are further columns."""
    if (
        separator in (",", ";")
        and '"' not in line
        and line.count(f"{separator} ") >= len(cells) - 1
    ):
        return f"{separator} ".join(filter(None, cells))
    hint = cells[0] if cells else ""
    return _unquoted(hint, '""') if separator in PROSE_SEPARATORS and hint.count('"') == 2 else hint


def bare(word: str) -> str:
    """The word without the quotation marks, emphasis or list punctuation around it."""
    word = _PART_OF_SPEECH.sub("", word.strip().strip(",; "))
    if "*" not in word.rstrip("*"):  # A footnote mark, and not one half of **emphasis**.
        word = word.rstrip("*")
    if word.endswith(".") and word[:-1].isalpha():
        return word[:-1]
    for pair in _QUOTES:
        word = _unquoted(word, pair)
    return word


def _unquoted(text: str, pair: str) -> str:
    if len(text) > 2 and text[0] == pair[0] and text[-1] == pair[1]:
        return text.strip(pair + " ")
    return text
