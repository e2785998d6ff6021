"""How far a player has got with each word. It is kept by the word, whichever list that is in."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from games.core.errors import InvalidOption, NothingToPlay
from games.core.ledger import Ledger, Sighting, SubjectRecord, subject_key
from games.words.letters import in_batches
from games.words.model import WordList

WordState = Literal["new", "practise", "known"]
# The words of a list that a player has met, each with its latest game.
Progress = Mapping[str, Sighting]

NOTHING_TO_PRACTISE = "No missed words to practise. Play some hangman first!"
# Beyond this, it is quicker to ask for all that a player has met than for each word.
_MOST_ASKED_FOR = 2000


class WordProgress(NamedTuple):
    word: str
    state: WordState
    played: int
    won: int
    misspelt: Sequence[str]


# Each player's name, with every word of the list in order. The unnamed player's name is empty.
Sheet = dict[str, list[WordProgress]]

UNNAMED = "(no name)"
MARKS: dict[WordState, str] = {"known": "✓", "practise": "✗", "new": "·"}
STATE_WORDING: dict[WordState, str] = {"known": "known", "practise": "to practise", "new": "new"}
# A longer list is drawn without the words that nobody has met.
MOST_ROWS = 200
# Past this, a sheet is more than any spreadsheet holds.
_MOST_CELLS = 1_000_000


def progress_in(ledger: Ledger, words: Sequence[str]) -> Progress:
    seen = ledger.last_sightings([*_keys(words)] if len(words) <= _MOST_ASKED_FOR else None)
    if not seen:
        return {}
    return {word: seen[key] for word, key in zip(words, _keys(words), strict=True) if key in seen}


def word_by_word(ledger: Ledger, words: Sequence[str]) -> Iterator[WordProgress]:
    records = ledger.subject_records([*_keys([*progress_in(ledger, words)])])
    keys = _keys(words)
    return (_word_progress(word, records.get(key)) for word, key in zip(words, keys, strict=True))


def sheet_of(found: WordList, ledgers: Mapping[str, Ledger]) -> Sheet:
    """Beside named players, the unnamed one is left out unless they have met these words."""
    if len(ledgers) * len(found.words) > _MOST_CELLS:
        raise InvalidOption(
            f"Progress is shown for up to {_MOST_CELLS:,} words times players, and {found.name} "
            f"would make {len(ledgers) * len(found.words):,}. Pick a shorter list or one player."
        )
    sheet = {name: list(word_by_word(own, found.words)) for name, own in ledgers.items()}
    if len(sheet) > 1 and not any(row.played for row in sheet[""]):
        del sheet[""]
    return sheet


def misspellings(sheet: Sheet) -> Iterator[str]:
    """A sentence for each player who has any."""
    for name, column in sheet.items():
        slips = [f"{row.word} as {', '.join(row.misspelt[-3:])}" for row in column if row.misspelt]
        if slips:
            yield f"{f'{name} misspelt' if name else 'Misspelt'}: {'; '.join(slips)}."


def words_to_practise(ledger: Ledger) -> WordList:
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


def _keys(words: Sequence[str]) -> Iterator[str]:
    return (key for batch in in_batches(words) for key in subject_key(batch).split("\n"))


def _word_progress(word: str, record: SubjectRecord | None) -> WordProgress:
    if record is None:
        return WordProgress(word, "new", 0, 0, ())
    state: WordState = "known" if record.flawless else "practise"
    misspelt = list(dict.fromkeys(record.wrong_answers))
    return WordProgress(word, state, record.played, record.won, misspelt)
