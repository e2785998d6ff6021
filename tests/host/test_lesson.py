"""A room that lasts: its lobby, its time, its next race, its classes and its reports."""

import csv
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from games.core.deadline import Deadline
from games.host.protocol import MAX_UPLOAD_MB
from games.host.standings import Merit, team_rows
from games.store.database import FILE_NAME

WORDS = ("walrus", "ibex", "quokka")


@pytest.fixture
def lesson(host, word_list):
    listed = word_list("walrus: has tusks", "quokka", "ibex: a goat")
    return lambda *flags: host("hangman", "-g", listed, "--lobby", *flags)


def slots(guest):
    return len(guest.look()["view"]["board"]["slots"])


def course(room):
    return [facts["word"] for facts in room.desk(do="words")[1]["course"]]


def read(games, *arguments):
    return json.loads(games(*arguments, "--json").stdout)


def results(race):
    return {
        pupil["name"]: [(each["result"], each["mistakes"]) for each in pupil["words"]]
        for pupil in race["players"]
    }


def test_all_start_together_and_a_newcomer_waits(lesson):
    room = lesson()
    ann, page = room.join("Ann"), room.host()
    ann.play("w")
    assert (ann.state["asks"], slots(ann)) == ("", 0)
    page.order("start")
    assert ann.until(lambda state: state["asks"] == "move")["moves"] == 0
    late = [room.join(name) for name in ("Bo", "Cy", "Di")]
    late[0].play("/solve walrus")
    assert page.look()["waiting"] == ["Bo", "Cy", "Di"] and slots(late[0]) == 0
    page.order("admit", guest="Bo")
    assert (slots(late[0]), late[0].state["moves"]) == (6, 0)
    assert page.order("turn_away")["waiting"] == []
    assert [each.ending()["reason"] for each in late[1:]] == ["removed"] * 2
    heard = [text for each in (ann, page, *late) for text in each.heard]
    assert not any(word in text for word in WORDS for text in heard)


def test_a_deadline_runs_only_while_it_is_let():
    now = [0.0]
    deadline, seen = Deadline(60, lambda: now[0]), []
    for running in (False, True, False, True):
        deadline.run(running)
        now[0] += 20
        seen.append(deadline.seconds_left)
    deadline.extend(5)
    assert [*seen, deadline.seconds_left] == [60, 40, 40, 20, 25]
    now[0] += 99
    assert deadline.seconds_left == 0


def test_the_time_is_paused_extended_and_kept_through_a_kill(lesson, host):
    room = lesson("--minutes", "30")
    ann, page = room.join("Ann", typed=True), room.host()
    assert (page.state["seconds_left"], page.state["ticking"]) == (1800, False)
    assert page.order("start")["ticking"]
    left = page.order("pause", paused=True)["seconds_left"]
    ann.play("w")
    assert page.order("extend", minutes=2)["seconds_left"] == pytest.approx(left + 120, abs=0.2)
    room.kill()
    again = host("--resume")
    ann, page = again.rejoin(ann), again.host()
    assert ann.state["paused"] and ann.state["seconds_left"] == pytest.approx(left + 120, abs=0.2)
    page.order("pause", paused=False)
    assert (ann.look()["asks"], ann.state["moves"]) == ("move", 0)


def test_time_ends_a_duel_and_the_projector_says_so(host):
    room = host("tictactoe", "--lobby", "--minutes", "0.01")
    ann, _, page = room.join("Ann"), room.join("Bo"), room.host()
    page.order("start")
    assert "Time is up" in page.until(lambda state: state["ended"])["view"]["status"]["text"]
    assert not any(ann.play("5")["board"]["cells"])


