"""The page's Python, without a browser: the corners that a story in Chromium is too slow for."""

import json
from base64 import urlsafe_b64encode
from functools import cache
from pathlib import Path
from zlib import compress

import pytest

from games.site.build import OwnList, build_site
from games.store.database import Database, StorageError
from games.web.bridge import Bridge


@cache
def site(words="yak: hairy\nelk: tall"):
    return build_site(OwnList("week.txt", words, "auto"), for_class=True)


class Tab:
    def __init__(self, game="hangman", files=None, bookmark=None):
        self.game, self.files = game, files or site()
        self.bridge = Bridge(self.files["site.json"].decode(), "downloads")
        self.opened = self.ask("open", bookmark=bookmark)

    def ask(self, do, **request):
        text = json.dumps({"do": do, "game": self.game, "today": "2030-01-01", **request})
        while needed := (reply := json.loads(self.bridge.call(text))).get("needs"):
            Path("downloads", needed).parent.mkdir(parents=True, exist_ok=True)
            Path("downloads", needed).write_bytes(self.files[needed])
        return reply

    def change(self, **changes):
        self.ask("change", changes=changes)
        return self.ask("start")

    def keep(self, words, name, **more):
        return self.ask("keep", content=words, file="", chosen={}, name=name, editing="", **more)


def test_the_first_error_names_no_flag():
    reply = Tab().ask("change", changes={"teams": "Red"})
    assert reply["error"].startswith("Teams takes two to six names")
    tab = Tab("tictactoe")
    assert tab.ask("send", line="/what")["view"]["message"]["text"] == "There is no /what here."


def test_lives_changed_before_a_guess_keep_the_word():
    tab = Tab()
    clue = tab.change(clues=True)["view"]["board"]["clue"]
    view = tab.change(lives="9")["view"]
    assert (view["board"]["clue"], view["board"]["lives"]) == (clue, 9)
    assert Tab().opened["view"]["board"]["lives"] == 9


def test_going_back_after_a_change_of_lives_takes_no_result_off_the_score():
    tab = Tab()
    tab.keep("ox", "One")
    tab.ask("send", line="z")
    tab.change(lives="9")
    assert tab.ask("back")["view"]["board"]["lives"] == 5
    assert tab.change(lives="9")["kept"]
    assert not tab.ask("send", line="/solve ox")["kept"]
    assert tab.ask("back")["view"]["score"].startswith("won: 1")


@pytest.mark.parametrize(
    "late",
    [
        lambda tab: tab.ask("send", line="9"),
        lambda tab: tab.ask("next"),
        lambda tab: tab.ask("look"),
        lambda tab: Tab("tictactoe", bookmark=tab.opened["bookmark"]).opened,
    ],
    ids=["a move", "play again", "a look", "a reload"],
)
@pytest.mark.parametrize("again", [False, True])
def test_a_tab_that_was_left_behind_catches_up_and_costs_no_score(late, again):
    ahead, behind = Tab("tictactoe"), Tab("tictactoe")
    for square in "14253":
        view = ahead.ask("send", line=square)["view"]
    view = ahead.ask("next")["view"] if again else view
    for reply in (late(behind), Tab("tictactoe").opened, ahead.ask("look")):
        assert (reply["view"]["score"], reply["view"]["board"]) == (view["score"], view["board"])


def test_the_same_guess_in_two_tabs_costs_one_life_and_says_why():
    first, second = Tab(), Tab()
    first.ask("send", line="z")
    view = second.ask("send", line="z")["view"]
    assert view["board"]["lives"] == 5 and "another tab" in view["message"]["text"]
    assert second.ask("send", line="q")["view"]["board"]["lives"] == 4


def test_a_move_does_not_bring_back_a_player_removed_in_another_tab():
    tab = Tab()
    tab.change(player="Ann")
    Tab().ask("remove", name="Ann")
    tab.ask("send", line="z")
    assert tab.ask("players") == {"players": []}
    tab.change(player="Ben")
    assert "No player is called" in tab.ask("rename", old="Ann", new="Ben", merge=True)["error"]


