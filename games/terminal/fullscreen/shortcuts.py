"""The keys of the play screen, as its footer shows them."""

from typing import Any

from rich.cells import cell_len
from textual.binding import ActiveBinding, Binding
from textual.dom import DOMNode

from games.terminal.pane import Pane, Shortcut
from games.terminal.playable import Moment

HELP = "F2 or Ctrl-T changes the theme, Ctrl-Z suspends, and Esc leaves."
RULES = Shortcut(("?", "f1"), "?", "rules")
_THEME = Shortcut(("f2",), "F2", "theme")
_LEAVE = Shortcut(("escape",), "Esc", "leave")
_DONE = Shortcut(("enter",), "Enter", "done")
_REPLAY = [Shortcut(("n",), "n", "no"), Shortcut(("y",), "y", "again")]
# Around a key and its label.
_SPACES = 3


def for_footer(pane: Pane[Any], moment: Moment, is_typing: bool, width: int) -> list[Shortcut]:
    """The most important are last: those in front give way when there is no room."""
    view = moment.view
    if is_typing:
        return [_DONE, _LEAVE if view.typing else _LEAVE._replace(label="cancel")]
    replay = _REPLAY if view.over and moment.may_replay else ()
    every = [_THEME, *moment.shortcuts(pane), *replay, RULES, _LEAVE]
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
