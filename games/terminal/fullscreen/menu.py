"""The menu in full screen: the screen for each step."""

from functools import partial
from typing import Any

from textual.screen import Screen

from games.app import pages
from games.core.grid import reworded
from games.terminal.fullscreen.app import GamesApp
from games.terminal.fullscreen.screens.home import HomeScreen
from games.terminal.fullscreen.screens.links import LinksScreen
from games.terminal.fullscreen.screens.page import PageScreen
from games.terminal.menu.look import MenuProfile, Outside
from games.terminal.playable import LocalMatch
from games.terminal.themes import next_theme


class MenuApp(GamesApp):
    CSS_PATH = ["app.tcss", "menu.tcss"]  # type: ignore[assignment]

    def __init__(self, home: pages.Page, profile: MenuProfile) -> None:
        super().__init__(
            lambda: HomeScreen(home, profile, self.follow), profile.theme, profile.animation
        )
        self.profile = profile
        self.last_played: LocalMatch | None = None
        self.outside: Outside | None = None

    def action_next_theme(self) -> None:
        self.profile.remember("theme", next_theme(self.look).name)
        self.look = self.profile.theme
        if isinstance(self.screen, PageScreen):
            self.screen.call_later(self.screen.show_rows)

    def follow(self, step: pages.Step | None, origin: PageScreen) -> None:
        """Any step may have changed the player, and so the look."""
        self.look, self.animation = self.profile.theme, self.profile.animation
        self.outside = step if isinstance(step, Outside) else None
        if self.outside or self.profile.spoken:
            self.exit(0)
        elif isinstance(step, pages.Back):
            for _ in range(step.pages):
                self.pop_screen()
        elif step:
            self.push_screen(self._screen_for(step, origin))
        else:
            origin.call_later(origin.show_rows)

    def _screen_for(self, step: pages.Step, origin: PageScreen) -> Screen[Any]:
        """Each is imported when it is first needed, so that the first screen comes sooner."""
        match step:
            case pages.Play():
                from games.terminal.fullscreen.screens.play import PlayScreen

                self.last_played = LocalMatch(step.game, step.match)
                return PlayScreen(self.last_played, step.game.labels)
            case pages.Page(is_form=True):
                from games.terminal.fullscreen.screens.form import FormScreen

                return FormScreen(step, self.profile, self.follow)
            case pages.Page():
                return LinksScreen(step, self.profile, self.follow)
            case pages.Reading():
                from games.terminal.charts import drawn
                from games.terminal.fullscreen.screens.reader import ReaderScreen

                draw = partial(drawn, reworded(step.report, origin.page.labels))
                return ReaderScreen(step.title, draw, self.profile.who)
            case pages.Question(is_long=True):
                from games.terminal.fullscreen.screens.words import WordsScreen

                return WordsScreen(step, origin)
            case pages.Question():
                from games.terminal.fullscreen.screens.question import QuestionScreen

                return QuestionScreen(step, origin)
            case pages.FileQuestion():
                from games.terminal.fullscreen.screens.files import FileScreen

                return FileScreen(step, origin)
        raise TypeError(f"No screen shows a {type(step).__name__}.")


def run_menu(home: pages.Page, profile: MenuProfile) -> tuple[int, Outside | None]:
    """The exit status, and what the menu has made way for, if anything."""
    app = MenuApp(home, profile)
    status = app.play()
    if (last := app.last_played) and not (profile.spoken or app.outside):
        from games.terminal.fullscreen.run import leave_in_scrollback

        leave_in_scrollback(last, app.look, last.game.labels)
    return status, app.outside
