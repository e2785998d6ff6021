"""Divide a word list into thirds by how hard its words are for a person to guess.

A person tries common letters first, so a word is hard when its letters are rare, and when it has
few different ones to stumble on. `jazz` is both.
"""

from array import array
from collections import Counter
from collections.abc import Sequence
from itertools import chain, compress, count

from games.core.errors import InvalidOption
from games.hangman.engine.frequency import letter_weights
from games.hangman.options import LEVELS
from games.words.letters import USUAL, Keys, in_batches, script, spell_all


def third(words: Sequence[str], level: str, keys: Keys = USUAL) -> list[str]:
    """The easy, medium or hard third of `words`, in their order. Never empty unless they are."""
    if level not in LEVELS:
        raise InvalidOption("The difficulty is easy, medium or hard.")  # English: for programs
    if not words:
        return []
    scores = _scores(["\n".join(spell_all(text.split("\n"), keys)) for text in in_batches(words)])
    part = LEVELS.index(level)
    start = len(words) * part // len(LEVELS)
    stop = max(len(words) * (part + 1) // len(LEVELS), start + 1)
    first, last = (_ranked(words, scores, rank) for rank in (start, stop - 1))
    return [entry[1] for entry in zip(scores, words, count()) if first <= entry <= last]


def _ranked(words: Sequence[str], scores: Sequence[float], rank: int) -> tuple[float, str, int]:
    """The score, word and index at `rank`. The alphabet settles ties, not the list's order.

    Sorting them all would take more memory than the words themselves.
    """
    for score, equals in sorted(Counter(scores).items()):
        if rank < equals:
            at = sorted(compress(count(), map(score.__eq__, scores)), key=words.__getitem__)[rank]
            return score, words[at], at
        rank -= equals
    raise IndexError(rank)


def _scores(batches: Sequence[str]) -> Sequence[float]:
    """For each word, about how many misses come before one of its blanks is filled, on average.

    The average, rather than the misses before the last blank, because a person who has found the
    rest of `equalization` does not need to reach q and z by luck.
    """
    counts = Counter(chain.from_iterable(batches))
    turns = _turn_of_each_letter(counts)
    turn_of, scores = turns.__getitem__, array("d")
    for text in batches:
        for given in counts.keys() - turns.keys() - {"\n"}:
            text = text.replace(given, "")
        # The turns before a letter are misses, but for the word's other letters: half come first.
        scores.extend(
            sum(map(turn_of, word)) / len(word) - (len(set(word)) - 1) / 2 if word else 0.0
            for word in text.split("\n")
        )
    return scores


def _turn_of_each_letter(counts: Counter[str]) -> dict[str, int]:
    """How many letters of the same script a player would try before each one."""
    turns = {}
    taken: Counter[str] = Counter()
    for key in letter_weights(counts):
        turns[key] = taken[script(key)]
        taken[script(key)] += 1
    return turns
