"""Divide a word list into thirds by how hard its words are for a person to guess.

A person tries common letters first, so a word is hard when its letters are rare, and when it has
few different ones to stumble on. `jazz` is both.
"""

from collections import Counter
from collections.abc import Sequence

from games.core.errors import InvalidOption
from games.hangman.frequency import letter_weights
from games.hangman.letters import script, spell_all

LEVELS = ("easy", "medium", "hard")


def third(words: Sequence[str], level: str, accents: str = "fold") -> list[str]:
    """The easy, medium or hard third of `words`, in their order. Never empty unless they are."""
    if level not in LEVELS:
        raise InvalidOption("The difficulty is easy, medium or hard.")
    spellings = spell_all(words, accents)
    turns = _turn_of_each_letter(spellings)
    scores = [_average_misses(spelling, turns) for spelling in spellings]
    # Alphabetical first, so that the order of the list does not settle ties.
    easiest_first = sorted(range(len(words)), key=words.__getitem__)
    easiest_first.sort(key=scores.__getitem__)
    part = LEVELS.index(level)
    start = len(words) * part // len(LEVELS)
    stop = max(len(words) * (part + 1) // len(LEVELS), start + 1)
    return [words[number] for number in sorted(easiest_first[start:stop])]


def _turn_of_each_letter(spellings: Sequence[str]) -> dict[str, int]:
    """How many letters of the same script a player would try before each one."""
    turns = {}
    taken: Counter[str] = Counter()
    for key in letter_weights("".join(spellings)):
        turns[key] = taken[script(key)]
        taken[script(key)] += 1
    return turns


def _average_misses(spelling: str, turns: dict[str, int]) -> float:
    """The misses made by the time a letter of the word turns up, averaged over its letters.

    The average, rather than the misses before the last letter, because a person who has found
    the rest of `equalization` does not need to reach q and z by luck.
    """
    found_on = [turns[key] for key in set(spelling) if key in turns]
    count = len(found_on)
    # Of the turns before the letters, 0 + 1 + ... + (count - 1) were hits.
    earlier_hits = count * (count - 1) // 2
    return (sum(found_on) - earlier_hits) / count if count else 0
