"""A room in which each has their own language. It runs in this process, to speak the pseudo one."""

import json
import runpy
from contextlib import AsyncExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from games.core.language import ENGLISH, load
from games.core.wording import tr
from games.host import pages, protocol, reports
from games.host.options import RoomOptions
from games.host.plans import Lesson
from games.host.saving import RoomDatabase
from games.host.server import RoomServer, room_for
from games.registry import game_named
from games.site.serving import listening
from games.store.database import Database
from games.terminal.machine import Computer
from games.words.files import DiskLibrary

from ..pseudo import PSEUDO, english_in, stretched
from .conftest import Room

SCRIPT = Path(__file__).parents[2] / "scripts" / "messages.py"
OWN = ("Ann", "Bob", "Cyd", "fig", "hen", "words.txt", "words", "Owls")
# The keys whose values are the same in every language.
DATA = {"type", "token", "game", "kind", "at", "asks", "reason", "name", "team", "team_names"}
DATA |= {"tone", "state", "line", "typing", "join_url", "qr", "language", "download", "list"}
DATA |= {"picture", "variant"}


def parted(value, key=""):
    """Each text in a message, with its key."""
    if isinstance(value, dict | list) and key not in DATA:
        for inner, each in value.items() if isinstance(value, dict) else ((key, v) for v in value):
            yield from parted(each, inner)
    elif isinstance(value, str | list):
        yield key, value


def english(*messages):
    return english_in(" ".join(text for key, text in parted([*messages]) if key not in DATA), *OWN)


def data(message):
    return [pair for pair in parted(message) if pair[0] in DATA]


class RoomHere(Room):
    def __init__(self, server, port, run, session):
        self.run, self.session, self.readers = run, session, []
        self.base, saved = f"http://127.0.0.1:{port}/", server.room.saved
        self.code, self.key, self.news = saved.code, saved.host_key, []
        self.url = server.join_url = self.base + self.code
        server.room.on_news = self.news.append


@pytest.fixture
def here(background, word_list, monkeypatch):
    run, session = background
    monkeypatch.setattr(protocol, "_codes", lambda: ["en", "qps"])
    monkeypatch.setattr(protocol, "load", {"en": ENGLISH, "qps": PSEUDO}.get)
    stack = AsyncExitStack()

    async def start(name, interface=None, **settings):
        game = game_named(name)
        words = {"game": word_list("fig", "hen")} if name == "hangman" else {}
        stack.callback((database := Database()).close)
        plan = game.plan_room(game.options.from_form(words), Computer(database, DiskLibrary()), 1)
        saved = Lesson(name, plan, RoomOptions(**settings), "4B").in_new_room(0, False)
        stack.callback((store := RoomDatabase(Database())).close)
        stack.callback((server := RoomServer(room_for(saved, store), interface)).close)
        port = await stack.enter_async_context(listening(server.app(), 0))
        server.room.open()
        return RoomHere(server, port, run, session)

    yield lambda *name, **more: run(start(*name, **more))
    run(stack.aclose())


def word_of(room, number):
    return room.desk(do="words")[1]["course"][number]["word"]


def test_each_in_a_race_has_their_own_language(here):
    room = here("hangman", lobby=True, minutes=5, teams="Red,Owls")
    wall, ann = room.host(interface="qps"), room.join("Ann", interface="qps-XX", typed=True)
    ann.look()
    # Her view is prepared by now, and is not for this window.
    twin = room.connect({"type": "join", "token": ann.token, "typed": True})
    bob = room.join("Bob", interface="../qps")
    wall.order("start")
    assert twin.look()["view"]["notes"][0] == "Your team is Red."
    assert data(twin.state) == data(ann.look()) and ann.state["team"] == "Red"
    assert english(bob.look()) and english(room.join("Cyd", interface=["qps"]).first)
    ann.play("z", "z", "12", f"/solve {word_of(room, 0)}", "/again", f"/solve {word_of(room, 1)}")
    bob.close()
    wall.order("extend", minutes=999)
    wall.order("pause", paused=True)
    wall.order("end")
    assert ann.look()["place"] == 1 and wall.look()["team_names"] == ["Red", "Owls"]
    wall.order("remove", guest="Ann")
    assert ann.ending()["reason"] == twin.ending()["reason"] == "removed"
    assert not english(*map(json.loads, ann.heard + wall.heard), PSEUDO.word(room.news))
    for wrong in ({"code": "x"}, {"name": "Bob"}, {"name": ""}, {"token": "x"}, {"version": 0}):
        hello = {"type": "join", "code": room.code, "name": "Ann", "interface": "qps"}
        assert not english(refusal := room.connect(hello | wrong).first) and refusal["reason"]


