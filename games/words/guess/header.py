"""Finding a table's header row and the title above it, in free text and in spreadsheets alike."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from games.words import languages
from games.words.guess.marks import is_number, is_phrase, most
from games.words.guess.outline import HEADINGS, SECTION, TITLE_WORDS, drop_title
from games.words.lines import sample
from games.words.model import Choices, Row, Table, WordList

_NAMES = {
    "word": "word term phrase entry answer vocabulary vocab lemma spelling wort wörter "
    "begriff vokabel mot terme palabra término parola palavra woord słowo слово",
    "hint": "hint clue definition meaning description translation question sentence example "
    "hinweis bedeutung übersetzung indice définition traduction pista significado definición "
    "traducción подсказка значение перевод",
    "category": "category topic theme group unit lesson chapter section week kategorie thema "
    "lektion catégorie thème categoría tema категория",
    "number": "rank count frequency freq number no nr id index",
}
_KINDS = {name: kind for kind, names in _NAMES.items() for name in names.split()}
_FLASHCARD_SIDES = {"Front": "word", "Back": "hint"}
# A title, a name, a date and an instruction.
MAX_TITLE_ROWS = 4


def kind_of(name: str) -> str | None:
    """What a column holds if its name is a usual one, such as "Word(s)" or "English meaning"."""
    words = re.findall(r"\w+", name.partition("(")[0].lower())
    if words and all(map(languages.named, words)):
        return "language"
    kinds = [_KINDS.get(word) or _KINDS.get(word.removesuffix("s")) for word in words]
    usual = len(words) == 1 or (len(words) == 2 and name[0].isupper())
    return next(filter(None, reversed(kinds)), _FLASHCARD_SIDES.get(name)) if usual else None


def roles_by_name(names: Sequence[str]) -> dict[str, int]:
    kinds = list(map(kind_of, names))
    return {role: kinds.index(role) for role in ("word", "hint", "category") if role in kinds}


def find_header(rows: Sequence[Sequence[str]], choices: Choices, by_case: bool) -> int | None:
    """The header's place among these rows. Only narrower rows may stand above it."""
    chosen = {name.casefold() for name in choices.columns.values() if not name.isdigit()}
    widest = 0
    for at, row in enumerate(rows[: MAX_TITLE_ROWS + 1]):
        names, below = [cell for cell in row if not is_number(cell)], rows[at + 1 :]
        if chosen.intersection(name.casefold() for name in names):
            return at
        if len(names) > max(widest, 1) and (
            _is_named(names, below) or (by_case and _is_capitalised(row, below))
        ):
            return at
        widest = max(widest, len(names))
    return None


def _is_named(names: list[str], below: Sequence[Sequence[str]]) -> bool:
    kinds = list(map(kind_of, names))
    if kinds.count("language") > 1:  # Unless it is a list of languages: "English,inglés".
        return len(set(map(languages.named, names))) > 1 and bool(below)
    # Two names in one line of words, "word, hint, apple, pear", are just words.
    if len(set(kinds) - {None}) > 1 and (below or all(kinds)):
        return "word" in kinds or "language" in kinds or all(name[0].isupper() for name in names)
    return bool(below) and (
        all(map(SECTION.fullmatch, names))
        or ("word" in kinds and all(name[0].isupper() for name in names))
    )


def _is_capitalised(row: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """Names in any language: short, and the only ones with capitals in their first column."""
    at = next((at for at, cell in enumerate(row) if not is_number(cell)), -1)
    return (
        at >= 0
        and len(below) > 1
        and len(row) == max(map(len, below))
        and all(name[0].isupper() and name.count(" ") < 2 for name in row if not is_number(name))
        and all(
            "".join(other[at : at + 1]) == "".join(other[at : at + 1]).lower() for other in below
        )
    )


def name_columns(table: Table, names: Sequence[str], below: Sequence[Sequence[str]]) -> None:
    table.names, table.roles = names, roles_by_name(names)
    named = [name for name in names if name]
    cells = [cell for row in below for cell in row if not is_number(cell)]
    topics = len(named) > 2 and not most(map(is_phrase, cells), 0.25)
    table.side_by_side = all(map(SECTION.fullmatch, named)) or (
        topics and not any(map(kind_of, named))
    )


def with_header(table: Table, rows: Iterable[Row], choices: Choices, found: WordList) -> Table:
    """A spreadsheet's rows, less its title, its header and any headings such as "Week 2"."""
    if choices.layout in ("lines", "words"):
        table.rows, table.side_by_side = rows, choices.layout == "words"
        return table
    rest = (row for row in rows if any(row[1]))
    head = sample(rest, lambda row: len(row[1]))
    cells = [row[1] for row in head]
    at = find_header(cells, choices, by_case=True)
    top = 0 if at is None else at
    while at is None and top < min(MAX_TITLE_ROWS, len(head) - 1):
        name, *others = filter(None, cells[top])
        usual = kind_of(name) in ("word", "language") and not (name.islower() or is_phrase(name))
        if not others and (usual or _is_capitalised(cells[top], cells[top + 1 :])):
            at = top
        elif (
            others or not (is_phrase(name) and TITLE_WORDS.search(name)) or SECTION.fullmatch(name)
        ):
            break
        else:
            top += 1
    for line, row, _ in head[:top]:
        drop_title(found, line, " ".join(row).strip())
    if at is not None:
        drop_title(found, head[at][0], ", ".join(filter(None, cells[at])), "header")
        name_columns(table, cells[at], cells[at + 1 :])
    elif len(head) == 1:  # The words run along one row.
        table.side_by_side = sum(map(bool, cells[0])) > 2 and not any(map(is_phrase, cells[0]))
    table.side_by_side &= choices.layout == "auto"
    table.rows = _under_headings(chain(head[top + (at is not None) :], rest), found)
    return table


def _under_headings(rows: Iterable[Row], found: WordList) -> Iterator[Row]:
    heading = ""
    for line, cells, _ in rows:
        if cells.count("") == len(cells) - 1 and SECTION.fullmatch(only := "".join(cells)):
            heading = only
            found.skipped.add(line, heading, "heading")
            found.guessed(HEADINGS, line)
        else:
            yield line, cells, heading
