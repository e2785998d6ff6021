"""Telling the entries of free text from its comments, title, headings and remarks."""

import re
from collections.abc import Iterator
from itertools import count

from games.core.text import shorten
from games.core.wording import tr, trc
from games.words.guess.marks import first_cell, is_phrase, marks_in, most
from games.words.guess.trimming import MARKER
from games.words.languages import folded
from games.words.lines import has_letters
from games.words.model import COMMENT, HEADING, TITLE, Guess, WordList

_PART = r"(?:Week|Unit|Lesson|Chapter|Grade|Year|List|Level|Set) \d\d?"
SECTION = re.compile(rf"(?=[A-Z])(?i:{_PART})(?: ?[:–-] [^,;]{{1,30}})?")
TITLE_WORDS = re.compile(
    rf"(?i)\b(words|word ?list|spellings|spelling (list|test)|vocab(ulary)?|hangman|{_PART}"
    r"|palabras|vocabulario|mots|vocabulaire|wörter|vokabeln)\b"
)
_COMMENT = re.compile(r"#(?!\d+[.):]?\s)|//|```|sep=.$|\*+ ?= ")
_BRACKETED = re.compile(r"""\[([^][]*[^][ "',]|)\s*\][\s:,;]*""")
_UNDERLINE = re.compile(r"[=~_*─-]{3,}")
# A page number, a web address, or a worksheet's line to write on.
_REMARK = re.compile(
    r"(?:Page|PAGE) \d+$|(?i:page \d+ of \d+$|(?:\w+: )?(?:https?://|www\.)\S+$"
    r"|(?:name|date|class|score)\W*_{3})|(?:Name|Date|Class):$"
    r"|(?:[^:：_]{1,40}[:：]\s*+(?:__|\.{5}|…{2})[_.…/\s]*+)++$"
)
# As in "Animals (20 words)", "Total: 20" and "共 20 词".
_COUNTS_WORDS = re.compile(
    r"(?i)\d ?(?:words|terms|entries|items|wörter|vokabeln|mots|palabras|palavras|parole|woorden"
    r"|słów|слов\w*|[个個]?[单單単]?[词詞語]|[个個]|단어|개)\W*$|^\W*(?:total|count)\W+\d+\W*$"
)
_LETTER = re.compile(r"[\W_]*+([^\W\d_])(?i:\W?\1)?[\W_]*")
_A_REMARK = trc("why a line was skipped", "remark")
HEADINGS = Guess(lambda line: tr("Took some lines as headings, first line {line}", line=line))
_REMARKS = Guess(lambda line: tr("Skipped remarks, first on line {line}", line=line))
# A title, a name and a date.
_MAX_TITLE_LINES = 3
# And an instruction.
MAX_TITLE_ROWS = 4


def drop_title(found: WordList, number: int, line: str, kind: str = TITLE) -> None:
    def done(at: int) -> str:
        if kind == TITLE:
            return tr('Took line {line}, "{text}", as a title', line=at, text=shorten(line, 24))
        return tr('Took line {line}, "{text}", as a header', line=at, text=shorten(line, 24))

    if kind not in found.skipped.counts():
        found.guessed(Guess(done), number)
    found.skipped.add(number, line, kind)


