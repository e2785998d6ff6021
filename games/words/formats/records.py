"""JSON: strings, pairs or records, in lists or under keys. An entry's place is its line."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate, chain, islice, takewhile
from typing import Any

from games.core.text import shorten
from games.core.wording import Mention, all_of, tr
from games.words.formats import nested
from games.words.guess import freetext
from games.words.guess.header import ABOUT, with_header
from games.words.guess.headings import is_telling, kind_of
from games.words.guess.marks import most
from games.words.lines import has_letters
from games.words.model import MAX_COLUMNS, Choices, Guess, Row, Table, WordList, WordListError

# Cells by their keys or by their places, and the category.
_Entry = tuple[dict[str, str] | list[str], str]

_WRAPPER = re.compile(
    r"(?i)(?:all_?)?(?:word(?:s|[_ ]?list)|vocab[a-z]*|terms|entries|items|(?:flash)?cards|data"
    r"|list|wörter|vokabeln|mots|palabras|palavras|parole|woorden|слова)"
)
_TITLE = re.compile(r"(?i).*(?:name|title|label)")
_NEXT_BRACKET = re.compile(r'(?s)(?:[^][{}"]++|"(?:[^"\\]++|\\.?)*+"?)*+([][{}]?)')
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1, "": 0}
_JUDGED = 200
_AS_CATEGORIES = Guess(
    lambda line: tr("Took each key as the category of its list, from line {line}", line=line),
    (Mention("layout", "columns"),),
)
_AS_WORDS = Guess(
    lambda line: tr(
        "Took each key as a word and its list as the hint, from line {line}", line=line
    ),
    (Mention("layout", "words"),),
)


def read(text: str, choices: Choices, found: WordList) -> Table:
    nested.check_size(found.name, len(text), sum(map(text.count, ",[{")))
    nested.check_depth(found.name, _depth(text))
    text = text.lstrip("\ufeff") if text.strip() else "[]"
    try:
        # Numbers stay as they were written, and a line break may stand in a string.
        root = json.loads(text, parse_int=str, parse_float=str, strict=False)
    except json.JSONDecodeError as error:
        if not found.name.lower().endswith(".json") and "{" not in text[: error.pos]:
            return freetext.read(text, choices, found)  # Words in quotation marks, as typed.
        raise WordListError(
            tr(
                "{name} is not valid JSON at line {line}, column {column}: {cause}.",
                name=found.name,
                line=error.lineno,
                column=error.colno,
                cause=error.msg.removesuffix(" at").removesuffix(" starting"),
            )
        ) from None
    names: list[str] = []
    table = Table("JSON", names=names)
    if isinstance(root, dict) and isinstance(said := root.get("language"), str):
        table.languages = {-1: said[:40]}
    rows = _rows(_Walk(choices.layout, found).entries(root, ""), names)
    if isinstance(root, list) and root and isinstance(root[0], list):  # A spreadsheet's rows.
        return with_header(table, rows, choices, found)
    table.rows = rows
    return table


def _depth(text: str) -> int:
    """Measured beforehand, since in a browser the parser's recursion would overflow the stack."""
    steps = (_STEPS[found[1]] for found in _NEXT_BRACKET.finditer(text))
    return max(takewhile(lambda depth: depth >= 0, accumulate(steps)), default=0)


def _rows(entries: Iterable[_Entry], names: list[str]) -> Iterator[Row]:
    """Each new key is a further column, and is added to `names`."""
    places: dict[str, int] = {}
    for number, (cells, category) in enumerate(entries, 1):
        if isinstance(cells, dict):
            row: list[str] = []
            for key, cell in cells.items():
                if key not in places and len(names) < MAX_COLUMNS:
                    places[key] = len(names)
                    names.append(key)
                if (at := places.get(key)) is not None:
                    row += [""] * (at + 1 - len(row))
                    row[at] = cell
            cells = row
        yield number, cells, category


