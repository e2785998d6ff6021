import csv
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from games.store.database import FILE_NAME


def word(view):
    return "".join(slot["text"] or "_" for slot in view["board"]["slots"])


def rows(page, *fields):
    return [tuple(guest[field] for field in fields) for guest in page.look()["guests"]]


def test_a_race_from_the_first_guest_to_the_class_report(race, games):
    games("hangman", "-g", "words.txt", "--player", "Bo")
    ann, page = race.join("Ann"), race.host()
    assert word(ann.play("w", "/again", "s")) == "w____s"
    ann.play("/solve walrus", "/again", "/solve ibecks", "/solve ibex", "/again")
    bo = race.join("BO")
    assert word(bo.play("a")) == "_a____" and bo.state["name"] == "Bo"
    assert rows(page, "name", "new", "won", "place") == [("Ann", True, 2, 1), ("Bo", False, 0, 2)]
    assert race.said("Ann") == "Ann joined (new)." and race.said("Bo") == "Bo joined (returning)."
    assert "You found 3 of 3" in ann.play("/solve quokka", "/again")["notes"][0]
    assert ann.state["finished"] and not ann.state["asks"]

    assert [row["word"] for row in page.order("end")["hardest"]] == ["ibex"]
    assert (
        "You found 0 of 3." in bo.play("w")["status"]["text"] and word(bo.state["view"]) == "_a____"
    )
    assert "place 1 of 2" in ann.look()["view"]["status"]["text"]
    assert race.join("Cy").first["text"] == "This game has ended."
    report = games("progress", "-g", "words.txt", "--csv").stdout.lstrip("\ufeff")
    assert list(csv.reader(report.splitlines()))[3] == ["ibex", "practise", "new", "Ann: ibecks"]


def test_no_word_reaches_anybody_before_its_time(host, word_list):
    room = host("hangman", "-g", word_list("walrus quokka ibex"))  # Its note quotes the words.
    ann, bo, page = room.join("Ann"), room.join("Bo"), room.host()
    ann.play("/hint", "/solve wombat", "/again", "/undo", "z")
    assert "walrus" in str(bo.play("/solve walrus"))
    ann.look(), page.look()
    files = [room.get(path)[1] for path in (room.code, "host", "static/guest.js")]
    for text in (*ann.heard, *page.heard, *files):
        assert not any(secret in text for secret in ("walrus", "quokka", "ibex"))
    assert "_____" in word(ann.state["view"]).replace("w", "_")
    assert not any("quokka" in text or "ibex" in text for text in bo.heard)


def test_a_move_sent_twice_counts_once(race):
    ann = race.join("Ann")
    ann.play("/hint")
    at = ann.state["at"]
    for _ in range(2):
        ann.order("line", line="/hint", at=at)
    again = race.rejoin(ann).order("line", line="/hint", at=at)
    assert again["view"]["board"]["lives"] == 5


def test_the_others_see_who_is_away(race):
    ann, bo, page = race.join("Ann"), race.join("Bo"), race.host()
    bo.play("w")
    bo.close()
    ann.until(lambda state: state["view"]["notes"] == ["Bo is away."])
    assert rows(page, "name", "away") == [("Ann", False), ("Bo", True)]
    back = race.rejoin(bo).state["view"]
    assert word(back) == "w_____" and not back["notes"]
    ann.until(lambda state: not state["view"]["notes"])


def test_a_killed_room_comes_back_on_the_same_links_without_its_list(race, host):
    ann, bo = race.join("Ann"), race.join("Bo")
    ann.play("z", "/solve walrus", "/again", "x")
    bo.play("/solve walrus")
    race.host().order("lock", locked=True)
    race.kill()
    Path("words.txt").unlink()
    room = host("--resume")
    assert (room.url, room.host_url) == (race.url, race.host_url)
    for guest in (ann, bo):
        before, after = guest.state, room.rejoin(guest).state
        assert (after["at"], after["view"]["board"]) == (before["at"], before["view"]["board"])
    assert rows(room.host(), "name", "won", "mistakes") == [("Bo", 1, 0), ("Ann", 1, 1)]
    assert room.join("Cy").first["reason"] == "locked"
    assert word(room.rejoin(bo).play("/again", "x")) == "___x"


