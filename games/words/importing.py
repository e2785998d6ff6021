"""Turning any file of words into a list of our own. Every front end imports through here.

>>> seen = preview("English,Spanish\\ndog,perro\\nyear,año", "pets.csv", Choices(word="Spanish"))
>>> [(column.name, column.role) for column in seen.columns]
[('English', 'hint'), ('Spanish', 'word')]
>>> seen.file_name, seen.found.language, seen.first_entries(1)
('pets.txt', 'es', [('perro', 'dog', None)])
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from games.words.columns import Column
from games.words.formats import own
from games.words.model import ALL_SHEETS, Choices, WordList
from games.words.parser import read

__all__ = ["ENDINGS", "Choices", "Column", "Preview", "preview"]

# For a file picker. A file with any other ending, or none, is read by what it holds.
ENDINGS = (".txt", ".csv", ".tsv", ".xlsx", ".xls", ".ods", ".docx", ".json", ".kvtml", ".dic")


class Preview(NamedTuple):
    """A file as it was read. Its notes, language and skipped lines are in `found`."""

    found: WordList
    # What the file was taken for, such as "a workbook".
    format: str
    columns: tuple[Column, ...]
    # A workbook's sheets, and the one that was read, or "all".
    sheets: Sequence[str]
    sheet: str

    @property
    def file_name(self) -> str:
        """A name for the list that any file system takes."""
        stem = self.found.name.rpartition(".")[0] or self.found.name
        if len(self.sheets) > 1 and self.sheet not in (self.sheets[0], ALL_SHEETS):
            stem += f"-{self.sheet}"
        safe = re.sub(r'[\0-\x1f\x7f-\x9f\ud800-\udfff/\\:*?"<>|]', "-", stem).strip(" .-")
        return f"{safe[:60] or 'words'}.txt"

    def first_entries(self, count: int = 8) -> list[tuple[str, str | None, str | None]]:
        """As (word, hint, category)."""
        return list(islice(self.found.entries(), count))

    def lines(self) -> Iterator[str]:
        """The .txt file, which reads back exactly. Each line has its line end."""
        return own.write(self.found, f"Imported from {self.found.name}")  # English: it is stored.

    def text(self) -> str:
        return "".join(self.lines())


def preview(content: bytes | str, name: str, choices: Choices | None = None) -> Preview:
    """Read a file of this name, or pasted text. Raises GamesError with the cause if it cannot.

    A workbook needs a process, and so is read only through `sources.preview_file`.
    """
    found, table, columns = read(content, name, choices or Choices(), importing=True)
    return Preview(found, table.format, columns, table.sheets, table.sheet)
