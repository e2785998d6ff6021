"""Reports laid out in rows and columns, for a terminal or a page to draw."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.core.view import Tone
from games.core.wording import reword


class Bar(NamedTuple):
    """A cell that is drawn as a bar, filled from 0 to 1."""

    share: float
    tone: Tone = "good"


class Mark(NamedTuple):
    """A cell with a short text in a colour."""

    text: str
    tone: Tone = "info"


class Stack(NamedTuple):
    """A cell that is drawn as a bar of up to four shares, from the darkest to an empty one."""

    shares: tuple[float, ...]


class Grid(NamedTuple):
    """The first column names the row. A cell is text, a number, None, or one of those above."""

    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    # Whether the cells are words, which stand to the left, and not figures.
    is_text: bool = False
    # For a sheet of Marks, which may be any number of columns wide: the rows that sum it up,
    # and what to tell a listener in its place.
    totals: Sequence[Sequence[object]] = ()
    spoken: Sequence[str] = ()


# What to show, in order: grids, and sentences between them.
Report = list[Grid | str]


def reworded(report: Report, labels: Mapping[str, str]) -> Report:
    return [reword(part, labels) if isinstance(part, str) else part for part in report]


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"
