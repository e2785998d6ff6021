"""The lines of a file, with everything that is not an entry crossed out."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import compress, count, islice, pairwise
from operator import not_

from games.hangman.letters import unusual_characters
from games.hangman.wordlist.model import Skipped

_ESCAPE_SEQUENCE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(\x07|\x1b\\))")
# Tabs and line ends lay the file out; the two joiners are part of Persian and emoji spelling.
_KEPT_CONTROLS = "\t\r\x0b\x0c\x85\u200c\u200d"
_COMMENT = re.compile(r"#(?!\d+[.):]?\s)|//|```|sep=.$|\*+ ?= ")
_TRAILING_COMMENT = re.compile(r"\s(#|//)\s.*")
_HEADING = re.compile(r"""\[([^][]*[^][ "'])\s*\][\s:,;]*""")
_BULLET = r"[-*+>]+(?=\s)|(?:[-*]|o\t)(?=[^\W\d])|\[[ xX]?\]|[•‣◦▪▫■□●○·–—→➢➤✓✔☐\uf0a7\uf0b7]"
_NUMBERING = r"#?\d+(?:[.)]+(?!\d)|:(?=\s)|\s+[-–—](?=\s))|#\d+|\(\w{1,3}\)(?=\s)|[^\W\d]\)"
_MARKER = re.compile(rf"(?:(?:{_BULLET}|{_NUMBERING})\s*){{1,2}}")
_LETTERING = re.compile(r"(?:[^\W\d]|[ivx]+|[IVX]+)\.\s+")
_LEADING_NUMBER = re.compile(r"\d[\d.,%-]*\s+(?:\d[\d.,%-]*\s+)?(?=\S)")
_OTHER_COMMAS = re.compile(r"[，、،] ?")
_OPEN_QUOTE = re.compile(r'[,;\t]"')
# A spreadsheet cell with more line breaks than this is more likely a quote that was never closed.
_MAX_CELL_LINES = 6


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def most(part: int, total: int) -> bool:
    return part * 2 > total


class Sheet:
    """Lines by index, where "" is a line with nothing (left) to read.

    Nearly every line of a dictionary is one bare word. Each step looks only at the `busy` lines,
    the others, and that is what makes a large file quick to read.
    """

    def __init__(self, text: str) -> None:
        self.lines = _visible(text).splitlines()
        mixed = compress(count(), map(not_, map(str.isalpha, self.lines)))
        self.busy = [index for index in mixed if not self.lines[index].replace("'", "").isalpha()]
        self.blank: set[int] = set()
        self.marked: set[int] = set()
        self.headings: dict[int, str] = {}
        self.skipped: list[Skipped] = []
        for index in self.busy:
            line = self.lines[index] = self.lines[index].strip()
            if not line.strip(",;\t "):
                self.lines[index] = ""
                self.blank.add(index)
            elif _COMMENT.match(line):
                self.skip(index, "comment")
            elif heading := _HEADING.fullmatch(line):
                self.make_heading(index, heading[1])
            elif not line.isascii() and not any(mark in line for mark in ":：|\t"):
                self.lines[index] = _OTHER_COMMAS.sub(", ", line).rstrip()

    def skip(self, index: int, reason: str) -> None:
        self.skipped.append((index + 1, self.lines[index], reason))
        self.lines[index] = ""

    def make_heading(self, index: int, name: str) -> None:
        self.headings[index] = name.strip()
        self.lines[index] = ""

    def categories(self) -> dict[int, str]:
        """For each line below a heading, that heading."""
        spans = pairwise((*sorted(self.headings), len(self.lines)))
        return {index: self.headings[top] for top, end in spans for index in range(top, end)}

    def rows(self) -> Iterator[tuple[int, str]]:
        return ((index, line) for index, line in enumerate(self.lines) if line)

    def top_rows(self) -> list[tuple[int, str]]:
        """Enough of the first lines with letters to see what an entry looks like."""
        return list(islice((row for row in self.rows() if has_letters(row[1])), 50))

    def busy_rows(self) -> list[tuple[int, str]]:
        return [(index, line) for index in self.busy if (line := self.lines[index])]

    def row_count(self) -> int:
        return len(self.lines) - self.lines.count("")

    def join_quoted_lines(self) -> None:
        """Put a spreadsheet cell that holds line breaks back on the line where it starts."""
        for start, line in self.busy_rows():
            if self.lines[start].count('"') % 2 and _OPEN_QUOTE.search(line):
                window = self.lines[start : start + _MAX_CELL_LINES]
                end = next((n for n, part in enumerate(window) if n and '"' in part), 0)
                if window[end].count('"') % 2 and not _OPEN_QUOTE.search(window[end]):
                    joined = " ".join(window[: end + 1])
                    self.lines[start : start + end + 1] = [joined] + [""] * end

    def strip_markers(self) -> None:
        """Remove bullets, numbering and trailing comments."""
        for index, line in self.busy_rows():
            if has_letters(line):
                self.lines[index] = _TRAILING_COMMENT.sub("", line).rstrip()
                self._strip(index, _MARKER)
        # "101 Dalmatians" and "E. coli" are entries, unless most lines start that way.
        for prefix in (_LETTERING, _LEADING_NUMBER):
            found = [index for index, line in self.busy_rows() if prefix.match(line)]
            if len(found) > 1 and most(len(found), self.row_count()):
                for index in found:
                    self._strip(index, prefix)

    def _strip(self, index: int, prefix: re.Pattern[str]) -> None:
        line = self.lines[index]
        if (found := prefix.match(line)) and found.end() < len(line):
            self.lines[index] = line[found.end() :]
            self.marked.add(index)


def _visible(text: str) -> str:
    """`text` with accents composed, one kind of space, and nothing that does not print."""
    text = unicodedata.normalize("NFC", _ESCAPE_SEQUENCE.sub("", text))
    for char in unusual_characters(text).difference(_KEPT_CONTROLS):
        kind = unicodedata.category(char)
        if kind in ("Zs", "Cc", "Cf", "Cs"):
            text = text.replace(char, " " if kind == "Zs" else "")
    return text
