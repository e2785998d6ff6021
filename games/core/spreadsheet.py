"""Rows as a CSV file in which text stays text."""

import csv
import io
from collections.abc import Iterable


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """With the mark by which a spreadsheet knows UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [_inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig", "replace")


def _inert(text: str) -> str:
    """A spreadsheet runs a cell that starts with one of these, and may split cells at a ;."""
    signs = "=+-@＝＋－＠"
    return ";".join(f"'{p}" if p.lstrip(' "')[:1] in set(signs) else p for p in text.split(";"))
