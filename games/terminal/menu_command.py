"""Bare `games`: which front end shows the menu."""

import sys
from collections.abc import Sequence
from contextlib import closing

import typer

from games.store.database import Database
from games.terminal.game import AnyGame
from games.terminal.menu.home import Home
from games.terminal.menu.visit import Visit
from games.terminal.streams import can_go_full_screen


def open_menu(games: Sequence[AnyGame], plain: bool, spoken: bool) -> None:
    with closing(Database()) as database:
        visit = Visit(games, database)
        if spoken:
            visit.speak(True)
        if not plain and not visit.spoken and can_go_full_screen():
            from games.terminal.fullscreen.menu import run_menu

            status = run_menu(visit)
            # It also ends when it is asked to speak.
            if status or not visit.spoken or not sys.stdout.isatty():
                raise typer.Exit(status)
        from games.terminal.menu.lines import LineMenu

        LineMenu(visit, spoken or (visit.spoken and not plain)).run(Home(visit))