def test_each_race_of_a_lesson_has_its_report(lesson, games):
    room = lesson("--class", "4B", "--teams", "Red,Blue")
    ann, bo, _, rude = (room.join(name) for name in ("Ann", "=Bo", "Cy", "Poo"))
    page = room.host()
    assert [row["team"] for row in page.state["guests"]] == ["Red", "Blue", "Red", "Blue"]
    page.order("team", guest="Cy", team="Blue")
    page.order("start")
    ann.play("/solve walrus", "/again", "/solve ibecks", "/solve ibex", "/again", "z")
    bo.play("/solve walrus"), rude.play("/solve walrus")
    assert (bo.look()["place"], bo.state["team"]) == (2, "Blue")
    stale = ann.state["at"]

    assert "ibex" in str(room.desk(press="next")[1]["step"]["links"])
    room.desk(at=1, press="Only the hardest words")
    assert course(room) == ["ibex"] and slots(ann) == 0
    page.order("start")
    assert ann.order("line", line="z", at=stale)["moves"] == 0
    page.order("remove", guest="Poo", drop=True)
    page.order("next")
    assert sorted(course(room)) == sorted(WORDS)

    listed = [
        (each["id"], each["class"], each["list"], each["players"]) for each in read(games, "races")
    ]
    assert listed == [(2, "4B", "words.txt", 3), (1, "4B", "words.txt", 3)]
    assert results(first := read(games, "races", "1")) == {
        "Ann": [("won", 0), ("won", 1), ("unfinished", 1)],
        "=Bo": [("won", 0), ("not reached", 0), ("not reached", 0)],
        "Cy": [("not reached", 0)] * 3,
    }
    assert [(team["name"], team["won"]) for team in first["teams"]] == [("Red", 2), ("Blue", 0.5)]
    assert [row["name"] for row in read(games, "players", "--class", "4b")] == ["=Bo", "Ann", "Cy"]
    text = games("races", "1", "--csv").stdout
    rows = list(csv.reader(text.lstrip("\ufeff").splitlines()))
    assert (rows[0][4:], rows[2][0], rows[-1][4:]) == ([*WORDS], "'=Bo", ["", "1", ""])
    assert "Hardest words" in games("races", "1").stdout
    assert "No race has" in games("races", "9" * 30, status=2).stderr

    title = room.desk(press="reports")[1]["step"]["links"][1]["label"]
    assert room.desk(at=1, press=title)[1]["step"]["download"][1].splitlines() == text.splitlines()
    for key in ("", room.code, ann.token):
        assert room.desk(key=key, press="reports")[0] == room.desk(key=key, do="words")[0] == 403


def test_a_teams_size_does_not_decide():
    members = [("Red", 2), ("Red", 2), ("Red", 2), ("Blue", 3)]
    rows = team_rows((team, Merit(won, True, 0)) for team, won in members)
    assert [row["name"] for row in rows] == ["Blue", "Red"]


def test_the_next_class_has_its_own_players_and_its_own_words(lesson, games):
    games("hangman", "-g", "simple.txt", "--player", "Zoë")
    room = lesson("--class", "4A")
    ann, page = room.join("Ann"), room.host()
    page.order("start")
    ann.play("/solve walrus")

    room.desk(press="next")
    assert "error" in room.desk(at=1, changes={"minutes": "-1"})[1]
    room.desk(at=1, changes={"class": "4B"})
    room.desk(at=1, press="Word list")
    room.desk(at=2, press="Open a file…")
    assert room.desk(bytes(MAX_UPLOAD_MB * 2**20 + 1), at=3, file="big.txt")[0] == 413
    preview = room.desk(b"fig,a fruit\nhen,a bird\n", at=3, file="../week 2.csv")[1]["step"]
    assert preview["title"] == "week 2.csv"
    room.desk(at=4, press="Import")
    room.desk(at=1, press="Open the lobby")
    assert ann.ending()["reason"] == "removed" and sorted(course(room)) == ["fig", "hen"]

    room.desk(press="players")
    room.desk(at=1, press="Zoë")
    room.desk(at=2, press="Move")
    asked = room.join("zoe", ask=True).first
    assert (asked["reason"], asked["name"]) == ("alike", "Zoë") and room.join("Zoe").token
    room.join("Ann")
    assert room.join("A\u034fnn\U000e0001").first["reason"] == "name"
    page.order("start")
    listed = [(row["class"], row["name"], row["played"]) for row in read(games, "players")]
    assert listed == [("4A", "Ann", 1), ("4B", "Ann", 0), ("4B", "Zoe", 0), ("4B", "Zoë", 0)]
    assert [race["id"] for race in read(games, "races", "--class", "4a")] == [1]


def test_a_pupil_is_not_split_while_their_room_runs(lesson, games, host):
    room = lesson()
    ann = room.join("Ann")
    room.host().order("start")
    ann.play("/solve walrus", "/again", "z")
    for command in ("players rename ann Anna", "players remove ann", "players move ann 4B"):
        assert "is in the room" in games(*command.split(), typed="y", status=2).stderr
    assert "Stop it first" in games("stats", "--reset", typed="y", status=2).stderr
    room.kill()
    games("players", "rename", "ann", "Anna")

    # The same command again, by mistake, in place of --resume.
    other = host("tictactoe")
    assert "--resume --race 1" in other.notes
    assert host("--resume", "--race", "1").rejoin(ann).state["name"] == "Anna"
    assert "not an unfinished race" in games("host", "--resume", "--race", "1").stdout


