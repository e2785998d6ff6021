"""The widgets that show blocks."""

from collections.abc import Callable

from rich.style import Style
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from games.terminal.fullscreen.app import GamesApp
from games.terminal.render import Block, Line, indent, width_of
from games.terminal.themes import Theme


class Canvas(Widget):
    """It repaints only the lines that changed."""

    app: GamesApp
    ALLOW_SELECT = False

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.block: Block = []
        self._base = Style()

    def show(self, block: Block, theme: Theme) -> None:
        before, self.block = self.block, block
        base = Style.parse(f"{theme.text} on {theme.background}")
        if base != self._base or len(before) != len(block):
            self._base = base
            self.refresh()
        elif changed := [y for y, line in enumerate(block) if line != before[y]]:
            self.refresh(*(Region(0, y, self.size.width, 1) for y in changed))

    def render_line(self, y: int) -> Strip:
        strip = Strip(self._line(y)).adjust_cell_length(self.size.width)
        return strip.apply_style(self._base)

    def target_at(self, x: int, y: int) -> str:
        """What `span` named as the target of a click on this cell."""
        for segment in self._line(y):
            x -= segment.cell_length
            if x < 0:
                return str(segment.style.meta.get("target", "")) if segment.style else ""
        return ""

    def _line(self, y: int) -> Line:
        return self.block[y] if 0 <= y < len(self.block) else []


class Drawing(Canvas):
    """As tall as what `draw` makes for its width, which it centres."""

    def __init__(self, draw: Callable[[Theme, int], Block], id: str | None = None) -> None:
        super().__init__(id)
        self._draw = draw
        self._drawn_for: tuple[Theme, int] | None = None

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self.redraw())

    def redraw(self) -> None:
        self._drawn_for = None
        self.clear_cached_dimensions()
        self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        if self._drawn_for != (wanted := (self.app.look, width)) and width > 3:
            self._drawn_for = wanted
            block = self._draw(*wanted)
            self.show(indent(block, (width - width_of(block)) // 2), self.app.look)
        return len(self.block)
