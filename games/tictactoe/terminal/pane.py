"""Tic-tac-toe in full screen."""

from functools import partial

from games.core.view import View
from games.core.wording import sentences, tr, trc
from games.terminal.confetti import WIN_TICKS, is_cheered, shower
from games.terminal.pane import UNDO_KEY, Action, Entry, Pane, Shortcut
from games.terminal.render import Block, width_of
from games.terminal.themes import Theme
from games.tictactoe.terminal import review_keys
from games.tictactoe.terminal.draw import LABEL_WIDTH, small_board, with_arrows
from games.tictactoe.terminal.moves import REVIEW_WIDTH, with_moves
from games.tictactoe.terminal.tiles import MARK_PIXELS, board_size, large_board
from games.tictactoe.terminal.window import Window
from games.tictactoe.view import NUMBERS, Board

_STEPS = {
    key: step
    for keys, step in {
        ("left", "h"): (0, -1),
        ("down", "j"): (1, 0),
        ("up", "k"): (-1, 0),
        ("right", "l"): (0, 1),
    }.items()
    for key in keys
}
_PLAY_KEY = Shortcut(("enter",), "←↓↑→ Enter", trc("what a key does", "play"))
_HINT_KEY = Shortcut(("!",), "!", trc("what a key does", "hint"), "/hint")
_REDO_KEY = Shortcut(("ctrl+y",), "^Y", trc("what a key does", "redo"), "/redo")
_RESIGN_KEY = Shortcut(("ctrl+g",), "^G", trc("what a key does", "resign"), "/resign")
_DRAW_KEY = Shortcut(("=",), "=", trc("what a key does", "offer a draw"), "/draw")
_NUMBERS_KEY = Shortcut(("#",), "#", trc("what a key does", "numbers"), NUMBERS)
_RESTART_KEY = Shortcut(("ctrl+r",), "^R", trc("what a key does", "restart"), "/restart")
_SMALL_RESTART_KEY = Shortcut(
    ("r", "R", "ctrl+r"), "r", trc("what a key does", "restart"), "/restart"
)
_MARK_TICKS = 2
# Fewer rows or columns than this show too little of a board to play on.
_LEAST_IN_SIGHT = 5


