"""Who stood better after each move: bars above the line for X, and below it for O."""

from rich.cells import cell_len, chop_cells

from games.core.wording import trc
from games.terminal.language import worded
from games.terminal.render import Block, Line, gap, span
from games.terminal.themes import Theme
from games.tictactoe.terminal.draw import colour_of
from games.tictactoe.view import Board, ReviewView

_FAULTS = ("mistake", "blunder")
_WIDEST_BAR = 2
_LABEL = 2
_PROVEN, _OPINION = trc("a graph's legend", "proven"), trc("a graph's legend", "opinion")


def graph(board: Board, review: ReviewView, theme: Theme, width: int, reach: int) -> Block:
    """`reach` is the lines on each side. A click on a bar goes to its move."""
    solid, shaded, dot = "#:*" if theme.ascii_only else "█░●"
    room = width - _LABEL
    cells = min(max(room // max(len(review.moves), 1), 1), _WIDEST_BAR)
    numbers = _numbers(review, room)

    def bars(mark: str, level: int) -> Line:
        line = [span(f"{mark} ", theme.muted) if level == reach else gap(_LABEL)]
        for number in numbers:
            move = review.moves[number - 1]
            lead = (move.balance or 0) * (1 if mark == "X" else -1)
            ink = " " if lead * reach < level - 0.5 else solid if move.settled else shaded
            line.append(span(ink * cells, colour_of(mark, board, theme), f"/go {number}"))
        return line

    axis = [gap(_LABEL)]
    for number in numbers:
        move = review.moves[number - 1]
        sign, style = "·" if move.balance is None else "━" if move.settled else "─", theme.muted
        text = sign * cells
        if number == review.at or move.verdict in _FAULTS:
            text = (dot if number == review.at else "?").ljust(cells, sign)
            style = f"bold {theme.accent if number == review.at else theme.text}"
        axis.append(span(text, style, f"/go {number}"))
    proven = f"{solid} {worded(_PROVEN)}"
    legend = f"{proven}  {shaded} {worded(_OPINION)}"
    return [
        *(bars("X", level) for level in range(reach, 0, -1)),
        axis,
        *(bars("O", level) for level in range(1, reach + 1)),
        [span(legend if cell_len(legend) <= width else chop_cells(proven, width)[0], theme.muted)],
    ]


def _numbers(review: ReviewView, room: int) -> list[int]:
    """The move that each bar shows. In a long game one stands for its neighbours."""
    count = len(review.moves)
    bars = min(count, room)
    groups = (range(at * count // bars + 1, (at + 1) * count // bars + 1) for at in range(bars))
    return [
        max(group, key=lambda n: (n == review.at, review.moves[n - 1].verdict in _FAULTS, n))
        for group in groups
    ]
