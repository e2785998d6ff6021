"""The room behind its one socket address: who gets in, and who is told of each change."""

import asyncio
import json
import re
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from secrets import compare_digest
from typing import Any

from aiohttp import web

from games.core.errors import GamesError
from games.core.wording import tr
from games.host import messages
from games.host.allowance import Gate
from games.host.connection import Connection
from games.host.desk import Desk, Situation
from games.host.duel import Duel
from games.host.pages import PAGE_HEADERS, page_files
from games.host.plans import Lesson, rules_of
from games.host.protocol import (
    CODE_LENGTH,
    MAX_GUESTS,
    MAX_MESSAGE_BYTES,
    MAX_UPLOAD_MB,
    VERSION,
    Refusal,
    field,
    language_of,
)
from games.host.race import Race
from games.host.room import Guest, Room
from games.host.saving import RoomDatabase
from games.site.serving import file_handler
from games.store.database import SAVING_AGAIN
from games.store.rooms import SavedRoom
from games.web import qr

MAX_CONNECTIONS = 2 * MAX_GUESTS
_CONNECTIONS_FOR_ONE = 4
_GREETING_SECONDS = 10
# A guest who has not answered for one and a half times this long is away.
_HEARTBEAT_SECONDS = 10
# The standings are redrawn, and absences told, at most this often. A reload is then not noticed.
_HOST_SECONDS = 0.25
_AWAY_SECONDS = 1.0
_DIRECT = re.compile(r"http://(127\.0\.0\.1|localhost)(:\d+)?/")
_LONGEST_BASE = 500

_NOT_THE_HOST = tr("This is not the host's link. Open the one in the terminal.")
_NO_GREETING = tr("A connection begins with a join message.")
_TOO_LARGE = tr("A list that is opened or pasted here has at most {size} MB.", size=MAX_UPLOAD_MB)

Incoming = AsyncIterator[dict[str, Any]]


def room_for(saved: SavedRoom, database: RoomDatabase) -> Room:
    return (Race if saved.course else Duel)(saved, rules_of(saved), database)


