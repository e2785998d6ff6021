"""`games host` on loopback: a move, a start and a ping beside bare ones, and what a kill loses."""

import asyncio
import io
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from random import Random
from statistics import median
from typing import Any

import aiohttp
import psutil
from timing import GAMES, scratch, verdict

from games.host.protocol import MAX_UPLOAD_MB
from games.host.reports import report_of
from games.store.database import Database

SECONDS = 60
KILLS = 100
ECHO = """
import asyncio
from aiohttp import web

sockets = []

async def echo(request):
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    sockets.append(socket)
    async for message in socket:
        for each in sockets[:-1] if message.data[0] == "!" else [socket]:
            await each.send_str(message.data.lstrip("!"))
    return socket

async def main():
    app = web.Application()
    app.router.add_get("/socket", echo)
    await (runner := web.AppRunner(app, access_log=None)).setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    print(*[f"- http://127.0.0.1:{runner.addresses[0][1]}/-#-"] * 2, sep="\\n", flush=True)
    await asyncio.Event().wait()

asyncio.run(main())
"""
RACE = [GAMES, "host", "hangman", "-g", "english.txt", "--port", "0", "--no-open"]
LESSON = [*RACE, "--lobby", "--minutes", "60", "--teams", "Red,Blue", "--class", "4B"]


class Server:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        assert process.stdout
        self.process = psutil.Process(process.pid)
        join, host = (process.stdout.readline().split()[1] for _ in range(2))
        self.url = join
        base, self.code = join.rsplit("/", 1)
        self.socket, self.key = f"{base}/socket", host.partition("#")[2]

    def processor_time(self) -> float:
        return sum(self.process.cpu_times()[:2])


@contextmanager
def serving(command: Sequence[str]) -> Iterator[Server]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Server(process)
        finally:
            process.kill()


class Guest:
    """It makes a real move each time: a letter that it has not tried, or the next word."""

    def __init__(self, number: int) -> None:
        self.hello: dict[str, Any] = {"name": f"Guest {number}"}
        self.rng = Random(number)
        self.state: dict[str, Any] = {}
        self.confirmed = 0

    async def join(self, session: aiohttp.ClientSession, server: Server) -> None:
        self.socket = await session.ws_connect(server.socket)
        await self.socket.send_json(
            {"type": "join", "version": 1, "code": server.code} | self.hello
        )
        self.hello = {"token": (await self.socket.receive_json())["token"]}
        self.state = await self.socket.receive_json()

    async def order(self, kind: str) -> float:
        """The seconds until it is confirmed."""
        done, began = self.state["done"], time.perf_counter()
        await self.socket.send_json({"type": kind})
        while self.state.get("done", done) == done:
            self.state = await self.socket.receive_json()
        return time.perf_counter() - began

    async def move(self) -> None:
        before = self.state
        free = [key["letter"] for key in before["view"]["board"]["keys"] if key["state"] == "free"]
        line = "/again" if before["asks"] == "again" else self.rng.choice(free)
        await self.socket.send_json({"type": "line", "line": line, "at": before["at"]})
        while self.state["done"] == before["done"]:
            self.state = await self.socket.receive_json()
        self.confirmed += self.state["at"] != before["at"]


class Host(Guest):
    async def join(self, session: aiohttp.ClientSession, server: Server) -> None:
        self.socket = await session.ws_connect(server.socket)
        await self.socket.send_json({"type": "host", "version": 1, "key": server.key})
        await self.socket.receive_json()
        self.state = await self.socket.receive_json()


class Echoed(Guest):
    async def join(self, session: aiohttp.ClientSession, server: Server) -> None:
        self.socket = await session.ws_connect(server.socket)

    async def move(self) -> None:
        await self.socket.send_json({"type": "line", "line": "e", "at": "1.1"})
        self.confirmed += bool(await self.socket.receive_json())


def new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


def compare(what: str, own: float, against: str, baseline: float, target: float) -> None:
    ratio = own / baseline
    print(
        f"{what}: {own * 1e3:.3f} ms, against {against} at {baseline * 1e3:.3f} ms: {ratio:.2f}x"
        f" (at most {target}: {verdict(ratio <= target)})"
    )


