"""The first page, under the name and beside a picture of the game that is lit."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical

from games.app.pages import Link
from games.terminal.fullscreen.bars import ESCAPE, LEAVE
from games.terminal.fullscreen.canvas import Drawing
from games.terminal.fullscreen.logo import logo
from games.terminal.fullscreen.screens.links import Links, LinksScreen
from games.terminal.game import PICTURE_SIZE, in_terminal
from games.terminal.render import Block, middle
from games.terminal.themes import Theme

# Besides its rows: the heading, the name, the lines about a row and the footer.
_LINES_AROUND = 8


class HomeScreen(LinksScreen):
    BINDINGS = [
        Binding("escape", "leave", LEAVE, key_display=ESCAPE),
    ]

    def around(self, links: Links) -> ComposeResult:
        self._logo = Drawing(lambda theme, width: logo(theme, width, self.app.size.height), "logo")
        self._picture = Drawing(self._draw_picture, "picture")
        self._height, self._player = self.app.size.height, self.profile.player
        self._pictured: Link | None = None
        yield Vertical(self._logo, Horizontal(links, self._picture, id="games"), id="middle")

    async def show_rows(self) -> None:
        """Whoever takes over starts from the top."""
        if self._player != self.profile.player:
            self._player = self.profile.player
            self.query_one(Links).highlighted = None
        await super().show_rows()
        self._fit_logo()

    def on_resize(self, event: events.Resize) -> None:  # type: ignore[override]
        if event.size.height != self._height:
            self._height = event.size.height
            self._logo.redraw()
            self._fit_logo()

    def _fit_logo(self) -> None:
        self._logo.set_class(self._height < len(self.links) + _LINES_AROUND, "-no-room")

    def on_option_list_option_highlighted(self) -> None:
        """A row with no picture leaves the last one there."""
        games = [link for link in (self.chosen(), self._pictured, *self.links) if link]
        self._pictured = next(link for link in games if link.pictured)
        if self._picture.display:
            self._picture.redraw()

    def _draw_picture(self, theme: Theme, width: int) -> Block:
        if not (self._pictured and self._pictured.pictured):
            return middle([], PICTURE_SIZE[1])
        game, options = self._pictured.pictured
        return middle(in_terminal(game.name).picture(options, theme), PICTURE_SIZE[1])
