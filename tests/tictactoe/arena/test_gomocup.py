import shutil
import subprocess
import sys
import sysconfig
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import psutil
import pytest

from games.arena.countdown import Countdown
from games.core.errors import InvalidOption
from games.core.seats import Forfeit
from games.core.stopping import never
from games.tictactoe.arena.brain import Brain
from games.tictactoe.arena.manager import Engine, engine_command
from games.tictactoe.notation import positions
from games.tictactoe.state import TicTacToeState

EMPTY = TicTacToeState.new(9, 12, exact=True)


def fake(habit, seconds=60):
    script = Path(__file__).with_name("fake_engine.py")
    return closing(Engine([sys.executable, str(script), habit], seconds, {"max_node": 5}))


def ask(engine, *played):
    return engine.square(positions(EMPTY, played)[-1], played, Random(1), never)


def test_what_the_manager_says():
    with fake("plain") as engine:
        assert [ask(engine), ask(engine, 1, 14), ask(engine, 1, 2, 15)] == [1, 2, 3]
    heard = [line for line in Path("heard.txt").read_text().splitlines() if line != "ABOUT"]
    assert {"INFO rule 1", "INFO timeout_turn 60000", "INFO max_node 5"} < set(heard)
    assert [line for line in heard if not line.startswith("INFO")][:9] == [
        *("RECTSTART 12,9", "BEGIN", "TURN 1,1"),
        *("RESTART", "BOARD", "0,0,2", "1,0,1", "2,1,2", "DONE"),
    ]


@pytest.mark.parametrize("habit", ["deaf", "old", "undecided"])
def test_an_engine_that_drops_a_command_cannot_restart_or_keeps_suggesting(habit):
    with fake(habit) as engine:
        assert [ask(engine), ask(engine, 1, 2), ask(engine, 2)] == [1, 3, 1]


@pytest.mark.parametrize(
    "habit, reason",
    [
        ("fussy", "does not play on 9x12"),
        ("crash", "status 1. It said: out of cheese"),
        ("off", "99,0, which is off the board"),
        ("stubborn", "a1, which is taken"),
        ("error", "ERROR no memory"),
        ("slow", "took more than 0.01 s"),
    ],
)
def test_an_engine_forfeits(habit, reason):
    with (
        fake(habit, 0.01 if habit == "slow" else 60) as engine,
        pytest.raises(Forfeit, match=reason),
    ):
        ask(engine, 1)


def test_a_file_that_cannot_be_run_is_not_called_missing():
    Path("brain.txt").touch()
    with pytest.raises(InvalidOption, match="it is not executable"):
        engine_command("./brain.txt --fast")


def brain(text):
    return list(Brain().answers(f"INFO timeout_turn 0|{text}".split("|")))


def stones(owner, *xs):
    return "|".join(f"{x},3,{owner}" for x in xs)


def test_the_brain_wins_and_blocks_whatever_the_count_of_stones():
    assert brain(f"START 20|BOARD|{stones(1, 0, 1, 2, 3)}|DONE") == ["OK", "4,3"]
    assert brain(f"rectstart 20,6|board|{stones(2, 19, 18, 17, 16)}|done") == ["OK", "15,3"]


def test_the_brain_answers_when_only_a_foul_is_left():
    rows = ["XXX.XXO", "OOXXOOX", "OXOOXXO", "OOXXOOX", "XXOOXXO", "OOXXOOX", "OXOOXXO"]
    position = "|".join(
        f"{x},{y},{'.XO'.index(mark)}"
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark != "."
    )
    assert brain(f"START 7|INFO rule 4|BOARD|{position}|DONE") == ["OK", "3,0"]


@pytest.mark.parametrize("rule, move", [(0, "3,3"), (1, "4,9")])
def test_six_in_a_row_is_no_win_under_rule_1(rule, move):
    threat = "|".join(f"{x},9,2" for x in range(4))
    position = f"{stones(1, 0, 1, 2, 4, 5)}|{threat}|9,12,2"
    assert brain(f"START 15|INFO rule {rule}|BOARD|{position}|DONE")[-1] == move


@pytest.mark.parametrize(
    "text",
    [
        "BEGIN",
        "START 21",
        "START 4",
        "START big",
        "START 15|INFO rule 8|BEGIN",
        "START 15|SWAP2BOARD|1,1|DONE",
        "START 15|SWAP2BOARD|1,1|1,1|2,2|DONE",
        "START 15|INFO rule 2|BEGIN",
        "START 15|INFO max_memory 1000|BEGIN",
        "START 15|TURN 15,0",
        "START 15|PLAY 1,1|TURN 1,1",
        "START 15|BOARD|1,1,3|2,2,1|DONE",
        "START 15|TAKEBACK 1,1",
    ],
)
def test_the_brain_refuses_and_carries_on(text):
    *_, refusal, unknown, again = brain(f"{text}|YXSTOP||INFO folder a b|START 15|END|ABOUT")
    assert (refusal.split()[0], unknown.split()[0], again) == ("ERROR", "UNKNOWN", "OK")


