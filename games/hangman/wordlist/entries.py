"""Cutting the lines of a sheet into entries, once the layout is known."""

import re
from collections.abc import Iterator

from games.hangman.wordlist.cells import PROSE_SEPARATORS, filled, is_number, separators_in, split
from games.hangman.wordlist.layout import INNER_NUMBER, NUMBERS, SPACES, Layout
from games.hangman.wordlist.sheet import Sheet, has_letters, most
from games.hangman.wordlist.titles import TITLE_WORDS

# The index of its line, the word, its hint, and a category if the line itself names one.
Entry = tuple[int, str, str, str]

_WORD_BREAKS = {
    SPACES: re.compile(r"[\s,;|]+|(?<!\d):"),
    NUMBERS: INNER_NUMBER,
    "  ": re.compile(r" {2,}|\t"),
}
_TRAILING_NUMBERS = re.compile(r"(?: [\d.,%-]+){1,4}$")
_QUOTES = ('""', "''", "“”", "‘’", "„“", "«»", "**", "__", "``")


def whole_lines(sheet: Sheet) -> Iterator[Entry]:
    return ((index, line, "", "") for index, line in enumerate(sheet.lines) if line)


def many_words(sheet: Sheet, separator: str) -> Iterator[Entry]:
    label = ""
    for index, line in sheet.rows():
        if index - 1 in sheet.blank or index - 1 in sheet.headings:
            label = ""
        if len(labelled := filled(line, ":")) > 1 and (
            separator == "," or TITLE_WORDS.search(labelled[0])
        ):
            label, line = labelled
        line = line.removeprefix("[").removesuffix("]")
        breaks = _WORD_BREAKS.get(separator)
        cells = breaks.split(line) if breaks else split(line, separator)
        words = [cell.removeprefix("and ") for cell in cells if not is_number(cell.rstrip(")"))]
        for word in words or [line]:
            yield index, bare(word), "", label


def one_word_a_line(sheet: Sheet, layout: Layout, columns: dict[str, int]) -> Iterator[Entry]:
    """A word and, where the line has one, its hint."""
    cut = {index: _cut(line, layout.separator, columns) for index, line in sheet.busy_rows()}
    # "Apollo 13" is an entry, unless most words have a number after them.
    numbered = sum(bool(_TRAILING_NUMBERS.search(word)) for word, _, _ in cut.values())
    counts = numbered > 1 and most(numbered, sheet.row_count())
    for index, line in enumerate(sheet.lines):
        if index in cut:
            word, hint, category = cut[index]
            yield index, bare(_TRAILING_NUMBERS.sub("", word) if counts else word), hint, category
        elif line:
            yield index, line, "", ""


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
    word = word.strip().strip(",; ")
    if word.endswith(".") and word[:-1].isalpha():
        return word[:-1]
    for pair in _QUOTES:
        word = _unquoted(word, pair)
    return word


def _unquoted(text: str, pair: str) -> str:
    if len(text) > 2 and text[0] == pair[0] and text[-1] == pair[1]:
        return text.strip(pair + " ")
    return text
