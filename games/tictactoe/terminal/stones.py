"""One point of a board for five in a row: a stone, or a piece of the grid."""

from functools import lru_cache

from rich.segment import Segment

from games.terminal.render import span
from games.terminal.themes import Theme
from games.tictactoe.state import opponent
from games.tictactoe.view import Board

# No theme changes these: black is black and white is white on any background.
_WOOD, _LIT, _GRID, _MARKED = "#c8964b", "#f3dc8c", "#6b4a1d", "#a50000"
_STONES = {"X": "#000000", "O": "#ffffff"}
_JOINTS = ("┌┬┐", "├┼┤", "└┴┘")


def stone(mark: str, theme: Theme) -> str:
    if theme.ascii_only:
        return mark
    return "○" if mark == "O" and theme.colourless else "●"


def legend(theme: Theme) -> list[Segment]:
    pieces = ((stone(mark, theme), mark, colour) for mark, colour in _STONES.items())
    return [span(f" {sign} {mark} ", f"{colour} on {_WOOD}") for sign, mark, colour in pieces]


def point(
    board: Board, square: int, theme: Theme, brackets: str, label: tuple[str, str] | None
) -> list[Segment]:
    """Three columns wide. A `label` is a text to show there, and the side whose it is, if any."""
    mark, target = board.cells[square - 1], str(square)
    lines = empty_grid(board.rows, board.cols, board.star_points)[square - 1].text
    back = f"on {_LIT if brackets[0] in '[>*' and mark != 'O' else _WOOD}"
    if label and (side := label[1] or mark) and not (mark and brackets == "><"):
        text = label[0].join(brackets if mark else "  ")
        text = text[:3] if len(label[0]) < 3 else label[0]
        return [span(text, f"bold {_STONES[opponent(side)]} on {_STONES[side]}", target)]
    if mark:
        middle = span(stone(mark, theme), f"{_STONES[mark]} {back}", target)
    elif label or square in board.forbidden:
        middle = span(label[0] if label else "×", f"bold {_MARKED} {back}", target)
    else:
        middle = span(lines[1], f"{_GRID} {back}", target)
    if brackets != "  ":
        left, right = (span(sign, f"bold {_MARKED} {back}", target) for sign in brackets)
    else:
        left, right = (span(sign, f"{_GRID} {back}", target) for sign in lines[::2])
    return [left, middle, right]


@lru_cache(maxsize=4)
def empty_grid(rows: int, cols: int, star_points: tuple[int, ...]) -> list[Segment]:
    """By square, from 0. Most of a board is drawn from this, in one segment for each point."""
    points = []
    for square in range(1, rows * cols + 1):
        row, col = _place((square - 1) // cols, rows), _place((square - 1) % cols, cols)
        joint = "╋" if square in star_points else _JOINTS[row][col]
        lines = f"{' ──'[col]}{joint}{'── '[col]}"
        points.append(span(lines, f"{_GRID} on {_WOOD}", str(square)))
    return points


def _place(at: int, count: int) -> int:
    return 0 if at == 0 else 2 if at == count - 1 else 1
