"""Finding the lines that divide a list into categories, and remarks among its entries."""

import re

from games.core.text import counted
from games.hangman.wordlist.cells import filled, is_phrase
from games.hangman.wordlist.sheet import Sheet, has_letters, most
from games.hangman.wordlist.titles import SECTION, drop_title

_UNDERLINE = re.compile(r"[=~_*─-]{3,}")
_PAGE_NUMBER = re.compile(r"page \d+( of \d+)?", re.IGNORECASE)


def take_headings(sheet: Sheet, notes: list[str]) -> None:
    """Cross out the headings. One at the very top, with none after it, is a title."""
    first = _next_row(sheet, -1)
    found = _marked_headings(sheet, first)
    if not found and not sheet.headings and (found := _block_openers(sheet)):
        notes.append("Took the first line of each block as a heading; --layout lines keeps it.")
    if not found or len(found) == sheet.row_count():
        return
    for index in sorted(found):
        if index == first and (len(found) == 1 or _next_row(sheet, index) in found):
            drop_title(sheet, [index], notes)
        else:
            name = sheet.lines[index].removesuffix(":")
            sheet.skip(index, "heading")
            sheet.make_heading(index, name)


def _marked_headings(sheet: Sheet, first: int | None) -> set[int]:
    """Lines that are underlined, end in a colon, or say no more than "Week 2"."""
    rows = sheet.busy_rows()
    colon_hints = any(len(filled(line, ":")) > 1 for _, line in rows if ":" in line)
    found = set()
    for index, line in rows:
        underline = _UNDERLINE.fullmatch(line)
        at = index - 1 if underline else index
        if at < 0 or at in sheet.marked or not has_letters(sheet.lines[at]):
            continue
        opens_block = at == first or at - 1 in sheet.blank
        # Among hints, "heron:" is a word whose hint is still to be written.
        unhinted = colon_hints and not (opens_block and (is_phrase(line) or not line.islower()))
        if (underline and opens_block) or (line.find(":") == len(line) - 1 and not unhinted):
            found.add(at)
    # Only one of these is left to the rule for titles; in lower case, it is a word and its count.
    sections = {at for at, line in rows if line[0].isupper() and SECTION.fullmatch(line)}
    return found | sections if len(sections) > 1 else found


def _block_openers(sheet: Sheet) -> set[int]:
    """The first line of each block, if these lines alone have capitals or lack numbering."""
    starts = {at + 1 for at in sheet.blank if at + 1 < len(sheet.lines) and sheet.lines[at + 1]}
    if not starts:
        return set()
    rows = dict(sheet.rows())
    starts.add(min(rows))
    odd = {at for at, line in rows.items() if at not in sheet.marked and line[0].isupper()}
    covers_blocks = all(at in odd or at - 2 in odd for at in starts)
    if len(odd) > 1 and odd <= starts and covers_blocks and len(rows) >= 3 * len(odd):
        return odd
    return set()


def take_remarks(sheet: Sheet, notes: list[str]) -> None:
    """Cross out page numbers, and unnumbered sentences in a numbered list."""
    rows = sheet.busy_rows()
    numbered = sheet.marked and most(len(sheet.marked), sheet.row_count())
    remarks = [
        index
        for index, line in rows
        if _PAGE_NUMBER.fullmatch(line)
        or (numbered and index not in sheet.marked and line.count(" ") > 2 and line[-1] in ".!?")
    ]
    for index in remarks:
        sheet.skip(index, "remark")
    if remarks:
        notes.append(f"Skipped {counted(len(remarks), 'remark')}; --layout lines keeps every line.")


def _next_row(sheet: Sheet, index: int) -> int | None:
    return next((at for at, line in sheet.rows() if at > index and has_letters(line)), None)
