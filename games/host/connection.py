"""One open socket. It is sent only the latest state, so a slow reader costs no time or memory."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Any

from aiohttp import WSMsgType, web

from games.core.language import ENGLISH
from games.core.wording import trn
from games.host import messages
from games.host.allowance import Allowance
from games.host.protocol import MESSAGE_BURST, MESSAGES_A_SECOND, Refusal, parse

_CLOSING_SECONDS = 2
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Connection:
    def __init__(self, socket: web.WebSocketResponse) -> None:
        self._socket = socket
        # The messages dealt with since the greeting. Each state says how many, which confirms them.
        self.done = 0
        self.language = ENGLISH
        # It gives the state in that language, since a view may have been worded beforehand.
        self.state: Callable[[], dict[str, Any]] = dict
        # A welcome that is to go before the next state.
        self.welcome: dict[str, Any] | None = None
        self._stale = False
        self._task: asyncio.Task[None] | None = None
        self._dismissal: asyncio.Task[None] | None = None

    async def messages(self) -> AsyncIterator[dict[str, Any]]:
        allowance = Allowance(MESSAGE_BURST, MESSAGES_A_SECOND)
        async for received in self._socket:
            if received.type is WSMsgType.ERROR or self._dismissal:
                return
            if not allowance.take():
                raise Refusal(
                    "rate",
                    trn(
                        "Send at most {count} message a second.",
                        "Send at most {count} messages a second.",
                        MESSAGES_A_SECOND,
                    ),
                )
            yield parse(received.data)

    async def send(self, message: dict[str, Any]) -> None:
        await self._write(self.language.word(message))

    def refresh(self) -> None:
        self._stale = True
        if self._task is None:
            self._task = asyncio.create_task(self._catch_up())

    async def refuse(self, refusal: Refusal) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSING_SECONDS):
                await self.send(messages.refused(refusal))
                await self._socket.close()

    def dismiss(self, refusal: Refusal) -> None:
        """Refuse from outside, without waiting for a socket that may be stuck."""
        self._dismissal = self._dismissal or asyncio.create_task(self.refuse(refusal))

    def forget(self) -> None:
        if self._task:
            self._task.cancel()

    async def _write(self, worded: dict[str, Any]) -> None:
        with suppress(ConnectionError):
            await self._socket.send_str(_encode(worded))

    async def _catch_up(self) -> None:
        try:
            while self._stale and not self._dismissal:
                self._stale = False
                if welcome := self.welcome:
                    self.welcome = None
                    await self.send(welcome)
                await self._write(self.state() | {"done": self.done})
        finally:
            self._task = None
