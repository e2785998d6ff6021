"""Choose the answer to a guess that will cost the player the most lives.

The usual rule keeps the largest family. But a few words can be harder than many: `bill`, `fill`,
`hill` and `mill` take a miss each to tell apart. So each promising answer is played out against a
player who always guesses the letter that is in most words.
"""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

from games.hangman.engine.candidates import WordIndex
from games.hangman.engine.gametree import GameTree, OutOfWork

# Before any search, a miss is as promising as a hit that keeps this many times the words.
_MISS_WORTH = 8
# How many answers are played out, and the work for each: under 10 ms in all, so that the reply
# comes before the screen is redrawn.
_ANSWERS_COMPARED = 4
_BUDGET = 22_000
# How many answers each pass tries at every later turn.
_WIDTHS = (1, 2, 4)
# With more words than this, the budget seldom covers even one line of play.
_MOST_WORDS = 20_000


class _Answer(NamedTuple):
    cost: int
    """The lives that it takes: 1 for a miss, 0 for a hit."""
    family: int


def hardest_family(
    index: WordIndex, words: int, key: str, tried: Collection[str], lives: int
) -> int:
    """The family of `words` to keep when `key` is guessed."""
    missing = words & ~index.containing.get(key, 0)
    if missing and lives == 1:
        return missing
    answers = _most_promising(missing, index.hit_families(words, key))[:_ANSWERS_COMPARED]
    if len(answers) == 1 or any(answer.family.bit_count() > _MOST_WORDS for answer in answers):
        return answers[0].family
    keys = [other for other in index.containing if other != key and other not in tried]

    def lives_taken(answer: _Answer) -> int:
        return answer.cost + _misses_to_come(index.narrowed_to(answer.family), keys)

    return max(answers, key=lives_taken).family


def _most_promising(missing: int, hit_families: Sequence[int]) -> list[_Answer]:
    """The possible answers, the one that looks hardest first."""
    answers = [_Answer(1, missing)] if missing else []
    answers += (_Answer(0, family) for family in hit_families)
    return sorted(answers, key=lambda answer: -answer.family.bit_count() * _MISS_WORTH**answer.cost)


def _misses_to_come(index: WordIndex, keys: Sequence[str]) -> int:
    """The most misses that the budget finds a way to force, with any word of `index` possible."""
    tree = GameTree(index, _BUDGET)
    keys = [key for key in keys if key in index.containing]
    most = 0
    with suppress(OutOfWork):
        for width in _WIDTHS:
            most = _most_misses(tree, index.everything, keys, width, most)
    return most


def _most_misses(tree: GameTree, words: int, keys: Sequence[str], width: int, most: int) -> int:
    """The most misses that can be forced from `words`, or `most` if no line beats that."""
    most = max(most, 0)
    # Each miss rules out at least one word, and one word must remain.
    if words.bit_count() - 1 <= most:
        return most
    ranked = list(tree.guesses(words, keys))
    if not ranked:  # Only copies of one word are left.
        return most
    guess, *others = ranked
    for cost, family in _most_promising(tree.misses(words, guess), tree.hits(words, guess))[:width]:
        most = max(most, cost + _most_misses(tree, family, others, width, most - cost))
    return most
