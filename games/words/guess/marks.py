"""The marks that may separate the cells of a line."""

import csv
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from games.core.wording import trc
from games.words.model import MAX_CELL_LENGTH, MAX_COLUMNS, Choices

NAMED = {"tab": "\t", "\\t": "\t", "comma": ",", "semicolon": ";", "space": " "}
NAMED |= {"pipe": "|", "colon": ":"}
_LATIN, _OTHER = "A-Za-zÀ-ɏ", "\u0370-\u1dff\u3040-\ud7af"
# For each mark: its name in a note, how surely it separates (0 is surest), and its pattern.
# A spreadsheet puts no space after a comma and a person does, so those are two marks.
_MARKS = {
    "\t": (trc("split at", "a tab"), 0, r"\t"),
    "|": (trc("split at", "a bar"), 0, r"\|"),
    ":": (
        trc("split at", "a colon"),
        1,
        r"(?<!\d):++(?!//)|:++(?![\d/])|：",
    ),
    "-": (
        trc("split at", "a dash"),
        1,
        r" --?(?: |$|(?=[^\W\d]))|(?<=\w)- | ?[—→] ?| – ?|– ",
    ),
    "=": (trc("split at", "an equals sign"), 1, r"=+>?| -> "),
    "(": (trc("split at", "a bracket"), 1, r" \((?=[^()]*+\)$)"),
    ";": (trc("split at", "a semicolon"), 1, r";(?! )"),
    ",": (trc("split at", "a comma"), 1, r",(?! )"),
    "  ": (trc("split at", "a wide gap"), 2, r"(?<=[^\s,;.:])  +(?=\w)"),
    "symbols": (
        trc("split at", "a run of symbols"),
        2,
        r"(?<=\w)(?: ?[/~#*@$%^&+<>-]{2,}+ ?| [/~>] )(?=\w)",
    ),
    "; ": (trc("split at", "a semicolon"), 3, r"[;；؛] ?"),
    ", ": (trc("split at", "a comma"), 3, r"[,，、،] ?"),
    "script": (
        trc("split at", "a change of script or a pronunciation"),
        3,
        rf"(?<=[{_LATIN}]) +(?=(?:[a-z]+\. ?)?[{_OTHER}])|(?<=[{_OTHER}]) +(?=[{_LATIN}])"
        r"|(?<=\S[]/]) +(?=\w)|(?<=[a-z]{2})(?=[\u3040-\ud7af])",
    ),
}
_SPACE = trc("split at", "a space")
_PATTERNS = {mark: re.compile(pattern) for mark, (_, _, pattern) in _MARKS.items()}
_PATTERNS[" "] = re.compile(" +")
TABLE = ("\t", "|", ";", ",", "  ")
TYPED = ("; ", ", ")
# These count even on one line of many, as when a list has a colon here and a dash there.
SURE = ("\t", "|", ":", "-", "=", "(")
_QUOTED = re.compile(r'(?<![^,;\t])"(?:[^"]|"")*+"(?![^,;\t])')
_NUMBER = re.compile(r"[\d.,%/:\s-]*\)?")


def most(votes: Iterable[object], share: float = 0.5) -> bool:
    counts = Counter(map(bool, votes))
    return counts[True] > share * counts.total()


def is_phrase(cell: str) -> bool:
    return " " in cell


def is_number(cell: str) -> bool:
    """Whether the cell is empty or holds only a number, such as a count or a date."""
    return _NUMBER.fullmatch(cell) is not None


def chosen_mark(choices: Choices) -> str:
    return NAMED.get((choices.separator or "").lower(), choices.separator or "")


def name_of(mark: str) -> str:
    return _MARKS[mark][0] if mark in _MARKS else _SPACE


@lru_cache(maxsize=4096)  # Several steps ask about the same lines.
def marks_in(line: str) -> tuple[str, ...]:
    """The marks outside quoted cells, the surest first and then from the left."""
    if line.isascii() and line.replace("'", "").isalpha():
        return ()
    line = _QUOTED.sub("x", line[:MAX_CELL_LENGTH])
    places = {mark: found.start() for mark in _MARKS if (found := _PATTERNS[mark].search(line))}
    return tuple(sorted(places, key=lambda mark: (_MARKS[mark][1], places[mark])))


def ranked(lines: Collection[str]) -> list[str]:
    """Marks by how many lines hold them, and then by how many they lead."""
    held = Counter(mark for line in lines for mark in marks_in(line))
    led = Counter(mark for line in lines for mark in marks_in(line)[:1])
    for tight, typed in zip(";,", TYPED, strict=True):  # A last comma has no space, however typed.
        held[tight] -= sum(
            line.rstrip(tight).count(tight) == line.count(typed) > 0
            for line in lines
            if tight in marks_in(line)
        )
        if held[tight] * 3 > held[typed] * 2:
            del held[typed]
    return sorted((mark for mark in _MARKS if held[mark]), key=lambda m: (-held[m], -led[m]))


def split(line: str, mark: str, width: int = 2) -> list[str]:
    """The cells, empty ones too. Outside a table, the last of `width` may hold the mark again."""
    if '"' in line and mark[0] in "\t;," and len(line) < MAX_CELL_LENGTH:
        try:
            quoted = csv.reader([line], delimiter=mark[0], skipinitialspace=True, strict=True)
            if any(part.lstrip().startswith('"') for part in line.split(mark[0])):
                return [cell.strip() for cell in next(quoted)]
        except csv.Error:
            pass  # Quotation marks that a person typed, not a spreadsheet.
    pattern = _PATTERNS.get(mark) or re.compile(re.escape(mark))
    cells = pattern.split(line, maxsplit=MAX_COLUMNS if mark in TABLE else width - 1)
    if mark in (";", ",") and len(cells) < width:
        cells = line.split(mark, width - 1)
    if mark == "(" and len(cells) > 1:
        cells[1] = cells[1].removesuffix(")")
    return [cell.strip() for cell in cells]


def filled(line: str, mark: str, width: int = MAX_COLUMNS) -> list[str]:
    """The cells that say something. In a table, a number is a rank or a count."""
    cells = split(line, mark, width if mark not in (";", ",") else 2)
    if mark not in TABLE + TYPED and not is_number(cells[0]):
        return [cell for cell in cells if cell]
    return [cell for cell in cells if not is_number(cell)]


def pieces(line: str, mark: str) -> Iterator[str]:
    """Every cell of a line that may be the whole file."""
    if '"' in line and mark in TABLE + TYPED and len(line) < MAX_CELL_LENGTH:
        yield from split(line, f"{mark} " if mark in ";," else mark, MAX_CELL_LENGTH)
        return
    loose = {" ": r"[\s,;|，、،]+|(?<!\d):", "1.": r"\s\d+[.)]\s", ",": "[,，、،]", ";": ";"}
    start = 0
    for found in re.finditer(loose.get(mark) or _PATTERNS[mark], line):
        yield line[start : found.start()].strip()
        start = found.end()
    yield line[start:].strip()


def first_cell(line: str) -> str:
    marks = marks_in(line)
    return next(iter(filled(line, marks[0], 2)), "") if marks else line
