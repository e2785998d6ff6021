"""Evil hangman: the misses that the adversary forces, beside the largest-family rule.

Each game runs to the last letter, however many misses that takes. Exits with 1 if a target is
missed.
"""

import argparse
import random
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from games.hangman.engine.adversary import Adversary
from games.hangman.engine.guesser import Guesser
from games.hangman.state import HangmanState
from games.words.letters import BLANK, spell_all

ENGLISH = Path(__file__).parent.parent / "wordlists" / "english.txt"
LENGTHS = range(3, 13)
# More than any alphabet has letters, so that no game ends early.
ENDLESS_LIVES = 1_000
USUAL_LIVES = 6
# Two frames at 60 Hz: a reply within this is not noticed.
TARGET_SECONDS = 0.030

# A player sees the state and the words that fit. A host sees the guess too, and picks a stand-in.
Player = Callable[[HangmanState, Sequence[str], random.Random], str]
Host = Callable[[HangmanState, Sequence[str], str], str]


def untried_counts(state: HangmanState, words: Sequence[str]) -> dict[str, int]:
    counts = Counter(key for word in words for key in set(word))
    return {key: counts[key] for key in state.remaining_letters if counts[key]}


def most_common(state: HangmanState, words: Sequence[str], _: random.Random) -> str:
    """The letter in most words, the alphabetically first of equals."""
    counts = untried_counts(state, words)
    return max(counts, key=counts.__getitem__)


def most_common_any_tie(state: HangmanState, words: Sequence[str], rng: random.Random) -> str:
    counts = untried_counts(state, words)
    return max(counts, key=lambda key: (counts[key], rng.random()))


def roughly_common(state: HangmanState, words: Sequence[str], rng: random.Random) -> str:
    """A fallible player, who draws a letter in proportion to the words that have it."""
    counts = untried_counts(state, words)
    return rng.choices(list(counts), list(counts.values()))[0]


def lookahead(state: HangmanState, words: Sequence[str], _: random.Random) -> str:
    """The suite's own guesser, playing for a win within the usual lives."""
    lives = max(USUAL_LIVES - len(state.missed_letters), 1)
    return Guesser(words).next_letter(state.masked_word, state.missed_letters, lives)


PLAYERS: dict[str, Player] = {
    "most common letter": most_common,
    "the same, ties at random": most_common_any_tie,
    "common letters, at random": roughly_common,
    "Guesser": lookahead,
}


def answer(word: str, key: str) -> str:
    return "".join(char if char == key else BLANK for char in word)


def largest_family(_: HangmanState, words: Sequence[str], key: str) -> str:
    """The usual rule. Of equal families it takes the one that shows least."""
    families = defaultdict(list)
    for word in words:
        families[answer(word, key)].append(word)
    return max(families.values(), key=lambda family: (len(family), -family[0].count(key)))[0]


def timed_adversary(words: Sequence[str], seconds: list[float]) -> Host:
    """Our host, new for each game, so the time of its first dodge includes indexing the words."""
    adversary = Adversary(words)

    def dodge(state: HangmanState, _: Sequence[str], key: str) -> str:
        start = time.process_time()
        stand_in = adversary.dodge_letter(state, key)
        seconds.append(time.process_time() - start)
        return stand_in

    return dodge


def misses(words: Sequence[str], player: Player, host: Host, seed: int) -> int:
    """Play one game. The words that fit are tracked here, so a host that lies is caught."""
    rng = random.Random(seed)
    state = HangmanState.new(words[0], ENDLESS_LIVES, alphabet="".join(sorted(set("".join(words)))))
    while not state.won:
        key = player(state, words, rng)
        stand_in = host(state, words, key)
        if stand_in not in words:
            sys.exit(f"'{stand_in}' contradicts an earlier answer.")
        state = replace(state, word_to_guess=stand_in).guess(key)
        shown = answer(stand_in, key)
        words = [word for word in words if answer(word, key) == shown]
    return len(state.missed_letters)


def word_pools(path: Path, samples: int) -> list[list[str]]:
    """For each length, all the words and then random halves, since a game may never vary."""
    lines = path.read_text(encoding="utf-8").splitlines()
    words = sorted({word for word in spell_all(lines) if word.isalpha()})
    rng = random.Random(0)
    pools = []
    for length in LENGTHS:
        if pool := [word for word in words if len(word) == length]:
            pools += [pool, *(rng.sample(pool, (len(pool) + 1) // 2) for _ in range(samples))]
    return pools


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", nargs="?", type=Path, default=ENGLISH, help="one word a line")
    parser.add_argument("--samples", type=int, default=9, help="random halves of each length")
    parser.add_argument("--seconds", type=float, default=TARGET_SECONDS, help="target for a dodge")
    options = parser.parse_args()
    pools = word_pools(options.list, options.samples)
    if not pools:
        parser.error(f"the list has no word of {LENGTHS[0]} to {LENGTHS[-1]} letters")

    print(f"{options.list.name}: mean misses in {len(pools)} games for each player and host")
    print(f"{'player':26} {'largest family':>14} {'Adversary':>10}   more/same/fewer")
    seconds: list[float] = []
    gains = {}
    for name, player in PLAYERS.items():
        usual, ours = [], []
        for seed, words in enumerate(pools):
            usual.append(misses(words, player, largest_family, seed))
            ours.append(misses(words, player, timed_adversary(words, seconds), seed))
        gains[player] = [mine - other for mine, other in zip(ours, usual, strict=True)]
        signs = Counter((gain > 0) - (gain < 0) for gain in gains[player])
        tally = f"{signs[1]}/{signs[0]}/{signs[-1]}"
        print(f"{name:26} {fmean(usual):14.2f} {fmean(ours):10.2f}   {tally}", flush=True)

    is_harder = sum(gains[most_common]) > 0
    print(f"Target: more misses by the most common letter: {verdict(is_harder)}")
    print(f"Dodges: {len(seconds)}, mean {fmean(seconds):.4f} s, slowest {max(seconds):.4f} s")
    is_quick = max(seconds) <= options.seconds
    print(f"Target: at most {options.seconds} s for any dodge: {verdict(is_quick)}")
    return 0 if is_harder and is_quick else 1


if __name__ == "__main__":
    sys.exit(main())
