"""The Textual app: it owns the terminal, the theme and the order of the keys."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from textual import events, on
from textual.app import App
from textual.binding import Binding
from textual.errors import NoWidget
from textual.screen import Screen
from textual.widget import Widget

from games.terminal.fullscreen import keyboard
from games.terminal.fullscreen.mouse import Clicks
from games.terminal.fullscreen.styling import widget_theme
from games.terminal.streams import EXIT_INTERRUPTED
from games.terminal.themes import THEMES, Theme, next_theme

# How long a search may keep the interpreter from the drawing thread. Python's default is 5 ms,
# which a repaint would have to wait out many times over.
_THREAD_SWITCH_SECONDS = 0.0005
# Textual can wait for ever to write to a terminal that was closed. Every move is saved by then,
# so an alarm ends the process if it is still there after this long.
_HANG_UP_SECONDS = 5
_APP_KEYS = ("ctrl+c", "ctrl+z", "f2", "ctrl+t")


class GamesScreen(Screen[None]):
    app: "GamesApp"
    # Whether a second click on the same thing is meant, as one on "undo" is.
    repeats_clicks = True
    _is_new = True

    @on(events.ScreenResume)
    def _keep_fresh_styles(self, event: events.ScreenResume) -> None:
        """Textual would style again what it has only just styled."""
        if self._is_new:
            self._is_new = event.refresh_styles = False

    def take_key(self, key: str) -> bool:
        """Deal with a key here and now, or leave it to the focused widget and the bindings."""
        return False

    def action_leave(self) -> None:
        self.leave()

    def leave(self) -> None:
        if len(self.app.screen_stack) > 1:
            self.app.pop_screen()
        else:
            self.app.exit(0)


class GamesApp(App[int], inherit_bindings=False):
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [
        Binding("ctrl+c", "interrupt", show=False, priority=True),
        Binding("ctrl+z", "suspend_process", show=False, priority=True),
        Binding("f2,ctrl+t", "next_theme", show=False, priority=True),
    ]

    def __init__(self, first: Callable[[], GamesScreen], look: Theme, animation: bool) -> None:
        super().__init__(ansi_color=True)
        for theme in THEMES.values():
            self.register_theme(widget_theme(theme))
        # Not through `theme`, whose watcher would have the styles read a second time.
        self._look = look._replace(colourless=self.no_color)
        self.set_reactive(App.theme, widget_theme(look).name)
        self.stylesheet.set_variables(self.get_css_variables())
        self.animation = animation
        self.animation_level = "none"
        self.failure: Exception | None = None
        self.typed: asyncio.Queue[keyboard.Typed] = asyncio.Queue()
        self._first = first
        self._clicks = Clicks()

    @property
    def look(self) -> Theme:
        return self._look

    @look.setter
    def look(self, theme: Theme) -> None:
        self._look = theme._replace(colourless=self.no_color)
        self.theme = widget_theme(theme).name

    def play(self) -> int:
        """The exit status. An error is raised here, once the terminal is restored."""
        sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
        keyboard.mend_driver()
        status = self.run()
        if self.failure:
            raise self.failure
        return status or self.return_code or 0

    def get_default_screen(self) -> Screen[Any]:
        return self._first()

    def on_mount(self) -> None:
        self.run_worker(self._deliver_keys())
        if not self.is_headless and sys.platform != "win32":
            self._exit_on_signals()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            self.typed.put_nowait(event)
        elif not self._is_second_click(event):
            await super().on_event(event)

    def _is_second_click(self, event: events.Event) -> bool:
        if not isinstance(event, events.MouseDown | events.MouseUp) or event.is_forwarded:
            return False
        repeater: Widget | None = None
        if isinstance(self.screen, GamesScreen) and self.screen.repeats_clicks:
            with suppress(NoWidget):
                repeater = self.get_widget_at(*event.screen_offset)[0]
        return self._clicks.is_second(event, repeater)

    async def _deliver_keys(self) -> None:
        is_settled = False
        while True:
            event = await self.typed.get()
            if not is_settled:
                await keyboard.settled(self)
            screen = self.screen
            event = keyboard.as_shortcut(event, getattr(screen, "has_letter_keys", False))
            event = keyboard.as_text(event, getattr(screen, "takes_lines", False))
            is_taken = (
                isinstance(event, events.Key)
                and event.key not in _APP_KEYS
                and isinstance(screen, GamesScreen)
                and self.return_code is None
                and screen.take_key(keyboard.name_of(event))
            )
            if not is_taken and self.return_code is None and keyboard.has_place(event, self):
                await super().on_event(event)
            is_settled = is_taken and screen is self.screen
            self.typed.task_done()

    def action_interrupt(self) -> None:
        self.exit(EXIT_INTERRUPTED)

    def action_next_theme(self) -> None:
        self.look = next_theme(self.look)

    def action_suspend_process(self) -> None:
        """Stop the whole job, as a terminal does. With no shell to bring it back, nothing stops."""
        if sys.platform != "win32" and not self.is_headless:
            with self.suspend():
                handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
                os.killpg(os.getpgrp(), signal.SIGTSTP)
                signal.signal(signal.SIGTSTP, handler)

    def _handle_exception(self, error: Exception) -> None:
        """In place of Textual's traceback. It wraps what goes wrong in a worker."""
        self.failure = self.failure or getattr(error, "error", error)
        self.panic()

    def _exit_on_signals(self) -> None:
        loop = asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(number, self.exit, 128 + number)

        def hang_up(number: int, _frame: object) -> None:
            signal.alarm(_HANG_UP_SECONDS)
            with suppress(RuntimeError):  # The loop has already ended.
                loop.call_soon_threadsafe(self.exit, 128 + number)

        # Not through the loop, which may be the one that is stuck.
        signal.signal(signal.SIGHUP, hang_up)
