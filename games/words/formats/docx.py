"""Word documents: their tables, or else their paragraphs. Paragraphs and rows count as lines."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple
from xml.etree.ElementTree import Element

from games.core.wording import tr, trc, trn
from games.words.formats import markup, nested
from games.words.guess import freetext, trimming
from games.words.guess.header import holds_list, with_header
from games.words.guess.marks import first_cell, is_phrase, marks_in, most
from games.words.guess.outline import drop_title
from games.words.letters import scripts_of
from games.words.model import Choices, Guess, Row, Table, WordList, WordListError

_FORMAT = trc("a kind of file, after 'read as'", "a Word document")
# Deleted and moved text, reading aids, settings, and the copy of a text box for old programs.
_UNSEEN = {"w:del", "w:moveFrom", "w:rt", "w:pPr", "w:rPr", "w:sdtPr", "mc:Fallback"}
_CHARACTERS = {"w:tab": "\t", "w:ptab": "\t", "w:br": "\n", "w:cr": "\n", "w:noBreakHyphen": "-"}
_BULLET = "• "
_MAX_TABLES = 2000
_MAX_WIDTH = 63  # As in Word.
_NOT_IN_A_TABLE = trc("why a line was skipped", "outside the tables")
_OUTSIDE = Guess(
    lambda line: tr(
        "Read the tables and not the text around them, which starts on line {line}.", line=line
    ),
    (),
)


class _Line(NamedTuple):
    text: str
    # A "heading", an "item" of a list, a "subitem", or "".
    kind: str = ""


def read(data: bytes, choices: Choices, found: WordList) -> Table:
    body, styles = _parts(data, found.name)
    blocks = list(_blocks(body, _kinds_of(styles)))
    tables = [block for block in blocks if isinstance(block, list)]
    if len(tables) > _MAX_TABLES:
        raise WordListError(
            trn(
                "{name} holds more than the limit of {count} table.",
                "{name} holds more than the limit of {count} tables.",
                _MAX_TABLES,
                name=found.name,
            )
        )
    lists = [table for table in tables if _is_in_columns(table) and _holds_list(table)]
    if lists:
        first, *further = _tables(blocks, lists, choices, found)
        first.further = further
        return first
    lines = [line for block in blocks for line in _lines_of(block)]
    lines = lines if choices.layout == "lines" else _flattened(lines)
    table = freetext.read("\n".join(_as_typed(lines, choices, found)), choices, found)
    table.format = _FORMAT
    return table


def _parts(data: bytes, name: str) -> tuple[Element, Element]:
    try:
        with nested.open_archive(data, name) as archive:
            contents = []
            for part in (r"word/document\d*\.xml", r"word/styles\d*\.xml"):
                member = next((m for m in archive.infolist() if re.match(part, m.filename)), None)
                # Only for these two methods does `read` stop unpacking at the size that is asked.
                if member and member.compress_type in (0, 8):
                    nested.check_size(name, member.file_size)
                    contents.append(archive.open(member).read(member.file_size + 1))
                else:
                    contents.append(b"<none/>")
    except WordListError:
        raise
    except Exception:  # The zipfile module has a different error for each kind of damage.
        contents = [b"<none/>"] * 2
    document, styles = (markup.parse(content, name) for content in contents)
    if (body := document.find("w:body")) is None:
        raise WordListError(
            tr("{name} is damaged, or is not a Word file. Save it again as .docx.", name=name)
        )
    return body, styles


def _value(element: Element, *path: str) -> str | None:
    """The setting at this path. One that is merely present is ""."""
    for tag in path:
        if (child := element.find(tag)) is None:
            return None
        element = child
    return element.get("w:val", "")


def _kind(element: Element) -> str | None:
    """What a paragraph or a style says of itself. Style ids are translated, but names are not."""
    name = _value(element, "w:name") or ""
    if re.fullmatch(r"(?i)heading \d|(?:sub)?title", name):
        return "heading"
    if (numbering := _value(element, "w:pPr", "w:numPr", "w:numId")) in (None, "0"):
        return numbering and ""
    is_deeper = _value(element, "w:pPr", "w:numPr", "w:ilvl") not in (None, "0")
    return "subitem" if is_deeper or re.fullmatch(r"List \w+ \d", name) else "item"


def _kinds_of(styles: Element) -> dict[str | None, str]:
    return {style.get("w:styleId", ""): _kind(style) or "" for style in styles}


def _within(element: Element, *tags: str) -> Iterator[Element]:
    """The outermost of these tags, through content controls, insertions and links."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN and len(child) and not _is_furniture(child):
            yield from _within(child, *tags)


def _is_furniture(element: Element) -> bool:
    """A table of contents, or "Click here to enter text". Around a cell, the cell must count."""
    return (  # English in every copy of Word.
        element.tag == "w:sdt"
        and _value(element, "w:sdtContent", "w:tc") is None
        and (
            _value(element, "w:sdtPr", "w:showingPlcHdr") is not None
            or _value(element, "w:sdtPr", "w:docPartObj", "w:docPartGallery") == "Table of Contents"
        )
    )


_Grid = list[list[str]]


def _blocks(parent: Element, kinds: dict[str | None, str]) -> Iterator[_Line | _Grid]:
    for block in _within(parent, "w:p", "w:tbl"):
        if not len(block):
            yield _Line("")
        elif block.tag == "w:p":
            pieces = list(_within(block, "w:t", "w:txbxContent", *_CHARACTERS))
            text = "".join(_CHARACTERS.get(piece.tag) or piece.text or "" for piece in pieces)
            own, styled = _kind(block), kinds.get(_value(block, "w:pPr", "w:pStyle"), "")
            kind = styled if own is None or styled == "heading" else own
            yield from (_Line(line, kind * bool(line.strip())) for line in text.split("\n"))
            for box in (piece for piece in pieces if piece.tag == "w:txbxContent"):
                yield from _blocks(box, kinds)
        elif any(next(_within(row, "w:tbl"), None) is not None for row in block):
            yield from _blocks(block, kinds)  # A table around others only lays out the page.
        else:
            yield _grid(block, kinds)