def test_a_locked_store_holds_nobody_up_and_loses_nothing(race, home, games):
    ann, bo, page = race.join("Ann"), race.join("Bo"), race.host()
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert "unsaved" in ann.play("/solve walrus")["notes"][0]
        bo.play("z")
        assert "unsaved" in page.order("rename", guest="Ann", name="Anna")["warning"]
        ann.play("/again", "/solve ibex")
        race.join("Cy")
    page.until(lambda state: not state["warning"])
    race.said("Saving works again")
    saved = results(read(games, "races", "1"))
    assert saved["Anna"][:2] == [("won", 0)] * 2 and saved["Bo"][0] == ("unfinished", 1)
    assert sorted(saved) == ["Anna", "Bo", "Cy"]


def test_a_duel_changes_its_board_between_games_and_a_seat_comes_back(host):
    room = host("tictactoe")
    ann, bo, cy, page = *(room.join(name) for name in ("Ann", "Bo", "Cy")), room.host()
    ann.play("5")
    page.order("remove", guest="Ann")
    ann = room.join("ann")
    assert bo.play("1")["board"]["cells"][:5] == ["O", "", "", "", "X"]
    assert "watching" in cy.look()["view"]["notes"][0]
    room.desk(press="next")
    room.desk(at=1, changes={"size": "4"})
    assert "under way" in room.desk(at=1, press="Start now")[1]["error"]
    ann.play("/resign")
    room.desk(at=1, press="Start now")
    assert ann.play("16")["board"]["cells"][15] == "X"


def test_the_room_in_a_version_4_file_opens(host, home):
    home.mkdir()
    shutil.copyfile(Path(__file__).parents[1] / "store/version-4.sqlite3", home / FILE_NAME)
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as connection:
        connection.execute("UPDATE rooms SET port = 0")
    state = host("--resume").host().state
    assert (state["class"], state["waiting"], state["paused"]) == ("4B", ["Cy"], True)
    assert [(row["team"], row["won"]) for row in state["guests"]] == [("Red", 1), ("Blue", 0)]


def test_a_spelling_race_is_written_from_clues_and_counts_towards_the_stages(
    host, word_list, games
):
    listed = word_list("walrus: has tusks", "quokka: it smiles", "ibex: a goat")
    room = host("hangman", "-g", listed, "--mode", "spell", "--class", "4B")
    ann = room.join("Ann")
    assert ann.play("/look", "/hint", "/say")["board"]["clue"] == "has tusks"
    assert not any("walrus" in text for text in ann.heard)
    assert ann.play("Walrus", "/again", "ibecks")["status"]["text"] == "The word is: ibex"
    ann.play("/again")
    assert results(read(games, "races", "1")) == {
        "Ann": [("won", 0), ("lost", 1), ("unfinished", 0)]
    }
    stages = {
        row["word"]: row["stage"] for row in read(games, "progress", "-g", listed, "--class", "4B")
    }
    assert stages == {"walrus": "spelt", "ibex": "seen", "quokka": "new"}


def test_a_dictation_moves_on_together_also_after_a_kill(lesson, host, games):
    room = lesson("--mode", "spell")
    ann, bo, page = room.join("Ann"), room.join("Bo"), room.host()
    page.order("start")
    ann.play("walrus", "/again")
    late = bo.look()["at"]
    assert ann.state["asks"] == "" and "word 1 of 3" in ann.state["view"]["subtitle"]
    for _ in range(2):
        page.order("advance", **{"from": 1})
    assert bo.order("line", line="walrus", at=late)["asks"] == "move"
    assert not any(word in text for word in WORDS for text in (*bo.heard, *page.heard))
    room.kill()
    again = host("--resume")
    bo, page = again.rejoin(bo), again.host()
    assert bo.play("ibex")["status"]["text"] == "Right: ibex"
    page.order("advance", **{"from": 2})
    assert page.order("advance", **{"from": 3})["ended"]
    assert [result for result, _ in results(read(games, "races", "1"))["Bo"]][1] == "won"
