"""The board with large marks, for full screen."""

from functools import lru_cache
from math import hypot
from typing import NamedTuple

from rich.cells import cell_len

from games.terminal.render import Block, Line, centre_text, gap, span
from games.terminal.themes import Theme
from games.tictactoe.terminal.draw import LABEL_WIDTH, colour_of, line_steps
from games.tictactoe.view import Board

# Lines to a tile, from the largest, and the pixels that a mark spans in it (two to a line).
MARK_PIXELS = {9: 15, 7: 11, 5: 9, 3: 5, 2: 4}
_HALF_BLOCKS = " ▄▀█"


class Tile(NamedTuple):
    """How one square looks."""

    # "X" or "O" for the drawn shapes; anything else is written in the middle.
    content: str
    style: str
    framed: bool = False
    # The four characters in its corners, which mark the cursor and the last move.
    corners: str = "    "
    corner_style: str = ""
    # How much of the shape has been drawn, from 0 to 1.
    growth: float = 1.0
    # Pixels to keep clear around the shape, which on a filled tile must not touch the edge.
    inset: int = 0


def tile_width(lines: int) -> int:
    return MARK_PIXELS[lines] + (6 if lines > 3 else 4)


def board_size(board: Board, lines: int) -> tuple[int, int]:
    width = board.cols * (tile_width(lines) + 1) - 1 + 2 * LABEL_WIDTH
    return width, board.rows * (lines + 1)


def large_board(
    board: Board, theme: Theme, lines: int, cursor: int | None, growth: float, dimmed: int | None
) -> Block:
    """`dimmed` is a square of the winning line that is not lit in this frame of its animation."""
    width = tile_width(lines)
    heads = " ".join(centre_text(name, width) for name in board.columns)
    rule = [gap(LABEL_WIDTH), span("╋".join(["━" * width] * board.cols), theme.muted)]
    bar = span("┃", theme.muted)
    block: Block = [[gap(LABEL_WIDTH), span(heads, theme.muted), gap(LABEL_WIDTH)]]
    for row in range(board.rows):
        squares = range(row * board.cols + 1, (row + 1) * board.cols + 1)
        tiles = [
            _draw(_tile(square, board, theme, cursor, growth, dimmed), square, lines)
            for square in squares
        ]
        block += [rule] if row else []
        for y in range(lines):
            label = str(board.notation.row_number(row + 1)) if y == (lines - 1) // 2 else ""
            parts = [part for tile in tiles for part in (*tile[y], bar)]
            block.append([span(f"{label:>2} ", theme.muted), *parts[:-1]])
    return block


def _tile(
    square: int, board: Board, theme: Theme, cursor: int | None, growth: float, dimmed: int | None
) -> Tile:
    if player := board.cells[square - 1]:
        mark, colour = board.marks[player], colour_of(player, board, theme)
        tile = Tile(mark, colour, framed=mark not in ("X", "O"))
        if square in board.winning_line and square != dimmed:
            # English: a style.
            return tile._replace(style=f"{colour} reverse", corners="★★★★", inset=1)
        if square == board.last:
            tile = tile._replace(corners="••••", growth=growth)
    elif step := line_steps(board).get(square):
        text = f"★{step[0]}★" if square == board.suggested else step[0]
        tile = Tile(text, f"italic {colour_of(step[1], board, theme)}")
    elif square in board.forbidden:
        tile = Tile("×", f"bold {theme.accent}")
    elif square == board.suggested:
        tile = Tile(f"★ {square} ★" if board.numbered else "★", f"bold {theme.accent}")
    else:
        tile = Tile(str(square) if board.numbered else "·", theme.quiet)
    if square == cursor:
        back = f" on {theme.surface}"
        return tile._replace(
            style=tile.style + back, corners="┏┓┗┛", corner_style=theme.accent + back
        )
    return tile


@lru_cache(maxsize=1024)
def _draw(tile: Tile, square: int, lines: int) -> Block:
    inner = tile_width(lines) - 2
    if tile.content in ("X", "O"):
        art = _shape(tile.content, lines, tile.growth, tile.inset if lines > 3 else 0)
    else:
        art = [""] * lines
        at = (lines - 1) // 2
        art[at] = tile.content
        if tile.framed and lines > 2:
            edge = "─" * (cell_len(tile.content) + 4)
            art[at - 1 : at + 2] = [f"╭{edge}╮", f"│  {tile.content}  │", f"╰{edge}╯"]
    target, corner_style = str(square), tile.corner_style or tile.style

    def line(y: int) -> Line:
        left, right = tuple({0: tile.corners[:2], lines - 1: tile.corners[2:]}.get(y, "  "))
        return [
            span(left, corner_style, target),
            span(centre_text(art[y], inner), tile.style, target),
            span(right, corner_style, target),
        ]

    return [line(y) for y in range(lines)]


def _shape(mark: str, lines: int, growth: float, inset: int) -> list[str]:
    """An X or an O in half blocks. It grows from the top down, as a pen would draw it."""
    size = MARK_PIXELS[lines] - 2 * inset
    pen = 1 if size < 7 else 2

    def inked(x: int, row: int) -> bool:
        y = row - inset
        if not 0 <= y < size * growth:
            return False
        across, down = abs(x - (size - 1) / 2), abs(y - (size - 1) / 2)
        if mark == "X":
            return abs(across - down) < pen
        return size / 2 - pen <= hypot(across, down) <= size / 2 + 0.1

    return [
        "".join(_HALF_BLOCKS[2 * inked(x, 2 * y) + inked(x, 2 * y + 1)] for x in range(size))
        for y in range(lines)
    ]
