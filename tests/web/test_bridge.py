"""The page's Python, without a browser: the corners that a story in Chromium is too slow for."""

from base64 import urlsafe_b64encode
from pathlib import Path
from zlib import compress

import pytest

from games.site.build import build_site
from games.store.database import Database, StorageError

from ..tabs import Tab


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


def control(reply, name):
    return next(each["value"] for each in reply["controls"] if each["name"] == name)


@pytest.mark.parametrize("teams", ["", "Red,Blue"])
def test_lives_change_in_mid_word_and_keep_the_word_and_the_score(teams):
    tab = Tab()
    tab.keep("ox", "One")
    tab.change(teams=teams)
    other = Tab()
    before = [tab.ask("send", line=letter)["view"] for letter in "ozq"][-1]
    assert "would end this game" in tab.change(lives="2")["error"]
    assert control(tab.ask("look"), "lives") == "6"
    for reply in (tab.ask("change", changes={"lives": "9"}), other.ask("look"), Tab().opened):
        view = reply["view"]
        assert (view["board"]["slots"], view["score"]) == (
            before["board"]["slots"],
            before["score"],
        )
        assert (view["board"]["lives"], control(reply, "lives"), reply["waiting"]) == (7, "9", "")


def test_a_game_that_is_gone_back_to_shows_its_own_lives():
    tab = Tab()
    tab.ask("send", line="z")
    tab.change(game="food.txt", lives="9")
    reply = tab.change(game="site/week.txt")
    assert (reply["view"]["board"]["lives"], control(reply, "lives")) == (5, "6")


def test_each_player_has_their_own_choices():
    tab = Tab()
    tab.change(player="Ann", lives="1", game="food.txt")
    while not tab.ask("send", line="/solve " + "z" * 9)["view"]["over"]:
        pass
    tab.change(practice=True)
    new = tab.change(player="Bo")
    assert [control(new, n) for n in ("game", "practice", "lives")] == ["site/week.txt", False, "6"]
    back = tab.change(player="Ann")
    assert [control(back, n) for n in ("game", "practice", "lives")] == ["food.txt", True, "1"]


def test_a_pupil_who_came_by_a_link_keeps_its_list_under_their_name():
    tab = Tab()
    link = tab.ask("share", list="food.txt", address="")["link"]
    tab.ask("receive", code=link.partition("=")[2])
    assert control(tab.change(player="Ann"), "game") == "food.txt"


@pytest.mark.parametrize("old", ["Ann", "Bo"])
def test_a_rename_keeps_the_score_between_two(old):
    tab = Tab("tictactoe")
    tab.change(player="Ann", second="Bo")
    for square in "14253":
        tab.ask("send", line=square)
    score = "Ann: 1, Bo: 0, drawn: 0".replace(old, "Cy")
    assert tab.follow("Players", f"o {old}", "Rename", "Cy")["view"]["score"] == score
    assert Tab("tictactoe").opened["view"]["score"] == score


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
    Tab().follow("Players", "o Ann", "Remove", "Remove")
    tab.ask("send", line="z")
    assert tab.players() == {}
    tab.change(player="Ben")
    asked = tab.follow("Players", "o Ben", "Rename")["step"]
    Tab().follow("Players", "o Ben", "Remove", "Remove")
    assert "No player is called" in tab.ask("step", at=asked["at"], text="Ann")["error"]


def test_a_clue_that_was_shown_and_hidden_again_counts_as_help():
    tab = Tab()
    word = {"hairy": "yak", "tall": "elk"}[tab.change(clues=True)["view"]["board"]["clue"]]
    tab.change(clues=False)
    tab.ask("send", line=f"/solve {word}")
    assert ["Won", 0, 1] in tab.statistics()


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
    assert (
        "already a player" in tab.follow("Players", "o Anne", "Rename", "ann")["step"]["report"][0]
    )
    tab.follow("Players", "o Anne", "Rename", "ann", "Merge")
    assert tab.players() == {"Ann": "0 games"}
    assert tab.follow("Players", "o Ann", "Remove", "Remove")["bookmark"]["form"]["player"] == ""
    assert Tab(bookmark=bookmark).players() == {}


def test_links():
    tab = Tab()

    def shared(key):
        return tab.ask("share", list=key, address="https://example.org/")

    def opened(link):
        return tab.ask("receive", code=link.partition("=")[2])["view"]["subtitle"]

    assert opened(shared("english.txt")["link"]).startswith("english.txt")
    tab.keep("oak", "week.txt")
    assert opened(shared("site/week.txt")["link"]) == "week.txt, word 1 of 2"
    assert control(tab.ask("look"), "game") == "site/week.txt"
    words = next(Path("downloads").glob("*/lists/english.txt")).read_text("utf-8").splitlines()
    tab.keep("\n".join(words[10::50]), "Long")
    assert not shared("own/Long")["qr"] and "For a QR code" in shared("own/Long")["notes"][-1]
    tab.keep("\n".join(words[10::10]), "Longer")
    assert "too long for a link" in shared("own/Longer")["error"]


