"""The board at one line a row: for line mode, small screens and large boards."""

from collections.abc import Mapping
from itertools import cycle

from rich.cells import cell_len
from rich.segment import Segment

from games.terminal.render import Block, Line, centre_text, gap, span
from games.terminal.themes import Theme
from games.tictactoe.state import opponent
from games.tictactoe.terminal.stones import empty_grid, point
from games.tictactoe.terminal.window import Window
from games.tictactoe.view import Board

# The columns that a row's number takes.
LABEL_WIDTH = 3
# Everyday names that rich spells another way.
_COLOUR_NAMES = {
    "orange": "dark_orange",
    "pink": "hot_pink",
    "brown": "orange4",
    "gold": "gold1",
    "grey": "grey62",
    "gray": "grey62",
    "lime": "green1",
    "teal": "dark_cyan",
}


def colour_name(name: str) -> str:
    return _COLOUR_NAMES.get(name, name.replace(" ", ""))


def colour_of(player: str, board: Board, theme: Theme) -> str:
    if chosen := board.colors.get(player):
        return colour_name(chosen)
    if board.stones:
        return theme.text
    return theme.first if player == "X" else theme.second


def line_steps(board: Board) -> dict[int, tuple[str, str]]:
    """For each square of a review's forced line, a label such as "x1", and whose move it is."""
    turns = cycle((board.current_player, opponent(board.current_player)))
    line = zip(board.review.line if board.review else (), turns, strict=False)
    return {square: (f"{mark.lower()}{n}", mark) for n, (square, mark) in enumerate(line, 1)}


def small_board(
    board: Board,
    theme: Theme,
    *,
    boxed: bool | None = None,
    cursor: int | None = None,
    flash: bool = False,
    labels: Mapping[int, tuple[str, str]] | None = None,
    window: Window | None = None,
    numbers: bool = False,
) -> Block:
    """Brackets tell the marks apart without colour: [X] is in the line, (X) the last move.

    `labels` gives free squares a text and a style in place of their numbers. A `window` is for
    a board that is not boxed. With `numbers`, each mark shows the number of its move.
    """
    boxed = not board.stones and (board.numbered if boxed is None else boxed)
    numbered, marks = boxed and board.numbered, board.marks
    if theme.ascii_only and not "".join(marks.values()).isascii():
        marks = {"X": "X", "O": "O"}
    inner = max(*map(cell_len, marks.values()), len(str(len(board.cells))) if numbered else 1)
    steps = line_steps(board)
    order = {square: str(number) for number, square in enumerate(board.played, 1) if numbers}

    grid = empty_grid(board.rows, board.cols, board.star_points) if board.stones else []
    noted = {cursor, board.suggested, *board.forbidden, *steps, *(labels or ())}
    noted.update(square for square, mark in enumerate(board.cells, 1) if mark)

    def cell(square: int) -> Line:
        if grid:
            own = (labels or {}).get(square, (order.get(square, ""),))[0]
            label = steps.get(square) or ((own, "") if own else None)
            return point(board, square, theme, "".join(_brackets(square, board, cursor)), label)
        if square in steps:
            text, mark = steps[square]
            style = f"italic {colour_of(mark, board, theme)} on {theme.surface}"
            return [span(centre_text(text, inner + 2), style, str(square))]
        player = board.cells[square - 1]
        if player:
            text, style = marks[player], f"bold {colour_of(player, board, theme)}"
            if square in order and square != cursor:
                return [span(order[square].center(inner + 2), style, str(square))]
        elif square in board.forbidden:
            text, style = "×", f"bold {theme.accent}"
        else:
            free = (str(square) if numbered else "·", theme.quiet)
            text, style = (labels or {}).get(square, free)
        left, right = _brackets(square, board, cursor)
        if square in board.winning_line or (flash and square == board.last):
            style += "" if flash and board.winning_line else " reverse"
        elif square in (cursor, board.suggested):
            style = f"bold {style if player or labels else theme.accent} on {theme.surface}"
        return [span(left + centre_text(text, inner) + right, style, str(square))]

    bar = [span("│", theme.muted)] if boxed else []
    pitch = inner + 2 + len(bar)
    rows, cols = window or Window.whole(board)
    heads = "".join(centre_text(board.columns[col], inner + 2).ljust(pitch) for col in cols)
    block = [[gap(LABEL_WIDTH + len(bar)), span(heads if window else heads.rstrip(), theme.muted)]]
    for row in rows:
        if boxed:
            block.append(_rule("├┼┤" if row else "┌┬┐", board.cols, inner + 2, theme))
        cells: Line = []
        for square in range(row * board.cols + cols.start + 1, row * board.cols + cols.stop + 1):
            cells += (*cell(square), *bar) if square in noted or not grid else (grid[square - 1],)
        block.append([span(f"{board.notation.row_number(row + 1):>2} ", theme.muted), *bar, *cells])
    return [*block, _rule("└┴┘", board.cols, inner + 2, theme)] if boxed else block


def with_arrows(block: Block, board: Board, window: Window, theme: Theme) -> Block:
    """A window's drawing, with an arrow to click on each side where the board goes on."""

    def arrow(sign: str, direction: str, more: bool) -> Segment:
        return span(f" {sign} ", f"bold {theme.accent}", direction) if more else gap(LABEL_WIDTH)

    rows, cols = window
    (_, *heads), first, *between, last = block
    return [
        [arrow("←", "left", cols.start > 0), *heads, arrow("→", "right", cols.stop < board.cols)],
        [*first, arrow("↑", "up", rows.start > 0)],
        *between,
        [*last, arrow("↓", "down", rows.stop < board.rows)],
    ]


def _brackets(square: int, board: Board, cursor: int | None) -> tuple[str, str]:
    if square in board.winning_line:
        return "[", "]"
    if square == cursor:
        return ">", "<"
    if square == board.suggested:
        return "*", "*"
    return ("(", ")") if square == board.last else (" ", " ")


def _rule(corners: str, cols: int, size: int, theme: Theme) -> Line:
    left, joint, right = tuple(corners)
    return [gap(LABEL_WIDTH), span(left + joint.join(["─" * size] * cols) + right, theme.muted)]
