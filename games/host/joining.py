"""A guest in a terminal: getting into a room, and the usual front ends on a match that is there."""

import time
from collections.abc import Callable
from threading import Event

from games.core.errors import GamesError
from games.core.names import name_key, parse_name
from games.core.wording import tr
from games.host.client import Address, Client
from games.host.protocol import AGAIN, OUT_OF_REACH
from games.store.database import Database
from games.store.preferences import recall, remember
from games.terminal.playable import INSTANT_SECONDS, Playable, Turn

_SEATS_REMEMBERED = 20


def enter(address: Address, typed: str, database: Database, asking: bool = False) -> "RemoteMatch":
    """The token is kept in this machine's saved data, so the same name takes the seat again."""
    name = parse_name(typed)
    seat = f"{address.socket} {address.code} {name_key(name)}"
    earlier = recall(database).get("seats", {}).get(seat, "")
    hello = {"code": address.code, "name": name, "earlier_token": earlier, "ask": asking}
    client = Client(address, hello)
    client.join()
    kept = [*recall(database).get("seats", {}).items()][-_SEATS_REMEMBERED:]
    remember(database, "seats", dict(kept) | {seat: client.welcome.token})
    return RemoteMatch(client)


class RemoteMatch(Playable):
    leaving = tr("leave; joining again under the same name brings you back")

    def __init__(self, client: Client) -> None:
        self.game, self._client = client.game, client
        self._news, self._settled = Event(), Event()
        self._was_cut_off = False

    @property
    def failure(self) -> GamesError | None:
        return self._client.failure

    def start(self, changed: Callable[[], object]) -> None:
        def on_change() -> None:
            self._news.set()
            if self._client.is_settled:
                self._settled.set()
            changed()

        self._client.on_change = on_change

    def catch_up(self, patience: float = 0) -> bool:
        return self._news.is_set()

    def now(self) -> Turn:
        self._news.clear()
        client = self._client
        is_settled, state, welcome = client.is_settled, client.state, client.welcome
        since = time.monotonic() - client.heard
        state = state._replace(view=state.view.later(since))
        turn = Turn(state.view, state.asks, state.moves, state.done, welcome.how_to_play, {})
        if trouble := str(client.failure or ("" if client.connected else OUT_OF_REACH)):
            self._was_cut_off = True
            view = state.view._replace(
                status=state.view.status._replace(text=trouble, tone="error")
            )
            return turn._replace(view=view, asks="", finished=bool(client.failure))
        return turn._replace(
            commands={} if state.finished else welcome.commands,
            notes=(*[tr("The host is back.")] * self._was_cut_off, *state.notes),
            busy=not is_settled,
            finished=state.finished,
        )

    def send(self, line: str) -> None:
        """It waits a moment for the answer, so that the next key meets the game as it then is.
        While the host is out of reach, only the first line is kept for it."""
        client, self._was_cut_off = self._client, False
        if not client.failure and (client.connected or client.is_settled):
            self._settled.clear()
            client.send(line)
            self._settled.wait(INSTANT_SECONDS)

    def next_round(self) -> None:
        self.send(AGAIN)

    def stop(self) -> str:
        self._client.leave()
        return self._client.state.view.score