class RoomServer:
    def __init__(self, room: Room, interface: str | None = None) -> None:
        self.room, self._database = room, room.database
        self._desk, self._desk_thread = Desk(), ThreadPoolExecutor(1)
        self.join_url = ""
        self._gate = Gate()
        self._open_connections = 0
        self._connections: defaultdict[Guest, list[Connection]] = defaultdict(list)
        self._hosts: list[Connection] = []
        self._away: list[Guest] = []
        self._due: set[Callable[[], None]] = set()
        self._files = page_files(interface)
        room.on_change, room.database.on_warning = self._tell, self._tell_of_saving

    def close(self) -> None:
        self.room.close()
        self._desk_thread.submit(self._desk.close)
        self._desk_thread.shutdown(wait=False)

    def app(self) -> web.Application:
        app = web.Application(client_max_size=MAX_UPLOAD_MB * 2**20 + 1)
        app.router.add_post("/desk", self._at_the_desk)
        app.router.add_get("/socket", self._socket)
        app.router.add_get("/static/{name:.*}", file_handler(self._files))
        app.router.add_get("/host", self._host_page)
        app.router.add_get("/{code:[0-9A-Za-z]*}", self._guest_page)
        app.router.add_get("/{code:[0-9A-Za-z]+}/", self._without_slash)
        return app

    async def _host_page(self, request: web.Request) -> web.Response:
        return web.Response(body=self._files["host.html"], headers=PAGE_HEADERS)

    async def _guest_page(self, request: web.Request) -> web.Response:
        """The same page whatever the status: it says what is wrong, or lets a guest back in."""
        code = request.match_info["code"]
        try:
            is_known = not code or (len(code) == CODE_LENGTH and self._is_code(request, code))
            status = 200 if is_known else 404
        except Refusal:
            status = 429
        return web.Response(status=status, body=self._files["guest.html"], headers=PAGE_HEADERS)

    async def _without_slash(self, request: web.Request) -> web.Response:
        # English: a header's name.
        return web.Response(status=302, headers={"Location": f"../{request.match_info['code']}"})

    async def _at_the_desk(self, request: web.Request) -> web.Response:
        """The request is JSON in the body or, if the body is a file, in the query. The query
        may name the language too, for a refusal that comes before the body is read."""
        language = language_of(request.query)

        def refusal(text: str, status: int = 200) -> web.Response:
            return web.json_response({"error": language.word(text)}, status=status)

        key = request.headers.get("Authorization", "").removeprefix("Bearer ")  # English
        if not _same(key, self.room.saved.host_key):
            return refusal(_NOT_THE_HOST, 403)
        if (request.content_length or 0) > MAX_UPLOAD_MB * 2**20:
            return refusal(_TOO_LARGE, 413)
        body = await request.read()
        try:
            asked = json.loads(request.query.get("request") or body)
            language = language_of({**request.query, **asked})
            if asked["do"] == "words":
                return web.json_response({"course": self.room.saved.course})
            answer = await self._ask_desk(self._desk.answer, asked, body)
            if isinstance(answer, Lesson):
                self._begin(answer)
                await self._database.saved()
                answer = {"step": {"kind": "back", "pages": 1}, "notes": answer.plan.notes}
            return web.json_response(language.word(answer))
        except GamesError as error:
            return refusal(str(error))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return refusal(tr("That request cannot be read."), 400)

    async def _ask_desk(self, question: Callable[..., Any], *arguments: object) -> Any:
        await self._database.saved()
        room = self.room
        hardest = [row["word"] for row in room.hardest()] if isinstance(room, Race) else []
        now = Situation(room.saved, hardest, room.has_been_played)
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._desk_thread, question, now, *arguments)

    def _begin(self, lesson: Lesson) -> None:
        """The next race or board, on the same code. One write stores it and ends the last."""
        earlier = self.room
        if isinstance(earlier, Duel) and earlier.is_in_mid_game:
            raise Refusal("locked", tr("A game is under way. Let it finish, or end it first."))
        room = room_for(lesson.after(earlier.saved), self._database)
        room.on_change, room.on_news = self._tell, earlier.on_news
        earlier.close()
        guests = [*earlier.guests.values()]
        if lesson.has_new_guests:
            self._dismiss(guests, tr("Your lesson is over. A new one has begun on this code."))
            guests = []
        self.room = room
        room.follow(earlier, guests)
        if messages.welcome(room) != messages.welcome(earlier):
            for guest in guests:
                for connection in self._connections.get(guest, ()):
                    connection.welcome = messages.welcome(room, token=guest.token)
        self._tell(guests)
        self._database.after_saving(self._tell_hosts)
        self._soon(self._tell_who_is_away, _AWAY_SECONDS)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if not _is_own_page(request):
            # English, like the next: no language has been named, and no page shows it.
            raise web.HTTPForbidden(text="Only this room's own page may open its socket.")
        if self._open_connections >= MAX_CONNECTIONS:
            raise web.HTTPServiceUnavailable(
                text=f"This room has {MAX_CONNECTIONS:,} connections open."  # English
            )
        # Past the stated size a message is refused in words, and past this one it is not read.
        socket = web.WebSocketResponse(
            heartbeat=_HEARTBEAT_SECONDS, compress=False, max_msg_size=16 * MAX_MESSAGE_BYTES
        )
        await socket.prepare(request)
        connection = Connection(socket)
        self._open_connections += 1
        try:
            await self._converse(request, connection)
        except Refusal as refusal:
            connection.forget()
            await connection.refuse(refusal)
        finally:
            self._open_connections -= 1
            connection.forget()
        return socket

    async def _converse(self, request: web.Request, connection: Connection) -> None:
        incoming = connection.messages()
        try:
            hello = await asyncio.wait_for(anext(incoming, None), _GREETING_SECONDS)
        except TimeoutError:
            raise Refusal("malformed", _NO_GREETING) from None
        if hello is None:
            return
        connection.language = language_of(hello)
        if field(hello, "version", int) != VERSION:
            raise Refusal(
                "version",
                tr("This host speaks version {number}. Reload, or update games.", number=VERSION),
            )
        if field(hello, "type", str) == "join":
            await self._serve_guest(self._guest_for(request, hello), connection, hello, incoming)
        elif hello["type"] != "host":
            raise Refusal("malformed", _NO_GREETING)
        elif _same(field(hello, "key", str), self.room.saved.host_key):
            await self._serve_host(connection, hello, incoming)
        else:
            raise Refusal("key", _NOT_THE_HOST)

    def _guest_for(self, request: web.Request, hello: dict[str, Any]) -> Guest:
        if "token" in hello:
            if guest := self.room.guests.get(field(hello, "token", str)):
                return guest
            raise Refusal("token", tr("You are not in this room any more."))
        if not self._is_code(request, field(hello, "code", str)):
            raise Refusal("code", tr("There is no room with that code. Check it and try again."))
        # Two people may share one account on one machine, so this takes no seat that is in use.
        earlier = self.room.guests.get(str(hello.get("earlier_token")))
        if earlier and not earlier.present:
            return earlier
        attempt = field(hello, "attempt", str) if "attempt" in hello else ""
        return self.room.admit(field(hello, "name", str), attempt, hello.get("ask") is True)

    def _is_code(self, request: web.Request, code: str) -> bool:
        return self._gate.lets_in(request.remote or "", _same(code.lower(), self.room.saved.code))

    async def _serve_guest(
        self, guest: Guest, connection: Connection, hello: dict[str, Any], incoming: Incoming
    ) -> None:
        typed, stays = hello.get("typed") is True, hello.get("stays")
        await self._database.saved()
        await connection.send(messages.welcome(self.room, token=guest.token))
        if guest.token not in self.room.guests:
            return
        connections = self._connections[guest]
        connections.append(connection)
        for oldest in connections[:-_CONNECTIONS_FOR_ONE]:
            oldest.dismiss(Refusal("replaced", tr("You have this game open in other windows.")))
        connection.state = lambda: messages.state(
            self.room, guest, self._away, typed, stays, connection.language
        )
        self._note_presence(guest)
        connection.refresh()
        try:
            async for message in incoming:
                if field(message, "type", str) == "line":
                    self.room.send(guest, field(message, "line", str), field(message, "at", str))
                    await self._database.saved()
                    self._refresh([guest])
                elif message["type"] != "ping":
                    raise Refusal("malformed", tr("A guest sends only line and ping messages."))
                connection.done += 1
                connection.refresh()
        finally:
            connections.remove(connection)
            self._note_presence(guest)

    async def _serve_host(
        self, connection: Connection, hello: dict[str, Any], incoming: Incoming
    ) -> None:
        url = self._join_url_from(hello.get("base"))
        await connection.send(messages.welcome(self.room, join_url=url, qr=qr.as_svg(url)))
        connection.state = lambda: connection.language.word(messages.overview(self.room))
        self._hosts.append(connection)
        connection.refresh()
        try:
            async for message in incoming:
                try:
                    if field(message, "type", str) != "ping":
                        await self._obey(message)
                        await self._database.saved()
                except GamesError as refusal:
                    await connection.send({"type": "problem", "text": str(refusal)})
                connection.done += 1
                self._tell_hosts()
        finally:
            self._hosts.remove(connection)

    async def _obey(self, message: dict[str, Any]) -> None:
        room = self.room
        waiting = [guest for guest in room.guests.values() if guest.waiting]
        match message["type"]:
            case "lock":
                room.lock(field(message, "locked", bool))
            case "start":
                room.start()
            case "pause":
                room.pause(field(message, "paused", bool))
            case "extend":
                room.extend(field(message, "minutes", int))
            case "advance":
                room.advance(field(message, "from", int))
            case "end":
                if not room.saved.ended:
                    room.end()
            case "next":
                self._begin(await self._ask_desk(self._desk.same_again))
            case "admit":
                room.let_in([self._named(message)] if "guest" in message else waiting)
            case "turn_away":
                self._remove(waiting, tr("The host has not let you in."))
            case "remove":
                why = tr("The host has removed you from the room.")
                self._remove([self._named(message)], why, message.get("drop") is True)
            case "rename":
                room.rename(self._named(message), field(message, "name", str))
            case "team":
                room.move(self._named(message), field(message, "team", str))
            case _:
                raise Refusal("malformed", tr("The host's page sends no such message."))
        self._soon(self._tell_who_is_away, _AWAY_SECONDS)

    def _named(self, message: dict[str, Any]) -> Guest:
        if not (guest := self.room.named(field(message, "guest", str))):
            raise Refusal("name", tr("That guest is not in the room any more."))
        return guest

    def _remove(self, guests: list[Guest], why: str, drop: bool = False) -> None:
        self._dismiss(guests, why)
        for guest in guests:
            self.room.remove(guest, drop)

    def _dismiss(self, guests: list[Guest], why: str) -> None:
        for guest in guests:
            for connection in self._connections.pop(guest, ()):
                connection.dismiss(Refusal("removed", why))

    def _join_url_from(self, base: object) -> str:
        """Behind a proxy, guests need the address at which the host's own page was opened."""
        is_own = not isinstance(base, str) or len(base) > _LONGEST_BASE or _DIRECT.fullmatch(base)
        return self.join_url if is_own else f"{base}{self.room.saved.code}"

    def _note_presence(self, guest: Guest) -> None:
        guest.present = bool(self._connections.get(guest))
        self._soon(self._tell_hosts, _HOST_SECONDS)
        self._soon(self._tell_who_is_away, _AWAY_SECONDS)

    def _tell(self, guests: Iterable[Guest]) -> None:
        self._database.after_saving(partial(self._refresh, [*guests]))

    def _tell_of_saving(self) -> None:
        self.room.on_news(self._database.warning or SAVING_AGAIN)
        self._refresh(self.room.guests.values())

    def _refresh(self, guests: Iterable[Guest]) -> None:
        for guest in guests:
            for connection in self._connections.get(guest, ()):
                connection.refresh()
        self._soon(self._tell_hosts, _HOST_SECONDS)

    def _tell_hosts(self) -> None:
        for connection in self._hosts:
            connection.refresh()

    def _tell_who_is_away(self) -> None:
        away = [each for each in self.room.players if not each.present]
        if (away := away[: messages.AWAY_NAMED + 1]) != self._away:
            self._away = away
            self._tell(self.room.guests.values())

    def _soon(self, action: Callable[[], None], seconds: float) -> None:
        """Once, however often it is asked for meanwhile."""

        def act() -> None:
            self._due.remove(action)
            action()

        if action not in self._due:
            self._due.add(action)
            asyncio.get_running_loop().call_later(seconds, act)


def _same(given: str, secret: str) -> bool:
    return compare_digest(given.encode(errors="replace"), secret.encode())


def _is_own_page(request: web.Request) -> bool:
    """A browser always says which site's page is asking, and lets no page change these headers."""
    if (origin := request.headers.get("Origin")) is None:  # English
        return True
    own = (request.host, request.headers.get("X-Forwarded-Host", "").partition(",")[0])
    return origin.lower().partition("://")[2] in (host.strip().lower() for host in own if host)
