"""The guesser against every word of a list, beside the usual most-common-letter strategy.

Words that give the same answers share one game until they part, so each position is asked once.
Exits with 1 if a target is missed.
"""

import argparse
import random
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from games.hangman.engine.difficulty import LEVELS, third
from games.hangman.engine.guesser import Guesser
from games.words.letters import BLANK, spell_all

WAMERICAN = Path("/usr/share/dict/american-english")
SHORTEST = 3
USUAL_LIVES = 6
# The most words to lose, which holds for wamerican with the usual lives only.
TARGET_LOST = 4_000
TARGET_SECONDS = 1.0
# Enough unlisted words to give a rate within about four percentage points.
UNLISTED = 500


class Turn(NamedTuple):
    pattern: str
    missed: str
    lives: int
    words: Sequence[str]
    """The secrets that lead here. Only the usual strategy looks at them."""


Strategy = Callable[[Turn], str]


def most_common_letter(turn: Turn) -> str:
    """The letter in most remaining words, the alphabetically first of equals."""
    counts = Counter(key for word in turn.words for key in set(word) if key not in turn.pattern)
    return min(counts, key=lambda key: (-counts[key], key))


def fixed_order(words: Sequence[str]) -> Strategy:
    """Letters by how many words of the whole list have them, whatever the pattern shows."""
    counts = Counter(key for word in words for key in set(word))
    order = sorted(counts, key=lambda key: (-counts[key], key))
    return lambda turn: next(key for key in order if key not in turn.pattern + turn.missed)


def timed_guesser(words: Sequence[str], seconds: list[float]) -> Strategy:
    guesser = Guesser(words)

    def guess(turn: Turn) -> str:
        start = time.process_time()
        letter = guesser.next_letter(turn.pattern, turn.missed, turn.lives)
        seconds.append(time.process_time() - start)
        return letter

    return guess


def endings(strategy: Strategy, turn: Turn) -> Iterator[Turn]:
    """Every way in which the games that reach `turn` end."""
    if turn.lives == 0 or BLANK not in turn.pattern:
        yield turn
        return
    key = strategy(turn)
    families = defaultdict(list)
    for word in turn.words:
        pairs = zip(word, turn.pattern, strict=True)
        families["".join(key if char == key else shown for char, shown in pairs)].append(word)
    for pattern, words in families.items():
        if pattern == turn.pattern:
            yield from endings(strategy, Turn(pattern, turn.missed + key, turn.lives - 1, words))
        else:
            yield from endings(strategy, Turn(pattern, turn.missed, turn.lives, words))


def play_all(strategy: Strategy, secrets: Sequence[str], lives: int) -> dict[str, int]:
    """The misses made on each secret. As many as there are lives is a loss."""
    by_length = defaultdict(list)
    for word in secrets:
        by_length[len(word)].append(word)
    return {
        word: len(end.missed)
        for length, words in by_length.items()
        for end in endings(strategy, Turn(BLANK * length, "", lives, words))
        for word in end.words
    }


def report(name: str, misses: Sequence[int], lives: int) -> int:
    """Print one row of results, and return the number of words lost."""
    lost = misses.count(lives)
    share = lost / len(misses)
    print(f"  {name:20} lost {lost:7,} ({share:6.2%}), mean misses {fmean(misses):.3f}", flush=True)
    return lost


def check(target: str, met: bool) -> bool:
    print(f"Target: {target}: {'met' if met else 'MISSED'}")
    return met


def report_unlisted(words: Sequence[str], lives: int, seconds: list[float]) -> None:
    secrets = random.Random(0).sample(words, min(UNLISTED, len(words) // 2))
    listed = sorted(set(words) - set(secrets))
    print(f"{len(secrets):,} words taken out of the list")
    for name, strategy in (
        ("fixed letter order", fixed_order(words)),
        ("Guesser", timed_guesser(listed, seconds)),
    ):
        report(name, list(play_all(strategy, secrets, lives).values()), lives)


def report_thirds(words: Sequence[str], misses: dict[str, int], lives: int) -> None:
    print("The most common letter on each third by difficulty")
    for level in LEVELS:
        report(level, [misses[word] for word in third(words, level)], lives)


def read_words(path: Path) -> list[str]:
    """The lines that are lower-case letters alone, and need no accents folded."""
    lines = path.read_text(encoding="utf-8").splitlines()
    plain = {line for line, keys in zip(lines, spell_all(lines), strict=True) if line == keys}
    return sorted(word for word in plain if word.isalpha() and len(word) >= SHORTEST)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", nargs="?", type=Path, default=WAMERICAN, help="one word a line")
    parser.add_argument("--lives", type=int, default=USUAL_LIVES)
    options = parser.parse_args()
    words, lives = read_words(options.list), options.lives
    if len(words) < 2:
        parser.error(f"the list needs two plain lower-case words of {SHORTEST} or more letters")

    print(f"{options.list.name}: {len(words):,} words, {lives} lives")
    seconds: list[float] = []
    usual = play_all(most_common_letter, words, lives)
    most_lost = report("most common letter", list(usual.values()), lives)
    ours = play_all(timed_guesser(words, seconds), words, lives)
    lost = report("Guesser", list(ours.values()), lives)
    report_unlisted(words, lives, seconds)
    report_thirds(words, usual, lives)
    print(f"Guesses: {len(seconds):,}, mean {fmean(seconds):.4f} s, slowest {max(seconds):.2f} s")

    if (options.list, lives) == (WAMERICAN, USUAL_LIVES):
        most_lost = TARGET_LOST
    is_strong = check(f"at most {most_lost:,} lost", lost <= most_lost)
    is_quick = check(f"at most {TARGET_SECONDS} s for any guess", max(seconds) <= TARGET_SECONDS)
    return 0 if is_strong and is_quick else 1


if __name__ == "__main__":
    sys.exit(main())
