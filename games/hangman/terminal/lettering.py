"""The word in large letters, drawn with blocks that split a character into four."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from games.hangman.terminal import draw
from games.hangman.terminal.font import ROWS, glyph
from games.hangman.view import Board
from games.terminal.render import Block, centre_text, span
from games.terminal.themes import Theme
from games.words.letters import cells, script

# By the quarters that are filled: 1 upper left, 2 upper right, 4 lower left, 8 lower right.
_QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
# Under a letter that was never found, so that it stands out without colour.
_DOTTED = "#.#.#"


class Size(NamedTuple):
    # Half characters across for each of a glyph's five columns, and half lines down for a row.
    across: tuple[int, ...]
    down: int
    # Characters from one letter to the next.
    pitch: int

    @property
    def lines(self) -> int:
        return ROWS * self.down // 2


# From the largest. The narrow ones let a long word stay large.
SIZES = (
    Size((6, 6, 6, 6, 6), 3, 18),
    Size((4, 4, 4, 4, 4), 2, 12),
    Size((3, 3, 3, 3, 3), 2, 9),
    Size((2, 2, 2, 2, 2), 1, 6),
    Size((2, 1, 2, 1, 2), 1, 5),
    Size((1, 1, 2, 1, 1), 1, 4),
    Size((1, 1, 1, 1, 1), 1, 3),
)


def sizes_for(board: Board, width: int, height: int) -> list[Size]:
    """Those that fit with no word broken. Only the keyboard and the word's shape decide, so the
    size gives no letter away and stays as letters are found."""
    if not board.slots or any(script(key.letter) != "LATIN" for key in board.keys):
        return []
    longest = draw.longest_word(board)
    return [
        size
        for size in SIZES
        if longest * size.pitch <= width
        and len(draw.rows_of(board.slots, width // size.pitch)) * (size.lines + bool(board.asking))
        <= height
    ]


def large_word(board: Board, theme: Theme, width: int, size: Size, lit: Collection[int]) -> Block:
    """`lit` holds the indexes of the slots that flash. A click on a blank reports its index."""
    positions = draw.letter_positions(board.slots)
    capitals = {key.letter: key.label for key in board.keys}  # The Turkish i keeps its dot.
    block: Block = []
    for row in draw.rows_of(board.slots, width // size.pitch):
        columns = []
        for index in row:
            slot = board.slots[index]
            style = theme.accent if index in lit else draw.slot_colour(slot, theme)
            target = f"slot {index}" if slot.kind == "hidden" else ""
            column = _letter(
                capitals.get(slot.text, slot.text) or "_",
                slot.kind == "missed",
                size,
                style,
                target,
            )
            if board.asking:
                number = centre_text(str(positions.get(index, "")), size.pitch)
                column = [*column, [span(number, theme.muted, target)]]
            columns.append(column)
        block += [[part for line in lines for part in line] for lines in zip(*columns, strict=True)]
    return block


@lru_cache(maxsize=128)
def banner(text: str, size: Size) -> list[str]:
    """Any text in large letters, with no empty line above; or nothing if the font lacks one."""
    glyphs = [rows for cell in cells(text) if (rows := glyph(cell))]
    if len(glyphs) < len(cells(text)):
        return []
    letters = (_enlarge(rows, size) for rows in glyphs)
    lines = ["".join(p.ljust(size.pitch) for p in parts) for parts in zip(*letters, strict=True)]
    inked = [y for y, line in enumerate(lines) if line.strip()]
    return lines[inked[0] : inked[-1] + 2]


@lru_cache(maxsize=512)
def _letter(cell: str, missed: bool, size: Size, style: str, target: str) -> Block:
    if rows := glyph(cell):
        if missed and "#" not in rows[-1]:
            rows = (*rows[:-1], _DOTTED)
        art = _enlarge(rows, size)
    else:
        art = [cell if y == size.lines * 2 // 3 else "" for y in range(size.lines)]
    return [[span(centre_text(line, size.pitch), style, target)] for line in art]


def _enlarge(rows: tuple[str, ...], size: Size) -> list[str]:
    dots = [
        [dot == "#" for dot, times in zip(row, size.across, strict=True) for _ in range(times)]
        + [False]
        for row in rows
        for _ in range(size.down)
    ]
    return [
        "".join(
            _QUARTERS[upper[x] + 2 * upper[x + 1] + 4 * lower[x] + 8 * lower[x + 1]]
            for x in range(0, len(upper) - 1, 2)
        )
        for upper, lower in zip(dots[::2], dots[1::2], strict=True)
    ]