@pytest.mark.parametrize("replace, kept", [(True, ["ash"]), (False, ["oak", "ash"])])
def test_a_list_that_is_shared_again_replaces_only_if_asked(replace, kept):
    tab = Tab()
    tab.keep("ash", "Trees")
    code = tab.ask("share", list="own/Trees", address="")["link"].partition("=")[2]
    tab.keep("oak", "Trees", replace=True)
    assert "in its place?" in tab.ask("receive", code=code)["question"]
    tab.ask("receive", code=code + ").", replace=replace)
    assert "question" not in tab.ask("receive", code=code)
    assert [path.read_text().split()[-1] for path in tab.bridge._browser.library.own()] == kept


@pytest.mark.parametrize("packed", [b"", b"\xff", compress(b"x\n" + b"a" * 2**21)], ids=len)
def test_a_link_that_holds_no_list(packed):
    cause = "limit of 1,024 kB" if len(packed) > 1 else "cut short"
    assert cause in Tab().ask("receive", code=urlsafe_b64encode(packed).decode())["error"]


def test_moves_that_cannot_be_saved_are_not_taken_for_another_tabs(monkeypatch):
    def refuse(self):
        raise StorageError("The store is full.")

    tab = Tab()
    with monkeypatch.context() as full:
        full.setattr(Database, "writing", refuse)
        views = [tab.ask("send", line=line)["view"] for line in "zqx"]
    assert [view["board"]["lives"] for view in views] == [5, 4, 3] and views[-1]["notes"]
    assert not tab.ask("look")["view"]["notes"]
    assert tab.ask("send", line="w")["view"]["board"] == Tab().opened["view"]["board"]


def test_a_damaged_store_does_not_stop_play(home):
    home.mkdir()
    (home / "games.sqlite3").write_bytes(b"not a store" * 100)
    tab = Tab()
    assert "Playing on unsaved" in tab.opened["view"]["notes"][0]
    assert tab.ask("send", line="z")["view"]["board"]["lives"] == 5


@pytest.mark.parametrize("names", [{}, {"player": "Ann"}, {"player": "Ann", "second": "Bo"}])
def test_two_people_take_turns_to_start(names):
    first, second = names.get("player", "Player 1"), names.get("second", "Player 2")
    Tab("tictactoe").change(**names)
    for starter in (first, second, first):
        tab = Tab("tictactoe")
        assert tab.opened["view"]["status"]["text"] == f"X to move: {starter}'s turn."
        views = [tab.ask("send", line=square)["view"] for square in "14253"]
        assert views[-1]["status"]["text"] == f"X wins! Well played, {starter}."
        tab.ask("next")
    view = tab.ask("send", line="/resign")["view"]
    assert view["status"]["text"] == f"O wins! Well played, {first}."
    assert view["score"].startswith(f"{first}: 3, {second}: 1, drawn: 0")
    # Without names the columns are X's wins, draws and O's wins.
    assert tab.statistics()[0][1:5] == [4, 3, 0, 1]


def test_playing_on_from_a_review_keeps_the_sides():
    tab = Tab("tictactoe")
    for line in ("/resign", "/restart", "5", "/resign", "/review", "/play"):
        view = tab.ask("send", line=line)["view"]
    assert view["status"]["text"] == "O to move: Player 1's turn."


def test_only_the_first_try_at_the_daily_word_is_shared():
    tab = Tab()
    tab.keep("ox", "One")
    tab.change(daily=True)
    first = [tab.ask("send", line=letter) for letter in "zox"][-1]["view"]["epilogue"][-1]
    tab.change(min_length="2")
    for reply in (tab.ask("send", line="/solve ox"), Tab().opened):
        assert reply["view"]["epilogue"][-2:] == ["Only your first try is shared.", first]
    tab.change(player="Ann", game="own/One", daily=True)
    assert "6/6 lives" in tab.ask("send", line="/solve ox")["view"]["epilogue"][-1]


@pytest.mark.parametrize("game, choices", [("tictactoe", {}), ("hangman", {"mode": "two-player"})])
def test_a_choice_that_moves_the_second_player_says_so(game, choices):
    tab = Tab(game)
    tab.change(player="Ann", **choices, second="Bo")
    assert tab.change(player="Bo")["view"]["notes"] == ["Bo and Ann have changed seats."]
    assert "Ann has left the second seat" in tab.change(player="")["view"]["notes"][0]
    assert not tab.change(player="Bo")["view"]["notes"]
