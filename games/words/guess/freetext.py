"""Reading text that does not say what it is. Its first lines decide how all of it is cut."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import chain

from games.core.wording import Mention, tr, trc
from games.words.guess import marks, trimming
from games.words.guess.headings import kind_of
from games.words.guess.layout import Layout, guess_layout
from games.words.guess.marks import filled, is_number, is_phrase, marks_in, most
from games.words.guess.outline import MAX_TITLE_ROWS, TITLE_WORDS, Outline
from games.words.lines import SOFT_BREAKS, blocks, has_letters, numbered, sample, substitute
from games.words.model import HEADER, NO_LETTERS, TITLE, Batch, Choices, Guess, Row, Table, WordList

_LINES, _WORDS, _COLUMNS = (Mention("layout", name) for name in ("lines", "words", "columns"))
_SPLIT = Guess(
    lambda line: tr("Split lines into several entries, first line {line}", line=line),
    (_LINES, _COLUMNS),
)
_WHOLE = Guess(
    lambda line: tr("Read a line of several words as one entry, first on line {line}", line=line),
    (_WORDS, _COLUMNS),
)
_NUMBERS = Guess(
    lambda line: tr("Left out cells that hold only a number, first on line {line}", line=line)
)
_JOINED = Guess(
    lambda line: tr("Joined the lines of a quoted cell, first on line {line}", line=line)
)
_CARDS = Guess(lambda line: tr("Read line {line} as cards with semicolons between them", line=line))
# From the quote that opens a spreadsheet's cell of several lines to the end of its row.
_TALL_CELL = r'"(?<![^,;\t\r\n]")(?:[^"\r\n]|"")*+[\r\n](?:[^"]|""){0,2000}+"(?![^,;\t\r\n])'
_TALL_ROW = re.compile(rf"{_TALL_CELL}(?:{_TALL_CELL}|[^\r\n])*+")
_SAMPLED_LENGTH = 2000


def read(text: str, choices: Choices, found: WordList) -> Table:
    reader = _Reader(choices, found)
    if choices.layout != "lines":
        text = _one_card_a_line(text, found)
        reader.learn(text)
        text = _whole_cells(text, reader.layout)
    reader.table.rows = chain.from_iterable(reader.rows(*block) for block in blocks(text))
    return reader.table


def _one_card_a_line(text: str, found: WordList) -> str:
    """Quizlet can put every card on one line, and a spreadsheet one card on several."""
    for mark in ("\t", ",", " - ") if not re.search(r"[\r\n][^\S\r\n]*+\S", text) else ():
        # Between two marks stand a hint, a semicolon and the next word.
        between = text[:_SAMPLED_LENGTH].split(mark)[1:-1]
        if between and all(";" in part for part in between):
            found.guessed(_CARDS, 1)
            return substitute(re.compile(f";(?=[^;]*{mark})"), lambda _: "\n", text.rstrip(";\r\n"))

    def join(row: str) -> str:
        lines = row.splitlines()
        return " ".join(lines) + "\r\n" * (len(lines) - 1)  # The lines below keep their numbers.

    if first := _TALL_ROW.search(text):
        found.guessed(_JOINED, text.count("\n", 0, first.start()) + 1)
    return substitute(_TALL_ROW, join, text) if first else text


def _whole_cells(text: str, layout: Layout) -> str:
    """In a table, a soft line break is part of its cell unless a row follows it."""
    if layout.name != "columns" or layout.mark not in ("\t", ",", ";") or "\n" not in text:
        return text
    inner = f"[{SOFT_BREAKS}](?![^\r\n{SOFT_BREAKS}]*{layout.mark})"
    return re.sub(inner, " ", text) if any(map(text.__contains__, SOFT_BREAKS)) else text


@cache
def _split_at(mark: str) -> Guess:
    return Guess(
        lambda line: tr(
            "Split words from hints at {mark}, first on line {line}", mark=mark, line=line
        ),
        (_LINES, _WORDS),
    )


class _Reader:
    def __init__(self, choices: Choices, found: WordList) -> None:
        self.choices, self.found = choices, found
        self.table = Table(trc("a kind of file, after 'read as'", "text"))
        self.outline = Outline()
        self.trims: list[trimming.Trim] = []
        self.layout = Layout("lines")
        # With a header or a chosen column, cells count by their place, even empty ones.
        self.width = 0

    def learn(self, text: str) -> None:
        head = sample((line[:_SAMPLED_LENGTH] for _, line in numbered(text)), len)
        wanted, mark = self.choices.layout, marks.chosen_mark(self.choices)
        self.table.tidy = partial(trimming.tidy, self.found)
        rows = list(self.outline.entries_in(head).items())
        if wanted != "words" and self._take_header(rows, mark):
            self.found.layout = "columns"
            return
        self.outline.learn(head, remarks=wanted == "auto")
        rows = list(self.outline.entries_in(head).items())
        # A header with no separator, such as "Word" or "word count".
        for number, line in rows[: len(rows) > 1]:
            kinds = list(map(kind_of, line.split()))
            if "word" in kinds and all(kinds) and (is_phrase(line) or not line.islower()):
                self.outline.titles[number], rows = TITLE, rows[1:]
        self.trims = trimming.trims_for([line for _, line in rows])
        lines = [trimming.trim(*row, self.trims, WordList("")) for row in rows]
        if wanted == "words":
            self.layout = Layout("words", mark if mark in marks.TABLE else " ")
        elif mark or wanted == "columns" or self.choices.columns:
            self.layout = Layout("columns", mark or next(iter(marks.ranked(lines)), " "))
            places = (int(at) if at.isdecimal() else 0 for at in self.choices.columns.values())
            self.width = max((max(2, min(place, 100)) for place in places), default=0)
        else:
            self.layout = guess_layout(lines, any(trimming.MARKER.match(line) for _, line in rows))
            if self.layout.name == "lines" and most(map(is_phrase, lines), 0.49):
                at = next(at for at, line in enumerate(lines) if is_phrase(line))
                self.found.guessed(_WHOLE, rows[at][0])
        self.found.layout = self.layout.name
        if self.layout.name == "columns" and self.layout.mark in marks.TABLE and lines:
            # Rows that are alike come from a table, whose columns get their roles as any other's.
            widths = Counter(len(marks.split(line, self.layout.mark)) for line in lines)
            width, count = widths.most_common(1)[0]
            self.width = (
                max(self.width, width) if width > 2 and count > 0.9 * len(lines) else self.width
            )
        elif not self.choices.columns:
            self.table.roles = {"word": 0, "hint": 1}

    def _take_header(self, rows: list[tuple[int, str]], chosen: str) -> bool:
        top = [line for _, line in rows[: MAX_TITLE_ROWS + 1]]
        for mark in [chosen] if chosen else dict.fromkeys(chain(*map(marks_in, top))):
            from games.words.guess import header  # A plain list has no marks, and needs none.

            cells = [marks.split(line, mark, 20) for _, line in rows]
            by_case, in_cells = mark in marks.TABLE + marks.TYPED, mark in marks.TABLE
            if (at := header.find_header(cells, self.choices, by_case, in_cells)) is not None:
                self.outline.titles = {n: TITLE for n, _ in rows[:at]} | {rows[at][0]: HEADER}
                header.name_columns(self.table, cells[at], cells[at + 1 :])
                self.table.side_by_side &= self.choices.layout == "auto"
                self.layout, self.width = Layout("columns", mark), max(2, len(cells[at]))
                if kind_of(cells[at][0]) in ("word", "language"):
                    self.trims = trimming.trims_for([])
                return True
        return False

    def rows(self, first: int, lines: list[str]) -> Iterable[Row | Batch]:
        uncut = self.outline.keeps_bare_words and self.layout.mark != "script" and not self.width
        bare = Batch.of_bare_words(first, lines, self.outline.heading) if uncut else None
        return [bare] if bare else self._cut(first, lines)

    def _cut(self, first: int, lines: list[str]) -> Iterator[Row]:
        for number, raw in self.outline.walk(first, lines, self.found):
            line = raw.strip()
            if line.isalpha() and not self.width and self.layout.mark != "script":
                yield number, (line,), self.outline.heading
            elif not has_letters(line):
                self.found.skipped.add(number, line, NO_LETTERS)
            elif self.choices.layout == "lines":
                yield number, (line,), self.outline.heading
            elif self.width:
                line = trimming.trim(number, raw, self.trims, self.found)
                yield number, marks.split(line, self.layout.mark, self.width), self.outline.heading
            elif self.layout.name == "words":
                yield from self._words(number, trimming.trim(number, line, self.trims, self.found))
            else:
                line = trimming.trim(number, line, self.trims, self.found)
                yield number, self._word_and_hint(number, line), self.outline.heading

    def _words(self, number: int, line: str) -> Iterator[Row]:
        mark, heading = self.layout.mark, self.outline.heading
        label, colon, rest = line.partition(":")
        if colon and has_letters(rest) and ("," in mark or TITLE_WORDS.search(label)):
            heading, line = label, rest
        line = line.removeprefix("[").removesuffix("]")
        if "," in mark and line.endswith("."):  # A sentence: "cat, dog and hen."
            line = re.sub(r"(?<!,) and (?=\w+\.$)", ", ", line)
        for at, word in enumerate(marks.pieces(line, mark)):
            if at == 1 and self.choices.layout == "auto":
                self.found.guessed(_SPLIT, number)
            if not is_number(word):
                yield number, (word.removeprefix("and ") if at else word,), heading

    def _word_and_hint(self, number: int, line: str) -> list[str]:
        mark, present = self.layout.mark, marks_in(line)
        if mark not in (*present, " ") and not self.choices.separator:
            mark = next((other for other in present if other in marks.SURE), mark)
        if not mark or not (cells := filled(line, mark, 2)):
            return [line]
        if len(cells) == 1 and mark not in present and is_phrase(line) and mark != ":":
            self.found.guessed(_WHOLE, number)  # It may be the rest of the hint above.
        if len(cells) > 1:
            if cells[1].count('"') == 2 and cells[1][0] == cells[1][-1] == '"':
                cells[1] = cells[1][1:-1]
            # "heron: wades after fish" is the documented form. "Alien: Covenant" may not be.
            if not self.choices.separator and not (mark == ":" and cells[0].islower()):
                self.found.guessed(_split_at(marks.name_of(mark)), number)
        if mark in marks.TABLE + marks.TYPED and len(cells) < sum(
            map(bool, marks.split(line, mark))
        ):
            self.found.guessed(_NUMBERS, number)
        return cells
