"""A guest's end of the socket, on a thread of its own. It comes back by itself when it is cut."""

import asyncio
import json
import re
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from threading import Event, Thread
from typing import Any, NamedTuple

import aiohttp

from games.app.game import AnyGame
from games.core.errors import GamesError, InvalidOption
from games.core.match import MAX_LINE_LENGTH
from games.core.plain import typed
from games.core.text import shorten
from games.core.view import Asks, View
from games.core.wording import tr
from games.host.protocol import MESSAGES_A_SECOND, VERSION, Refusal
from games.registry import game_named
from games.terminal.language import language

EXAMPLE_LINK = "192.168.1.5:8000/k7m2qx"
_LINK = re.compile(r"(?:(https?)://)?([^/#?\s]+(?:/[^#?\s]*)?)/([0-9a-z]+)/?", re.IGNORECASE)
_CONNECT_SECONDS = 10
_HEARTBEAT_SECONDS = 10
_RETRY_SECONDS = 0.5
# Long enough for a host to start their machine again.
_GIVE_UP_SECONDS = 600


class Address(NamedTuple):
    socket: str
    code: str

    @classmethod
    def parse(cls, link: str) -> "Address":
        if "/host#" in link:
            raise InvalidOption(
                tr("That is the host's own link. Guests use the one after 'Join:'.")
            )
        if not (parts := _LINK.fullmatch(link.strip())):
            raise InvalidOption(
                tr(
                    "'{link}' is no link to a room. One looks like {example}.",
                    link=shorten(link),
                    example=EXAMPLE_LINK,
                )
            )
        return cls(f"{(parts[1] or 'http').lower()}://{parts[2]}/socket", parts[3].lower())


class Welcome(NamedTuple):
    game: str
    token: str
    how_to_play: str
    commands: dict[str, str]


class GuestState(NamedTuple):
    name: str
    at: str
    moves: int
    asks: Asks
    finished: bool
    done: int
    view: View[Any]
    notes: tuple[str, ...]


def _no_way_in(address: str, status: int) -> str:
    """`status` is that of the answer that came in place of a socket, or 0 if none came."""
    if status in (0, 404):
        return tr(
            "No room answers at {address}. Check the link, that you are on the host's network, "
            "and that they started with --lan.",
            address=address,
        )
    if status in (502, 504):
        return tr(
            "A proxy answers at {address}, but cannot reach the room (HTTP {status}).",
            address=address,
            status=status,
        )
    if status == 503:
        return tr(
            "The room at {address} is full, or its proxy cannot reach it (HTTP 503).",
            address=address,
        )
    return tr(
        "The server at {address} refused the WebSocket (HTTP {status}). If it is a proxy, it "
        "must pass WebSockets on.",
        address=address,
        status=status,
    )


