"""One point of a board for five in a row: a stone, or a piece of the grid."""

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
    row, col = divmod(square - 1, board.cols)
    mark, target = board.cells[square - 1], str(square)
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
        joint = _JOINTS[_place(row, board.rows)][_place(col, board.cols)]
        middle = span("╋" if square in board.star_points else joint, f"{_GRID} {back}", target)
    if brackets != "  ":
        left, right = (span(sign, f"bold {_MARKED} {back}", target) for sign in brackets)
    else:
        ends = (" " if col == edge else "─" for edge in (0, board.cols - 1))
        left, right = (span(sign, f"{_GRID} {back}", target) for sign in ends)
    return [left, middle, right]


def _place(at: int, count: int) -> int:
    return 0 if at == 0 else 2 if at == count - 1 else 1
