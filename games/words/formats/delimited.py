"""CSV and TSV files."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from games.core.wording import Mention, tr, trc, trn
from games.words.guess.header import with_header
from games.words.guess.marks import chosen_mark, most
from games.words.lines import in_rows, sample
from games.words.model import (
    COMMENT,
    MAX_CELL_LENGTH,
    Choices,
    Guess,
    Row,
    Table,
    WordList,
    WordListError,
)

_SWALLOWED = Guess(
    lambda line: tr(
        "The quotation mark on line {line} makes one cell of what look like several rows. "
        "If they are rows, remove it or close it.",
        line=line,
    ),
    (),
)
_SPLIT = Guess(
    lambda line: tr("Split what may be one phrase, first on line {line}", line=line),
    (Mention("separator", "tab"),),
)


def read(text: str, choices: Choices, found: WordList) -> Table:
    lines, declared = in_rows(text), ""
    for number, line in lines:
        if said := re.fullmatch(r'"?sep=(.)"?\W*', line):  # Excel's way to name the separator.
            declared = said[1]
        elif not re.match(r"#\s|#language|\s*$", line):
            lines = chain([(number, line)], lines)
            break
        if line.strip():
            found.skipped.add(number, line, COMMENT)
    head = sample(lines, lambda line: len(line[1]))
    separator = chosen_mark(choices) or declared or _separator([line for _, line in head], found)
    # A spreadsheet writes its separator on every line, with no space after it.
    typed = [n for n, line in head if f"{separator} " in line and '"' not in line]
    if typed and not choices.separator and any(line and separator not in line for _, line in head):
        found.guessed(_SPLIT, typed[0])
    table = Table(trc("a kind of file, after 'read as'", "a table"))
    return with_header(table, rows(chain(head, lines), separator, found), choices, found)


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
        length = 0
        for number, line in lines:
            numbers.append(number)
            # A longer row could be millions of cells.
            if (length := len(line) + 1 + length * (len(numbers) > 1)) > MAX_CELL_LENGTH:
                raise WordListError(
                    trn(
                        "The row on line {line} of {name} is longer than the limit of {count} "
                        "character. Shorten its longest cell, or look for a quotation mark that "
                        "is not closed.",
                        "The row on line {line} of {name} is longer than the limit of {count} "
                        "characters. Shorten its longest cell, or look for a quotation mark that "
                        "is not closed.",
                        MAX_CELL_LENGTH,
                        line=numbers[0],
                        name=found.name,
                    )
                )
            yield line.replace(separator, stand_in) + "\n"
        numbers.append(0)

    try:
        for cells in csv.reader(feed(), delimiter=stand_in, skipinitialspace=stand_in != " "):
            if not numbers[-1]:  # The file ended inside the cell.
                raise csv.Error
            for cell in cells if len(numbers) > 1 else ():
                if most((stand_in in line for line in cell.split("\n")[1:]), 0.49):
                    found.guessed(_SWALLOWED, numbers[0])
            yield numbers[0], [cell.replace(stand_in, separator).strip() for cell in cells], ""
            numbers.clear()
    except csv.Error:
        raise WordListError(
            tr(
                "The row on line {line} of {name} has no end. Close its quotation mark, "
                "or name the right {setting}.",
                line=numbers[0],
                name=found.name,
                setting=Mention("separator"),
            )
        ) from None
