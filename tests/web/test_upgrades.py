"""What earlier releases left in a browser opens whole, and their pages outlive an upgrade.

Both fixtures are from a site exported with `-g animals.txt`, and are never made again.
games-v1-animals.json is the localStorage of the first release, ae83a59. games-v2.zip is from
96abf2f: its files in IndexedDB, a tab's sessionStorage, and the index.html that a browser may keep.
"""

import json
from functools import cache
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from games.site.build import OwnList, build_site
from games.site.export import export
from games.words.files import bundled

from ..tabs import Tab

HERE = Path(__file__).parent
VERSION_1 = json.loads((HERE / "games-v1-animals.json").read_text(encoding="utf-8"))
with ZipFile(HERE / "games-v2.zip") as archive:
    VERSION_2 = {name: archive.read(name) for name in archive.namelist()}
FILES = {f"/{name}": data for name, data in VERSION_2.items() if name.startswith("saved/")}
SESSION = json.loads(VERSION_2["sessionStorage.json"])
STORE_VERSION_2 = """([files, stamps, session]) => new Promise((resolve) => {
    Object.assign(sessionStorage, session);
    const opening = indexedDB.open("games.v2:/site/");
    opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("files");
        store.put(stamps, "");
        for (const path in files) store.put(Uint8Array.fromHex(files[path]), path);
    };
    opening.onsuccess = () => resolve(opening.result.close());
})"""

# What 96abf2f showed: the word, the misses, the lives and the score, or the moves and the score.
ON_THE_SITES_LIST = ("n___", "z", 8, "won: 2, lost: 1")
BETWEEN_ANN_AND_BOB = ("5 9", "Ann: 1, Bob: 0, drawn: 0")
# The choices that lead to a game, how it stood, its place in the list, and its word.
WORDS = [
    (
        {"game": "food.txt", "category": "Fruit"},
        ("p__________", "z", 5, "won: 1, lost: 0"),
        "word 2 of 20, 1 known",
        "pomegranate",
    ),
    ({"game": "own/Trees"}, ("o__", "z", 5, "won: 1, lost: 1"), "word 3 of 4, 1 known", "oak"),
    (
        {"game": "sports.txt", "teams": "Red,Blue"},
        ("s______", "z", 5, "Red: 11, Blue: 1"),
        "word 2 of 86",
        "stadium",
    ),
    (
        {"player": "Ann", "game": "countries.txt"},
        ("M_______", "z", 5, "won: 2, lost: 0, streak: 2"),
        "word 3 of 90, 2 known",
        "malaysia",
    ),
    (
        {"player": "Bob", "game": "science.txt"},
        ("e________", "z", 5, "won: 0, lost: 1"),
        "word 2 of 88",
        "evolution",
    ),
    (
        {"player": "Ann", "mode": "two-player", "second": "Bob"},
        ("_i_i", "z", 5, "Ann: 0, Bob: 1"),
        "two players",
        "kiwi",
    ),
]
BOARDS = [
    ({"size": "6x7", "connect": "5"}, ("18 25 19", "Player 1: 0, Player 2: 0, drawn: 0")),
    (
        {"size": "15x15", "connect": "5", "exact": True, "vs": "2"},
        ("h8 g8", "you: 0, computer: 0, drawn: 0"),
    ),
    ({"player": "Ann", "second": "Bob"}, BETWEEN_ANN_AND_BOB),
]
# How some rows of each player's statistics start.
STATISTICS = {
    ("hangman", ""): [
        ["Played", 6],
        ["Won", 4],
        ["Best streak", 2],
        ["Trees", 2, 1],
        ["animals.txt", 3, 2],
        ["food.txt", 1, 1],
        ["orca", 1],
        ["willow", 1],
    ],
    ("hangman", "Ann"): [["Played", 2], ["Current streak", 2], ["countries.txt", 2, 2]],
    ("hangman", "Bob"): [["own words (two-player)", 1, 1], ["science.txt", 1, 0], ["granite", 1]],
    ("tictactoe", "Ann"): [["two players, 3x3, 3 in a row", 1, 1, 0, 0]],
    ("tictactoe", "Bob"): [["two players, 3x3, 3 in a row", 1, 0, 0, 1]],
}


@cache
def site_with(name, offline=False):
    own = name and OwnList(name, bundled()[name].read_text(encoding="utf-8"), "auto")
    return build_site(own, offline, for_class=True)


def as_another_release(site):
    """The same site, with its code in a folder of another name."""
    code = json.loads(site["site.json"])["code"]
    other = f"{code[:-1]}0/"
    index = site["site.json"].replace(code.encode(), other.encode())
    return {name.replace(code, other): data for name, data in site.items()} | {"site.json": index}


def standing(reply):
    view, board = reply["view"], reply["view"]["board"]
    assert not view["notes"]
    if "moves" in board:
        return " ".join(board["moves"]), view["score"]
    word = "".join(slot["text"] or "_" for slot in board["slots"])
    return word, "".join(board["misses"]), board["lives"], view["score"]


def chosen(site, game, /, **choices):
    """From the usual settings, one menu at a time."""
    tab = Tab(game, site, {"form": {}, "edition": ""})
    return tab, tab.change(**choices)


@pytest.fixture(params=["animals.txt", None])
def site(request):
    return site_with(request.param)


