"""Bare `games`: which front end shows the menu."""

import sys
from collections.abc import Callable
from functools import partial

from games.app.home import Home
from games.app.pages import Link, Step
from games.core.errors import GamesError
from games.registry import all_games
from games.terminal.machine import this_machine
from games.terminal.menu.look import Look, MenuProfile
from games.terminal.prompts import ask
from games.terminal.streams import can_go_full_screen, warn

# Gives the page for rooms, whose code stands above the terminal's.
Rooms = Callable[[MenuProfile], Step]


def first_page(profile: MenuProfile, rooms: Rooms) -> Home:
    about = "Play with others, each on their own machine or phone."
    own = [
        Link("Host or join a room", about, partial(rooms, profile), key="h"),
        Link(
            "Look and speech", "Theme, animation and spoken mode.", partial(Look, profile), key="l"
        ),
    ]
    return Home(all_games(), profile, own)


def open_menu(rooms: Rooms, plain: bool, spoken: bool) -> int:
    """Gives the exit status."""
    with this_machine() as machine:
        profile = MenuProfile.last_used(machine)
        home = first_page(profile, rooms)
        if spoken:
            profile.speak(True)
        while not plain and not profile.spoken and can_go_full_screen():
            from games.terminal.fullscreen.menu import run_menu

            status, outside = run_menu(home, profile)
            try:
                status = status or (outside.run(False, False) if outside else 0)
            except GamesError as error:
                warn(home.worded(error))
                ask("Press Enter to go back to the menu.")
            # It also ends when it is asked to speak.
            if status or not (outside or profile.spoken) or not sys.stdout.isatty():
                return status
        from games.terminal.menu.lines import LineMenu

        LineMenu(profile, spoken or (profile.spoken and not plain)).run(home)
        return 0
