"""The one widget: it shows a block, and repaints only the lines that changed."""

from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from games.terminal.render import Block, Line
from games.terminal.themes import Theme


class Canvas(Widget):
    DEFAULT_CSS = "Canvas { width: 100%; height: 100%; }"
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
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
