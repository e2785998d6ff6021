"""Playing one match in full screen, as a command does."""

import sys
from collections.abc import Mapping

from games.terminal.fullscreen.app import GamesApp
from games.terminal.fullscreen.screens.play import PlayScreen
from games.terminal.lines import LineMode
from games.terminal.playable import Playable
from games.terminal.themes import Theme


def game_app(match: Playable, theme: Theme, animation: bool) -> GamesApp:
    return GamesApp(lambda: PlayScreen(match), theme, animation)


def run_game(match: Playable, theme: Theme, animation: bool) -> int:
    app = game_app(match, theme, animation)
    status = app.play()
    leave_in_scrollback(match, app.look)
    if match.failure:
        raise match.failure
    return status


def leave_in_scrollback(match: Playable, theme: Theme, labels: Mapping[str, str] = {}) -> None:
    if sys.stdout.isatty():  # A terminal that was closed no longer is one.
        LineMode(match, theme, labels=labels).print_position()
