"""A real `games host` on loopback, and guests who speak its messages."""

import asyncio
import io
import json
import subprocess
from threading import Thread

import aiohttp
import pytest
from yarl import URL

PATIENCE = 60


class Socket:
    """One connection. `heard` is every message that it has been sent, as text."""

    def __init__(self, room, hello, **options):
        self._run, self.heard, self._sent, self.state = room.run, [], 0, {}
        self._socket = self._run(room.session.ws_connect(f"{room.base}socket", **options))
        # Reading all the time answers the host's heartbeat, as a browser does.
        self._inbox = asyncio.Queue()
        room.readers.append(self._run(self._start_reading()))
        if hello is not None:
            self.raw(json.dumps({"version": 1, **hello}))
            self.first = self.receive()
            self.token = self.first.get("token")
            if self.first["type"] == "welcome":
                self.until(lambda state: True)

    async def _start_reading(self):
        async def read():
            async for received in self._socket:
                self._inbox.put_nowait(received)
            self._inbox.put_nowait(None)

        return asyncio.create_task(read())

    def raw(self, data):
        self._run(
            (self._socket.send_str if isinstance(data, str) else self._socket.send_bytes)(data)
        )

    def receive(self):
        received = self._run(self._inbox.get())
        if received is None or received.type is not aiohttp.WSMsgType.TEXT:
            return {"type": "closed", "code": self._socket.close_code}
        self.heard.append(received.data)
        if "done" in (message := json.loads(received.data)):
            self.state = message
        return message

    def until(self, wanted):
        while not (self.state and wanted(self.state)):
            assert self.receive()["type"] != "closed", self.heard[-1:]
        return self.state

    def ending(self):
        """The refusal that closes this connection."""
        while (message := self.receive())["type"] not in ("refused", "closed"):
            pass
        return message

    def order(self, type, **fields):
        self.raw(json.dumps({"type": type, **fields}))
        self._sent += 1
        return self.until(lambda state: state["done"] == self._sent)

    def look(self):
        return self.order("ping")

    def play(self, *lines):
        """The view after these lines, each sent for the position as it then stands."""
        for line in lines:
            self.order("line", line=line, at=self.look()["at"])
            self._run(asyncio.sleep(0.1 if self._sent > 40 else 0))  # Within the limit on rate.
        return self.state["view"]

    def close(self):
        self._run(self._socket.close())


class Room:
    def __init__(self, command, arguments, run, session):
        self.run, self.session, self.readers = run, session, []
        self.process = subprocess.Popen(
            [command, "host", *arguments, "--no-open"],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.url = self.said("Join: ").split()[1]
        self.notes = "".join(self._skipped)
        self.host_url = self.said("Host: ").split()[1]
        base, self.code = self.url.rsplit("/", 1)
        self.base, self.key = f"{base}/", self.host_url.partition("#")[2]

    def said(self, start):
        lines = self._skipped = []
        for line in self.process.stdout:
            if line.startswith(start):
                return line.strip()
            lines.append(line)
        raise AssertionError(f"no {start!r} in {lines}")

    def connect(self, hello=None, **options):
        return Socket(self, hello, **options)

    def join(self, name, **more):
        return self.connect({"type": "join", "code": self.code, "name": name, **more})

    def rejoin(self, guest):
        return self.connect({"type": "join", "token": guest.token})

    def host(self, **more):
        return self.connect({"type": "host", "key": self.key, **more})

    def get(self, path):
        async def fetch():
            async with self.session.get(URL(self.base + path, encoded=True)) as response:
                return response.status, await response.text()

        return self.run(fetch())

    def desk(self, upload=None, key=None, **request):
        """What the host's own view is told: the status, and the answer."""

        async def post():
            text = json.dumps({"do": "step", **request})
            async with self.session.post(
                f"{self.base}desk",
                data=text if upload is None else io.BytesIO(upload),
                params={} if upload is None else {"request": text},
                headers={"Authorization": f"Bearer {self.key if key is None else key}"},
            ) as response:
                return response.status, await response.json()

        return self.run(post())

    def kill(self):
        """What it wrote since it was last read."""
        self.process.kill()
        rest = "" if self.process.stdout.closed else self.process.communicate()[0]
        assert "Traceback" not in rest, rest
        return rest


@pytest.fixture
def background():
    """A way to run work on an event loop, and a client's session there."""
    loop = asyncio.new_event_loop()

    def run(work):
        async def in_time():
            async with asyncio.timeout(PATIENCE):
                return await work

        # In a thread, since Playwright keeps a loop of its own running in this one.
        return asyncio.run_coroutine_threadsafe(in_time(), loop).result()

    async def new_session():
        return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))

    Thread(target=loop.run_forever, daemon=True).start()
    yield run, (session := run(new_session()))
    run(session.close())
    loop.call_soon_threadsafe(loop.stop)


@pytest.fixture
def host(command, background):
    """Start `games host` with these arguments, on any free port."""
    started, (run, session) = [], background

    def start(*arguments):
        fresh = [] if "--resume" in arguments else ["--port", "0", "--seed", "1"]
        started.append(Room(command, [*arguments, *fresh], run, session))
        return started[-1]

    yield start
    for room in started:
        room.process.kill()
    for room in started:
        room.kill()


@pytest.fixture
def race(host, word_list):
    """With the seed, the words come as walrus, ibex, quokka."""
    return host("hangman", "-g", word_list("walrus: has tusks", "quokka", "ibex: a goat"))


@pytest.fixture
def visit(browser):
    """Open a link on a device of its own, and give a name if there is one."""
    contexts, errors = [], []

    def open_link(url, name=None, size=(360, 640), **device):
        viewport = {"width": size[0], "height": size[1]}
        contexts.append(browser.new_context(reduced_motion="reduce", viewport=viewport, **device))
        contexts[-1].set_default_timeout(60_000)
        contexts[-1].on("weberror", lambda error: errors.append(error.error))
        page = contexts[-1].new_page()
        page.goto(url)
        if name:
            page.get_by_label("Your name").fill(name)
            page.get_by_role("button", name="Join", exact=True).click()
        return page

    yield open_link
    for context in contexts:
        context.close()
    assert not errors
