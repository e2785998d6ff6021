"""The one preview of an import: how a file or typed words read, and ways to read them otherwise."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import islice
from pathlib import Path

from games.app.pages import Field, Form, Link, Question, Row, Step
from games.core.errors import GamesError
from games.core.grid import Grid, Report
from games.core.options import Setting, labels_of
from games.core.text import shorten
from games.core.wording import full_stop, listed, tr, trc, trn
from games.words.columns import Column
from games.words.formats import own
from games.words.importing import Choices, Preview, preview
from games.words.languages import LANGUAGES, names_by_code
from games.words.library import TYPED, Library
from games.words.model import ALL_SHEETS, COMMENT, WordListError

_ENTRIES_SHOWN, _SKIPS_SHOWN, _COLUMNS_SHOWN = 6, 4, 30
_ENTRY = (tr("Word"), tr("Clue"), tr("Category"))
_COLUMN = (tr("Column"), trc("the use of a column", "Read as"), trc("examples", "Such as"))
_SKIP = (tr("Skipped line"), tr("Why"), tr("Text"))
_LEFT_OUT, _NO_COLUMN = trc("the use of a column", "left out"), trc("no column", "none")
_ROLES = {
    "word": Setting(tr("Words"), tr("The column that holds the words to guess.")),
    "hint": Setting(tr("Clues"), tr("The column that holds each word's clue.")),
    "category": Setting(tr("Categories"), tr("The column that sorts the words into groups.")),
}
_SEPARATORS = {
    "tab": trc("a separator", "tab"),
    ",": trc("a separator", "comma"),
    ";": trc("a separator", "semicolon"),
    ":": trc("a separator", "colon"),
    "=": "=",
    "-": trc("a separator", "dash"),
}
_SETTINGS = _ROLES | {
    "sheet": Setting(trc("of a workbook", "Sheet"), tr("Which sheet to read.")),
    "separator": Setting(
        tr("Separator"),
        tr("What stands between columns."),
        examples=(*_SEPARATORS,),
        words=_SEPARATORS,
    ),
}


def read(library: Library, content: str | bytes, name: str, choices: Choices) -> Preview:
    """`name` is a file's name, or its full path if it is on this machine. Typed words have none."""
    choices = choices._replace(locale=choices.locale or library.locale())
    if isinstance(content, bytes) and library.has_files:
        # Not `from ... import`, which the page would follow and ship. It has no files to read.
        import games.words.sources as sources

        return sources.preview_file(Path(name), content, choices)
    return preview(content, name or tr("Your list"), choices)


def report(seen: Preview) -> Report:
    found, entries = seen.found, seen.first_entries(_ENTRIES_SHOWN)
    filled = [at for at in range(3) if any(entry[at] for entry in entries)]
    rows = [[entry[at] or "" for at in filled] for entry in entries]
    columns = [
        (each.label, _ROLES[each.role].label if each.role else _LEFT_OUT, _some(each))
        for each in seen.columns[:_COLUMNS_SHOWN]
        if each.examples
    ]
    skips = (each for each in found.skipped if each[2] != COMMENT)
    skipped = [(str(line), why, text) for line, text, why in islice(skips, _SKIPS_SHOWN)]
    count = len(found.skipped) - found.skipped.counts().get(COMMENT, 0)
    in_all = trn("{count} line was skipped in all.", "{count} lines were skipped in all.", count)
    return [
        _summary(seen),
        *found.notes,
        Grid([_ENTRY[at] for at in filled], rows, is_text=True),
        *[Grid(_COLUMN, columns, is_text=True)] * (len(columns) > 1),
        *[Grid(_SKIP, skipped, is_text=True)] * bool(skipped),
        *[in_all] * (count > len(skipped)),
    ]


def _summary(seen: Preview) -> str:
    code = seen.found.language
    sheet = trc("every sheet of a workbook", "all") if seen.sheet == ALL_SHEETS else seen.sheet
    parts = (
        trn("{count} word", "{count} words", len(seen.found.words)),
        tr("read as {format}", format=seen.format),
        sheet and tr('sheet "{sheet}"', sheet=sheet),
        trc("the language of a list", "in {language}", language=LANGUAGES[code].name)
        if code
        else "",
    )
    return full_stop(listed(parts))


def _choice(column: Column) -> str:
    return tr(
        "column {number}: {name}",
        number=column.number,
        name=shorten(column.name or _some(column), 30),
    )


def _some(column: Column) -> str:
    return " | ".join(shorten(value, 24) for value in column.examples)