class Outline:
    """Walks the lines. Until it has `learnt` from the first, it knows only comments and [these]."""

    def __init__(self) -> None:
        self.heading = ""
        self.titles: dict[int, str] = {}
        self.guessing = self._numbered = self._openers = self._single = self._colons = False
        self._lettered = False
        # The number of the last line that was not blank.
        self._last = -1

    @property
    def keeps_bare_words(self) -> bool:
        return not (self._numbered or self._openers or self._lettered)

    def walk(self, first: int, lines: list[str], found: WordList) -> Iterator[tuple[int, str]]:
        """The lines that hold entries. `heading` is the one above the latest."""
        if first == 1:
            self.heading, self._last = "", -1
        for number, raw, following in zip(count(first), lines, [*lines[1:], ""]):
            line = raw.strip()
            if not line.strip(",;\t ") or line == "[]":
                continue
            if _COMMENT.match(line):
                found.skipped.add(number, line, COMMENT)
            elif bracketed := _BRACKETED.fullmatch(line):
                self.heading = bracketed[1].strip()
            elif number in self.titles:
                drop_title(found, number, " ".join(line.split()), self.titles[number])
            elif self._lettered and _letter_of(line):
                found.skipped.add(number, line, HEADING)
                found.guessed(HEADINGS, number)
            elif self.guessing and (kind := self._kind(line, number > self._last + 1, following)):
                found.skipped.add(number, line, kind)
                found.guessed(HEADINGS if kind == HEADING else _REMARKS, number)
                self.heading = line.removesuffix(":") if kind == HEADING else self.heading
            else:
                yield number, raw
            self._last = number if has_letters(line) else self._last

    def _kind(self, line: str, opens: bool, following: str) -> str:
        """HEADING, _A_REMARK, or "" for an entry. `opens` says that a gap comes before it."""
        if MARKER.match(line) or not has_letters(line):
            return ""
        if _REMARK.match(line):
            return _A_REMARK
        capital = line[0].isupper()
        # Among hints, "heron:" is a word whose hint is still to be written.
        labels = line.find(":") == len(line) - 1 and (not self._colons or (opens and capital))
        underlined = opens and _UNDERLINE.fullmatch(following.strip())
        if labels or underlined or SECTION.fullmatch(line) or (self._openers and opens and capital):
            return HEADING
        if self._numbered and capital:
            wordy = line.count(" ") > 2 or line[-1] in ".!?" or _names_the_list(line)
            return _A_REMARK if wordy else HEADING
        return _A_REMARK if self._single and _names_the_list(line) else ""

    def learn(self, head: list[str], remarks: bool) -> None:
        """See what the list's entries look like, and so which of its first lines are a title."""
        rows = self.entries_in(head)
        letters = _letter_headings(rows, head) if remarks else []
        above = _above(rows, letters) if remarks else []
        self._lettered, self.titles = bool(letters), dict.fromkeys(above, TITLE)
        rows = self.entries_in(head)
        usual = [row for row in rows.values() if not (_names_the_list(row) or _REMARK.match(row))]
        starts = [n for at, n in enumerate(rows) if not at or not head[n - 2].strip()]
        capitals = {n for n, line in rows.items() if line[0].isupper() and not MARKER.match(line)}
        self._colons = any(":" in marks_in(line.removesuffix(":")) for line in usual)
        self._numbered = remarks and len(usual) > 1 and most(map(MARKER.match, usual))
        self._single = remarks and most(not _is_wordy(line) for line in usual)
        opened = capitals <= set(starts) and all(capitals & {n, n - 2} for n in starts)
        self._openers = opened and 1 < len(capitals) <= len(rows) / 3
        self.guessing, trial = True, WordList("")
        if not (entries := self.entries_in(head, trial)):
            self.guessing = False
            return
        first = min(entries)
        dropped = {n: why for n, _, why in trial.skipped if why in (HEADING, _A_REMARK)}
        # One heading at the very top, with none after it, is a title.
        divided = list(dropped.values()).count(HEADING) > 1
        titles = [
            n for n, why in dropped.items() if n < first and (why == _A_REMARK or not divided)
        ]
        # In a double-spaced list every line is set off, so a gap says nothing.
        telling = 1 < len(starts) < max(len(rows), 3)
        if (
            remarks
            and telling
            and not (above or letters)
            and not any(map(_BRACKETED.fullmatch, head[:first]))
        ):
            titles += _set_off(entries, starts[1], only_gap=len(starts) == 2)
        self.titles |= dict.fromkeys(titles, TITLE)

    def entries_in(self, head: list[str], found: WordList | None = None) -> dict[int, str]:
        walked = self.walk(1, head, found or WordList(""))
        return {number: line.strip() for number, line in walked if has_letters(line)}


def _letter_of(line: str) -> str:
    """The capital of a line such as "A", "- A -" or "Aa", or else ""."""
    found = _LETTER.fullmatch(line)
    return found[1] if found and found[1].isupper() and line[-2:] != found[1] * 2 else ""


def _letter_headings(rows: dict[int, str], head: list[str]) -> list[int]:
    """The lines that each head the words with their letter. "A" and "I" may be words instead."""
    headings, letter, agreed = [], "", []
    for number, line in rows.items():
        if own := _letter_of(line):
            headings.append(number)
            letter = own
        elif letter:
            agreed.append(folded(next(filter(str.isalpha, line))) == folded(letter))
    # A long list may show only its first.
    is_set_off = bool(headings) and not "".join(head[headings[0] : headings[0] + 1]).strip()
    are_enough = len(headings) > 1 or (is_set_off and len(agreed) > 100)
    return headings if are_enough and len(agreed) >= len(headings) and most(agreed, 0.7) else []


def _above(rows: dict[int, str], letters: list[int]) -> list[int]:
    """The first lines, down to one that counts the words or to the first letter heading."""
    top = list(rows)[: _MAX_TITLE_LINES + 1]
    if letters and letters[0] in top:
        return top[: top.index(letters[0])]

    def counts(at: int) -> bool:
        line, rest = rows[top[at]], len(rows) - at - 1
        return bool(_COUNTS_WORDS.search(line)) or (rest > 1 and line.endswith(f"({rest})"))

    if sum(bool(_COUNTS_WORDS.search(line)) for line in rows.values()) > 1:
        return []
    return next((top[: at + 1] for at in range(len(top) - 1) if counts(at)), [])


def _names_the_list(line: str) -> bool:
    """As "Spelling words" does, unless the words follow on the same line."""
    name = first_cell(line)
    return is_phrase(name) and line.count(",") < 2 and TITLE_WORDS.search(name) is not None


def _is_wordy(line: str) -> bool:
    return is_phrase(first_cell(MARKER.sub("", line, count=1)).strip("0123456789 "))


def _set_off(entries: dict[int, str], gap: int, only_gap: bool) -> list[int]:
    """The few lines above the first gap, if they are unlike the entries below it."""
    above = {number: line for number, line in entries.items() if number < gap}
    below = [line for number, line in entries.items() if number >= gap]
    if not below or len(above) > _MAX_TITLE_LINES:
        return []
    hinted, terse = len(below) > 1 and all(map(marks_in, below)), not most(map(_is_wordy, below))
    plainer = hinted or most(first_cell(line).islower() for line in below)

    def stands_out(line: str) -> bool:
        if MARKER.match(line) or (hinted and marks_in(line)):
            return False
        if len(above) > 1:
            return line[0].isupper() and is_phrase(line) and (hinted or terse)
        alone = only_gap and len(below) > 2
        return (terse and _is_wordy(line)) or (line[0].isupper() and (plainer or alone))

    return list(above) if all(_names_the_list(s) or stands_out(s) for s in above.values()) else []
