"""Full screen: first frame, key to repaint and idle CPU, beside a minimal typer and Textual app.

Needs Linux. With --processor it counts processor time, which a busy machine disturbs less.
"""

import os
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import Any

import pexpect
from timing import GAMES, medians, report, running, scratch

BASELINE = """
import typer
from textual.app import App
from textual.widgets import Static

class Minimal(App):
    def compose(self):
        yield Static("ready")

    def on_key(self, event):
        self.query_one(Static).update(f"pressed {event.key}")

def main():
    Minimal().run()

typer.run(main)
"""
IDLE_SECONDS = 10
# What leads up to a key, the key, and the square that it plays. All the while h8 is forbidden to X.
_OPENING = "f8\ra1\rg8\ra3\rh6\ra5\rh7\ra7\r" + "\x1b[B" * 4 + "\x1b[D" * 7
RENJU = [(_OPENING * (col == "b") + "\x1b[C", "\r", col) for col in "bcdefghi"]


def clock(child: Any) -> float:
    if "--processor" not in sys.argv:
        return time.perf_counter()
    threads = Path(f"/proc/{child.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def first_frame(command: Sequence[str], ready: str) -> Callable[[], float]:
    def measure() -> float:
        with running(command, ready) as (child, seconds):
            return clock(child) if "--processor" in sys.argv else seconds

    return measure


def settle(child: Any) -> None:
    """Read until the screen has been still for a while."""
    while child.expect([r"(?s).+", pexpect.TIMEOUT], timeout=0.3) == 0:
        pass


def key_to_repaint(
    command: Sequence[str], ready: str, keys: Sequence[str | tuple[str, str, str]], shown: str
) -> Callable[[], float]:
    def measure() -> float:
        delays = []
        with running(command, ready) as (child, _):
            for press in keys:
                before, key, square = ("", press, "") if isinstance(press, str) else press
                child.send(before)
                settle(child)
                began = clock(child)
                child.send(key)
                child.expect_exact(shown.format(square or key))
                delays.append(clock(child) - began)
        return median(delays)

    return measure


def idle_cpu(command: Sequence[str], ready: str) -> float:
    """The share of one core used after a move, with nothing happening."""

    def used(pid: int) -> float:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    with running(command, ready) as (child, _):
        child.send("e")
        settle(child)
        before = used(child.pid)
        time.sleep(IDLE_SECONDS)
        return (used(child.pid) - before) / IDLE_SECONDS


def main() -> None:
    with scratch():
        # Each is a command, what it shows when ready, some keys, and what each key makes it show.
        # Every one of hangman's keys is a miss with this seed, so each repaints the picture.
        programs = {
            "baseline": ([sys.executable, "-c", BASELINE], "ready", "qzxjv", "pressed {}"),
            "hangman": ([GAMES, "hangman", "--seed", "1"], "leave", "qzxjv", "'{}' is not in"),
            "tictactoe": ([GAMES, "tictactoe"], "leave", "15928", "took square {}"),
        }
        starts = {name: first_frame(*program[:2]) for name, program in programs.items()}
        times = medians(starts | {"menu": first_frame([GAMES], "leave")}, rounds=15)
        for name in list(times)[1:]:
            report(f"first frame, {name}", times[name], times["baseline"], 1.3)
        presses = {name: key_to_repaint(*each) for name, each in programs.items()}
        renju = key_to_repaint([GAMES, "tictactoe", "--renju"], "leave", RENJU, "took {}")
        times = medians(presses | {"renju": renju}, rounds=7)
        for name in list(times)[1:]:
            report(f"key to repaint, {name}", times[name], times["baseline"], 2)
        for name, program in programs.items():
            print(f"idle CPU, {name}: {idle_cpu(*program[:2]):.1%}")


if __name__ == "__main__":
    main()