class Client:
    """Once `join` has returned, `on_change` is called on the client's thread after each change."""

    game: AnyGame
    welcome: Welcome
    state: GuestState
    # When that came.
    heard: float

    def __init__(self, address: Address, hello: dict[str, Any]) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.connected = False
        self.failure: GamesError | None = None
        self._address = address
        self._hello = hello
        self._has_joined = False
        self._answered = Event()
        self._loop = asyncio.new_event_loop()
        self._stirred = asyncio.Event()
        # The lines that are not confirmed yet, and the first as it was sent, if it has been.
        self._lines: deque[str] = deque()
        self._under_way: dict[str, str] | None = None
        # In a context of its own, or `on_change` would reach the menu that it was made in.
        self._task = self._loop.create_task(self._run(), context=Context())
        self._thread = Thread(target=self._loop.run_until_complete, args=[self._task], daemon=True)

    @property
    def is_settled(self) -> bool:
        """Whether `state` shows every line that has been sent."""
        return not self._lines

    def join(self) -> None:
        self._thread.start()
        while not self._answered.wait(0.2):  # In steps, or Windows would not heed Ctrl-C.
            pass
        if self.failure:
            raise self.failure

    def send(self, line: str) -> None:
        # One character too many is enough for the host to say so.
        self._lines.append(line[: MAX_LINE_LENGTH + 1])
        self._loop.call_soon_threadsafe(self._stirred.set)

    def leave(self) -> None:
        self.on_change = lambda: None
        self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join(1)

    async def _run(self) -> None:
        timeout = aiohttp.ClientTimeout(total=_CONNECT_SECONDS)
        with suppress(asyncio.CancelledError):
            async with aiohttp.ClientSession(timeout=timeout) as session:
                try:
                    await self._stay_connected(session)
                except GamesError as error:
                    self.failure = error
                except (ValueError, LookupError, TypeError):
                    self.failure = GamesError(tr("The host sent something that games cannot read."))
                self._answered.set()
                self.on_change()

    async def _stay_connected(self, session: aiohttp.ClientSession) -> None:
        lost = time.monotonic()
        while time.monotonic() < lost + _GIVE_UP_SECONDS:
            status = 0
            try:
                url = self._address.socket
                async with session.ws_connect(url, heartbeat=_HEARTBEAT_SECONDS) as socket:
                    await self._talk(socket)
            except aiohttp.ClientConnectorCertificateError as error:
                raise GamesError(
                    tr("This machine does not trust {server}'s certificate.", server=error.host)
                ) from None
            except aiohttp.WSServerHandshakeError as error:
                status = error.status
            except (aiohttp.ClientError, OSError, TimeoutError):
                pass
            if not self._has_joined:
                raise GamesError(_no_way_in(self._address.socket.removesuffix("socket"), status))
            if self.connected:
                self.connected, lost = False, time.monotonic()
                self.on_change()
            await asyncio.sleep(_RETRY_SECONDS)
        raise GamesError(tr("The host has been out of reach for ten minutes."))

    async def _talk(self, socket: aiohttp.ClientWebSocketResponse[Any]) -> None:
        # A script has no more lines for another race.
        own = {"type": "join", "version": VERSION, "typed": True, "stays": sys.stdin.isatty()}
        await socket.send_json(own | {"interface": language().code} | self._hello)
        sender, done = asyncio.create_task(self._send_lines(socket)), 0
        try:
            async for received in socket:
                if received.type is not aiohttp.WSMsgType.TEXT:
                    return
                message = json.loads(received.data)
                if message["type"] == "refused":
                    raise Refusal(
                        message["reason"], str(message["text"]), str(message.get("name", ""))
                    )
                if message["type"] == "welcome":
                    self.welcome = typed(Welcome, message)
                    self.game = game_named(self.welcome.game)
                    self._hello = {"token": self.welcome.token}
                elif message["type"] == "state":
                    self.state, self.heard = self._state(message), time.monotonic()
                    if self.state.done > done:
                        done, self._under_way = self.state.done, None
                        self._lines.popleft()
                    self.connected = self._has_joined = True
                    self._answered.set()
                    self._stirred.set()
                    self.on_change()
        finally:
            sender.cancel()

    async def _send_lines(self, socket: aiohttp.ClientWebSocketResponse[Any]) -> None:
        """One at a time, each naming the position after the last. A resent one names its own."""
        sent = None
        with suppress(ConnectionError):
            while await self._stirred.wait():
                self._stirred.clear()
                if self.connected and self._lines and (sent is None or sent is not self._under_way):
                    fresh = {"type": "line", "line": self._lines[0], "at": self.state.at}
                    sent = self._under_way = self._under_way or fresh
                    await socket.send_json(sent)
                    await asyncio.sleep(1.2 / MESSAGES_A_SECOND)

    def _state(self, message: dict[str, Any]) -> GuestState:
        shown = message["view"]
        view = typed(View, shown)._replace(board=typed(self.game.board, shown["board"]))
        facts = {
            name: message[name] for name in ("name", "at", "moves", "asks", "finished", "done")
        }
        return GuestState(**facts, view=view, notes=typed(tuple[str, ...], shown["notes"]))
