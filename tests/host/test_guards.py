"""Who is kept out, and that the room goes on. Every test aims at a server that it started."""

import asyncio
import json
from contextlib import closing
from socket import create_connection
from urllib.parse import urlsplit

import aiohttp
import pytest

from games.host import room as room_module
from games.host.allowance import Gate
from games.host.connection import Connection
from games.host.protocol import Refusal
from games.host.saving import RoomDatabase
from games.host.server import room_for
from games.store.database import Database
from games.store.rooms import SavedRoom


def test_nobody_gets_in_without_the_code_a_token_or_the_key(race):
    ann = race.join("Ann")
    for hello, reason in (
        ({"type": "join", "code": "wrong1", "name": "Bo"}, "code"),
        ({"type": "join", "code": "", "name": "Bo", "earlier_token": ann.token}, "code"),
        ({"type": "join", "code": race.code, "name": " ANN"}, "name"),
        ({"type": "join", "code": race.code, "name": "Ann", "earlier_token": ann.token}, "name"),
        ({"type": "join", "code": race.code, "name": "\x1b[2J"}, "name"),
        ({"type": "join", "code": race.code, "name": "\ud800x"}, "name"),
        ({"type": "join", "token": ""}, "token"),
        ({"type": "join", "token": race.key}, "token"),
        ({"type": "host", "key": ann.token}, "key"),
        ({"type": "host", "key": race.code + "é\ud800"}, "key"),
        ({"type": "join", "code": race.code, "name": "Bo", "version": 2}, "version"),
    ):
        refused = race.connect(hello)
        assert refused.first["reason"] == reason and refused.receive()["type"] == "closed"
    ann.close()
    assert race.join("ann").first["reason"] == "name"
    page = race.host()
    assert len(page.state["guests"]) == 1
    assert not any(secret in text for text in page.heard for secret in (race.key, ann.token))


def test_a_guest_cannot_act_as_host(race):
    ann = race.join("Ann")
    ann.raw(json.dumps({"type": "end", "key": ""}))
    assert ann.ending()["reason"] == "malformed" and not race.host().state["ended"]


def test_guessing_codes_is_slowed_for_one_address_and_for_all():
    now = [0.0]
    gate = Gate(lambda: now[0])

    def tries(address):
        count = 0
        with pytest.raises(Refusal):
            while not gate.lets_in(address, is_right=False):
                count += 1
        return count

    assert all(gate.lets_in("school", is_right=True) for _ in range(2000))
    assert tries("school") == 100 and gate.lets_in("home", is_right=True)
    with pytest.raises(Refusal):
        gate.lets_in("school", is_right=True)
    now[0] += 3
    assert tries("school") == 3
    assert sum(tries(str(number)) for number in range(50)) == 412


def test_the_page_and_the_socket_share_the_gate_and_a_guest_with_a_token_passes(race):
    ann = race.join("Ann")
    statuses = set()
    while 429 not in statuses:
        statuses.add(race.get("wrong1")[0])
    while (
        reason := race.connect({"type": "join", "code": "x", "name": "Bo"}).first["reason"]
    ) == "code":
        pass
    assert (statuses, reason) == ({404, 429}, "wait") and race.rejoin(ann).state["asks"] == "move"


def test_only_the_rooms_own_page_opens_the_socket(race):
    for origin in ("http://other.example", "null", f"{race.base[:-1]}.other.example", ""):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            race.connect(headers={"Origin": origin})
    hello = {"type": "host", "key": race.key, "base": "https://school.example/play/"}
    proxied = {"Origin": "https://school.example", "X-Forwarded-Host": "school.example"}
    assert race.connect(hello, origin=race.base[:-1]).first["type"] == "welcome"
    join_url = race.connect(hello, headers=proxied).first["join_url"]
    assert join_url == f"https://school.example/play/{race.code}"


def test_only_the_pages_own_files_are_served(race):
    assert [race.get(path)[0] for path in ("", race.code.upper(), f"{race.code}/")] == [200] * 3
    escapes = ["static/../server.py", "static/%2e%2e/server.py", "static/draw/../../../words.txt"]
    for path in ("words.txt", "static/", "static/python.json", "lists/simple.txt", *escapes):
        assert race.get(path)[0] == 404, path


def test_a_bad_message_ends_only_that_connection(race):
    ann = race.join("Ann")
    ann.play("w")
    for data, reason in (
        ("{", "malformed"),
        ("[" * 4000, "malformed"),
        ("[]", "malformed"),
        (b"\xff", "malformed"),
        ('{"type": "line", "line": 5, "at": ""}', "malformed"),
        ('{"type": "dance"}', "malformed"),
        ("é" * 3000, "size"),
    ):
        for socket in (race.connect(), race.rejoin(ann)):
            socket.raw(data)
            assert socket.ending()["reason"] == reason, data[:20]
    huge = race.rejoin(ann)
    huge.raw("x" * 70_000)
    assert huge.ending()["type"] == "closed"
    assert "longer than 200" in ann.play("x" * 300)["message"]["text"]
    assert ann.play("\ud800", "\x00")["board"]["lives"] == 6


def test_a_fifth_window_closes_the_first(race):
    first = race.join("Ann")
    others = [race.rejoin(first) for _ in range(4)]
    assert first.ending()["reason"] == "replaced"
    others[0].play("w")
    others[3].until(lambda state: state["view"]["board"]["slots"][0]["text"] == "w")


class StuckSocket:
    """It has endless messages to give, and takes one only when it is let."""

    def __init__(self):
        self.taken, self.free = [], asyncio.Event()

    async def __aiter__(self):
        while True:
            yield aiohttp.WSMessage(aiohttp.WSMsgType.TEXT, '{"type": "ping"}', None)

    async def send_str(self, text):
        self.taken.append(json.loads(text))
        await self.free.wait()


def test_a_flood_is_refused():
    async def flood():
        return [message async for message in Connection(StuckSocket()).messages()]

    with pytest.raises(Refusal, match="20 messages a second"):
        asyncio.run(flood())


def test_a_guest_who_does_not_read_holds_nobody_up_and_is_then_sent_only_the_latest():
    async def neglect():
        link = Connection(socket := StuckSocket())
        for link.done in range(1000):
            link.refresh()
            await asyncio.sleep(0)
        socket.free.set()
        for _ in range(5):
            await asyncio.sleep(0)
        return [message["done"] for message in socket.taken]

    assert asyncio.run(neglect()) == [0, 999]


def test_a_full_room_says_so(monkeypatch):
    async def crowd():
        with closing(Database()) as writer, closing(RoomDatabase(writer)) as database:
            room = room_for(SavedRoom("tictactoe", {}, [], "code", "key", 0, False), database)
            room.open()
            for name in "ABCD":
                room.admit(name)

    monkeypatch.setattr(room_module, "MAX_GUESTS", 3)
    with pytest.raises(Refusal, match="holds 3 guests"):
        asyncio.run(crowd())


def test_what_is_not_http_puts_no_traceback_in_the_hosts_terminal(race):
    address = urlsplit(race.url)
    for data in (
        b"\x16\x03\x01\x02\x00\x01",
        b"GET / HTTP/1.1\r\nno colon\r\n\r\n",
        b"GET /" * 9000,
    ):
        with create_connection((address.hostname, address.port), timeout=60) as connection:
            connection.sendall(data)
            assert b" 400 " in connection.recv(100)
    assert race.get("socket")[0] == 400 and race.join("Ann").token
    assert "Error" not in race.kill()
