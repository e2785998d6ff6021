"""Playing one match in full screen, as a command does."""

import sys
from collections.abc import Mapping

import typer

from games.core.match import AnyMatch
from games.terminal.fullscreen.app import GamesApp
from games.terminal.fullscreen.screens.play import PlayScreen
from games.terminal.game import AnyGame
from games.terminal.lines import LineMode
from games.terminal.playable import LocalMatch, Playable
from games.terminal.themes import Theme


def game_app(game: AnyGame, playable: Playable, theme: Theme, animation: bool) -> GamesApp:
    return GamesApp(lambda: PlayScreen(game.pane(), playable), theme, animation)


def run_game(game: AnyGame, match: AnyMatch, theme: Theme, animation: bool) -> None:
    app = game_app(game, LocalMatch(match), theme, animation)
    status = app.play()
    leave_in_scrollback(game, match, app.look)
    raise typer.Exit(status)


def leave_in_scrollback(
    game: AnyGame, match: AnyMatch, theme: Theme, labels: Mapping[str, str] | None = None
) -> None:
    if sys.stdout.isatty():  # A terminal that was closed no longer is one.
        LineMode(game, match, theme, labels=labels).print_position()
