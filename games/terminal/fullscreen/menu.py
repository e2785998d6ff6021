"""The menu in full screen: the screen for each step."""

from typing import Any

from textual.screen import Screen

from games.terminal import pages
from games.terminal.fullscreen.app import GamesApp
from games.terminal.fullscreen.screens.home import HomeScreen
from games.terminal.fullscreen.screens.links import LinksScreen
from games.terminal.fullscreen.screens.page import PageScreen
from games.terminal.menu.home import Home
from games.terminal.menu.visit import Play, Visit
from games.terminal.themes import next_theme


class MenuApp(GamesApp):
    CSS_PATH = ["app.tcss", "menu.tcss"]  # type: ignore[assignment]

    def __init__(self, visit: Visit) -> None:
        home = Home(visit)
        super().__init__(lambda: HomeScreen(home, visit, self.follow), visit.theme, visit.animation)
        self.visit = visit

    def action_next_theme(self) -> None:
        self.visit.remember("theme", next_theme(self.look).name)
        self.look = self.visit.theme
        if isinstance(self.screen, PageScreen):
            self.screen.call_later(self.screen.show_rows)

    def follow(self, step: pages.Step | None, origin: PageScreen) -> None:
        """Any step may have changed the player, and so the look."""
        self.look, self.animation = self.visit.theme, self.visit.animation
        if self.visit.spoken:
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
            case Play():
                from games.terminal.fullscreen.screens.play import PlayScreen
                from games.terminal.playable import LocalMatch

                return PlayScreen(step.game.pane(), LocalMatch(step.match), step.labels)
            case pages.Page(is_form=True):
                from games.terminal.fullscreen.screens.form import FormScreen

                return FormScreen(step, self.visit, self.follow)
            case pages.Page():
                return LinksScreen(step, self.visit, self.follow)
            case pages.Reading():
                from games.terminal.charts import drawing
                from games.terminal.fullscreen.screens.reader import ReaderScreen

                return ReaderScreen(step.title, step.draw or drawing(step.report), self.visit.who)
            case pages.Question():
                from games.terminal.fullscreen.screens.question import QuestionScreen

                return QuestionScreen(step, origin)
            case pages.FileQuestion():
                from games.terminal.fullscreen.screens.files import FileScreen

                return FileScreen(step, origin)
        raise TypeError(f"No screen shows a {type(step).__name__}.")


def run_menu(visit: Visit) -> int:
    app = MenuApp(visit)
    status = app.play()
    if (last := visit.last_played) and not visit.spoken:
        from games.terminal.fullscreen.run import leave_in_scrollback

        leave_in_scrollback(last.game, last.match, app.look, last.labels)
    return status
