"""A file as it would be read, in the menu, with ways to read it otherwise and to import it."""

import os.path
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from games.core.errors import GamesError
from games.core.grid import Grid, Report
from games.core.text import counted, shorten
from games.core.wording import reword
from games.hangman.options import HangmanOptions
from games.terminal.pages import Field, Form, Link, Question, Row, Step
from games.words import files, library
from games.words.importing import Choices, Preview
from games.words.languages import names_by_code
from games.words.model import WordListError

_PREVIEWED = 6
_ROLES = {
    "word": ("Words", "The column that holds the words to guess."),
    "hint": ("Clues", "The column that holds each word's clue."),
    "category": ("Categories", "The column that sorts the words into groups."),
}
_SEPARATORS = {"": "work it out", "tab": "tab", ",": "comma", ";": "semicolon"}


class ImportPage(Form):
    def __init__(self, source: str, labels: Mapping[str, str], use: Callable[[str], Step]) -> None:
        """`source` is a full path."""
        self.title = Path(source).name
        self.labels = {**labels, "category": "Categories"}
        self._source, self._use = source, use
        self._choices = Choices()
        self._seen: Preview | None = None
        self._problem = ""
        if os.path.isdir(source):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            raise WordListError(f"{source} is a folder. Name a file inside it.")
        files.read_bytes(source)
        try:
            self._seen = library.preview_file(source, self._choices)
        except GamesError as error:  # Another sheet, separator or encoding may put it right.
            self._problem, self.shows_more = self.worded(error), True

    def rows(self) -> list[Row]:
        seen, usual = self._seen, list[Row]()
        if seen:
            if self._source.lower().endswith(".txt") and self._choices == Choices():
                usual.append(Link("Use this file", "Play it from where it is.", self._use_as_it_is))
            about = "Keep a copy among your own lists, read as it is shown here."
            usual.append(Link("Import", about, partial(self._import, seen, seen.file_name)))
            if self._column("word") != "none" != self._column("hint"):
                usual.append(Link("Swap the columns", "Guess the clues instead.", self._swap))
            if len(seen.sheets) > 1:
                sheets = {name: name for name in seen.sheets}
                usual.append(self._field("sheet", "Which sheet to read.", sheets, seen.sheet))
        return self.with_more(usual, [*self._column_rows(), *self._reading_rows()])

    def details(self) -> Report:
        if not (seen := self._seen):
            return [self._problem]
        found, entries = seen.found, seen.first_entries(_PREVIEWED)
        filled = [at for at in range(3) if any(entry[at] for entry in entries)]
        rows = [[entry[at] or "" for at in filled] for entry in entries]
        skipped = [
            f"Skipped {counted(count, 'line')}: {reason}."
            for reason, count in found.skipped.counts().items()
            if reason != "header"
        ]
        return [
            Grid([("Word", "Clue", "Category")[at] for at in filled], rows, is_text=True),
            " ".join((f"{counted(len(found.words), 'word')}, read as {seen.format}.", *skipped)),
            *(reword(note, self.labels) for note in found.notes),
        ]

    def _column_rows(self) -> list[Row]:
        columns = {
            str(each.number): shorten(f"column {each.number}: {each.name or each.example}")
            for each in (self._seen.columns if self._seen else ())
        }
        return [
            Field(
                label,
                about,
                self._column(role),
                columns if role == "word" else {"none": "none", **columns},
                partial(self._assign, role),
            )
            for role, (label, about) in _ROLES.items()
            if len(columns) > 1
        ]

    def _reading_rows(self) -> list[Row]:
        settings = HangmanOptions.settings()
        language, layout, encoding = (settings[key] for key in ("language", "layout", "encoding"))
        layouts = {name: layout.words.get(name, name) for name in layout.choices}
        encodings = {"": encoding.unset, **{name: name for name in encoding.examples}}
        return [
            self._field("language", language.about, {"": "work it out", **names_by_code()}),
            self._field("separator", "What stands between columns.", _SEPARATORS, is_free=True),
            self._field("layout", layout.help, layouts),
            self._field("encoding", encoding.help, encodings, is_free=True),
        ]

    def _field(
        self, key: str, about: str, choices: dict[str, str], usual: str = "", is_free: bool = False
    ) -> Field:
        def change(text: str) -> None:
            """Columns that were chosen for one reading mean nothing in another."""
            kept = {} if key in ("language", "encoding") else dict.fromkeys(_ROLES)
            self._read_with({**kept, key: text or None})

        value = getattr(self._choices, key) or usual
        return Field(self.labels[key], about, value, choices, change, "something else" * is_free)

    def _column(self, role: str) -> str:
        columns = self._seen.columns if self._seen else ()
        return next((str(each.number) for each in columns if each.role == role), "none")

    def _assign(self, role: str, column: str) -> None:
        """A role that had this column gets the other's in exchange."""
        roles = {each: self._column(each) for each in _ROLES}
        displaced = {each: roles[role] for each in roles if roles[each] == column != "none"}
        if displaced.get("word") == "none":
            raise WordListError("That column holds the words. Choose another for them first.")
        self._read_with({**roles, **displaced, role: column})

    def _swap(self) -> None:
        self._assign("word", self._column("hint"))

    def _read_with(self, changes: Mapping[str, str | None]) -> None:
        choices = Choices(**{**self._choices._asdict(), **changes})
        self._seen, self._choices = library.preview_file(self._source, choices), choices

    def _use_as_it_is(self) -> Step:
        return self._use(files.locate(self._source))

    def _import(self, seen: Preview, name: str, replacing: Path | None = None) -> Step:
        if not name or Path(name).name != name:
            raise WordListError("Type a name for the list, with no folder in it.")
        target = library.place_for(name if name.lower().endswith(".txt") else f"{name}.txt")
        try:
            library.save(seen, target, force=target == replacing)
        except library.AlreadyThere:
            about = f"You have a list called {target.name}. Give that name again to replace it."
            again = partial(self._import, seen, replacing=target)
            return Question("Name for this list", again, about, target.name)
        return self._use(str(target))