class TicTacToePane(Pane[Board]):
    key_help = sentences(
        tr(
            "Click a square, or move to it with the arrows and press Enter or Space. On 3x3 a "
            "digit plays that square; elsewhere type a square, such as h8, 12 or 2 3, and then "
            "Enter. u takes a move back and Ctrl-Y plays it again. Ctrl-R starts again, Ctrl-G "
            "gives up, and ! suggests a move. = offers a draw, and in five in a row # numbers the "
            "moves. Where the columns have no letters, h j k l move too, and r restarts."
        ),
        review_keys.KEY_HELP,
    )

    def __init__(self) -> None:
        self._cursor: int | None = None
        self._suggested: int | None = None
        self._last: int | None = None
        # What to keep in sight sooner than the cursor, the most important last.
        self._watched: tuple[int, ...] = ()
        # The board must not slide away under a mouse that is about to click.
        self._hovering = False
        self._window: Window | None = None

    def draw(
        self, view: View[Board], theme: Theme, width: int, height: int, tick: int
    ) -> Block | None:
        widths = (width - REVIEW_WIDTH, width) if view.board.review else (width,)
        drawings = (self._board(view, theme, each, height, tick, each == width) for each in widths)
        if not (block := next(filter(None, drawings), None)):
            return None
        block = with_moves(block, view.board, theme, width, height)
        return shower(block, theme, width, height, tick) if is_cheered(view) else block

    def _board(
        self, view: View[Board], theme: Theme, width: int, height: int, tick: int, may_scroll: bool
    ) -> Block | None:
        board = view.board
        cursor = None if view.over or board.review else self._square(board)
        line = board.winning_line if tick else ()
        dimmed = line[-tick % len(line)] if line else None
        growth = 1.0 if line else 1 - tick / (_MARK_TICKS + 1)
        numbers = NUMBERS in view.switched
        for lines in () if board.stones or numbers else MARK_PIXELS:
            needed_width, needed_height = board_size(board, lines)
            if needed_width <= width and needed_height <= height:
                return large_board(board, theme, lines, cursor, growth, dimmed)
        small = partial(
            small_board, board, theme, cursor=cursor, flash=tick % 4 > 0, numbers=numbers
        )
        for boxed in (False,) if board.stones else (True, False):
            block = small(boxed=boxed)
            if width_of(block) <= width and len(block) <= height:
                return block
        pitch = (width_of(block) - LABEL_WIDTH) // board.cols
        rows, cols = height - 1, (width - 2 * LABEL_WIDTH) // pitch
        if min(rows, cols) < _LEAST_IN_SIGHT or not may_scroll:
            return None
        window = self._scroll(board, rows, cols)
        return with_arrows(small(boxed=False, window=window), board, window, theme)

    def _scroll(self, board: Board, rows: int, cols: int) -> Window:
        """The window follows whichever is newer, the last move or the cursor."""
        if board.last != self._last:
            self._last = board.last
            self._watched = (*board.winning_line, board.last) if board.last else ()
            self._hovering = False
        self._window = (self._window or Window.whole(board)).resized(board, rows, cols)
        if not self._hovering:
            for square in (self._square(board), *self._watched):
                self._window = self._window.showing(board, square)
        return self._window

    def ticks(self, view: View[Board]) -> int:
        return WIN_TICKS if view.board.winning_line else _MARK_TICKS * (not view.board.stones)

    def shortcuts(self, view: View[Board]) -> list[Shortcut]:
        if view.board.review:
            return [_NUMBERS_KEY, *review_keys.shortcuts(view.board.review)]
        if choices := view.board.choices:
            keys = (
                Shortcut((line[0], line[0].upper()), line[0], label, line)
                for line, label in choices
            )
            return [UNDO_KEY, _HINT_KEY, *keys]
        restart = _RESTART_KEY if view.board.lettered else _SMALL_RESTART_KEY
        if view.over:
            return [_NUMBERS_KEY, restart, UNDO_KEY, review_keys.REVIEW_KEY]
        rare = [_DRAW_KEY, _NUMBERS_KEY]
        return [*rare, _PLAY_KEY, _RESIGN_KEY, _REDO_KEY, restart, UNDO_KEY, _HINT_KEY]

    def on_key(self, view: View[Board], key: str) -> Action:
        board = view.board
        if board.review:
            return review_keys.line_for(board.review, key)
        if board.choices and key in ("x", "o"):
            return key
        if (
            len(key) == 1
            and key.isalpha()
            and (board.lettered or key.lower() in "abcdefg"[: board.cols])
        ):
            return Entry(trc("a place on the board", "Square"), text=key)
        if key in _STEPS:
            self._step(board, key)
        elif key in ("enter", " "):
            return str(self._square(board))
        elif key.isdecimal() and len(board.cells) > 9:
            return Entry(tr("Square, or row and column"), text=key)
        elif key.isdecimal():
            self._cursor = int(key) or self._cursor
            return key
        return None

    def on_click(self, view: View[Board], target: str) -> Action:
        if self._window and target in _STEPS:
            down, _ = _STEPS[target]
            self._step(view.board, target, len(self._window.rows if down else self._window.cols))
            return None
        if view.board.review:
            return target if target.startswith("/") else None
        self._cursor = int(target)
        return target

    def on_hover(self, view: View[Board], target: str) -> None:
        if target.isdecimal():
            self._cursor, self._hovering = int(target), True

    def _step(self, board: Board, direction: str, squares: int = 1) -> None:
        down, across = _STEPS[direction]
        row, col = divmod(self._square(board) - 1, board.cols)
        row = min(max(row + down * squares, 0), board.rows - 1)
        col = min(max(col + across * squares, 0), board.cols - 1)
        self._point_at(row * board.cols + col + 1)

    def _point_at(self, square: int) -> None:
        self._cursor, self._watched, self._hovering = square, (), False

    def _square(self, board: Board) -> int:
        """The cursor. It starts in the middle, and a new hint draws it to the suggested square."""
        if board.suggested != self._suggested:
            self._suggested = board.suggested
            if board.suggested:
                self._point_at(board.suggested)
        return self._cursor or board.rows // 2 * board.cols + board.cols // 2 + 1
