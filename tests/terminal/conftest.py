"""Driving the full screen through Textual's Pilot. A test that does so is a coroutine."""

import asyncio
import inspect
from contextlib import asynccontextmanager

import pytest
from textual import events
from textual.keys import _character_to_key

from games.app.matches import new_match
from games.cli import rooms_page
from games.registry import game_named
from games.terminal.fullscreen import keyboard
from games.terminal.fullscreen.menu import MenuApp
from games.terminal.fullscreen.run import game_app
from games.terminal.machine import this_machine
from games.terminal.menu.look import MenuProfile
from games.terminal.menu_command import first_page
from games.terminal.playable import LocalMatch
from games.terminal.themes import THEMES

PATIENCE = 60


def pytest_pyfunc_call(pyfuncitem):
    if inspect.iscoroutinefunction(test := pyfuncitem.obj):
        wanted = inspect.signature(test).parameters
        asyncio.run(test(**{name: pyfuncitem.funcargs[name] for name in wanted}))
        return True
    return None


class User:
    """Someone at the keyboard of a running app."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def text(self):
        assert self.app.failure is None
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def press(self, *keys):
        """All in one burst, as a fast typist's would come."""
        for key in keys:
            self.app.post_message(_key_event(key))
        await keyboard.settled(self.app)
        while self.app.return_code is None and self.app.typed._unfinished_tasks:
            await asyncio.sleep(0)
        await keyboard.settled(self.app)

    async def sees(self, *wanted):
        """Wait until the screen shows all of these, and give its text."""
        for _ in range(PATIENCE * 100):
            if all(each in self.text for each in wanted):
                return self.text
            await asyncio.sleep(0.01)
        raise AssertionError(f"no {wanted} in\n{self.text}")

    async def click(self, text):
        lines = (await self.sees(text)).splitlines()
        y = next(y for y, line in enumerate(lines) if text in line)
        await self.pilot.click(offset=(lines[y].index(text), y))

    def click_at(self, x, y, when):
        """As a terminal reports it, at this time in seconds. The pilot's clicks skip the app."""
        for kind in (events.MouseDown, events.MouseUp):
            event = kind(None, x, y, 0, 0, 1, False, False, False)
            event.time = when
            self.app.post_message(event)

    async def place(self, target):
        """Where the pane has drawn this target."""
        await self.pilot.pause()
        (width, height), canvas = self.app.size, self.app.screen.canvas
        cells = ((x, y) for y in range(height) for x in range(width))
        return next(cell for cell in cells if canvas.target_at(*cell) == target)


def _key_event(key):

    if len(key) > 1:
        return events.Key(key, None)
    return events.Key(key if key.isalnum() else _character_to_key(key), key)


@asynccontextmanager
async def _running(app, size):
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        yield User(pilot)
    assert app.failure is None


@pytest.fixture
def machine():
    with this_machine() as opened:
        yield opened


@pytest.fixture
def match_of(machine):
    def start(name, **form):
        game = game_named(name)
        return new_match(game, game.options.from_form(form), machine, seed=1)

    return start


@pytest.fixture
def playing():
    def start(match, animation=False, size=(80, 24)):
        local = LocalMatch(game_named(match.rules.game), match)
        return _running(game_app(local, THEMES["classic"], animation), size)

    return start


@pytest.fixture
def visit(machine):
    """Each call is a new visit to the menu: its first page, and whose it is."""

    def begin():
        profile = MenuProfile.last_used(machine)
        return first_page(profile, rooms_page), profile

    return begin


@pytest.fixture
def menu(visit):
    return lambda size=(80, 24): _running(MenuApp(*visit()), size)
