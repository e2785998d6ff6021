"""Line mode: time on the clock to the first prompt, beside a typer program that prints a panel.

Needs Linux and Debian's wamerican-insane and wpolish.
"""

import re
import sys
from pathlib import Path

from timing import GAMES, medians, report, running, scratch, time_until, verdict

from games.core.language import load
from games.core.wording import trc

DICTIONARIES = Path("/usr/share/dict")
BASELINE = """
import typer
from rich.console import Console
from rich.panel import Panel

def main():
    Console().print(Panel("ready"))
    input()

typer.run(main)
"""


def hangman(words: object) -> list[str]:
    return [GAMES, "hangman", "--plain", "-g", str(words)]


def processor_seconds(pid: int) -> float:
    """Unlike the time on the clock, this hardly grows when the machine is busy."""
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e9


def cost(words: object) -> tuple[float, float]:
    """The least processor seconds and peak megabytes of three starts."""
    costs = []
    for _ in range(3):
        with running(hangman(words), "Guess:") as (child, _):
            peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{child.pid}/status").read_text())
            costs.append((processor_seconds(child.pid), int(peak[0]) * 1024 / 1e6))
    return min(costs)


def main() -> None:
    with scratch() as folder:
        insane = folder / "insane.txt"
        insane.write_bytes((DICTIONARIES / "american-english-insane").read_bytes())
        trials = {
            "baseline": time_until([sys.executable, "-c", BASELINE], "ready"),
            "hangman, simple.txt": time_until(hangman("simple.txt"), "Guess:"),
            "tictactoe": time_until([GAMES, "tictactoe", "--plain"], "Move for X:"),
            "hangman, wamerican-insane": time_until(hangman(insane), "Guess:"),
        }
        times = medians(trials, rounds=41)
        for name, target in zip(list(trials)[1:], (1.2, 1.2, 6), strict=True):
            report(name, times[name], times["baseline"], target)
        in_german = [*hangman("simple.txt"), "--interface", "de"]
        prompt = load("de").word(trc("the prompt for a letter", "Guess")) + ":"
        pair = {"en": trials["hangman, simple.txt"], "de": time_until(in_german, prompt)}
        times = medians(pair, rounds=41)
        report("hangman in German, beside English", times["de"], times["en"], 1.05)
        peak = cost(insane)[1]
        print(f"wamerican-insane peaks at {peak:.0f} MB (under 250: {verdict(peak < 250)})")

        print("Growth on evenly thinned wpolish, beyond the cost of a 100-word file:")
        lines = (DICTIONARIES / "polish").read_bytes().splitlines(keepends=True)
        part = folder / "polish.txt"
        part.write_bytes(b"".join(lines[:: len(lines) // 100]))
        fixed_seconds, fixed_memory = cost(part)
        for step in (8, 1):
            size = part.write_bytes(b"".join(lines[::step])) / 1e6
            seconds, memory = cost(part)
            print(
                f"{size:5.1f} MB: {seconds:5.2f} s, {memory:5.0f} MB; for each MB of file"
                f" {(seconds - fixed_seconds) / size * 1000:4.0f} ms"
                f" and {(memory - fixed_memory) / size:4.1f} MB"
            )


if __name__ == "__main__":
    main()
