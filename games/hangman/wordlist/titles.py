"""Finding a title: first lines that are about the list, and not entries in it."""

import re
from math import inf

from games.core.text import shorten
from games.hangman.wordlist.cells import filled, is_phrase, separators_in
from games.hangman.wordlist.sheet import Sheet, most

_COLUMN_NAMES = {
    "word": "word term phrase entry answer vocabulary vocab lemma wort wörter mot palabra слово",
    "hint": "hint clue definition meaning description translation question sentence example "
    "hinweis bedeutung indice définition pista significado подсказка значение",
    "category": "category topic theme group kategorie catégorie categoría категория",
    "number": "rank count frequency freq number no nr id index",
}
_COLUMN_KINDS = {name: kind for kind, names in _COLUMN_NAMES.items() for name in names.split()}
SECTION = re.compile(r"(week|unit|lesson|grade|year|list|level|set) \d\d?", re.IGNORECASE)
TITLE_WORDS = re.compile(
    r"\b(words|(word)?list|spellings?|vocab(ulary)?|hangman|palabras|mots|wörter"
    rf"|{SECTION.pattern})\b",
    re.IGNORECASE,
)
# A title, a name and a date.
MAX_TITLE_LINES = 3
_COUNT = "0123456789 "


def column_kind(name: str) -> str | None:
    """What a column of this name holds, if the name is a usual one."""
    name = name.strip('*".').lower()
    return _COLUMN_KINDS.get(name) or _COLUMN_KINDS.get(name.removesuffix("s"))


def take_title(sheet: Sheet, notes: list[str]) -> None:
    """Cross out the first lines if they do not look like the entries below them."""
    top = sheet.top_rows()
    if len(top) < 2 or top[0][0] in sheet.marked or min(sheet.headings, default=inf) < top[0][0]:
        return
    lines = [line for _, line in top]
    numbered_from = next((n for n, (at, _) in enumerate(top) if at in sheet.marked), 0)
    gaps = [n for n, (at, _) in enumerate(top[:-1], 1) if at + 1 in sheet.blank]
    # In a double-spaced list every line is set off, so a gap says nothing.
    gap = gaps[0] if gaps and (len(top) == 2 or len(gaps) < len(top) - 1) else 0

    count = 0
    if numbered_from < len(top) - 1 and all(at in sheet.marked for at, _ in top[numbered_from:]):
        count = numbered_from
    elif gap and all(_stands_out(line, lines[gap:], gap, len(gaps) == 1) for line in lines[:gap]):
        count = gap
    else:
        while count < len(top) - 1 and _names_the_list(lines[count], lines[count + 1 :]):
            count += 1
    if 0 < count <= MAX_TITLE_LINES:
        drop_title(sheet, [index for index, _ in top[:count]], notes)


def _names_the_list(line: str, below: list[str]) -> bool:
    """As "Spelling words" or "Week 3" does, above entries that are no such phrases."""
    if column_kind(line) == "word":
        return not line.islower()
    name = _first_cell(line)
    if not (is_phrase(name) and TITLE_WORDS.search(name)) or (name != line and _all_hinted(below)):
        return False
    return len(below) == 1 or _single_words(below[1:])


def _stands_out(line: str, below: list[str], title_lines: int, only_gap: bool) -> bool:
    """Whether a line above the first gap is unlike the entries below the gap."""
    name, hinted = _first_cell(line), _all_hinted(below)
    if is_phrase(name) and TITLE_WORDS.search(name):
        return True
    if name != line and hinted:
        return False
    if title_lines > 1:
        return line[0].isupper() and is_phrase(line) and (hinted or _single_words(below))
    lower_case = most(sum(_first_cell(text).islower() for text in below), len(below))
    if line[0].isupper() and (lower_case or hinted or (only_gap and len(below) > 2)):
        return True
    return is_phrase(name.rstrip(_COUNT)) and _single_words(below)


def _all_hinted(lines: list[str]) -> bool:
    return len(lines) > 1 and all(map(separators_in, lines))


def _single_words(lines: list[str]) -> bool:
    return most(sum(not is_phrase(_first_cell(line).rstrip(_COUNT)) for line in lines), len(lines))


def _first_cell(line: str) -> str:
    separators = separators_in(line)
    return next(iter(filled(line, separators[0])), "") if separators else line


def drop_title(sheet: Sheet, indexes: list[int], notes: list[str], kind: str = "title") -> None:
    first, last = indexes[0] + 1, indexes[-1] + 1
    text = shorten(" ".join(sheet.lines[indexes[0]].split()), 24)
    which = f'line {first}, "{text}",' if first == last else f"lines {first} to {last}"
    notes.append(f"Took {which} as a {kind}; --layout lines keeps it.")
    for index in indexes:
        sheet.skip(index, kind)
