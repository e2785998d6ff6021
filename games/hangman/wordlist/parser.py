"""From the text of a file to a word list."""

import re
from collections import Counter

from games.core.text import either
from games.hangman.wordlist.entries import (
    Entries,
    a_list_in_each_column,
    many_words,
    one_word_a_line,
    whole_lines,
)
from games.hangman.wordlist.header import take_header
from games.hangman.wordlist.headings import take_headings, take_remarks
from games.hangman.wordlist.layout import SPACES, Layout, guess_layout, ranked_separators
from games.hangman.wordlist.model import LAYOUTS, WordList, WordListError
from games.hangman.wordlist.sheet import Sheet
from games.hangman.wordlist.sift import sift
from games.hangman.wordlist.titles import take_title

_DOCUMENTS = {
    "rich text (RTF)": re.compile(r"\W?\s*\{\\rtf"),
    "a web page": re.compile(r"\W?\s*<(!doctype|html|\?xml)", re.IGNORECASE),
    "a PDF": re.compile(r"%PDF-"),
}
_READINGS = {
    "lines": "one entry a line",
    "words": "several entries a line",
    "columns": "words with hints",
}


def parse(text: str, name: str, layout: str = "auto") -> WordList:
    """Read a list. `name` is what messages call it."""
    if layout not in LAYOUTS:
        raise WordListError(f"--layout is {either(LAYOUTS)}, not {layout}.")
    for kind, start in _DOCUMENTS.items():
        if start.match(text):
            raise WordListError(f"{name} is {kind}, not plain text. Save it as plain text.")
    sheet = Sheet(text)
    found = WordList(name, skipped=sheet.skipped)
    entries = whole_lines(sheet) if layout == "lines" else _entries(sheet, layout, found)
    sift(entries, found, possessives=layout == "lines")
    if not found.words:
        raise WordListError(f"{name} has no usable word: {_why_empty(found)}.")
    return found


def _entries(sheet: Sheet, wanted: str, found: WordList) -> Entries:
    sheet.join_quoted_lines()
    header = take_header(sheet, found.notes) if wanted != "words" else None
    if not header:
        sheet.strip_markers()
        take_headings(sheet, found.notes)
        if wanted == "auto":
            if not found.notes:
                take_title(sheet, found.notes)
            take_remarks(sheet, found.notes)
    elif header.topics and wanted == "auto":
        found.layout = "words"
        found.notes.append("Read each column as a category; --layout columns changes that.")
        return a_list_in_each_column(sheet, header.separator, header.topics)
    elif header.columns.get("word", 0) == 0:
        sheet.strip_markers()

    if header:
        layout = Layout("columns", header.separator)
    elif wanted == "words":
        layout = Layout("words", SPACES)
    elif wanted == "columns":
        separators = ranked_separators([line for _, line in sheet.busy_rows()])
        layout = Layout("columns", next(iter(separators), SPACES))
    else:
        layout = guess_layout(sheet)

    found.layout = layout.name
    if layout.rival:
        found.notes.append(
            f"Read as {_READINGS[layout.name]}; --layout {layout.rival} changes that."
        )
    if layout.name == "words":
        return many_words(sheet, layout.separator)
    return one_word_a_line(sheet, layout, header.columns if header else {})


def _why_empty(found: WordList) -> str:
    reasons = Counter(reason for _, _, reason in found.skipped)
    if not reasons:
        return "it is empty"
    return f"every line was skipped ({', '.join(reason for reason, _ in reasons.most_common())})"
