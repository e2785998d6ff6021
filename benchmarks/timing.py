"""What the benchmarks of whole programs share. Run them with an installed `games`."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import pexpect

GAMES = str(Path(sys.executable).with_name("games"))


@contextmanager
def scratch() -> Iterator[Path]:
    """A folder that is also the home of saved data, so that the real one is never touched."""
    with TemporaryDirectory() as folder:
        os.environ.update(GAMES_HOME=folder, TERM="xterm-256color", COLORTERM="truecolor")
        yield Path(folder)


@contextmanager
def running(command: Sequence[str], ready: str) -> Iterator[tuple[Any, float]]:
    """The program in an 80x24 pseudo-terminal, and the seconds until it showed `ready`."""
    began = time.perf_counter()
    child = pexpect.spawn(command[0], list(command[1:]), dimensions=(24, 80), timeout=120)
    child.maxread = 2**16
    child.delaybeforesend = child.delayafterread = None
    try:
        child.expect_exact(ready)
        yield child, time.perf_counter() - began
    finally:
        child.close(force=True)


def time_until(command: Sequence[str], ready: str) -> Callable[[], float]:
    def measure() -> float:
        with running(command, ready) as (_, seconds):
            return seconds

    return measure


def medians(trials: Mapping[str, Callable[[], float]], rounds: int) -> dict[str, float]:
    """Trials take turns, so that a busy moment hits all alike. The first round only warms up."""
    results = [{name: trial() for name, trial in trials.items()} for _ in range(rounds + 1)]
    return {name: median(result[name] for result in results[1:]) for name in trials}


def report(name: str, seconds: float, baseline: float, target: float) -> None:
    ratio = seconds / baseline
    print(
        f"{name:44}{seconds * 1000:8.1f} ms against {baseline * 1000:7.1f} ms:"
        f" {ratio:5.2f}x (at most {target}: {verdict(ratio <= target)})"
    )


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"
