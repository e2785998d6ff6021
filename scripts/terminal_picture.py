"""Run `games` in a pseudo-terminal, and draw what it shows as SVG."""

import os
import sys
from collections.abc import Sequence
from html import escape
from tempfile import TemporaryDirectory

import pexpect
import pyte
from rich.cells import cell_len

_CELL_WIDTH, _CELL_HEIGHT = 10, 20
# Drawn as rectangles (left, top, width, height, in cells), since fonts leave seams between them.
_SHAPES = {
    **{
        block: [(at % 2 / 2, at // 2 / 2, 0.5, 0.5) for at in range(4) if filled >> at & 1]
        for filled, block in enumerate("▘▝▀▖▌▞▛▗▚▐▜▄▙▟█", 1)
    },
    "━": [(0, 0.4, 1, 0.15)],
    "┃": [(0.35, 0, 0.3, 1)],
    "╋": [(0, 0.4, 1, 0.15), (0.35, 0, 0.3, 1)],
}
# Longer than the gap between two frames of an animation, so that quiet means finished.
_QUIET_SECONDS = 0.5


def capture(arguments: Sequence[str], keys: Sequence[str], size: tuple[int, int] = (80, 24)) -> str:
    screen = pyte.Screen(*size)
    stream = pyte.ByteStream(screen)
    with TemporaryDirectory() as home:
        settings = {"GAMES_HOME": home, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        child = pexpect.spawn(
            sys.executable,
            ["-m", "games", *arguments],
            env=os.environ | settings,
            dimensions=size[::-1],
        )
        for key in ("", *keys):
            child.send(key)
            wait = 10.0
            while child.expect([r"(?s).+", pexpect.TIMEOUT], timeout=wait) == 0:
                stream.feed(child.after)
                cells = (cell for row in screen.buffer.values() for cell in row.values())
                wait = _QUIET_SECONDS if any(cell.data.strip() for cell in cells) else wait
        child.close(force=True)
    return _svg(screen)


def _svg(screen: pyte.Screen) -> str:
    backs, fronts = [], []
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            ink, paper = _colour(cell.fg, "#ddd"), _colour(cell.bg, "#111")
            if cell.reverse:
                ink, paper = paper, ink
            if cell.data:
                backs.append(_rectangle(x, y, cell_len(cell.data), 1, paper))
            if cell.data in _SHAPES:
                fronts += [_rectangle(x + a, y + b, w, h, ink) for a, b, w, h in _SHAPES[cell.data]]
            elif cell.data.strip():
                fronts.append(
                    f'<text x="{x * _CELL_WIDTH}" y="{(y + 0.76) * _CELL_HEIGHT}" fill="{ink}"'
                    f' font-weight="{"bold" if cell.bold else "normal"}">{escape(cell.data)}</text>'
                )
    return (
        f'<svg width="{screen.columns * _CELL_WIDTH}" height="{screen.lines * _CELL_HEIGHT}"'
        ' font-family="DejaVu Sans Mono, Menlo, monospace" font-size="16"'
        f' shape-rendering="crispEdges">{"".join(backs + fronts)}</svg>'
    )


def _colour(name: str, default: str) -> str:
    if name == "default":
        return default
    return f"#{name}" if all(digit in "0123456789abcdef" for digit in name) else name


def _rectangle(x: float, y: float, width: float, height: float, colour: str) -> str:
    return (
        f'<rect x="{x * _CELL_WIDTH}" y="{y * _CELL_HEIGHT}" width="{width * _CELL_WIDTH}"'
        f' height="{height * _CELL_HEIGHT}" fill="{colour}"/>'
    )