async def under_load(server: Server, guests: Sequence[Guest]) -> tuple[float, int]:
    """The server's processor time for a move, and the moves that were not confirmed."""

    async def play(guest: Guest, began: float) -> None:
        offset = guest.rng.random()
        for second in range(SECONDS):
            await asyncio.sleep(began + second + offset - time.monotonic())
            await guest.move()

    async def watch() -> None:
        async with session.ws_connect(server.socket) as page:
            await page.send_json({"type": "host", "version": 1, "key": server.key})
            async for _ in page:
                pass

    async with new_session() as session:
        for guest in guests:
            await guest.join(session, server)
        projector, before = asyncio.create_task(watch()), server.processor_time()
        await asyncio.gather(*(play(guest, time.monotonic()) for guest in guests))
        spent, moves = server.processor_time() - before, SECONDS * len(guests)
        projector.cancel()
    return spent / moves, moves - sum(guest.confirmed for guest in guests)


def position(state: dict[str, Any]) -> tuple[int, int]:
    """How far a guest has come: the word, and the letters tried on it."""
    view = state["view"]
    finished = sum(int(part.split(": ")[1]) for part in view["score"].split(", ")[:2])
    return finished - view["over"], sum(key["state"] != "free" for key in view["board"]["keys"])


class Kills:
    """A lesson of many races, whose host is killed at any moment of it."""

    def __init__(self) -> None:
        self.rng, self.guests, self.host = Random(1), [*map(Guest, range(20))], Host(0)
        self.lost = 0
        # For each race, how far each guest was confirmed to have come.
        self.reached: dict[int, dict[str, tuple[int, int]]] = {}
        self.moments = dict.fromkeys(("lobby", "race", "change"), 0)

    async def play(self, guest: Guest, race: int) -> None:
        while guest.state["asks"]:
            await guest.move()
            if guest.state["view"]["board"]["slots"]:
                self.reached[race][guest.state["name"]] = position(guest.state)

    async def until_killed(self, server: Server, moment: str) -> None:
        host, known = self.host, self.host.state
        async with new_session() as session:
            for each in (host, *self.guests):
                await each.join(session, server)
            race = host.state["id"]
            self.lost += bool(known) and (race, host.state["started"]) < (
                known["id"],
                known["started"],
            )
            for guest in self.guests:
                self.lost += host.state["started"] and position(guest.state) < self.reached.get(
                    race, {}
                ).get(guest.state["name"], (0, 0))
            if moment == "lobby" and host.state["started"]:
                await host.order("next")
            elif moment != "lobby" and not host.state["started"]:
                await host.order("start")
                for guest in self.guests:
                    await guest.order("ping")
            self.moments[moment] += 1
            delay = self.rng.uniform(0, 0.02 if moment == "lobby" else 0.3)
            asyncio.get_running_loop().call_later(delay, server.process.kill)
            if host.state["started"]:
                self.reached.setdefault(race, {})
            work = [self.play(guest, race) for guest in self.guests if moment != "lobby"]
            work += (
                [host.order("start" if moment == "lobby" else "next")] if moment != "race" else []
            )
            await asyncio.gather(*work, asyncio.sleep(delay + 0.01), return_exceptions=True)

    def reports_short(self) -> int:
        """A report that is gone raises an error."""
        short = 0
        with closing(Database()) as database:
            for race, reached in self.reached.items():
                pupils = report_of(database, race)["players"]
                short += len(pupils) != len(self.guests)
                for pupil in pupils:
                    ended = sum(each["result"] in ("won", "lost") for each in pupil["words"])
                    short += ended < reached.get(pupil["name"], (0, 0))[0]
        return short


async def first_words(server: Server, state: str = "") -> tuple[float, str]:
    """The usual time until 500 guests have their first word, or the bare server's `state`."""
    guests, times = [(Echoed if state else Guest)(number) for number in range(500)], []
    host = Echoed(0) if state else Host(0)

    async def first_word(guest: Guest) -> str:
        while '"asks":"move"' not in (text := await guest.socket.receive_str()):
            pass
        return text

    async with new_session() as session:
        for each in (*guests, host):
            await each.join(session, server)
        for _ in range(7):
            waiting = asyncio.gather(*map(first_word, guests))
            await asyncio.sleep(1.5)
            began = time.perf_counter()
            await (host.socket.send_str(f"!{state}") if state else host.order("start"))
            text, *_ = await waiting
            times.append(time.perf_counter() - began)
            if not state:
                await host.order("next")
    return median(times), text