class _Walk:
    def __init__(self, layout: str, found: WordList) -> None:
        self._layout, self._found = layout, found

    def entries(self, node: Any, category: str) -> Iterator[_Entry]:
        if isinstance(node, dict):
            yield from self._object(node, category)
        elif isinstance(node, list):
            yield from self._list(node, category)
        else:
            yield [_cell(node)], category

    def _list(self, items: list[Any], category: str) -> Iterator[_Entry]:
        are_records = _are_records([item for item in items[:_JUDGED] if isinstance(item, dict)])
        items.reverse()
        while items:  # What has been read is freed.
            item = items.pop()
            if isinstance(item, list) and not (item and isinstance(item[0], dict | list)):
                yield list(map(_cell, item[:MAX_COLUMNS])), category
            elif isinstance(item, dict) and (are_records or _lists_in(item)):
                yield from self._record(item, {}, category)
            else:
                yield from self.entries(item, category)

    def _record(
        self, record: dict[str, Any], key: dict[str, str], category: str
    ) -> Iterator[_Entry]:
        """An entry, or a group of them such as {"topic": "Pets", "words": [...]}."""
        if lists := _lists_in(record):
            titles = (
                text
                for name, text in record.items()
                if isinstance(text, str) and (kind_of(name) == "category" or _TITLE.fullmatch(name))
            )
            title = max([*titles, *key.values(), category], key=has_letters)
            for name in lists:
                yield from self.entries(record[name], title)
        else:
            yield key | dict(_flattened(record)), category

    def _object(self, node: dict[str, Any], category: str) -> Iterator[_Entry]:
        branches = {key: value for key, value in node.items() if _is_branch(value)}
        leaves = sum(
            not isinstance(value, dict | list) and not (branches and _is_about(key))
            for key, value in node.items()
        )
        wraps = len(node) < _JUDGED and any(map(_WRAPPER.fullmatch, branches))
        if _is_record(node):
            yield dict(_flattened(node)), category
        elif not wraps and leaves >= max([len(branches), *map(len, branches.values())]):
            yield from _pairs(node, category)
        elif branches:
            yield from self._branches(self._heaviest(branches), category)

    def _heaviest(self, branches: dict[str, Any]) -> dict[str, Any]:
        """Without what stands beside the list, such as its tags or facts about its author."""
        kept = branches
        if len(branches) < _JUDGED and any(map(_WRAPPER.fullmatch, branches)):
            kept = {k: v for k, v in kept.items() if _WRAPPER.fullmatch(k) or not _is_about(k)}
        weights: Counter[tuple[type, type]] = Counter()
        for key, value in kept.items():
            weights[_shape(value)] += (
                0 if ABOUT.fullmatch(key) else sum(map(_weight, _values(value)))
            )
        shape = weights.most_common(1)[0][0]
        if shape[0] is dict and _are_records(list(filter(_is_object, kept.values()))[:_JUDGED]):
            kept = {key: value for key, value in kept.items() if _is_object(value)}
        else:
            kept = {key: value for key, value in kept.items() if _shape(value) == shape}
        if left := [f'"{shorten(key, 20)}"' for key in branches if key not in kept][:9]:
            said = tr("Left out {keys}, as no part of the list.", keys=all_of(left))
            if said not in self._found.notes and len(self._found.notes) < 9:
                self._found.notes.append(said)
        return kept

    def _branches(self, node: dict[str, Any], category: str) -> Iterator[_Entry]:
        values = list(islice(node.values(), _JUDGED))
        are_strings = _shape(values[0]) == (list, str)
        if len(node) == 1 and not (_is_object(values[0]) and _describes(values[0])):
            yield from self.entries(node.popitem()[1], category)
        elif most(map(_describes, values)) or _are_keyed_records(values):
            for key in list(node):
                record = node.pop(key)
                yield from self._record(
                    record if _is_object(record) else record[0], {"": key}, category
                )
        elif are_strings and _are_columns(node):
            for cells in zip(*node.values(), strict=True):
                yield dict(zip(node, map(_cell, cells), strict=True)), category
        elif are_strings and self._are_hints(values):
            yield from _pairs(node, category)
        else:
            for key in list(node):
                yield from self.entries(node.pop(key), category if _WRAPPER.fullmatch(key) else key)

    def _are_hints(self, lists: list[list[Any]]) -> bool:
        """A word has a meaning or two, and a category has many words."""
        if self._layout in ("columns", "words"):
            return self._layout == "columns"
        are_hints = (
            most(len(each) == 1 for each in lists)
            or most(_cell(each[0]).count(" ") > 3 for each in lists)
            or (len(lists) > 20 and most(len(each) < 5 for each in lists))
        )
        self._found.guessed(_AS_WORDS if are_hints else _AS_CATEGORIES, 1)
        return are_hints


