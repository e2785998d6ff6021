"""Reading a list: bytes -> text -> rows, by format -> a role for each column -> entries, sifted."""

import re
from typing import NamedTuple

from games.core.text import shorten
from games.core.wording import Mention, advice, listed, one_of, sentences, tr
from games.words import decoding, languages, readers
from games.words.columns import Column, assign
from games.words.lines import visible
from games.words.model import LAYOUTS, Choices, Guess, Table, WordList, WordListError
from games.words.sift import sift

_LANGUAGE_LINE = re.compile(r"^\W{0,3}# *language *[:=] *([^\s,;]+)", re.IGNORECASE | re.MULTILINE)


class Parsed(NamedTuple):
    found: WordList
    table: Table
    columns: tuple[Column, ...]


def check_name(name: str, command: str = "") -> None:
    """Only a .txt file is played. `command` is the one that would import this file."""
    if not name.lower().endswith(".txt"):
        how = tr("Import it first.")
        if command:
            how = advice(tr("Import it first: {command}", command=command), how)
        raise WordListError(sentences(tr("{name} is not a .txt file.", name=name), how))


def parse(
    content: str | bytes,
    name: str,
    layout: str = "auto",
    encoding: str | None = None,
    language: str | None = None,
    locale: str | None = None,
) -> WordList:
    """Read a list to play it. `name` is what messages call it."""
    choices = Choices(language=language, encoding=encoding, layout=layout, locale=locale)
    return read(content, name, choices).found


def read(content: str | bytes, name: str, choices: Choices, importing: bool = False) -> Parsed:
    if choices.layout not in LAYOUTS:
        raise WordListError(
            tr(
                "{setting} is {choices}, not {value}.",
                setting=Mention("layout"),
                choices=one_of(LAYOUTS),
                value=choices.layout,
            )
        )
    decoding.check_size(name, len(content))
    found = WordList(name, language=choices.language and languages.require(choices.language).code)
    ending = name.rpartition(".")[2].lower() if importing else ""
    source, reader = content, readers.for_packed(content, ending, name) if importing else None
    if not reader:
        source = _text(content, choices, found)
        reader = readers.for_text(_head(source), ending, choices.layout, name)
    table = reader(source, choices, found)
    if choices.sheet and not table.sheets:
        raise WordListError(
            tr(
                "{name} is no workbook, so it has no {setting}.",
                name=name,
                setting=Mention("sheet"),
            )
        )
    size, is_typed = len(content), bool(table.tidy)
    del content, source  # The rows hold the text for as long as they need it.
    columns, entries = assign(table, choices, found)
    sift(entries, found, size, drop_possessives=is_typed)
    if found.hints and found.layout == "lines":
        found.layout = "columns"
    if not found.words:
        raise WordListError(_why_empty(found))
    if not choices.language and not table.is_exact:
        _settle_language(found, columns)
    return Parsed(found, table, columns)


def _settle_language(found: WordList, columns: tuple[Column, ...]) -> None:
    heading = next((column.name for column in columns if column.role == "word"), "")
    if found.language or heading:
        from games.words.guess import language

        if found.language:
            language.verify(found, languages.LANGUAGES[found.language])
        else:
            language.suggest(found, heading)


def _text(content: str | bytes, choices: Choices, found: WordList) -> str:
    if isinstance(content, bytes):
        named = _LANGUAGE_LINE.search(content[: readers.HEAD].decode("latin-1").replace("\r", "\n"))
        language = found.language or (named[1] if named else None)
        encoding = choices.encoding or decoding.detect(
            content, found.name, language, choices.locale
        )
        content, found.encoding = decoding.decode(content, found.name, encoding), encoding.lower()
        if not choices.encoding and not found.encoding.startswith(("utf", "ascii")):
            found.notes.append(decoding.doubt(content, encoding, language))
    if not found.language and (named := _LANGUAGE_LINE.search(_head(content))):
        if known := languages.find(named[1]):
            found.language = known.code
        else:
            name = shorten(named[1], 20)
            unknown = Guess(
                lambda line: tr(
                    'Line {line} names "{name}", a language that is not known', line=line, name=name
                ),
                (Mention("language"),),
            )
            found.guessed(unknown, named.string.count("\n", 0, named.end()) + 1)
    return content


def _head(text: str) -> str:
    return "\n".join(visible(text[: readers.HEAD]).splitlines())


def _why_empty(found: WordList) -> str:
    if not (counts := found.skipped.counts()):
        return tr("{name} has no usable word: it is empty.", name=found.name)
    reasons = listed(sorted(counts, key=lambda why: -counts[why]))
    return tr(
        "{name} has no usable word: every line was skipped ({reasons}).",
        name=found.name,
        reasons=reasons,
    )
