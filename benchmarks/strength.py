"""Five in a row in the arena: hard against other programs, and each level against the one below.

Exits with 1 if a target is missed. The contests named rapfi need --rapfi, a build of
github.com/dhbloo/rapfi with no network beside it. Those named mcts and bsd need the `peers` and
`test` extras, and Debian's bsdgames.
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from games.arena.elo import lead
from games.core.stopping import Stop
from games.tictactoe import TicTacToeState, solve
from games.tictactoe.arena.contest import contest
from games.tictactoe.arena.manager import Engine, engine_command
from games.tictactoe.arena.rivals import Rival
from games.tictactoe.engine.clock import Clock, allowance
from games.tictactoe.engine.players import pick_square
from games.tictactoe.engine.swap2 import opening_answer
from games.tictactoe.notation import positions

# Far more than Rapfi needs for its nodes.
PATIENCE_SECONDS = 30
# An opening's marks fall this close to one square.
REACH = 2

Openings = Callable[[int, Random], Iterator[Sequence[int]]]


class ProcessorClock(Clock):
    """Asking for processor time costs a system call, so it is asked once a millisecond."""

    _next = _spent = 0.0

    def now(self) -> float:
        if (wall := time.perf_counter()) >= self._next:
            self._next, self._spent = wall + 0.001, time.thread_time()
        return self._spent


class Level:
    """A built-in player on processor time, so that other work on the machine does not weaken it."""

    printed = ""

    def __init__(self, level: str, seconds: float) -> None:
        self.level, self.seconds = level, seconds

    def square(self, state: TicTacToeState, played: Sequence[int], rng: Random, stop: Stop) -> int:
        clock = ProcessorClock(allowance(state, self.seconds), stop)
        return pick_square(state, self.level, clock, rng)

    def opening(
        self, state: TicTacToeState, played: Sequence[int], rng: Random, stop: Stop
    ) -> tuple[int, ...]:
        clock = ProcessorClock(allowance(state, self.seconds), stop)
        return opening_answer(state, self.level, clock, rng)

    def close(self) -> None:
        """It holds nothing open."""


def around(side: int, row: int, col: int) -> list[int]:
    steps = range(-REACH, REACH + 1)
    return [(row + down) * side + col + across + 1 for down in steps for across in steps]


def central(side: int, rng: Random) -> Iterator[Sequence[int]]:
    """One mark each."""
    while True:
        yield rng.sample(around(side, side // 2, side // 2), 2)


def off_centre(side: int, rng: Random) -> Iterator[Sequence[int]]:
    """Three marks towards an edge. In the centre, a strong X wins nearly every game."""
    while True:
        row, col = rng.randrange(3, side - 3), rng.randrange(3, side - 3)
        if max(abs(row - side // 2), abs(col - side // 2)) >= 3:
            yield rng.sample(around(side, row, col), 3)


class Contest(NamedTuple):
    level: str
    rival: Callable[[], Rival]
    games: int
    target: float | None = None
    side: int = 15
    # None for the arena's own.
    openings: Openings | None = None
    renju: bool = False
    swap2: bool = False


def contests(rapfi: str, seconds: float) -> dict[str, Contest]:
    def engine(limit: float, **info: int) -> Callable[[], Rival]:
        return lambda: Engine(engine_command(rapfi), limit, info)

    def against_rapfi(nodes: int, games: int, target: float | None = None) -> Contest:
        rival = engine(PATIENCE_SECONDS, max_node=nodes)
        return Contest("hard", rival, games, target, openings=off_centre)

    def peer(name: str) -> Rival:
        # Imported here, so that the other contests run without the peers' libraries.
        import gomoku_peers

        return gomoku_peers.Mcts(seconds) if name == "mcts" else gomoku_peers.BsdGomoku()

    return {
        **{
            f"level-{level}": Contest(
                str(level), partial(Level, str(level - 1), seconds), 100, 0.65
            )
            for level in range(2, 9)
        },
        "rapfi-1000": against_rapfi(1000, 20),
        "rapfi-10000": against_rapfi(10_000, 20),
        "rapfi-30000": against_rapfi(30_000, 100, 0.5),
        "rapfi-100000": against_rapfi(100_000, 20),
        "rapfi-renju": against_rapfi(10_000, 60, 0.5)._replace(renju=True),
        "rapfi-swap2": against_rapfi(10_000, 60, 0.5)._replace(swap2=True),
        "rapfi-clock": Contest("hard", engine(seconds), 20, openings=off_centre),
        "mcts-9": Contest("hard", partial(peer, "mcts"), 40, 0.95, 9, central),
        "mcts-15": Contest("hard", partial(peer, "mcts"), 40, 0.95, 15, central),
        "bsd-19": Contest("hard", partial(peer, "bsd"), 20, 0.7, 19, central),
    }


def run(name: str, match: Contest, games: int, seconds: float, seed: int) -> bool:
    """A game that the rival forfeits earns nothing, so a peer's fault cannot flatter the result."""
    rng, empty = (
        Random(seed),
        TicTacToeState.new(match.side, match.side, connect=5, renju=match.renju),
    )
    openings = match.openings(match.side, Random(seed)) if match.openings else None
    entrants = partial(Level, match.level, seconds), match.rival
    results: Counter[str] = Counter()
    for game in contest(entrants, empty, games, rng, openings, lanes=1, swap2=match.swap2):
        # Under renju a player with no answer to a four may as well foul, and has lost either way.
        end = positions(empty, game.squares)[-1]
        is_trapped = game.forfeit and "foul" in str(game.forfeit) and solve(end, 1) == "loss"
        result = "unfinished" if game.forfeit and not is_trapped else game.result_for(0)
        results[result] += 1
        print(f"  as {game.mark_of(0)}, {game.forfeit or result}:", *game.squares, flush=True)

    share = (results["won"] + results["drawn"] / 2) / games
    met = share >= (match.target or 0)
    findings = [f"{results[each]} {each}" for each in ("won", "drawn", "lost", "unfinished")]
    findings.append(f"{share:.1%} of the points")
    if ahead := lead(results["won"], results["drawn"], results["lost"] + results["unfinished"]):
        findings.append(f"Elo {ahead.elo:+.0f} ± {ahead.error:.0f}")
    if match.target:
        findings.append(f"target {match.target:.0%}: {'met' if met else 'MISSED'}")
    print(f"{name}: {', '.join(findings)}", flush=True)
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="contests, such as rapfi-30000, or level for all 7")
    parser.add_argument("--rapfi", metavar="COMMAND", help="what starts Rapfi")
    parser.add_argument("--seconds", type=float, default=1.0, help="time for a move")
    parser.add_argument("--games", type=int, help="instead of each contest's own number")
    parser.add_argument("--seed", type=int, default=1, help="picks the openings")
    arguments = parser.parse_args()
    every = contests(arguments.rapfi, arguments.seconds)
    names = []
    for wanted in arguments.only or every:
        if not (found := [name for name in every if wanted in (name, name.split("-")[0])]):
            parser.error(f"there is no contest {wanted}: pick from {', '.join(every)}")
        names += found
    if not arguments.rapfi and any(name.startswith("rapfi") for name in names):
        parser.error("give --rapfi, or name other contests")
    met = [
        run(
            name,
            every[name],
            arguments.games or every[name].games,
            arguments.seconds,
            arguments.seed,
        )
        for name in names
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
