"""What awkward word lists cost in memory, and what importing a workbook costs in time.

Needs Linux and Debian's wpolish. Give a number to build lists of that many megabytes. The
default, 7.6, is just past a size at which a set of the short words would double.
"""

import os
import subprocess
import sys
from collections.abc import Iterable, Iterator
from itertools import cycle, islice, product
from pathlib import Path
from string import ascii_lowercase

from timing import GAMES, medians, report, scratch, verdict

POLISH = Path("/usr/share/dict/polish")
MEMORY_TARGET = 20
# Each command, and what is typed into it.
COMMANDS = {
    "play": ("hangman --plain -g", "e"),
    "daily": ("hangman --plain --daily --difficulty hard -g", "e"),
    "evil": ("hangman --plain --mode evil -g", "e"),
    "reverse": ("hangman --plain --mode reverse -g", "5"),
    "solve": ("solve hangman _____ -g", ""),
    "check": ("wordlist check --json", ""),
    "import": ("wordlist import --force", ""),
}
JSON_SHAPES = {
    "strings": ("[", '"{}"', "]"),
    "of word to hint": ("{", '"{}": "{}"', "}"),
    "records": ("[", '{{"word": "{}", "hint": "{}"}}', "]"),
}
WORKBOOK = """
import openpyxl, sys
book = openpyxl.Workbook()
book.active.append(("Word", "Hint", "Category"))
for n, word in enumerate(open(sys.argv[2], encoding="utf-8").read().split()[::80][:50_000]):
    book.active.append((word, f"a short clue, number {n}", f"Topic {n // 1000}"))
book.save(sys.argv[1])
"""
BARE_READ = """
import sys, time, python_calamine
began = time.process_time()
python_calamine.CalamineWorkbook.from_path(sys.argv[1]).get_sheet_by_index(0).to_python()
print(time.process_time() - began)
"""


def usage(command: str, typed: str, path: Path) -> tuple[float, float]:
    """Processor seconds and peak megabytes of a command, which ends with its input."""
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    child = subprocess.Popen([GAMES, *command.split(), path], text=True, **streams)
    with child.stdin:
        child.stdin.write(typed and f"{typed}\n")
    _, status, used = os.wait4(child.pid, 0)
    assert status == 0, command
    return used.ru_utime + used.ru_stime, used.ru_maxrss * 1024 / 1e6


def short_words() -> Iterator[str]:
    return map("".join, product(ascii_lowercase, repeat=5))


def lists(size: int) -> Iterator[tuple[str, Iterable[str]]]:
    yield "two words, repeated", cycle(("apple\n", "ox\n"))
    yield "one line of commas", cycle(("apple,", "ox,"))
    yield "five capitals, all different", (f"{word.upper()}\n" for word in short_words())
    yield "the same with hints", (f"{word}: {word[::-1]}\n" for word in short_words())
    with POLISH.open(encoding="utf-8") as file:
        yield "wpolish, thinned", islice(file, 0, None, max(1, POLISH.stat().st_size // size))


def memory(folder: Path, size: int) -> None:
    print(f"MB of memory for each MB of list, beyond a tiny list's (at most {MEMORY_TARGET}):")
    print(f"{'':30}" + "".join(f"{name:>9}" for name in COMMANDS))
    path = folder / "list.txt"
    path.write_text("apple\nlemon\n")
    fixed = {name: usage(*command, path)[1] for name, command in COMMANDS.items()}
    for kind, parts in lists(size):
        with path.open("w", encoding="utf-8") as file:
            written = 0
            for part in parts:
                if (written := written + file.write(part)) >= size:
                    break
        costs = [
            (usage(*command, path)[1] - fixed[name]) / (path.stat().st_size / 1e6)
            for name, command in COMMANDS.items()
        ]
        figures = "".join(f"{cost:9.1f}" for cost in costs)
        print(f"{kind:30}{figures}  {verdict(max(costs) <= MEMORY_TARGET)}", flush=True)


def json_memory(folder: Path, size: int) -> None:
    """Written a piece at a time, since a child's peak starts from this process's."""
    path = folder / "list.json"
    path.write_text('["apple", "lemon"]')
    fixed = usage(*COMMANDS["import"], path)[1]
    for kind, (start, entry, end) in JSON_SHAPES.items():
        with path.open("w") as file:
            file.write(start + entry.format("apple", "fruit"))
            for word in islice(short_words(), size // len(entry.format("apple", "fruit") + ",")):
                file.write("," + entry.format(word, word[::-1]))
            file.write(end)
        cost = (usage(*COMMANDS["import"], path)[1] - fixed) / (path.stat().st_size / 1e6)
        print(f"Importing JSON {kind}: {cost:.1f}  {verdict(cost <= MEMORY_TARGET)}", flush=True)


def workbook(folder: Path) -> None:
    path, tiny = folder / "book.xlsx", folder / "tiny.csv"
    subprocess.run([sys.executable, "-c", WORKBOOK, path, POLISH], check=True)
    tiny.write_text("apple,a fruit\n")
    trials = {
        "bare": lambda: float(subprocess.check_output([sys.executable, "-c", BARE_READ, path])),
        "start": lambda: usage(*COMMANDS["import"], tiny)[0],
        "import": lambda: usage(*COMMANDS["import"], path)[0],
    }
    times = medians(trials, rounds=9)
    report(
        "Importing 50,000 rows, less start-up", times["import"] - times["start"], times["bare"], 3
    )


if __name__ == "__main__":
    with scratch() as home:
        workbook(home)
        size = int(float(sys.argv[1]) * 1e6) if sys.argv[1:] else 7_600_000
        json_memory(home, size)
        memory(home, size)