def test_resume_takes_a_room_that_is_not_running(race, host, games):
    other = host("tictactoe")
    assert "every saved room is running" in games("host", "--resume").stdout
    race.kill()
    assert host("--resume").url == race.url != other.url


def test_the_room_in_a_version_3_file_opens(host, home):
    home.mkdir()
    shutil.copyfile(Path(__file__).parents[1] / "store/version-3.sqlite3", home / FILE_NAME)
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as connection:
        connection.execute("UPDATE rooms SET port = 0")
        [(token,)] = connection.execute("SELECT token FROM guests")
    view = host("--resume").connect({"type": "join", "token": token}).state["view"]
    assert view["score"] == "won: 1, lost: 0" and view["board"]["misses"] == ["z"]


def test_the_host_renames_and_removes(race, games):
    games("hangman", "-g", "words.txt", "--player", "Ann", "--seed", "1", typed="/solve walrus")
    ann, rude, page = race.join("Ann"), race.join("<b>Poo"), race.host()
    for guest in (ann, rude):
        guest.play("/solve walrus", "/again", "x")
    page.order("rename", guest="<b>poo", name="ann")
    assert any("Somebody here is called Ann" in text for text in page.heard)
    page.order("rename", guest="<b>poo", name="Bo")
    page.order("rename", guest="Ann", name="Cy")
    assert rude.play("/solve ibex")["subtitle"].startswith("Bo: ")
    played = {row["name"]: row["played"] for row in json.loads(games("players", "--json").stdout)}
    assert played == {"Ann": 1, "Bo": 2, "Cy": 1}

    page.order("remove", guest="Cy")
    assert ann.ending()["reason"] == "removed" and race.rejoin(ann).first["reason"] == "token"
    assert word(race.join("Cy").state["view"]) == "___x"


def test_a_store_that_cannot_be_written_does_not_stop_the_room(host, home, word_list):
    home.mkdir()
    (home / FILE_NAME).write_bytes(b"not a database" * 100)
    room = host("hangman", "-g", word_list("fig"))
    assert "You win" in room.join("Ann").play("/solve fig")["status"]["text"]
    assert "unsaved" in room.host().state["warning"]


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("", "Name a game"),
        ("hangman --mode evil", "race, or --mode two-player"),
        ("hangman --teams A", "two to six"),
        ("hangman --mode two-player --teams A,B", "no --teams"),
        ("hangman --minutes 0", "from 0.01 to 600"),
        ("hangman --class a,b", "no comma"),
        ("hangman -g nowhere.txt", "Cannot find"),
        ("tictactoe --vs hard", "no --vs"),
        ("--resume tictactoe", "takes no game"),
    ],
)
def test_a_room_that_cannot_be_is_refused(games, arguments, cause):
    assert cause in games("host", *arguments.split(), status=2).stderr


@pytest.mark.parametrize(
    "lines, board, won",
    [
        ((), "___x", 1),
        (("/solve walrus",), "___x", 1),
        (("/solve walrus", "/again", "/solve ibex", "/again", "q"), "q_____", 2),
    ],
)
def test_a_pupil_on_a_second_device_has_one_board(race, host, lines, board, won):
    race.join("Ann").play("/solve walrus", "/again", "x")
    second, page = race.join("Ann 2"), race.host()
    second.play(*lines)
    page.order("remove", guest="Ann")
    page.order("rename", guest="Ann 2", name="Ann")
    assert word(second.look()["view"]) == board and rows(page, "won") == [(won,)]
    race.kill()
    again = host("--resume")
    assert word(again.rejoin(second).state["view"]) == board
    assert rows(again.host(), "won") == [(won,)]


def test_players_merged_between_two_lessons_stay_one(race, host, games):
    games("hangman", "-g", "words.txt", "--player", "Ann")
    slip = race.join("Annn")
    slip.play("/solve walrus", "/again", "x")
    race.kill()
    games("players", "rename", "annn", "ann", typed="y")
    state = host("--resume").rejoin(slip).state
    assert (state["name"], word(state["view"])) == ("Ann", "___x")
