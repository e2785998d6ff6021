"""Tables for a spreadsheet, in which a user's text stays text."""

import csv
import io
from collections.abc import Iterable

_SIGNS = set("=+-@＝＋－＠")


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    """With the mark by which a spreadsheet knows UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [_inert(c) if isinstance(c, str) else c for c in row] for row in rows
    )
    return "\ufeff" + text.getvalue()


def _inert(text: str) -> str:
    """A spreadsheet runs a cell that starts with one of these, and may split cells at a ;."""
    return ";".join(f"'{p}" if p.lstrip(' "')[:1] in _SIGNS else p for p in text.split(";"))