def _pairs(node: dict[str, Any], category: str) -> Iterator[_Entry]:
    return (([key.strip(), _cell(node.pop(key))], category) for key in list(node))


def _is_branch(value: Any) -> bool:
    return isinstance(value, dict | list) and bool(value)


def _is_object(value: Any) -> bool:
    return isinstance(value, dict)


def _values(node: Any) -> Iterable[Any]:
    return node.values() if isinstance(node, dict) else node


def _weight(value: Any) -> int:
    return len(value) if _is_branch(value) else 1


def _shape(branch: Any) -> tuple[type, type]:
    """An object of words may give some a list of hints, so only a list is told by what it holds."""
    first = branch[0] if isinstance(branch, list) else None
    return type(branch), type(first) if isinstance(first, dict | list) else str


def _is_about(key: str) -> bool:
    return bool(ABOUT.fullmatch(key)) or kind_of(key) in ("other", "category", "example")


def _is_record(node: dict[str, Any]) -> bool:
    """A lone record, and not an object of words among which is "word"."""
    if len(node) > 20 or _lists_in(node):
        return False
    kinds = [kind_of(key) for key, value in node.items() if isinstance(value, str)]
    return {"word", "hint"} <= {*kinds} and most(kinds)


def _are_records(objects: list[dict[str, Any]]) -> bool:
    """Records share their keys. Objects of word to hint do not."""
    keys = Counter(chain.from_iterable(islice(each, _JUDGED) for each in objects))
    if len(objects) == 1:
        return most(map(kind_of, keys), 0.49)
    return any(n > 1 and n * 2 > len(objects) for n in keys.values()) and (
        len(keys) * 4 <= keys.total() * 3 or most(map(kind_of, keys))
    )


def _describes(value: Any) -> bool:
    """Whether this says what its key means, as {"meaning": ...} or a list of such senses does."""
    record = value[0] if isinstance(value, list) else value
    if not _is_object(record) or _lists_in(record) or (record is not value and len(value) > 4):
        return False
    kinds = [kind for kind in map(kind_of, islice(record, _JUDGED)) if kind != "other"]
    return kinds[:1] == ["hint"] and {*kinds} <= {"hint", "example", "category"}


def _are_keyed_records(values: list[Any]) -> bool:
    """Objects of lists share their keys too, when each level has the same topics."""
    if not (_is_object(values[0]) and _are_records(values)):
        return False
    return not all(_is_branch(inner) and not kind_of(key) for key, inner in values[0].items())


def _are_columns(node: dict[str, list[Any]]) -> bool:
    """As in {"word": [...], "hint": [...]}."""
    return len(set(map(len, node.values()))) == 1 and sum(map(is_telling, node)) > 1


def _lists_in(record: dict[str, Any]) -> list[str]:
    """The keys under which a record holds entries. An entry's own examples are none."""
    if not (branches := [key for key, value in record.items() if _is_branch(value)]):
        return []
    texts = [key for key, value in record.items() if isinstance(value, str)]
    kinds = set(map(kind_of, texts))
    is_group = all(_is_about(key) or _TITLE.fullmatch(key) for key in texts)
    named = [key for key in branches if _WRAPPER.fullmatch(key)]
    if named or not is_group:
        is_entry = "word" in kinds
        return [key for key in named if is_group or (type(record[key]) is list and not is_entry)]
    return [
        key
        for key in branches
        if kind_of(key) in (None, "category", "word")
        and isinstance(record[key], list)
        and (isinstance(record[key][0], dict) or kinds == {"category"})
    ]


def _flattened(record: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    """An inner record's keys become "outer.inner". Of a list of them, the first stands for all."""
    for key, value in record.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            value = value[0]
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}."[:100])
        else:
            yield prefix + key, _cell(value)


def _cell(value: Any) -> str:
    """True, false and null say nothing that a player could use."""
    if isinstance(value, str):
        return value.strip()
    return "; ".join(filter(None, map(_cell, _values(value)))) if _is_branch(value) else ""
