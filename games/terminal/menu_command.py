"""Bare `games`: which front end shows the menu."""

import sys
from collections.abc import Callable
from functools import partial

from games.app.home import Home
from games.app.pages import Link, Step
from games.core.errors import GamesError
from games.core.wording import tr
from games.registry import all_games
from games.terminal.machine import this_machine
from games.terminal.menu.look import Look, MenuProfile, signpost
from games.terminal.prompts import ask
from games.terminal.streams import can_go_full_screen, warn

# Gives the page for rooms, whose code stands above the terminal's.
Rooms = Callable[[MenuProfile], Step]


def first_page(profile: MenuProfile, rooms: Rooms) -> Home:
    about = tr("Play with others, each on their own machine or phone.")
    looks = tr("Theme, animation, spoken mode and language.")
    own = [
        Link(tr("Host or join a room"), about, partial(rooms, profile), key="h"),
        Link(Look.title, looks, partial(Look, profile), signpost(), key="l"),
    ]
    return Home(all_games(), profile, own)


def open_menu(rooms: Rooms, plain: bool, spoken: bool, interface: str | None = None) -> int:
    """Gives the exit status."""
    with this_machine(None, interface, plain) as machine:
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
                ask(tr("Press Enter to go back to the menu."))
            # It also ends when it is asked to speak.
            if status or not (outside or profile.spoken) or not sys.stdout.isatty():
                return status
        from games.terminal.menu.lines import LineMenu

        LineMenu(profile, spoken or (profile.spoken and not plain)).run(home)
        return 0
