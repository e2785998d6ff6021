"""How far a player has got with each word. It is kept by the word, whichever list that is in."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from games.core.errors import NothingToPlay
from games.core.ledger import Sighting, subject_key
from games.core.wording import tr
from games.words.letters import in_batches
from games.words.model import WordList

if TYPE_CHECKING:
    from games.store.ledger import Ledger

# The words of a list that a player has met, each with its latest game.
Progress = Mapping[str, Sighting]

NOTHING_TO_PRACTISE = tr("No missed words to practise. Play some hangman first!")
# Beyond this, it is quicker to ask for all that a player has met than for each word.
_MOST_ASKED_FOR = 2000


def progress_in(ledger: "Ledger", words: Sequence[str]) -> Progress:
    seen = ledger.last_sightings([*keys_of(words)] if len(words) <= _MOST_ASKED_FOR else None)
    if not seen:
        return {}
    return {word: seen[key] for word, key in zip(words, keys_of(words), strict=True) if key in seen}


def words_to_practise(ledger: "Ledger") -> WordList:
    """From any list, with the clue and the category that each had in its latest game."""
    found = WordList("practice")
    for start in filter(_is_whole, ledger.flawed_starts()):
        found.words.append(start["word"])
        found.hints[start["word"]] = start["clue"]
        if isinstance(language := start.get("language"), str):
            found.languages[start["word"]] = language
        if start["category"]:
            found.categories.setdefault(start["category"], []).append(start["word"])
    if not found.words:
        raise NothingToPlay(NOTHING_TO_PRACTISE)
    return found


def _is_whole(start: Any) -> bool:
    facts = ("word", "clue", "category")
    return isinstance(start, dict) and all(isinstance(start.get(fact), str) for fact in facts)


def keys_of(words: Sequence[str]) -> Iterator[str]:
    return (key for batch in in_batches(words) for key in subject_key(batch).split("\n"))