class ImportForm(Form):
    """A source that cannot be read still has the fields that may put it right."""

    def __init__(
        self,
        library: Library,
        settings: Mapping[str, Setting],
        content: str | bytes,
        name: str,
        use: Callable[[str], Step | None],
        choices: Choices | None = None,
    ) -> None:
        """`settings` are hangman's, and `use` is given the key of the list once it is kept."""
        self._settings = {**settings, **_SETTINGS}
        self.labels = labels_of(self._settings)
        self._library, self._content, self._source, self._use = library, content, name, use
        self.title, self.choices = Path(name).name or tr("Your words"), choices or Choices()
        self._look()

    @property
    def name(self) -> str:
        """For the list, unless its owner has a better one."""
        if self.seen and self._source:
            return self.seen.file_name.removesuffix(".txt")
        return self._library.free_name("My list")  # English, since it is stored.

    def rows(self) -> list[Row]:
        about, actions = tr("Keep it among your own lists, read as it is shown here."), []
        if self.seen and not self._source:
            ask = partial(Question, tr("A name for this list"), self._keep, text=self.name)
            actions.append(Link(tr("Use these words"), about, ask))
        elif self.seen:
            if self._source.lower().endswith(".txt") and self.choices == Choices():
                actions.append(
                    Link(tr("Use this file"), tr("Play it from where it is."), self._use_file)
                )
            actions.append(Link(trc("a button", "Import"), about, partial(self._keep, self.name)))
        if isinstance(self._content, str):
            retype = partial(
                Question, tr("Your words"), self._retyped, text=self._content, is_long=True
            )
            actions.append(Link(tr("Change the words"), tr("Go back to typing."), retype))
        if self._column("word") != "none" != self._column("hint"):
            swap = partial(self._assign, "word", self._column("hint"))
            actions.append(Link(tr("Swap the columns"), tr("Guess the clues instead."), swap))
        return self.with_more([*actions, *self.column_fields()], self.reading_fields())

    def details(self) -> Report:
        return report(self.seen) if self.seen else [self.problem]

    def column_fields(self) -> list[Field]:
        columns = {
            str(each.number): _choice(each) for each in (self.seen.columns if self.seen else ())
        }
        fields = [
            self._field(role)._replace(
                value=self._column(role),
                choices=columns if role == "word" else {"none": _NO_COLUMN, **columns},
                set=partial(self._assign, role),
            )
            for role in _ROLES
            if len(columns) > 1
        ]
        if self.seen and len(self.seen.sheets) > 1:
            sheets: dict[str, str] = {name: name for name in self.seen.sheets}
            sheets.setdefault(ALL_SHEETS, tr("all, each as a category"))
            fields.insert(0, self._field("sheet")._replace(value=self.seen.sheet, choices=sheets))
        return fields

    def reading_fields(self) -> list[Field]:
        found = self.seen and self.seen.found
        language = LANGUAGES[found.language].name if found and found.language else ""
        fields = [
            self._field("language", language, names_by_code())._replace(other=""),
            self._field("separator"),
            self._field("layout"),
        ]
        pages = sorted({page for each in LANGUAGES.values() for page in each.code_pages})
        encodings = {name: name for name in ("utf-8", "utf-16", *pages)}
        encoding = self._field("encoding", found.encoding if found else "", encodings)
        return [*fields, encoding] if isinstance(self._content, bytes) else fields

    def text(self) -> str:
        """The list as it is kept."""
        if not self.seen:
            raise WordListError(self.problem)
        return self.seen.text() if self._source else "".join(own.write(self.seen.found, TYPED))

    def _keep(self, name: str, replacing: Path | None = None) -> Step | None:
        target, text = self._library.place_for(name), self.text()
        if target != replacing and self._library.is_taken(target, text):
            about = tr(
                "You have a list called {name}. Give that name again to replace it.",
                name=target.name,
            )
            again = partial(self._keep, replacing=target)
            return Question(tr("A name for this list"), again, about, target.name)
        return self._use(self._library.save([text], target, force=True))

    def _field(self, key: str, guess: str = "", more: Mapping[str, str] = {}) -> Field:
        def change(text: str) -> None:
            """Columns that were chosen for one reading mean nothing in another."""
            kept = {} if key in ("language", "encoding") else dict.fromkeys(_ROLES)
            self._read_with({**kept, key: text or Choices._field_defaults[key]})

        value = getattr(self.choices, key)
        unset = trc("a setting is left to the program", "work it out")
        if guess and not value:
            unset = tr("{guess} (worked out)", guess=guess)
        field = Field.of(
            key, self._settings[key]._replace(unset=unset), value, change, key != "layout"
        )
        return field._replace(choices={"": unset, **more}) if more else field

    def _column(self, role: str) -> str:
        columns = self.seen.columns if self.seen else ()
        return next((str(each.number) for each in columns if each.role == role), "none")

    def _assign(self, role: str, column: str) -> None:
        """A role that had this column gets the other's in exchange."""
        roles = {each: self._column(each) for each in _ROLES}
        displaced = {each: roles[role] for each in roles if roles[each] == column != "none"}
        if displaced.get("word") == "none":
            raise WordListError(tr("That column holds the words. Choose another for them first."))
        self._read_with({**roles, **displaced, role: column})

    def _look(self) -> None:
        self.seen: Preview | None = None
        self.problem = ""
        try:
            self.seen = read(self._library, self._content, self._source, self.choices)
        except GamesError as error:
            self.problem, self.shows_more = self.worded(error), True

    def _read_with(self, changes: Mapping[str, str | None]) -> None:
        """A choice that spoils a reading is refused."""
        choices = Choices(**{**self.choices._asdict(), **changes})
        self.seen = read(self._library, self._content, self._source, choices)
        self.choices, self.problem = choices, ""

    def _retyped(self, text: str) -> None:
        self._content, self.choices = (
            text,
            self.choices._replace(word=None, hint=None, category=None),
        )
        self._look()

    def _use_file(self) -> Step | None:
        return self._use(self._library.locate(self._source))
