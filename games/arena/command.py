"""What every game's `games arena` has in common: flags, the progress bar and the forfeits."""

import os.path
import sys
from collections import Counter
from collections.abc import Container, Generator, Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from games.arena.bot import details, printed_lines
from games.arena.process import tidy_up_when_terminated
from games.core.errors import InvalidOption
from games.core.seats import Forfeit
from games.core.text import counted, printable, shorten
from games.terminal.arguments import takes
from games.terminal.streams import EXIT_INTERRUPTED, warn

Result = TypeVar("Result")

_MOST_GAMES = 100_000
_MOST_JOBS = 64
_MOST_PLAYERS = 100
_REASONS_SHOWN = 5

Jobs = Annotated[
    int | None,
    takes("--jobs", "N", "Games at a time. By default one for each core."),
]


def check_counts(games: int | None, jobs: int | None) -> None:
    for flag, number, most in (("--games", games, _MOST_GAMES), ("--jobs", jobs, _MOST_JOBS)):
        if number is not None and not 1 <= number <= most:
            raise InvalidOption(f"{flag} must be from 1 to {most:,}, not {number}.")


def with_folders(names: Iterable[str], levels: Container[str]) -> list[str]:
    """With each folder's bots in its place. A level goes before a folder of its name."""
    players = []
    for name in names:
        if name in levels or not os.path.isdir(name):  # noqa: PTH112 (a command can be too long)
            players.append(name)
        elif bots := sorted(str(each) for each in Path(name).iterdir() if _is_bot(each)):
            players += bots
        else:
            raise InvalidOption(f"The folder {shorten(name, 80)} holds no .py file.")
    if len(players) > _MOST_PLAYERS:
        raise InvalidOption(f"An arena holds {_MOST_PLAYERS} players, not {len(players):,}.")
    return players


def _is_bot(path: Path) -> bool:
    return path.suffix.lower() == ".py" and not path.name.startswith((".", "__")) and path.is_file()


def told_apart(names: Sequence[str]) -> list[str]:
    """The same player may enter twice."""
    return [
        f"{name} ({names[:at].count(name) + 1})" if name in names[:at] else name
        for at, name in enumerate(names)
    ]


def watch(results: Generator[Result, None, None], games: int) -> list[Result]:
    """Collect the results under a progress bar. After Ctrl-C, those that have come."""
    tidy_up_when_terminated()
    collected = []
    columns = BarColumn(), MofNCompleteColumn(), "games", TimeRemainingColumn()
    bar = Progress(
        *columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    )
    with suppress(KeyboardInterrupt), bar, closing(results):
        task = bar.add_task("", total=games)
        for result in results:
            collected.append(result)
            bar.advance(task)
    if not collected:
        raise typer.Exit(EXIT_INTERRUPTED)
    return collected


def mishaps(forfeits: Iterable[Forfeit | None], printed: str) -> dict[str, Any]:
    """As JSON values. Each reason for a forfeit comes once, commonest first, with one example."""
    found = [each for each in forfeits if each]
    example = {str(each): each for each in reversed(found)}
    reasons = [
        {
            "reason": reason,
            "games": games,
            "traceback": example[reason].traceback or None,
            "given": example[reason].given or None,
        }
        for reason, games in Counter(map(str, found)).most_common()
    ]
    return {"forfeited": len(found), "forfeits": reasons, "printed": printed}


def print_mishaps(players: Iterable[dict[str, Any]]) -> None:
    for player in players:
        name, reasons = player["name"], player["forfeits"]
        lines = printed_lines(name, player["printed"])
        lines += [f"{name} forfeited {counted(player['forfeited'], 'game')}:"] * bool(reasons)
        for each in reasons[:_REASONS_SHOWN]:
            lines.append(f"  {each['reason']}" + f" ({each['games']} games)" * (each["games"] > 1))
            lines += details(each["traceback"] or "", each["given"] or "")
        if more := reasons[_REASONS_SHOWN:]:
            lines.append(f"  and for {counted(len(more), 'other reason')}; --json has all.")
        for line in lines:
            print(printable(line))


def finish(played: int, games: int) -> None:
    if played < games:
        warn(f"Stopped after {played} of {counted(games, 'game')}.")
        raise typer.Exit(EXIT_INTERRUPTED)
