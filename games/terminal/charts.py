"""Reports in a terminal: as tables and small bar charts, or in sentences."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from rich import box
from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.table import Table
from rich.text import Text

from games.core.grid import Bar, Grid, Mark, Report, Stack
from games.core.text import printable, shorten
from games.core.wording import Phrase, full_stop, labelled, listed, trc
from games.terminal.language import worded
from games.terminal.render import Block, Line, centre_text, paragraph, show, span
from games.terminal.streams import is_screen, new_console, say
from games.terminal.themes import Theme, for_lines

_BAR_CELLS, _STACK_CELLS = 12, 20


def print_report(report: Report, spoken: bool = False, theme: Theme | None = None) -> None:
    if spoken:
        say(*sentences(report))
    else:
        console, theme = new_console(), for_lines(*filter(None, [theme]))
        show(console, drawn(report, theme, console.width, wraps=is_screen()), theme)


def drawn(report: Report, theme: Theme, width: int, wraps: bool = True) -> Block:
    block: Block = []
    for before, part in zip([None, *report], report, strict=False):
        if before is not None and not (isinstance(before, str) and isinstance(part, str)):
            block.append([])
        if isinstance(part, str):
            block += paragraph(part, width) if wraps else [[span(part)]]
        elif part.totals:
            block += _sheet(part, theme, width)
        else:
            block += Console(width=width).render_lines(table(part, theme), pad=False)
    return block


def sentences(report: Report) -> Iterator[str]:
    """The report for a listener: each cell with its heading."""
    for part in report:
        if isinstance(part, str) or part.spoken:
            yield from [part] if isinstance(part, str) else part.spoken
            continue
        yield full_stop(part.headings[0])
        for name, *cells in part.rows:
            said = [
                trc("a cell of a table, read out", "{heading} {value}", heading=heading, value=cell)
                if heading
                else str(cell)
                for heading, cell in zip(part.headings[1:], cells, strict=True)
                if cell not in (None, "", "-") and not isinstance(cell, Bar | Stack)
            ]
            yield full_stop(labelled(str(name), listed(said)) if said else str(name))


def table(grid: Grid, theme: Theme) -> Table:
    """Cells are shown as they are, never as markup."""
    made = Table(
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
        border_style=theme.muted,
        header_style=f"bold {theme.accent}",
    )
    for place, heading in enumerate(grid.headings):
        justify = place and not grid.is_text
        made.add_column(
            Text(printable(worded(heading))),
            justify="right" if justify else "left",
            overflow="fold",
        )
    for row in grid.rows:
        made.add_row(*(_cell(value, theme) for value in row))
    return made


def _cell(value: object, theme: Theme) -> Text:
    if isinstance(value, Bar):
        full, empty = "#." if theme.ascii_only else "█░"
        cells = round(value.share * _BAR_CELLS)
        rest = empty * (_BAR_CELLS - cells)
        return Text.assemble((full * cells, theme.tone(value.tone)), (rest, theme.muted))
    if isinstance(value, Stack):
        edges = [round(edge * _STACK_CELLS) for edge in accumulate(value.shares, initial=0.0)]
        looks = zip("█▓▒·", (theme.good, theme.good, theme.accent, theme.muted), strict=False)
        parts = zip(looks, pairwise(edges), strict=False)
        return Text.assemble(*((sign * (b - a), colour) for (sign, colour), (a, b) in parts))
    return Text("-" if value is None else printable(_text(value, 60).expandtabs(1)))


def _text(value: object, limit: int) -> str:
    """A user's text may be any length. Our own is never cut."""
    return worded(value) if isinstance(value, Phrase) else shorten(str(value), limit)


def _sheet(grid: Grid, theme: Theme, width: int) -> Block:
    """Columns that do not fit side by side go on in further blocks below."""
    edge = max(cell_len(_text(row[0], 30)) for row in (*grid.rows, *grid.totals)) + 1
    accent = f"bold {theme.accent}"

    def line(row: Sequence[object], group: dict[int, int]) -> Line:
        marks = ((row[at], size) for at, size in group.items() if at < len(row))
        cells = (
            span(centre_text(m.text, size), theme.muted if m.tone == "info" else theme.tone(m.tone))
            for m, size in marks
            if isinstance(m, Mark)
        )
        return [span(set_cell_size(_text(row[0], 30), edge)), *cells]

    block: Block = [[span(grid.headings[0], accent)]]
    for group in _groups(grid.headings, width - edge):
        names = (span(centre_text(grid.headings[at], size), accent) for at, size in group.items())
        block += [[], [span(" " * edge), *names], *(line(row, group) for row in grid.rows)]
        block.append([span("─" * (edge + sum(group.values())), theme.muted)])
        block += [line(row, group) for row in grid.totals]
    return block


def _groups(headings: Sequence[str], room: int) -> Iterator[dict[int, int]]:
    """Runs of columns that fit side by side: each column's place, and its width."""
    group: dict[int, int] = {}
    for at, heading in enumerate(headings[1:], 1):
        size = max(cell_len(worded(heading)), 6) + 2
        if group and sum(group.values()) + size > room:
            yield group
            group = {}
        group[at] = size
    yield group
