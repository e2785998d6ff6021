"""Tables and small bar charts for statistics."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from games.core.text import printable, shorten
from games.terminal.themes import Theme

_BAR_CELLS = 12


def bar(share: float, colour: str, theme: Theme) -> Text:
    full, empty = "#." if theme.ascii_only else "█░"
    cells = round(share * _BAR_CELLS)
    return Text.assemble((full * cells, colour), (empty * (_BAR_CELLS - cells), theme.muted))


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"


def table(headings: Sequence[str], rows: Iterable[Sequence[object]], theme: Theme) -> Table:
    """A table whose first column names the row. Cells are shown as they are, never as markup."""
    drawn = Table(
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
        border_style=theme.muted,
        header_style=f"bold {theme.accent}",
    )
    for place, heading in enumerate(headings):
        drawn.add_column(Text(heading), justify="right" if place else "left", overflow="fold")
    for row in rows:
        drawn.add_row(*map(_cell, row))
    return drawn


def _cell(value: object) -> Text:
    if isinstance(value, Text):
        return value
    return Text("-" if value is None else printable(shorten(str(value), 60)))
