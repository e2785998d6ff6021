"""CSV and TSV files."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from games.core.wording import Mention
from games.words.guess.header import with_header
from games.words.guess.marks import chosen_mark
from games.words.lines import numbered, sample
from games.words.model import Choices, Guess, Row, Table, WordList, WordListError

# No row of a word list is longer, and a longer one could be millions of cells.
_MAX_LINE = 100_000
_SPLIT = Guess("Split what may be one phrase, first on line {}", (Mention("separator", "tab"),))


def read(text: str, choices: Choices, found: WordList) -> Table:
    lines, declared = numbered(text), ""
    for number, line in lines:
        if said := re.fullmatch(r'"?sep=(.)"?\W*', line):  # Excel's way to name the separator.
            declared = said[1]
        elif not re.match(r"#\s|#language|\s*$", line):
            lines = chain([(number, line)], lines)
            break
        if line.strip():
            found.skipped.add(number, line, "comment")
    head = sample(lines, lambda line: len(line[1]))
    separator = chosen_mark(choices) or declared or _separator([line for _, line in head], found)
    # A spreadsheet writes its separator on every line, with no space after it.
    typed = [n for n, line in head if f"{separator} " in line and '"' not in line]
    if typed and not choices.separator and any(line and separator not in line for _, line in head):
        found.guessed(_SPLIT, typed[0])
    return with_header(Table("a table"), rows(chain(head, lines), separator, found), choices, found)


def _separator(lines: list[str], found: WordList) -> str:
    """The one on most lines, outside quotes. Of equals, the one least likely in a hint."""
    if found.name.lower().endswith(".tsv"):
        return "\t"
    bare = re.sub(r'(?<![^,;\t\n])"(?:[^"]|"")*+"', "", "\n".join(lines)).split("\n")

    def strength(mark: str) -> tuple[int, int]:
        unspaced = sum(line.count(mark) > line.count(f"{mark} ") for line in bare)
        return sum(mark in line for line in bare), unspaced

    best = max("\t;,|", key=strength)
    return best if strength(best)[0] * 3 >= len(bare) else ","


def rows(lines: Iterable[tuple[int, str]], separator: str, found: WordList) -> Iterator[Row]:
    """Rows as a spreadsheet quotes them. A cell may run over several lines."""
    numbers: list[int] = []
    # The csv module takes one character. No line holds this one, which does not print.
    stand_in = separator if len(separator) == 1 and separator not in '"\r\n' else "\x1f"

    def feed() -> Iterator[str]:
        for number, line in lines:
            numbers.append(number)
            if len(line) > _MAX_LINE:
                raise csv.Error
            yield line.replace(separator, stand_in) + "\n"
        numbers.append(0)

    try:
        for cells in csv.reader(feed(), delimiter=stand_in, skipinitialspace=stand_in != " "):
            if not numbers[-1]:  # The file ended inside the cell.
                raise csv.Error
            yield numbers[0], [cell.replace(stand_in, separator).strip() for cell in cells], ""
            numbers.clear()
    except csv.Error:
        raise WordListError(
            f"The row on line {numbers[0]} of {found.name} has no end. Close its quotation mark, "
            "or name the right ",
            Mention("separator"),
            ".",
        ) from None