@pytest.fixture
def version_2(home):
    for name, data in FILES.items():
        path = home / name.removeprefix("/saved/")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


@pytest.mark.parametrize("session", [SESSION, {}], ids=["the same tab", "a new tab"])
def test_the_games_that_were_in_view_open(version_2, session):
    for game, was in (("hangman", ON_THE_SITES_LIST), ("tictactoe", BETWEEN_ANN_AND_BOB)):
        bookmark = json.loads(session.get(f"games.v2:/site/:{game}", "null"))
        assert standing(Tab(game, site_with("animals.txt"), bookmark).opened) == was


def test_a_game_on_the_sites_list_waits_while_the_site_has_none(version_2):
    opened = Tab("hangman", site_with(None)).opened
    assert opened["view"]["notes"] == ["The list animals.txt is no longer here."]
    tab = Tab("hangman", site_with("animals.txt"))
    assert standing(tab.opened) == ON_THE_SITES_LIST
    assert tab.ask("send", line="/solve newt")["view"]["score"].startswith("won: 3, lost: 1")


@pytest.mark.parametrize(("choices", "was", "place", "word"), WORDS, ids=[w[-1] for w in WORDS])
def test_each_word_can_be_finished(version_2, site, choices, was, place, word):
    tab, found = chosen(site, "hangman", **choices)
    assert standing(found) == was
    assert place in found["view"]["subtitle"]
    assert tab.ask("send", line=f"/solve {word}")["view"]["board"]["won"]


def test_the_evil_game_goes_on(version_2, site):
    tab, found = chosen(site, "hangman", game="animals.txt", mode="evil")
    assert standing(found) == ("_______", "ea", 4, "won: 0, lost: 0")
    assert standing(tab.ask("send", line="q"))[:3] == ("_______", "eaq", 3)


@pytest.mark.parametrize(("choices", "was"), BOARDS)
def test_each_board_is_as_it_was_left(version_2, site, choices, was):
    assert standing(chosen(site, "tictactoe", **choices)[1]) == was


def test_the_players_their_statistics_and_the_own_list_are_there(version_2, site):
    for (game, player), starts in STATISTICS.items():
        tab, _ = chosen(site, game, player=player)
        rows = {row[0]: row for row in tab.statistics()}
        assert [rows[start[0]][: len(start)] for start in starts] == starts
    assert tab.players() == {"Ann": "3 games", "Bob": "3 games"}
    text = tab.ask("lists", list="own/Trees")["text"]
    assert "oak: acorns\nelm: tall\nbirch: white\nwillow: weeps" in text


@pytest.mark.parametrize(
    ("game", "was"),
    [
        ("hangman", ("K_____ ______", "z", 7, "won: 1, lost: 0")),
        ("tictactoe", ("5 9", "Player 1: 1, Player 2: 0, drawn: 0")),
    ],
)
def test_the_first_releases_games_open_though_the_bundled_list_has_changed(site, game, was):
    (slot,) = {key.split(":")[2] for key in VERSION_1}
    saves = {key.split(":")[3]: json.dumps(save) for key, save in VERSION_1.items()}
    tab = Tab(game, site, opens=False)
    assert tab.ask("carry", slot=slot, saves=saves, content=None)["done"]
    assert standing(tab.ask("open")) == was


def test_an_upgrade_keeps_the_former_release_until_the_next(tmp_path):
    def assert_holds(*sites):
        found = (path for path in folder.rglob("*") if path.is_file())
        names = {path.relative_to(folder).as_posix() for path in found}
        assert names == {".games-site.json"}.union(*sites)

    folder = tmp_path / "site"
    first = as_another_release(site_with("animals.txt"))
    export(first, folder)
    # As earlier releases wrote it.
    manifest = folder / ".games-site.json"
    manifest.write_text(json.dumps({"files": json.loads(manifest.read_text())["files"]}))
    for name in ("food.txt", "sports.txt"):
        export(site_with(name), folder)
        assert_holds(first, site_with(name))
    third = as_another_release(as_another_release(site_with(None)))
    export(third, folder)
    assert_holds(site_with("sports.txt"), third)


def test_a_visitor_plays_on_through_two_upgrades(visit, page, host):
    # The browser still has the former release's index.html, and runs today's code in it.
    site = site_with("animals.txt", offline=True)
    export(site | {"index.html": VERSION_2["index.html"]}, host.folder)
    host.exports += 1
    page.goto(f"{host.url}lists/NOTICE.txt")
    files = {path: data.hex() for path, data in FILES.items()}
    page.evaluate(STORE_VERSION_2, [files, json.loads(VERSION_2["stamps.json"]), SESSION])
    you = visit()
    you.sees(subtitle="word 4 of 90", score="won: 2, lost: 1", lives_text="8 lives")
    you.win("ewt")

    # The tab stays open, and then needs a file of its own release.
    export(as_another_release(site), host.folder)
    you.choose(game="food.txt")
    you.press("Start new game")
    you.sees(subtitle="food.txt")
    expect(page.locator("#failure")).to_be_hidden()


def test_a_page_whose_files_have_gone_moves_to_the_new_site(visit, page, host):
    def replace_the_site(request):
        host.faults.clear()
        host.export("yak")
        request.send_error(404)

    host.faults["first.js"] = replace_the_site
    visit().sees(subtitle="week.txt, word 1 of 1")
    expect(page.locator("#failure")).to_be_hidden()
