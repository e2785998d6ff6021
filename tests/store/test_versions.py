"""A file from each released format opens whole. The fixtures are never written again."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from games.store.database import FILE_NAME
from games.store.schema import VERSION


@pytest.fixture
def stored(home):
    def copy(version):
        home.mkdir(exist_ok=True)
        return shutil.copyfile(
            Path(__file__).with_name(f"version-{version}.sqlite3"), home / FILE_NAME
        )

    return copy


def stats(games, *more):
    return json.loads(games("stats", "--json", *more).stdout)


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def test_every_version_has_a_fixture(stored):
    for version in range(1, VERSION + 1):
        assert sql(stored(version), "PRAGMA user_version") == [(version,)]


def test_version_1(games, stored):
    """Its unfinished games are resumed latest first."""
    stored(1)
    own = stats(games)
    assert (own["hangman"]["played"], own["hangman"]["won"]) == (2, 1)
    [board] = own["tictactoe"]["by_opponent_and_board"]
    assert (board["board"], board["played"]) == ("3x3, 3 in a row", 1)
    for typed, ending in (
        ("1|2|3|no", "You "),
        ("e|n", 'You win, Player 2! The word was "hen"'),
        ("q|z|x|j|v|k", "I cheated"),
        ("/solve fast", 'You win! The word was "fast"'),
    ):
        assert ending in games("hangman", "--resume", typed=typed).stdout
    assert "Nothing to resume" in games("hangman", "--resume").stdout
    assert "X wins" in games("tictactoe", "--resume", typed="3").stdout


def test_version_1_gives_progress_from_its_moves(games, stored, word_list):
    path = stored(1)
    [(word, game)] = sql(path, "SELECT subject, game_id FROM outcomes WHERE result = 'won'")
    for first, state in (
        (["clue"], "known"),
        (["buy", "a"], "practise"),
        (["solve", "kat"], "practise"),
    ):
        moves = json.dumps([first, ["solve", word]])
        stored(1)
        sql(path, f"UPDATE games SET moves = '{moves}' WHERE id = {game}")
        [row] = json.loads(games("progress", "-g", word_list(word), "--json").stdout)
        assert (row["player"], row["state"]) == (None, state)
        assert ("kat" in row["misspelt"]) == ("kat" in first) and word not in row["misspelt"]


def test_damaged_rows_do_not_stop_the_migration(games, stored):
    sql(stored(1), "UPDATE games SET options = '[', start = '{', moves = '\"solve\"', score = 'x'")
    assert stats(games)["hangman"]["played"] == 2


DIE_IN_MID_MIGRATION = """
import os, sys
from games.store.database import Database
from games.store.migrations import version_2

def some_then_die(statements=version_2._STATEMENTS):
    yield from statements[: int(sys.argv[1])]
    os._exit(9)

version_2._STATEMENTS = some_then_die()
with Database().reading():
    pass
"""


@pytest.mark.parametrize("statements", [4, 13, 99])
def test_a_kill_in_mid_migration_loses_nothing(games, stored, statements):
    path = stored(1)
    before = sql(path, "SELECT * FROM games"), sql(path, "SELECT * FROM outcomes")
    killed = subprocess.run([sys.executable, "-c", DIE_IN_MID_MIGRATION, str(statements)])
    assert killed.returncode == 9
    assert (sql(path, "SELECT * FROM games"), sql(path, "SELECT * FROM outcomes")) == before
    assert stats(games)["hangman"]["played"] == 2


def test_version_2(games, stored, word_list):
    stored(2)
    listed = json.loads(games("players", "--json").stdout)
    assert listed == [
        {"name": name, "played": played, "class": None} for name, played in (("Ann", 2), ("Bo", 1))
    ]
    assert stats(games, "--player", "Bo")["tictactoe"]["lost"] == 1
    [row] = json.loads(
        games("progress", "-g", word_list("fast"), "--player", "Ann", "--json").stdout
    )
    assert (row["state"], row["misspelt"]) == ("practise", ["fahst"])
    shown = games("tictactoe", "--resume", "--player", "Bo", typed="4|2|5|3").stdout
    assert "Ann: 2, Bo: 0, drawn: 0, streak: 2 to Ann" in shown
    assert "Red: 1, Blue: 3" in games("hangman", "--resume", typed="/solve fast").stdout


def test_version_3(games, stored):
    """tests/host opens its room again."""
    stored(3)
    [ann] = json.loads(games("players", "--json").stdout)
    assert ann == {"name": "Ann", "played": 1, "class": None}
    [race] = json.loads(games("races", "--json").stdout)
    [pupil] = json.loads(games("races", str(race["id"]), "--json").stdout)["players"]
    words = [(each["result"], each["mistakes"]) for each in pupil["words"]]
    assert words[:2] == [("won", 0), ("unfinished", 1)]
    assert "Nothing to resume" in games("hangman", "--resume", "--player", "Ann").stdout


def test_version_3_keeps_apart_two_players_whose_names_look_the_same(games, stored):
    added = "('Ann\u034f', 'ann\u034f'), ('B\U000e0001o', 'b\U000e0001o')"
    sql(stored(3), f"INSERT INTO players (name, key) VALUES {added}")
    for name, played in (("Ann", 1), ("Ann 2", 0), ("Bo", 0)):
        assert stats(games, "--player", name)["hangman"]["played"] == played


def test_version_4(games, stored):
    """tests/host opens its room again."""
    stored(4)
    listed = [tuple(row.values()) for row in json.loads(games("players", "--json").stdout)]
    assert listed == [("Ann", 1, None), ("Ann", 2, "4B"), ("Bo", 0, "4B")]
    assert [race["id"] for race in json.loads(games("races", "--json").stdout)] == [2, 1]
    ann, bo = json.loads(games("races", "1", "--json").stdout)["players"]
    assert (ann["team"], ann["words"][0]["result"], bo["place"]) == ("Red", "won", 2)
