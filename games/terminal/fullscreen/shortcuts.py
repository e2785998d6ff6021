"""The keys of the play screen, as its footer shows them."""

from typing import Any

from rich.cells import cell_len
from textual.binding import ActiveBinding, Binding
from textual.dom import DOMNode

from games.core.view import NO, YES
from games.core.wording import tr, trc
from games.terminal.fullscreen.bars import CANCEL, DONE, ENTER, ESCAPE, LEAVE
from games.terminal.language import worded
from games.terminal.pane import Pane, Shortcut
from games.terminal.playable import Turn

HELP = tr("F2 or Ctrl-T changes the theme, Ctrl-Z suspends, and Esc leaves.")
RULES = Shortcut(("?", "f1"), "?", trc("what a key does", "rules"))
_THEME = Shortcut(("f2",), "F2", trc("what a key does", "theme"))
_LEAVE = Shortcut(("escape",), ESCAPE, LEAVE)
_DONE = Shortcut(("enter",), ENTER, DONE)
_N = trc("the one key for no, which is among the typed answers", "n")
_Y = trc("the one key for yes, which is among the typed answers", "y")
_REPLAY = [
    Shortcut(("n",), _N, trc("what a key does", "no")),
    Shortcut(("y",), _Y, trc("what a key does", "yes")),
]
_CONSENT = [
    Shortcut(("n",), _N, trc("what a key does", "refuse"), NO),
    Shortcut(("y",), _Y, trc("what a key does", "allow"), YES),
]
# Around a key and its label.
_SPACES = 3


def of_game(pane: Pane[Any], turn: Turn) -> list[Shortcut]:
    """The pane's keys, less those for commands that are not on offer, and any answers."""
    own = pane.shortcuts(turn.view)
    offered = [key for key in own if not key.line.startswith("/") or key.line in turn.commands]
    return offered + _CONSENT * (turn.asks == "consent")


def for_footer(pane: Pane[Any], turn: Turn, is_typing: bool, width: int) -> list[Shortcut]:
    """The most important are last: those in front give way when there is no room."""
    view = turn.view
    own = of_game(pane, turn)
    if is_typing:
        # A key that is no character cannot be meant for the line.
        own = [key for key in own if view.typing and key.line and len(key.keys[0]) > 1]
        every = [*own, _DONE, _LEAVE if view.typing else _LEAVE._replace(label=CANCEL)]
    else:
        every = [_THEME, *own, *_REPLAY * (turn.asks == "again"), RULES, _LEAVE]
        # The answers to a game's question are not told anywhere else.
        every.sort(key=lambda key: key.line.isalpha())
    every = worded(every)
    while len(every) > 1 and sum(cell_len(s.shown + s.label) + _SPACES for s in every) > width:
        del every[0]
    return every


def as_bindings(shortcuts: list[Shortcut], screen: DOMNode) -> dict[str, ActiveBinding]:
    """They are only shown, and a click on one presses its key. The screen takes the keys itself."""
    bindings = (
        Binding(each.keys[0] or "ignore", f"key {at}", each.label, key_display=each.shown)
        for at, each in enumerate(shortcuts)
    )
    return {each.action: ActiveBinding(screen, each, enabled=True) for each in bindings}