def test_a_clue_that_was_shown_and_hidden_again_counts_as_help():
    tab = Tab()
    word = {"hairy": "yak", "tall": "elk"}[tab.change(clues=True)["view"]["board"]["clue"]]
    tab.change(clues=False)
    tab.ask("send", line=f"/solve {word}")
    assert ["Won", 0, 1] in tab.ask("report", label="Statistics")["parts"][0]["rows"]


def test_practice_that_has_run_out_opens_on_its_list():
    tab = Tab()
    tab.keep("ox", "One")
    for line in ("/solve no", "/solve ox"):
        tab.ask("send", line=line)
    assert tab.change(practice=True)["view"]["subtitle"].startswith("practice")
    tab.ask("send", line="/solve ox")
    assert Tab().opened["view"]["subtitle"].startswith("One, word 1 of 1")


def test_a_list_that_the_site_no_longer_has():
    Tab().ask("send", line="z")
    view = Tab(files=build_site()).opened["view"]
    assert view["subtitle"].startswith("simple.txt")
    assert view["notes"] == ["The list week.txt is no longer here."]


def test_a_name_in_use_is_replaced_only_after_asking():
    tab = Tab()
    tab.keep("oak", "../Trees")
    assert "already have" in tab.keep("elm\nash", "../Trees")["question"]
    tab.ask("send", line="z")
    replaced = tab.keep("elm\nash", "../Trees", replace=True)
    assert replaced["view"]["subtitle"].endswith("1 of 2") and not replaced["kept"]
    assert tab.keep("elm", " . ") == {"error": "Give the list a name."}


def test_players_merge_after_asking_and_stay_removed():
    tab = Tab()
    for name in ("Ann", "Anne"):
        bookmark = tab.change(player=name)["bookmark"]
    assert "already a player" in tab.ask("rename", old="Anne", new="ann")["question"]
    tab.ask("rename", old="Anne", new="ann", merge=True)
    assert tab.ask("players") == {"players": [["Ann", 0]]}
    assert tab.ask("remove", name="Ann")["bookmark"]["form"]["player"] == ""
    assert Tab(bookmark=bookmark).ask("players") == {"players": []}


def test_links():
    tab = Tab()

    def shared(key):
        return tab.ask("share", list=key, address="https://example.org/")

    def opened(link):
        return tab.ask("receive", code=link.partition("=")[2])["view"]["subtitle"]

    assert opened(shared("english.txt")["link"]).startswith("english.txt")
    tab.keep("oak", "week.txt")
    for _ in range(2):
        assert opened(shared("site/week.txt")["link"]) == "week 2, word 1 of 2"
    words = next(Path("downloads").glob("*/lists/english.txt")).read_text("utf-8").splitlines()
    tab.keep("\n".join(words[10::50]), "Long")
    assert not shared("own/Long")["qr"] and "For a QR code" in shared("own/Long")["notes"][-1]
    tab.keep("\n".join(words[10::10]), "Longer")
    assert "too long for a link" in shared("own/Longer")["error"]


@pytest.mark.parametrize("packed", [b"", b"\xff", compress(b"x\n" + b"a" * 2**21)], ids=len)
def test_a_link_that_holds_no_list(packed):
    assert "cut short" in Tab().ask("receive", code=urlsafe_b64encode(packed).decode())["error"]


def test_moves_that_cannot_be_saved_are_not_taken_for_another_tabs(monkeypatch):
    def refuse(self):
        raise StorageError("The store is full.")

    tab = Tab()
    monkeypatch.setattr(Database, "writing", refuse)
    assert [tab.ask("send", line=line)["view"]["board"]["lives"] for line in "zqx"] == [5, 4, 3]


def test_a_damaged_store_does_not_stop_play(home):
    home.mkdir()
    (home / "games.sqlite3").write_bytes(b"not a store" * 100)
    tab = Tab()
    assert "Playing on unsaved" in tab.opened["view"]["notes"][0]
    assert tab.ask("send", line="z")["view"]["board"]["lives"] == 5
