"""A hunspell dictionary: a count, then one stem a line, each with its /flags and other fields."""

import re
from collections.abc import Iterator

from games.words import languages
from games.words.lines import numbered
from games.words.model import Choices, Row, Table, WordList

_AFTER_STEM = re.compile(r"(?<!\\)/|\t| +(?:\w\w:|#)")


def read(text: str, choices: Choices, found: WordList) -> Table:
    # Dictionaries are named after their locale, as in de_DE.dic.
    locale = re.fullmatch(r"([a-z]{2})(?:[_-].*)?\.dic", found.name)
    language = languages.find(locale[1]) if locale else None
    named = {0: language.code} if language else {}
    return Table("a hunspell dictionary", _rows(text, found), languages=named)


def _rows(text: str, found: WordList) -> Iterator[Row]:
    for number, line in numbered(text):
        if number == 1 and line[:1].isdigit():
            found.skipped.add(number, line, "header")
        elif line.isalpha():
            yield number, (line,), ""
        elif line.startswith(("\t", "#", "/")):
            found.skipped.add(number, line.strip(), "comment")
        elif line.strip():
            yield number, (_AFTER_STEM.split(line, maxsplit=1)[0].replace("\\/", "/"),), ""
