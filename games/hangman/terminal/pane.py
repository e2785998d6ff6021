"""Hangman in full screen."""

from types import MappingProxyType

from games.core.view import View
from games.core.wording import tr, trc
from games.hangman.terminal import draw
from games.hangman.terminal.layout import Layout
from games.hangman.view import Board, Slot
from games.terminal.confetti import WIN_TICKS, is_cheered, shower
from games.terminal.pane import UNDO_KEY, Action, Entry, Pane, Shortcut
from games.terminal.render import Block
from games.terminal.themes import Theme

_REVEAL_TICKS = 4
_LISTEN_KEY = Shortcut(("tab",), "Tab", trc("what a key does", "listen"), "/say")  # English: a key
_LOOK_KEY = Shortcut(("ctrl+l",), "^L", trc("what a key does", "show it"), "/look")
_SKIP_KEY = Shortcut(("ctrl+g",), "^G", trc("what a key does", "skip"), "/skip")


class HangmanPane(Pane[Board]):
    key_help = tr(
        "Press a letter, or click it, to guess it. Enter opens a guess at the whole word, and ! "
        "gives a hint. When the computer is guessing, click the blanks that hold its letter or "
        "type their numbers, then press Enter; n says that there is none, and u takes back a slip. "
        "When a word is to be written, Tab says it again, Ctrl-L shows it and Ctrl-G skips it."
    )
    command_labels = MappingProxyType(
        {"/solve": trc("after 'To guess the whole word:'", "press Enter.")}
    )

    def __init__(self) -> None:
        self._hovered = ""
        # In reverse play: the blanks clicked so far, and the question that they answer.
        self._picked: set[int] = set()
        self._question: tuple[str, tuple[Slot, ...]] = ("", ())

    def draw(
        self, view: View[Board], theme: Theme, width: int, height: int, tick: int
    ) -> Block | None:
        board = self._with_picks(view.board)
        cheering, lit = is_cheered(view), _lit(board, tick)
        if board.writing:
            from games.hangman.terminal.writing import for_screen

            block = for_screen(board, theme, width, height, self._hovered)
        else:
            block = Layout(board, theme, width, height, cheering, tick, lit, self._hovered).best()
        return shower(block, theme, width, height, tick) if block and cheering else block

    def ticks(self, view: View[Board]) -> int:
        board = view.board
        if board.won:
            return WIN_TICKS
        return _REVEAL_TICKS if any(slot.kind == "fresh" for slot in board.slots) else 0

    # English names the keys, as most keyboards do.
    def shortcuts(self, view: View[Board]) -> list[Shortcut]:
        if view.board.reverse:
            if view.over:
                return [UNDO_KEY]
            return [
                Shortcut(("",), "1 3", tr("or click blanks")),
                UNDO_KEY,
                Shortcut(
                    ("n", "N"),
                    "n",
                    trc("what a key does: says that the word lacks the letter", "none"),
                    "no",
                ),
                Shortcut(("enter",), "Enter", trc("what a key does", "done")),
            ]
        listen = [_LISTEN_KEY] if view.speech else []
        if view.over:
            return listen
        if view.board.writing:
            return [_SKIP_KEY, *[_LOOK_KEY] * (not view.board.slots), *listen]
        return [
            Shortcut(("enter",), "Enter", trc("what a key does: guesses the whole word", "word")),
            Shortcut(("!",), "!", trc("what a key does", "hint"), "/hint"),
        ]

    def on_key(self, view: View[Board], key: str) -> Action:
        board = view.board
        if not board.reverse:
            if key == "enter":
                return Entry(tr("Whole word"), "/solve ")
            return key if len(key) == 1 and key != " " else None
        positions = draw.letter_positions(board.slots)
        picked = " ".join(str(positions[index]) for index in sorted(self._picks(board)))
        if key.isdecimal():
            return Entry(view.prompt, text=f"{picked} {key}".lstrip())
        return (picked or "?") if key == "enter" else None

    def on_click(self, view: View[Board], target: str) -> Action:
        kind, _, what = target.partition(" ")
        if kind == "slot" and view.board.asking:
            self._picked = self._picks(view.board) ^ {int(what)}
        return what if kind == "letter" and not view.board.reverse else None

    def on_hover(self, view: View[Board], target: str) -> None:
        self._hovered = "" if view.board.reverse else target.removeprefix("letter ")

    def _picks(self, board: Board) -> set[int]:
        if self._question != (board.asking, board.slots):
            self._question, self._picked = (board.asking, board.slots), set()
        return self._picked

    def _with_picks(self, board: Board) -> Board:
        """A clicked blank shows the letter, and stays a blank so that it can be clicked again."""
        picks = self._picks(board)
        slots = (
            Slot(board.asking, "hidden") if at in picks else s for at, s in enumerate(board.slots)
        )
        return board._replace(slots=tuple(slots))


def _lit(board: Board, tick: int) -> list[int]:
    """The slots that flash: a wave along the word for a win, otherwise the new letters."""
    if not tick:
        return []
    if board.won:
        return [at for at in range(len(board.slots)) if (at + tick) % 4 == 0]
    return [at for at, slot in enumerate(board.slots) if slot.kind == "fresh"]
