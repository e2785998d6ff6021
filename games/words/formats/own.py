"""The lists that we write, and the bundled ones.

A line is a comment, a [Category], or a word and then a colon and its hint. In a word, a backslash
makes the next character plain. A tab comes only with cells that were pasted in, and parts them.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile

from games.core.text import printable
from games.core.wording import trc
from games.words.lines import blocks, has_letters
from games.words.model import COMMENT, MAX_COLUMNS, Batch, Choices, Row, Table, WordList

# English, like all that is stored.
DECLARATION = '# games word list: each line is "word", "word: hint" or "[Category]"'
_ESCAPED_WORD = re.compile(r"((?:\\.?|[^\\:])*+):?(.*)")
_NEEDS_ESCAPE = re.compile(r"^[#[]|[\\:]")


def read(text: str, choices: Choices, found: WordList) -> Table:
    rows = _rows(text, found, batched=not choices.columns)
    kind = trc("a kind of file, after 'read as'", "a games word list")
    return Table(kind, rows, roles={"word": 0, "hint": 1}, is_exact=True)


def _rows(text: str, found: WordList, batched: bool) -> Iterator[Row | Batch]:
    category = ""
    for first, lines in blocks(text):
        if batched and (bare := Batch.of_bare_words(first, lines, category)):
            yield bare
            continue
        for number, line in enumerate(map(str.strip, lines), first):
            if line.startswith("#"):
                found.skipped.add(number, line, COMMENT)
            elif line.startswith("[") and line.endswith("]"):
                category = line[1:-1]
            elif line:
                yield number, _word_and_hint(line), category


def _word_and_hint(line: str) -> Sequence[str]:
    word, _, hint = line.partition(":")
    if "\t" in word.rstrip():
        cells = [cell for cell in map(str.strip, line.split("\t", MAX_COLUMNS)) if cell]
        return list(dropwhile(lambda cell: not has_letters(cell), cells)) or cells
    if "\\" in word and (parts := _ESCAPED_WORD.fullmatch(line)):
        word, hint = re.sub(r"\\(.)", r"\1", parts[1]), parts[2]
    return word.strip(), hint.strip()


def write(found: WordList, description: str) -> Iterator[str]:
    yield f"# {printable(description)}\n{DECLARATION}\n"
    if found.language:
        yield f"# language: {found.language}\n"  # English, as above.
    current, written = None, 0
    for word, hint, category in found.entries():
        if category != current:
            current = category
            yield f"\n[{category or ''}]\n"
        written += category is not None
        yield f"{_escaped(word)}: {hint}\n" if hint else f"{_escaped(word)}\n"
    if written < sum(map(len, found.categories.values())):
        yield from _further_categories(found)


def _further_categories(found: WordList) -> Iterator[str]:
    """A word is listed again under each category after its first."""
    placed: set[str] = set()
    for category, words in found.categories.items():
        if again := [word for word in words if word in placed]:
            yield f"\n[{category}]\n"
            yield from (f"{_escaped(word)}\n" for word in again)
        placed.update(words)


def _escaped(word: str) -> str:
    return word if word.isalpha() else _NEEDS_ESCAPE.sub(r"\\\g<0>", word)
