"""A word list once it has been read."""

from dataclasses import dataclass, field

from games.core.errors import GamesError

MAX_FILE_MB = 128
MAX_ENTRY_LENGTH = 120
LAYOUTS = ("auto", "lines", "words", "columns")


class WordListError(GamesError):
    """The file cannot be used as a word list."""


# A line's number, what was skipped on it, and why.
Skipped = tuple[int, str, str]


@dataclass
class WordList:
    """Plain strings and sparse tables, so that a dictionary costs no object per word."""

    name: str
    encoding: str = "utf-8"
    layout: str = "lines"
    words: list[str] = field(default_factory=list)
    hints: dict[str, str] = field(default_factory=dict)
    categories: dict[str, list[str]] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def category_of(self, word: str) -> str | None:
        return next((name for name, words in self.categories.items() if word in words), None)
