import os
from contextlib import suppress
from random import Random

import psutil
import pytest

from games.arena.bot import PRINTED_KEPT, Bot
from games.arena.countdown import Countdown
from games.arena.elo import lead, ratings
from games.core.errors import InvalidMove
from games.core.seats import Forfeit
from games.core.stopping import Stopped, never


@pytest.fixture
def bot(tmp_path):
    made, before = [], set(psutil.Process().children())

    def make(*lines, seconds=60, name="bôt.py"):
        (tmp_path / name).write_text("\n".join(lines), encoding="utf-8")
        made.append(Bot(tmp_path / name, "act", seconds))
        return made[-1]

    yield make
    for each in made:
        each.close()
    assert set(psutil.Process().children()) <= before


def wait_for_the_end_of(pid):
    patience = Countdown(30)
    with suppress(psutil.NoSuchProcess):
        while psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
            assert not patience.has_run_out()


def positive(value):
    if not isinstance(value, int) or value < 0:
        raise InvalidMove("Not allowed.")
    return value


def ask(bot, argument=1, stop=never):
    return bot.ask((argument,), positive, Random(1), stop)


@pytest.mark.parametrize(
    "fault, reason",
    [
        ("1 / 0", "raised ZeroDivisionError: division by zero"),
        ("input()", "raised EOFError"),
        ("raise SystemExit", "raised SystemExit"),
        ("return -1", "returned -1. Not allowed"),
        ("return 10**999", r"returned 10+\.\.\.0+\. Not allowed"),
        ("return True", "returned True. Not allowed"),
    ],
)
def test_a_fault_is_told_with_its_line_and_the_bot_plays_on(bot, fault, reason):
    faulty = bot("def act(n):", "    if n == 1:", f"        {fault}", "    return n")
    with pytest.raises(Forfeit, match=f"^bôt.py, line 3: {reason}"):
        ask(faulty)
    assert ask(faulty, 2) == 2


@pytest.mark.parametrize("endless", ["while True: pass", "sum(range(10**15))"])
def test_a_bot_that_overruns_is_ended(bot, endless):
    with pytest.raises(Forfeit, match=r"line 2: took more than 0\.01 s"):
        ask(bot("def act(n):", f"    {endless}", seconds=0.01))


def test_only_the_end_of_a_flood_of_printing_is_kept(bot):
    loud = bot(
        "import os", "def act(n):", "    print('x' * 10**6)", "    return os.write(1, b'end')"
    )
    assert ask(loud) == 3
    assert (
        loud.printed.replace("\r", "x") == "x" * (PRINTED_KEPT - 4) + "\nend" and not loud.printed
    )


def test_a_bot_that_ends_its_process_gets_another(bot):
    sudden = bot("import os", "def act(n):", "    return n if n > 1 else os._exit(7)")
    with pytest.raises(Forfeit, match="status 7"):
        ask(sudden)
    assert ask(sudden, 2) == 2


@pytest.mark.parametrize(
    "text, reason", [("\ndef act(n)", "line 2: raised SyntaxError"), ("", "no function named act")]
)
def test_a_file_that_does_not_load(bot, text, reason):
    with pytest.raises(Forfeit, match=reason):
        bot(text).start()


def test_a_bot_has_its_neighbours_its_memory_and_a_seed(bot, tmp_path):
    (tmp_path / "helper.py").write_text("calls = []")
    counting = bot(
        "\ufeffimport random, helper",
        "def act(n):",
        "    helper.calls.append(random.random())",
        "    return 10 * len(helper.calls) + len(set(helper.calls))",
        "if __name__ == '__main__': print('only when run by itself')",
    )
    assert [ask(counting), ask(counting)] == [11, 21]


def test_stopping_ends_the_bot_and_what_it_started(bot, tmp_path):
    parent = bot(
        "import os, subprocess, sys",
        "def act(n):",
        "    child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(60)'])",
        "    with open('draft', 'w') as file: file.write(str(child.pid))",
        "    os.rename('draft', 'pid')",
        "    child.wait()",
    )
    started = []

    def stop():
        if (tmp_path / "pid").exists():
            started.append(psutil.Process(int((tmp_path / "pid").read_text())))
        return bool(started)

    with pytest.raises(Stopped):
        ask(parent, stop=stop)
    wait_for_the_end_of(started[0].pid)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="Windows cannot fork")
def test_what_a_bot_started_does_not_outlive_its_crash(bot, tmp_path):
    forking = bot(
        "import os, pathlib, time",
        "def act(n):",
        "    if pid := os.fork():",
        "        pathlib.Path('pid').write_text(f'{pid} {os.getpgrp()}')",
        "        os._exit(7)",
        "    time.sleep(120)",
    )
    with pytest.raises(Forfeit, match="status 7"):
        ask(forking)
    pid, group = map(int, (tmp_path / "pid").read_text().split())
    wait_for_the_end_of(pid)
    assert group != os.getpgrp(), "Ctrl-C and Ctrl-Z would reach it"


def test_time_spent_suspended_is_not_counted():
    limit = Countdown(0.6, iter([0, 0.1, 500, 500.2, 500.4]).__next__)
    assert [limit.has_run_out() for _ in range(4)] == [False, False, False, True]


def test_elo():
    assert lead(10, 0, 0) is lead(0, 0, 3) is None
    assert lead(75, 0, 25) == pytest.approx((190.8, 79.2), abs=0.1)
    assert lead(25, 0, 75).elo == pytest.approx(-190.8, abs=0.1)
    assert lead(0, 20, 0).elo == 0 < lead(0, 20, 0).error < lead(10, 0, 10).error
    first, second = ratings([[0, 74.5], [24.5, 0]])
    assert first - second == pytest.approx(190.8, abs=0.1)
