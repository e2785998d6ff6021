"""The start of a lesson for a player with 20,000 answers on 2,000 words, beside a new player's."""

import time
from datetime import date, timedelta
from pathlib import Path
from random import Random
from unittest.mock import patch

from storage import in_home
from timing import GAMES, medians, report, scratch, time_until

from games.app.matches import new_match
from games.hangman.game import GAME
from games.terminal.machine import this_machine
from games.words.files import DiskLibrary

WORDS, TESTS = 2000, 10
WORDS_IN_A_TEST = 500


def answer(rng: Random, words: list[str], part: Path) -> None:
    """Really take every test, on days scattered over a year, with one word in five missed."""
    days = sorted(rng.sample(range(1, 365), TESTS * WORDS // WORDS_IN_A_TEST), reverse=True)
    with this_machine() as machine:
        for number, back in enumerate(days):
            if not (start := number * WORDS_IN_A_TEST % WORDS):
                rng.shuffle(words)
            asked = words[start : start + WORDS_IN_A_TEST]
            part.write_text("".join(f"{word}: a clue\n" for word in asked), "utf-8")
            with patch.object(machine, "today", return_value=date.today() - timedelta(back)):
                match = new_match(GAME, GAME.options(word_list=str(part), mode="spell"), machine)
                for _ in asked:
                    if rng.random() < 0.2:
                        match.send("/skip")
                    match.send(match.round.start.word)
                assert match.outcome


def main() -> None:
    rng = Random(1)
    with scratch() as full:
        words = rng.sample(DiskLibrary().load("english.txt").words, WORDS)
        (full / "all.txt").write_text("".join(f"{word}: a clue\n" for word in words), "utf-8")
        answer(rng, words, full / "part.txt")
        command = [GAMES, "hangman", "--plain", "--mode", "learn", "-g", str(full / "all.txt")]
        start = time_until(command, "word 1 of")
        began = time.perf_counter()
        in_home(full, start)()
        print(f"The first start works out every interval, in {time.perf_counter() - began:.2f} s")
        times = medians({"full": in_home(full, start), "new": in_home(full / "new", start)}, 21)
        report("--mode learn, 20,000 answers", times["full"], times["new"], 1.5)


if __name__ == "__main__":
    main()
