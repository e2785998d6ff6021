"""What the screens that show a page of the menu have in common."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from games.app.pages import Go, Page, Step
from games.core.errors import GamesError
from games.terminal.fullscreen.app import GamesScreen
from games.terminal.fullscreen.bars import BACK, ESCAPE, Heading, KeyBar, as_is
from games.terminal.language import worded
from games.terminal.menu.look import MenuProfile

Follow = Callable[[Step | None, "PageScreen"], None]

# The least size at which the screen has each class.
_WIDTHS = [(0, "-narrow"), (60, "-wide"), (120, "-vast")]
_HEIGHTS = [(0, "-low"), (22, "-high"), (32, "-tall")]


class PageScreen(GamesScreen):
    BINDINGS = [Binding("escape", "leave", BACK, key_display=ESCAPE)]
    HORIZONTAL_BREAKPOINTS = _WIDTHS
    VERTICAL_BREAKPOINTS = _HEIGHTS
    repeats_clicks = False

    def __init__(self, page: Page, profile: MenuProfile, follow: Follow) -> None:
        super().__init__()
        self.page = page
        self.profile = profile
        self.follow = follow
        self._heading = Heading(page.title, profile.who)
        self._described = ""
        self._about = Static(id="about")

    def compose(self) -> ComposeResult:
        # Now, or every widget would be styled again when the first size comes.
        sizes = zip(self.app.size, (_WIDTHS, _HEIGHTS), strict=True)
        self.add_class(
            *(max(s for s in steps if s[0] <= size)[1] for size, steps in sizes), update=False
        )
        yield self._heading
        yield from self.body()
        yield self._about
        yield KeyBar()

    def body(self) -> ComposeResult:
        raise NotImplementedError

    async def show_rows(self) -> None:
        """Catch up with the page, and with the language."""
        self._heading.show(self.page.title, self.profile.who)
        self.refresh_bindings()

    async def on_screen_resume(self) -> None:
        await self.show_rows()

    def describe(self, about: str) -> None:
        """A row's refusal stays on show until another row is lit."""
        if (about := worded(about)) != self._described:
            self._described = about
            self.say(about)

    def say(self, text: str, is_problem: bool = False) -> None:
        self._about.update(as_is(text))
        self._about.set_class(is_problem, "-problem")

    def go(self, go: Go, about: str) -> None:
        if self.app.screen is self:  # Or a double click would go twice.
            self._described = worded(about)
            self.say(about)
            try:
                self.follow(go(), self)
            except GamesError as error:
                self.say(self.page.worded(error), is_problem=True)
                self.call_later(self.show_rows)
