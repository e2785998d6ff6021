"""Choose the answer to a guess that will cost the player the most lives."""

from collections.abc import Collection

from games.hangman.candidates import WordIndex


def hardest_family(
    index: WordIndex, words: int, key: str, tried: Collection[str], lives: int
) -> int:
    """The family of `words` to keep when `key` is guessed."""
    missing = words & ~index.containing.get(key, 0)
    families = [missing, *index.hit_families(words, key)]
    return max(families, key=lambda family: family.bit_count() * (8 if family == missing else 1))
