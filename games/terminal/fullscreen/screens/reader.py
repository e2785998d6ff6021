"""Something to scroll through, such as the rules or the statistics."""

from collections.abc import Callable, Mapping, Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from games.core.wording import trc
from games.terminal.fullscreen.app import GamesScreen
from games.terminal.fullscreen.bars import BACK, ESCAPE, Heading, KeyBar
from games.terminal.fullscreen.canvas import Drawing
from games.terminal.render import Block, paragraph, span
from games.terminal.themes import Theme

_PROSE_WIDTH = 76


class Scroller(VerticalScroll):
    BINDINGS = [
        Binding("down,j", "scroll_down", trc("what a key does", "scroll"), key_display="↑↓"),
        Binding("k", "scroll_up", show=False),
        Binding("space", "page_down", show=False),
    ]


class ReaderScreen(GamesScreen):
    BINDINGS = [Binding("escape,enter,question_mark,q", "leave", BACK, key_display=ESCAPE)]
    has_letter_keys = True

    def __init__(self, title: str, draw: Callable[[Theme, int], Block], who: str = "") -> None:
        super().__init__()
        self._parts = Heading(title, who), Scroller(Drawing(draw)), KeyBar()

    def compose(self) -> ComposeResult:
        yield from self._parts


def sections(texts: Mapping[str, Sequence[str]]) -> Callable[[Theme, int], Block]:
    """Paragraphs under their titles."""

    def draw(theme: Theme, width: int) -> Block:
        block: Block = []
        for title, own in texts.items():
            if own:
                lines = (line for text in own for line in paragraph(text, min(width, _PROSE_WIDTH)))
                block += [[span(title, f"bold {theme.accent}")], *lines, []]
        return block

    return draw
