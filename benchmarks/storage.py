"""Saved games: what 100,000 of them cost, and whether a kill ever loses a move that was shown."""

import os
import subprocess
import time
from collections.abc import Callable, Sequence
from itertools import product
from pathlib import Path
from random import Random

from timing import GAMES, medians, report, scratch, time_until, verdict

from games.app.matches import new_match, resume_match
from games.registry import all_games
from games.terminal.machine import this_machine
from games.words.files import DiskLibrary

STORED_GAMES = 100_000
PLAYERS = 40
KILLS = 100
HANGMAN, TICTACTOE = all_games()


def fill(rng: Random, players: Sequence[str], spelling: Path) -> None:
    """Really play every game, at random, through the same journal as a player's."""
    letters = "eaoirtnslcdhupmbgfwkyvzxjq"
    plays = [
        (HANGMAN, HANGMAN.options(word_list=str(spelling)), letters, 0.1),
        (HANGMAN, HANGMAN.options(word_list="simple.txt"), letters, 0.3),
        (HANGMAN, HANGMAN.options(word_list="english.txt"), letters, 0.3),
        (TICTACTOE, TICTACTOE.options(), "123456789", 0.3),
    ]
    with this_machine() as machine:
        for player, (game, options, keys, share) in product(players, plays):
            match = new_match(game, options, machine, [player] * bool(player), rng.randrange(2**32))
            for _ in range(round(STORED_GAMES * share / len(players))):
                moves = iter(sorted(keys, key=lambda key: keys.index(key) + rng.gauss(0, 5)))
                while not match.outcome:
                    match.send(next(moves))
                match.next_round()


def in_home(home: Path, trial: Callable[[], float]) -> Callable[[], float]:
    def measure() -> float:
        os.environ["GAMES_HOME"] = str(home)
        return trial()

    return measure


def lost_moves(rng: Random) -> int:
    """Kill a game that is being fed moves as fast as it takes them."""
    squares = [f"{square}\n" for square in rng.sample(range(1, 362), 360)]
    command = [GAMES, "tictactoe", "--size", "19", "--connect", "19"]
    with scratch() as folder, (folder / "shown").open("w+") as shown:
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=shown, text=True) as game:
            print(*squares, sep="", end="", file=game.stdin, flush=True)
            while not (folder / "games.sqlite3").exists():
                time.sleep(0.001)
            time.sleep(rng.uniform(0, 0.4))
            game.kill()
        count = (folder / "shown").read_text(errors="replace").count(" took ")
        with this_machine() as machine:
            if not count:
                return 0
            return max(
                0, count - len(resume_match(TICTACTOE, TICTACTOE.options(), machine).round.moves)
            )


def main() -> None:
    rng = Random(1)
    lost = sum(lost_moves(rng) for _ in range(KILLS))
    print(f"{KILLS} kills lost {lost} moves that were shown ({verdict(lost == 0)})")
    with scratch() as full:
        spelling = full / "spelling.txt"
        spelling.write_text(
            "\n".join(rng.sample(DiskLibrary().load("simple.txt").words, 50)), "utf-8"
        )
        players = ["", *(f"Player {number}" for number in range(1, PLAYERS))]
        fill(rng, players, spelling)
        print(f"{STORED_GAMES:,} games take {(full / 'games.sqlite3').stat().st_size / 1e6:.0f} MB")
        for name, command, ready, target in (
            ("start, line mode", ["hangman", "--plain"], "Guess:", 1.1),
            ("start, full screen", ["hangman"], "Guess a letter", 1.1),
            ("games stats", ["stats"], "Tic-tac-toe", 3),
            ("games progress", ["progress", "-g", str(spelling)], "due", 1.5),
        ):
            trial = time_until([GAMES, *command], ready)
            homes = {"full": in_home(full, trial), "empty": in_home(full / "empty", trial)}
            times = medians(homes, rounds=15)
            report(name, times["full"], times["empty"], target)


if __name__ == "__main__":
    main()