def _grid(table: Element, kinds: dict[str | None, str]) -> _Grid:
    """A row that is merged all across has one cell. One merged downwards holds for each row."""

    def count(element: Element, *path: str) -> int:
        value = _value(element, *path) or ""
        return int(value) if re.fullmatch(r"\d\d?", value) else 0

    rows: _Grid = [[]]
    for row in _within(table, "w:tr"):
        cells: list[str] = []
        at = count(row, "w:trPr", "w:gridBefore")
        for cell in _within(row, "w:tc"):
            lines = (line.text for block in _blocks(cell, kinds) for line in _lines_of(block))
            continues = _value(cell, "w:tcPr", "w:vMerge") in ("", "continue")
            text = "".join(rows[-1][at : at + 1]) if continues else "\n".join(lines).strip()
            cells += [*[""] * (at - len(cells)), text]
            if (at := at + (count(cell, "w:tcPr", "w:gridSpan") or 1)) > _MAX_WIDTH:
                break
        rows.append(cells)
    return rows[1:]


def _lines_of(block: _Line | _Grid) -> list[_Line]:
    if isinstance(block, _Line):
        return [block]
    return [_Line(line) for row in block for cell in row if cell for line in cell.split("\n")]


def _is_in_columns(grid: _Grid) -> bool:
    """Otherwise the table only arranges lines such as "1. heron" or "heron: a bird" on the page."""
    cells = [cell for row in grid[:100] for cell in row if cell]
    whole = most((trimming.MARKER.match(c) or {":", "-"} & {*marks_in(c)} for c in cells), 0.8)
    is_tall = len(grid) == 1 and all("\n" in cell for cell in cells)
    return any(len(row) > 1 for row in grid) and not whole and not is_tall


def _holds_list(grid: _Grid) -> bool:
    return holds_list("", ((0, row, "") for row in grid if len(row) > 1))


def _tables(
    blocks: list[_Line | _Grid], lists: list[_Grid], choices: Choices, found: WordList
) -> Iterator[Table]:
    """Of several headings, above the tables or merged across them, each is a category."""

    def tidy(number: int, word: str) -> str:
        return trimming.tidy(found, number, trim(number, " ".join(word.split())))

    trim = partial(trimming.trim, trims=trimming.trims_for([]), found=found)
    wanted, number, heading = set(map(id, lists)), 0, ""
    tables: list[list[Row]] = []
    for block in blocks:
        if isinstance(block, list) and id(block) in wanted:
            tables.append([])
            for cells in block:
                number += 1
                if len(cells) == 1:
                    heading = cells[0] or heading
                else:
                    tables[-1].append((number, cells, heading))
            continue
        for text, kind in _lines_of(block):
            number += 1
            if kind == "heading":
                heading = text
            elif text.strip():
                found.skipped.add(number, text, _NOT_IN_A_TABLE)
                found.guessed(_OUTSIDE, number)
    is_divided = len({heading for rows in tables for _, _, heading in rows[1:] or rows}) > 1
    for rows in tables:
        table = Table(_FORMAT, tidy=None if choices.layout == "lines" else tidy)
        rows = rows if is_divided else [(number, cells, "") for number, cells, _ in rows]
        with_header(table, rows, choices, found)
        table.side_by_side |= not table.names and choices.layout == "auto" and _is_word_bank(rows)
        yield table


def _is_word_bank(rows: list[Row]) -> bool:
    """Three or more columns of single words in one script, with none repeated."""
    words = [cell for _, cells, _ in rows[:100] for cell in cells if cell]
    is_wide = len(words) > 2 * len(rows[:100]) and len(set(words)) > 0.9 * len(words)
    return is_wide and most(map(str.isalpha, words), 0.9) and len(scripts_of("".join(words))) == 1


def _flattened(lines: list[_Line]) -> list[_Line]:
    """The first phrase under an item is its hint. Single words make the item their heading."""
    are_hints = most(
        is_phrase(first_cell(text.strip())) for text, kind in lines if kind == "subitem"
    )
    parent = None
    for at, line in enumerate(lines):
        if line.kind != "subitem":
            parent = at if line.kind == "item" else None
        elif parent is not None and are_hints:
            if at == parent + 1:
                lines[parent] = _Line(f"{lines[parent].text}\t{line.text}", "item")
            lines[at] = _Line("")
        else:
            lines[at] = line._replace(kind="item")
            if parent is not None:
                lines[parent] = lines[parent]._replace(kind="heading")
    return lines


def _as_typed(lines: list[_Line], choices: Choices, found: WordList) -> Iterator[str]:
    """As free text. Word knows its headings, so those need no guess, and a lone one is a title."""
    headings = [line for line in lines if line.kind == "heading" and len(line.text.strip()) > 1]
    for number, line in enumerate(lines, 1):
        if line.kind == "item" and choices.layout != "lines":
            yield _BULLET + line.text
        elif line.kind != "heading" or len(line.text.strip()) == 1:
            yield line.text
        elif len(headings) > 1:
            yield f"[{re.sub(r'[][]', '', line.text).strip()}]"
        elif choices.layout == "lines":
            yield line.text
        else:
            drop_title(found, number, line.text)
            yield ""
