"""A word list, and the forms that it takes on its way from a file."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from heapq import merge
from io import BytesIO
from itertools import repeat
from typing import Any, NamedTuple, Self

from games.core.errors import GamesError
from games.core.wording import Mention, tr, trc

MAX_FILE_MB = 128
MAX_ENTRY_LENGTH = 120
MAX_CATEGORIES = 10_000
MAX_COLUMNS = 1000
MAX_CELL_LENGTH = 100_000
ALL_SHEETS = "all"
LAYOUTS = ("auto", "lines", "words", "columns")

COMMENT = trc("why a line was skipped", "comment")
TITLE = trc("why a line was skipped", "title")
HEADER = trc("why a line was skipped: it names the columns", "header")
HEADING = trc("why a line was skipped: it names a group of words", "heading")
NO_LETTERS = trc("why a line was skipped", "no letters")

# A line's number, its cells, and the heading above it. A plain tuple, as there may be millions.
Row = tuple[int, Sequence[str], str]


class Batch(NamedTuple):
    """Some thousands of entries, as lists side by side. A pass over each is quick."""

    lines: Sequence[int]
    words: Sequence[str]
    # Either may be empty, if no word has one.
    hints: Sequence[str] = ()
    categories: Sequence[str] = ()

    @classmethod
    def of_bare_words(cls, first: int, lines: list[str], heading: str) -> Self | None:
        """These lines, if each is one word, as in nearly every block of a dictionary."""
        if first == 1 or not all(lines) or not "".join(lines).replace("'", "").isalpha():
            return None
        return cls(
            range(first, first + len(lines)), lines, (), [heading] * len(lines) * bool(heading)
        )


class WordListError(GamesError):
    """The file cannot be used as a word list."""


class Choices(NamedTuple):
    """What the user says of a file. Whatever is left out, the file declares or we guess."""

    # Each a column's heading, or its number from 1. The last two may be "none".
    word: str | None = None
    hint: str | None = None
    category: str | None = None
    separator: str | None = None
    sheet: str | None = None
    language: str | None = None
    encoding: str | None = None
    layout: str = "auto"
    # The user's own, such as fr_FR. It only narrows the guess at an encoding.
    locale: str | None = None
    # What `sources` finds for a file on disk: a dictionary's .aff file, and a workbook's sheets.
    affixes: str = ""
    workbook: Sequence[Any] = ()

    @property
    def columns(self) -> dict[str, str]:
        chosen = {"word": self.word, "hint": self.hint, "category": self.category}
        return {role: column.strip() for role, column in chosen.items() if column}


@dataclass
class Table:
    """What every format's reader gives. The rows are read once, as they are asked for."""

    format: str
    # A reader may pass on a run of entries whole, where there are no columns to choose from.
    rows: Iterable[Row | Batch] = ()
    names: Sequence[str] = ()
    # The column of the "word", the "hint" and the "category", where that is known; -1 for none.
    roles: dict[str, int] = field(default_factory=dict)
    # Columns that get no role unless the user gives them one.
    reserved: Sequence[int] = ()
    # Whether every column is a list of its own, with its name as the category.
    side_by_side: bool = False
    # What the file declares for each column, or under -1 for its words wherever they are.
    languages: dict[int, str] = field(default_factory=dict)
    # Whether the words are written just as they are meant, with no notes around them.
    is_exact: bool = False
    # For what was typed: takes a line's number and a word, and drops what stands around the word.
    tidy: Callable[[int, str], str] | None = None
    # The file's other tables that are to be read. Each has its own columns.
    further: Sequence["Table"] = ()
    sheets: Sequence[str] = ()
    sheet: str = ""


class Guess(NamedTuple):
    """A reading that may be wrong: what was done, given a line's number, and the way out."""

    done: Callable[[int], str]
    # One setting or two. With none, `done` is the whole note.
    overruled_by: tuple[Mention, ...] = (Mention("layout", "lines"),)

    def note(self, line: int) -> str:
        done = self.done(line)
        match self.overruled_by:
            case [way]:
                return tr("{done}; {setting} changes that.", done=done, setting=way)
            case [way, other]:
                return tr(
                    "{done}; {setting} or {other} changes that.",
                    done=done,
                    setting=way,
                    other=other,
                )
        return done


class Skips:
    """What was skipped, as (line, text, reason). Packed, since it may be most of a large file."""

    def __init__(self) -> None:
        # For each reason, runs that are each in the order of their lines.
        self._runs: dict[str, list[tuple[array[int], bytearray]]] = {}

    def add(self, line: int, text: str, reason: str) -> None:
        self.extend((line,), (text.replace("\n", " "),), reason)

    def extend(self, lines: Sequence[int], texts: Iterable[str], reason: str) -> None:
        """The lines are in order, and the texts hold no line break."""
        runs = self._runs.setdefault(reason, [])
        if not runs or lines[0] < runs[-1][0][-1]:
            runs.append((array("I"), bytearray()))
        runs[-1][0].extend(lines)
        runs[-1][1].extend(("\n".join(texts) + "\n").encode("utf-8", "replace"))

    def counts(self) -> dict[str, int]:
        return {why: sum(len(lines) for lines, _ in runs) for why, runs in self._runs.items()}

    def __len__(self) -> int:
        return sum(self.counts().values())

    def __iter__(self) -> Iterator[tuple[int, str, str]]:
        return merge(
            *(
                zip(lines, (text[:-1].decode() for text in BytesIO(texts)), repeat(reason))
                for reason, runs in self._runs.items()
                for lines, texts in runs
            )
        )


@dataclass
class WordList:
    """Plain strings and sparse tables, so that a dictionary costs no object per word."""

    name: str
    encoding: str = "utf-8"
    layout: str = "lines"
    language: str | None = None
    words: list[str] = field(default_factory=list)
    hints: dict[str, str] = field(default_factory=dict)
    categories: dict[str, list[str]] = field(default_factory=dict)
    # Only for words that were gathered from lists in several languages.
    languages: dict[str, str] = field(default_factory=dict)
    skipped: Skips = field(default_factory=Skips)
    notes: list[str] = field(default_factory=list)
    _noted: set[object] = field(default_factory=set, repr=False)

    def category_of(self, word: str) -> str | None:
        return next((name for name, words in self.categories.items() if word in words), None)

    def entries(self) -> Iterator[tuple[str, str | None, str | None]]:
        """Each word with its hint and its first category."""
        # A category's words are in the list's order, so it is enough to watch each one's next.
        waiting: dict[str, list[tuple[int, str, Iterator[str]]]] = {}
        for rank, (name, words) in enumerate(self.categories.items()):
            rest = iter(words)
            waiting.setdefault(next(rest, ""), []).append((rank, name, rest))
        for word in self.words:
            holders = waiting.pop(word, ())
            for holder in holders:
                waiting.setdefault(next(holder[2], ""), []).append(holder)
            yield word, self.hints.get(word), min(holders)[1] if holders else None

    def guessed(self, guess: Guess, line: int) -> None:
        """Own up to a guess, the first time that it is made."""
        if guess.done not in self._noted:
            self._noted.add(guess.done)
            self.notes.append(guess.note(line))
