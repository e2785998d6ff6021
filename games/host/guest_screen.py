"""A guest in full screen: the usual play screen, on a match that is on another machine."""

import sys
from collections.abc import Callable
from threading import Event

import typer

from games.host.client import Client
from games.host.protocol import AGAIN, NO, OUT_OF_REACH, YES
from games.terminal.fullscreen.run import game_app
from games.terminal.pane import Shortcut
from games.terminal.playable import INSTANT_SECONDS, Moment, Playable
from games.terminal.presenters import Drawn
from games.terminal.themes import Theme

_CONSENT = (Shortcut(("n", "N"), "n", "refuse", NO), Shortcut(("y", "Y"), "y", "allow", YES))


class RemoteMatch(Playable):
    def __init__(self, client: Client) -> None:
        self._client = client
        self._news = Event()
        self._settled = Event()

    def start(self, changed: Callable[[], object]) -> None:
        def on_change() -> None:
            self._news.set()
            if self._client.is_settled:
                self._settled.set()
            changed()

        self._client.on_change = on_change

    def catch_up(self, patient: bool) -> bool:
        return self._news.is_set()

    def now(self) -> Moment:
        self._news.clear()
        client, state = self._client, self._client.state
        trouble = str(client.failure or ("" if client.connected else OUT_OF_REACH))
        view = state.view
        if trouble:
            view = view._replace(status=view.status._replace(text=trouble, tone="error"))
        return Moment(
            view,
            state.moves,
            client.welcome.how_to_play,
            state.notes,
            commands=() if state.finished else client.welcome.commands,
            answers=_CONSENT if state.asks == "consent" else (),
            may_replay=state.asks == "again",
        )

    def send(self, line: str) -> None:
        """It waits a moment for the answer, so that the next key meets the game as it then is."""
        if self._client.connected and not self._client.failure:
            self._settled.clear()
            self._client.send(line)
            self._settled.wait(INSTANT_SECONDS)

    def next_round(self) -> None:
        self.send(AGAIN)

    def stop(self) -> None:
        self._client.on_change = lambda: None


def play_full_screen(client: Client, theme: Theme) -> None:
    app = game_app(client.game, RemoteMatch(client), theme, animation=True)
    status = app.play()
    if sys.stdout.isatty():
        Drawn(client.game, app.look).position(client.state.view, [*client.state.notes])
    raise client.failure or typer.Exit(status)
