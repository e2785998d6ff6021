"""What every game's `games arena` has in common: flags, the progress bar and the forfeits."""

import sys
from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing, suppress
from typing import Annotated, TypeVar

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from games.arena.process import tidy_up_when_terminated
from games.core.errors import InvalidOption
from games.core.text import counted, printable
from games.terminal.arguments import takes
from games.terminal.streams import EXIT_INTERRUPTED, warn

Result = TypeVar("Result")

_MOST_GAMES = 100_000
_MOST_JOBS = 64
_REASONS_SHOWN = 5

Jobs = Annotated[
    int | None,
    takes("--jobs", "N", "Games at a time. By default one for each core."),
]


def check_counts(games: int | None, jobs: int | None) -> None:
    for flag, number, most in (("--games", games, _MOST_GAMES), ("--jobs", jobs, _MOST_JOBS)):
        if number is not None and not 1 <= number <= most:
            raise InvalidOption(f"{flag} must be from 1 to {most:,}, not {number}.")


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


def reasons(forfeits: Iterable[str]) -> list[dict[str, object]]:
    """Each reason for a forfeit once, commonest first, as JSON values."""
    counts = Counter(filter(None, forfeits))
    return [{"reason": reason, "games": games} for reason, games in counts.most_common()]


def print_forfeits(name: str, forfeits: Iterable[str]) -> None:
    counts = Counter(filter(None, forfeits))
    if counts:
        print(printable(f"{name} forfeited {counted(counts.total(), 'game')}:"))
    for reason, games in counts.most_common(_REASONS_SHOWN):
        print(printable(f"  {reason}{f' ({games} games)' if games > 1 else ''}"))
    if len(counts) > _REASONS_SHOWN:
        print(f"  and for {counted(len(counts) - _REASONS_SHOWN, 'other reason')}; --json has all.")


def finish(played: int, games: int) -> None:
    if played < games:
        warn(f"Stopped after {played} of {counted(games, 'game')}.")
        raise typer.Exit(EXIT_INTERRUPTED)
