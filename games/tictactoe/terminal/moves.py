"""What stands beside a board: the list of moves and, in a review, the graph."""

from rich.cells import set_cell_size

from games.core.wording import trc
from games.terminal.language import worded
from games.terminal.render import Block, Line, beside, gap, span, width_of
from games.terminal.themes import Theme
from games.tictactoe.terminal.draw import colour_of
from games.tictactoe.terminal.review_graph import graph
from games.tictactoe.terminal.stones import legend
from games.tictactoe.view import Board, Judged

# What a review would like beside the board.
REVIEW_WIDTH = 26
_REVIEW_HEIGHT = 14
_NARROWEST_GRAPH = 12
_WIDEST_GRAPH = 50
# A game on 3x3 is too short to need a list.
_FEWEST_SQUARES = 10
_SPACE = 2
_SIGNS = {"mistake": "?", "blunder": "??"}


def with_moves(drawing: Block, board: Board, theme: Theme, width: int, height: int = 99) -> Block:
    room = width - width_of(drawing) - _SPACE
    if board.review is None:
        if len(board.cells) < _FEWEST_SQUARES or room < _pitch(board) + 2 * board.stones:
            return drawing
        # As wide before the first move as after the last, so that the board keeps its place.
        wide = _across(board, room) * _pitch(board)
        name = worded(trc("the heading of a game's moves", "Moves")) if board.moves else ""
        title = (
            legend(theme) if board.stones else [span(set_cell_size(f" {name}", wide), theme.muted)]
        )
        heading = [*title, gap(wide - width_of([title]))]
        side = [heading, *_move_list(board, theme, room, len(drawing) - 1)]
        return beside(drawing, side, _SPACE)
    if room < _NARROWEST_GRAPH:
        below = graph(board, board.review, theme, min(width, _WIDEST_GRAPH), 1)
        return drawing + below if len(drawing) + len(below) <= height else drawing
    lines = min(max(len(drawing), _REVIEW_HEIGHT), height)
    side = graph(board, board.review, theme, min(room, _WIDEST_GRAPH), min(max(lines // 4, 1), 4))
    side += [[], *_move_list(board, theme, room, lines - len(side) - 1)]
    return beside(drawing, side[:lines], _SPACE)


def _pitch(board: Board) -> int:
    """The columns for a move's number, its square, and in a review its sign."""
    return len(str(len(board.cells))) + (7 if board.review else 5)


def _across(board: Board, width: int) -> int:
    return 2 if width >= 2 * _pitch(board) else 1


def _move_list(board: Board, theme: Theme, width: int, height: int) -> Block:
    """The moves around the one shown. In a review, a click on one goes to it."""
    moves = board.review.moves if board.review else tuple(map(Judged, board.moves))
    shown, across, digits = len(board.moves), _across(board, width), len(str(len(board.cells)))

    def entry(number: int) -> Line:
        move, target = moves[number - 1], f"/go {number}" if board.review else ""
        style = colour_of("X" if number % 2 else "O", board, theme)
        if number == shown:
            style += " bold reverse" if board.review else " bold"
        text = move.label + _SIGNS.get(move.verdict, "")
        return [
            span(f"{number:>{digits}} ", theme.muted, target),
            span(text, style, target),
            gap(_pitch(board) - digits - 1 - len(text)),
        ]

    numbers = range(1, len(moves) + 1)
    rows = [numbers[at : at + across] for at in range(0, len(moves), across)]
    first = max(min((shown - 1) // across - height // 2, len(rows) - height), 0)
    return [
        [part for n in row for part in entry(n)] for row in rows[first : first + max(height, 0)]
    ]