def test_the_brain_ends_within_a_board_and_passes_over_what_it_cannot_count():
    assert brain("START 15|\f|BOARD|1,1,1|END|DONE") == ["OK", "ERROR BOARD ends with DONE."]
    endless = f"INFO time_left {'9' * 400}|INFO max_memory {'9' * 400}"
    assert brain(f"START 15|{endless}|BOARD|{stones(1, 0, 1, 2, 3)}|DONE") == ["OK", "4,3"]


def test_the_brain_takes_back_and_restarts():
    answers = brain("START 5|PLAY 1,1|TAKEBACK 1,1|PLAY 1,1|RESTART|PLAY 1,1")
    assert answers == ["OK", "1,1"] * 3


def test_the_brain_is_installed_under_both_names(games):
    typed = f"ABOUT|START 15|INFO timeout_turn 0|BOARD|{stones(1, 0, 1, 2, 3)}|DONE|END"
    script = shutil.which("pbrain-games", path=sysconfig.get_path("scripts"))
    done = subprocess.run([script], input=typed.replace("|", "\n"), capture_output=True, text=True)
    assert done.stdout == games("brain", typed=typed).stdout
    assert done.stdout.startswith('name="games"') and done.stdout.endswith("OK\n4,3\n")


def test_under_rule_4_the_brain_makes_no_overline_as_black_and_wins_with_one_as_white():
    others = "|".join(f"{x},9,2" for x in range(0, 10, 2))
    position = f"START 15|INFO rule 4|BOARD|{stones(1, 0, 1, 2, 4, 5)}|{others}"
    assert brain(f"{position}|DONE")[-1] != "3,3"
    assert brain(f"{position}|12,12,2|DONE")[-1] == "3,3"


@pytest.mark.parametrize("owners", [("", "", ""), (",2", ",1", ",2")])
def test_the_brain_lays_an_opening_and_takes_the_better_side(owners):
    def answer(*places):
        lines = "|".join(map(str.__add__, places, owners))
        return brain(f"START 15|INFO timeout_turn 50|SWAP2BOARD|{lines}|DONE")[-1]

    assert len(set(answer().split())) == 3
    assert answer("7,7", "0,0", "8,7") == "SWAP"
    assert answer("0,0", "7,7", "14,14").count(",") == 1


@pytest.mark.parametrize("habit", ["plain", "owners"])
def test_the_manager_asks_for_an_opening(habit):
    def opening(*played):
        return engine.opening(positions(EMPTY, played)[-1], played, Random(1), never)

    with fake(habit) as engine:
        assert [opening(), opening(13, 14, 15), opening(13, 14, 15, 1, 2)] == [
            (1, 2, 3),
            (1, 2),
            (),
        ]
        assert ask(engine, 13, 14, 15, 1, 2, 3) == 4
    assert "SWAP2BOARD\n0,1\n1,1\n2,1\nDONE" in Path("heard.txt").read_text()


def test_an_engine_that_fouls_or_knows_no_swap2_forfeits():
    empty = TicTacToeState.new(9, 9, renju=True)
    played = (2, 80, 3, 78, 4, 76, 10, 74, 19, 60, 28, 62)
    with fake("plain") as engine, pytest.raises(Forfeit, match="a1, a foul: two fours"):
        engine.square(positions(empty, played)[-1], played, Random(1), never)
    with fake("old") as engine, pytest.raises(Forfeit, match="SWAP2BOARD with 'UNKNOWN'"):
        engine.opening(empty, (), Random(1), never)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no groups of processes")
def test_an_engine_does_not_outlive_a_killed_arena(command):
    Path("deaf.py").write_text(
        "import os, time\nos.rename('pid', f'pid {os.getpid()}')\ntime.sleep(99)"
    )
    Path("pid").touch()
    engine = f'engine:"{sys.executable}" deaf.py'
    arguments = [command, "arena", "tictactoe", engine, "1", "--size", "9", "--jobs", "1"]
    patience = Countdown(60)
    with subprocess.Popen(arguments) as arena:
        while not (found := list(Path().glob("pid *"))):
            assert not patience.has_run_out()
        process = psutil.Process(int(found[0].name.split()[1]))
        while len(psutil.Process(arena.pid).children()) < 2:
            assert not patience.has_run_out()
        arena.kill()
    with suppress(psutil.NoSuchProcess):
        while process.status() != psutil.STATUS_ZOMBIE:
            assert not patience.has_run_out()
