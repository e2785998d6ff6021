"""The rendering helper. Everything on a terminal is drawn as a block: lines of rich segments.

A segment is text and a style with no markup in between, so nothing that a user wrote can be read
as anything but text.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain, repeat
from typing import Any

from rich.cells import cached_cell_len, cell_len, chop_cells, set_cell_size
from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style

from games.core.text import printable
from games.core.view import View
from games.core.wording import Phrase, tr
from games.terminal.language import worded
from games.terminal.themes import Theme

Line = list[Segment]
Block = list[Line]

_ASCII = str.maketrans("─━│┌┐└┘├┤┬┴┼╋·♥♡✓✗×█▓▒○", "--|+++++++++*.*.+x!#=-o")
# Chinese has no spaces. A line may end after any character, but not before a closing sign.
_WIDE_PIECE = r"(?:[!-~]+|.)[\u3001\u3002\u201d\uff01\uff09\uff0c\uff1a\uff1b\uff1f]*"


def span(text: str, style: str = "", target: str = "") -> Segment:
    """A run of text. In full screen, a click on it is reported as `target`."""
    # Before the cache, to which a phrase equals its English.
    return _span(worded(text) if isinstance(text, Phrase) else text, style, target)


@lru_cache(maxsize=8192)
def _span(text: str, style: str, target: str) -> Segment:
    look = Style.parse(style)
    return Segment(printable(text), look + Style.from_meta({"target": target}) if target else look)


@cache
def gap(cells: int) -> Segment:
    return Segment(" " * cells)


def _length(line: Line) -> int:
    """A frame measures each line several times, and this is faster than rich's own way."""
    return sum([cached_cell_len(part.text) for part in line])


def width_of(block: Block) -> int:
    return max(map(_length, block), default=0)


def centre_text(text: str, width: int) -> str:
    text = worded(text)
    spare = max(0, width - cell_len(text))
    return " " * (spare // 2) + text + " " * (spare - spare // 2)


def fitted(text: str, width: int) -> str:
    text = printable(worded(text))
    if cell_len(text) > width > 0:
        return set_cell_size(text, width - 1) + "…"
    return set_cell_size(text, width)


def centre(block: Block, width: int) -> Block:
    """Centre each line by itself."""
    return [[gap((width - _length(line)) // 2), *line] for line in block]


def indent(block: Block, cells: int) -> Block:
    return [[gap(cells), *line] for line in block]


def middle(block: Block, height: int) -> Block:
    """Pad with empty lines above and below."""
    spare = max(0, height - len(block))
    return [*([[]] * (spare // 2)), *block, *([[]] * (spare - spare // 2))]


def beside(left: Block, right: Block, space: int) -> Block:
    left = [*left, *[[]] * (len(right) - len(left))]
    lengths = list(map(_length, left))
    edge = max(lengths, default=0) + space
    return [
        [*first, gap(edge - length), *second]
        for first, length, second in zip(left, lengths, chain(right, repeat([])), strict=False)
    ]


def flow(pieces: Iterable[Line], width: int, space: int = 1) -> Block:
    """Lay pieces out like words in a paragraph."""
    block: Block = []
    used = 0
    for piece in pieces:
        length = _length(piece)
        if block and used + space + length <= width:
            block[-1] += [gap(space), *piece]
            used += space + length
        else:
            block.append(list(piece))
            used = length
    return block


def paragraph(text: str, width: int, style: str = "") -> Block:
    if (text := worded(text)) and cell_len(text) <= width:
        return [[span(text, style)]]
    lines: list[str] = []
    for word in re.findall(r"[\S\xa0\u202f]+", text):
        pieces = re.findall(_WIDE_PIECE, word) if cell_len(word) > len(word) else [word]
        for at, piece in enumerate(part for each in pieces for part in chop_cells(each, width)):
            if lines and cell_len(longer := lines[-1] + " " * (not at) + piece) <= width:
                lines[-1] = longer
            else:
                lines.append(piece)
    return [[span(line, style)] for line in lines]


def frame(view: View[Any], board: Block, notes: Iterable[str], theme: Theme) -> Block:
    """A whole turn as line mode shows it, and as full screen leaves it in the scrollback."""
    texts = [
        *((note, theme.muted) for note in notes),
        (view.message.text, theme.tone(view.message.tone)),
        (view.status.text, f"bold {theme.tone(view.status.tone)}"),
        *((line, theme.text) for line in view.epilogue),
    ]
    clocks = [gap(3), span(view.clock_line, theme.text)] if view.clocks else []
    return [
        [span(view.title, f"bold {theme.accent}"), span(f"  {worded(view.subtitle)}", theme.muted)],
        [span(tr("Score - {score}", score=view.score), theme.muted), *clocks],
        *board,
        [],
        *([span(text, style)] for text, style in texts if text),
    ]


def show(console: Console, block: Block, theme: Theme) -> None:
    segments = [segment for line in block for segment in (*line, Segment.line())]
    if theme.ascii_only:
        segments = [Segment(text.translate(_ASCII), style) for text, style, _ in segments]
    console.print(Segments(segments), crop=False, end="")