def test_a_duel_in_two_languages(here):
    room = here("tictactoe")
    ann, bob = room.join("Ann", interface="qps"), room.join("Bob")
    watchers = [room.join("Cyd", interface="qps"), room.host(interface="qps")]
    for guest, lines in ((ann, "/undo /hint 1 /undo"), (bob, "/no 4 /undo"), (ann, "2")):
        guest.play(*lines.split())
    assert bob.look()["view"]["message"]["text"] == "The move stands."
    for guest, line in ((bob, "5"), (ann, "3"), (ann, "/again")):
        guest.play(line)
    watchers[1].order("end")
    heard = [text for each in (ann, *watchers) if each.look() for text in each.heard]
    assert not english(*map(json.loads, heard))


def test_the_desk_and_the_reports(here):
    room = here("hangman", teams="Red,Blue")
    room.join("Ann").play("z", f"/solve {word_of(room, 0)}")
    shown = []
    for presses in (["next", "More"], ["players"], ["reports"]):
        for at, press in enumerate(presses):
            room.desk(at=at, press=press, interface="qps")
            shown.append(step := room.desk(at=1, interface="qps")[1]["step"])
            for control in step.pop("controls"):
                labels = [label for _, label in control["choices"]] * (control["name"] == "teams")
                shown.append([control["label"], control["help"], control["other"], *labels])
    [race] = step["links"]
    shown.append(report := room.desk(at=1, press=race["name"], interface="qps")[1]["step"])
    assert race["name"].startswith("Race 1, ") and "Ann,Red,1,1," in report["download"][1]
    shown += [room.desk(at=9, interface="qps")[1], PSEUDO.word(reports.NO_RACES)]
    assert not english(*shown)


@pytest.fixture
def pseudo_pages(monkeypatch):
    script, usual = runpy.run_path(str(SCRIPT)), pages.static_files
    paths = (SCRIPT.parents[1] / "games").glob("*/static/**/*.*")
    found = [
        each[0] for p in paths if p.suffix in (".js", ".html") for each in script["_on_page"](p)
    ]
    own = {
        "draw/languages.js": 'export const LANGUAGES = { en: "En", qps: "Qp" };',
        "draw/locales/qps.json": json.dumps({text: stretched(text) for text in found}),
    }
    own = {name: text.encode() for name, text in own.items()}
    monkeypatch.setattr(pages, "static_files", lambda *folder: usual(*folder) | own)
    monkeypatch.setattr(pages, "codes", lambda: ["en", "qps"])


SEEN = """() => {
  const all = [...document.querySelectorAll("body *")].filter((node) => node.checkVisibility());
  const spills = (node) => node.clientWidth > 1 && (node.scrollWidth > node.clientWidth + 1 ||
    (getComputedStyle(node).overflowY === "hidden" && node.scrollHeight > node.clientHeight + 2));
  const labels = all.flatMap((node) => [node.ariaLabel, node.title, node.alt, node.placeholder]);
  return [
    [document.title, document.body.innerText, ...labels].join(" "),
    [document.documentElement, ...all].filter((node) => node.innerText && spills(node))
      .map((node) => node.id || node.className || node.tagName),
  ];
}"""


def test_both_pages_in_long_words(pseudo_pages, here, visit):
    room = here("hangman", "qps", lobby=True, minutes=5, teams="Yellow,Green")

    def look(*shown):
        for page in shown:
            text, spilling = page.evaluate(SEEN)
            assert not english_in(text, *OWN, room.code) and not spilling

    wall = visit(f"{room.base}host#{room.key}", size=(1024, 768))
    ann, fetched = visit(room.url, "Ann", size=(320, 568)), []
    expect(ann.locator("#standing")).to_have_text("Team Yellow")
    ann.on("request", lambda request: fetched.append(request.url))
    ann.get_by_label("Language").select_option("qps")
    expect(ann.locator("#standing")).to_have_text(stretched("Team Yellow"))
    assert [url.split("/")[-1] for url in fetched if "/locales/" in url] == ["qps.json"]
    for name in ("Bob", "Cyd"):
        room.join(name).close()
    expect(ann.locator("#room-notes")).to_contain_text("Cyd")
    look(wall, ann)
    wall.locator("#start").click()
    expect(wall.locator("#progress")).to_be_visible()
    for letter in "z" + word_of(room, 0):
        ann.locator(f'#game button[value="{letter}" i]').click()
    expect(ann.locator("#playing")).to_have_attribute("data-asks", "again")
    wall.locator("#view").click()
    look(wall, ann)
    room.host().order("end")
    expect(wall.locator("#hardest")).to_be_visible()
    ann.locator("#another").click()
    look(wall, ann)


def test_a_terminal_guest_and_a_host_in_real_languages(host, word_list, games):
    room = host("hangman", "-g", word_list("fig"), "--interface", "de")
    assert 'data-interface="de"' in room.get("host")[1]
    played = games("join", room.url, "--player", "Ann", "--interface", "ru", typed="f|i|g")
    assert load("ru").word(tr("You have finished.")) in played.stdout
    assert load("de").word(tr("{name} joined (new).", name="Ann")) in room.kill()
    assert load("de").word(tr("Pupil")) in games("races", "1", "--interface", "de").stdout
    assert (
        games("races", "1", "--csv", "--interface", "de").stdout
        == games("races", "1", "--csv").stdout
    )