async def pings(server: Server) -> None:
    """While 50 guests play: as usual, with the store locked, and during uploads past the limit."""

    async def play(guest: Guest) -> None:
        while True:
            await asyncio.sleep(guest.rng.uniform(0.5, 1.5))
            await guest.move()

    async def ping() -> list[float]:
        return [await asyncio.sleep(0.06) or await idle.order("ping") for _ in range(120)]

    async def upload() -> None:
        body, key = bytes(MAX_UPLOAD_MB * 2**21), {"Authorization": f"Bearer {server.key}"}
        while True:
            began, url = time.perf_counter(), server.socket.replace("socket", "desk")
            async with session.post(url, data=io.BytesIO(body), headers=key) as answer:
                refusals.append(time.perf_counter() - began if answer.status == 413 else 99)
            await asyncio.sleep(0.5)

    idle, *guests = map(Guest, range(51))
    refusals: list[float] = []
    async with new_session() as session:
        for guest in (idle, *guests):
            await guest.join(session, server)
        playing = asyncio.gather(*map(play, guests))
        usual = await ping()
        with closing(sqlite3.connect(Database().path, isolation_level=None)) as other:
            other.execute("BEGIN EXCLUSIVE")
            locked = await ping()
        uploading = asyncio.create_task(upload())
        beside = await ping()
        for task in (playing, uploading):
            task.cancel()
        await asyncio.gather(playing, uploading, return_exceptions=True)
    for what, times in (("with the store locked", locked), ("during large uploads", beside)):
        compare(f"a ping {what}", median(times), "its usual time", median(usual), 2)
        print(f"  the slowest: {max(times) * 1e3:.1f} ms, and usually {max(usual) * 1e3:.1f} ms")
    print(f"the slowest refusal of an upload: {max(refusals) * 1e3:.0f} ms")


def start() -> None:
    with scratch(), serving(LESSON) as server:
        own, state = asyncio.run(first_words(server))
    with serving([sys.executable, "-c", ECHO]) as server:
        bare, _ = asyncio.run(first_words(server, state))
    compare("the start for 500", own, "a bare broadcast", bare, 12)


def stalls() -> None:
    with scratch(), serving(RACE) as server:
        asyncio.run(pings(server))


def speed() -> None:
    with scratch(), serving([sys.executable, "-c", ECHO]) as server:
        echo, _ = asyncio.run(under_load(server, [Echoed(number) for number in range(500)]))
    costs = {}
    for count in (50, 500):
        with scratch(), serving(RACE) as server:
            guests = [Guest(number) for number in range(count)]
            costs[count], lost = asyncio.run(under_load(server, guests))
            megabytes = server.process.memory_info().rss / 1e6
        print(
            f"{count} guests: {costs[count] * 1e6:.0f} µs a move, {lost} lost ({verdict(not lost)})"
        )
    print(f"memory with 500: {megabytes:.0f} MB (under 200: {verdict(megabytes < 200)})")
    for name, baseline, target in (("a bare echo", echo, 12), ("50 guests", costs[50], 1.5)):
        compare("a move among 500", costs[500], name, baseline, target)


def kills() -> None:
    lesson, again = Kills(), [GAMES, "host", "--resume", "--no-open"]
    with scratch():
        for number in range(KILLS):
            with serving(again if number else LESSON) as server:
                asyncio.run(lesson.until_killed(server, [*lesson.moments][number % 3]))
        lost = lesson.lost + lesson.reports_short()
    moves = sum(guest.confirmed for guest in lesson.guests)
    print(
        f"{KILLS} kills {lesson.moments} amid {moves:,} confirmed moves and {len(lesson.reached)}"
        f" races lost {lost} ({verdict(not lost)})"
    )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (speed, start, stalls, kills)}
    for name in sys.argv[1:] or parts:
        parts[name]()
