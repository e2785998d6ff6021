"""Choosing words: the filters, dealing without repeats, and the word of the day."""

from collections.abc import Callable, Collection, Sequence
from heapq import merge
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple
from zlib import crc32

from games.core.errors import InvalidOption, NothingToPlay
from games.core.text import shorten
from games.core.wording import Mention, all_of, tr, trn
from games.hangman.learning.progress import NOTHING_TO_PRACTISE, Progress, progress_in
from games.hangman.options import HangmanOptions
from games.hangman.view import list_label
from games.words.languages import LANGUAGES
from games.words.letters import Keys, in_batches, is_letter, kept, spell, unusual_characters
from games.words.model import MAX_ENTRY_LENGTH, WordList

if TYPE_CHECKING:
    from games.store.ledger import Ledger

# A list this long is a dictionary, where entries of one or two letters are mostly abbreviations.
DICTIONARY_SIZE = 1000
DICTIONARY_MIN_LENGTH = 3
# A list this short is one that somebody works through, such as the week's spellings.
SHORT_LIST_SIZE = 50
_RUN = 2**16


class LookUp(NamedTuple):
    """How to learn what a player has played."""

    # Gives the answer to a question about their games or, if those cannot be read, the default.
    ask: Callable[[Callable[["Ledger"], Any], Any], Any]
    # A seeded run is dealt the same whoever plays it.
    is_repeatable: bool = False

    def progress(self, words: Sequence[str]) -> Progress:
        return dict(self.ask(lambda ledger: progress_in(ledger, words), {}))


class Deck:
    """The words of a list that the options allow."""

    def __init__(
        self, source: WordList, options: HangmanOptions, look_up: LookUp | None = None
    ) -> None:
        self.source = source
        self.name = "practice" if options.practice else source.name
        # Of the whole list, so that the keyboard is the same for every word in it.
        self.unusual_characters = set[str]().union(
            *map(unusual_characters, in_batches(source.words))
        )
        keys = Keys.new(options.accents, options.language or source.language)
        self.keys = keys.suited_to(self.unusual_characters)
        self.category = _find_category(source, options.category) if options.category else None
        words = source.categories[self.category] if self.category else source.words
        words = _within_lengths(words, options, source)
        if options.difficulty:
            from games.hangman.engine.difficulty import third

            words = third(words, options.difficulty, self.keys)
        if options.practice:
            words = _to_practise(look_up.progress(words) if look_up else {})
        self.words = words
        # None if the words come at random, whatever the player has met.
        self.progress = look_up.progress(words) if look_up and not look_up.is_repeatable else None
        # Tells these words from any others, whatever their file is called. A sample of a
        # dictionary will do.
        sample = "\n".join(words[:: len(words) // DICTIONARY_SIZE + 1])
        self.mark = f"{len(words)} {crc32(sample.encode()):x}"
        # The words of the pass that the player has left unfinished, and whether each was flawless.
        self.passed: dict[str, bool] = {}
        if look_up and self.progress:
            self.passed = look_up.ask(self._unfinished_pass, {})

    def _unfinished_pass(self, ledger: "Ledger") -> dict[str, bool]:
        passed: dict[str, bool] = {}
        for word, flawless, number in ledger.latest_on(self.mark, self.name):
            if number == len(self.words):
                break
            if word in (self.progress or ()):
                passed.setdefault(word, bool(flawless))
            if number == 1:
                break
        return passed

    def keys_for(self, word: str) -> Keys:
        own = self.source.languages.get(word)
        return self.keys._replace(language=own) if own in LANGUAGES else self.keys

    @property
    def is_short(self) -> bool:
        return len(self.words) <= SHORT_LIST_SIZE

    def draw(self, rng: Random, dealt: Collection[str]) -> str:
        """A word that is not among `dealt`. There must be one."""
        if len(dealt) * 2 > len(self.words):
            return rng.choice([word for word in self.words if word not in dealt])
        while (word := rng.choice(self.words)) in dealt:
            pass
        return word

    def word_of_the_day(self, day: str) -> str:
        """By a hash, since `random` may change between Python versions, and in any list order."""
        from hashlib import sha256

        number = int.from_bytes(sha256(f"hangman {day}".encode()).digest())  # English: a seed
        # Sorted in runs, since a dictionary's keys all at once would double its memory.
        runs = (self.words[at : at + _RUN] for at in range(0, len(self.words), _RUN))
        in_order = merge(*(sorted(run, key=str.lower) for run in runs), key=str.lower)
        return next(islice(in_order, number % len(self.words), None))


def letter_count(word: str) -> int:
    return sum(map(is_letter, word))


def _to_practise(progress: Progress) -> list[str]:
    """A short list of the latest."""
    if not (flawed := [word for word, latest in progress.items() if not latest.flawless]):
        raise NothingToPlay(NOTHING_TO_PRACTISE)
    return sorted(flawed, key=progress.__getitem__, reverse=True)[:SHORT_LIST_SIZE]


def _find_category(source: WordList, wanted: str) -> str:
    for name in source.categories:
        if spell(name) == spell(wanted.strip()):
            return name
    if not source.categories:
        raise InvalidOption(
            tr(
                "{list} has no [Category] headings, so {setting} finds nothing.",
                list=list_label(source.name),
                setting=Mention("category"),
            )
        )
    names = all_of(source.categories)
    raise InvalidOption(
        tr(
            "{list} has no category '{wanted}'. It has {categories}.",
            list=list_label(source.name),
            wanted=shorten(wanted),
            categories=shorten(names, 300),
        )
    )


def _within_lengths(words: list[str], options: HangmanOptions, source: WordList) -> list[str]:
    shortest, longest = options.min_length, options.max_length
    is_dictionary = len(source.words) >= DICTIONARY_SIZE
    if shortest is None and longest is None:
        if not is_dictionary or options.mode == "reverse":
            return words
        return _of_length(words, DICTIONARY_MIN_LENGTH, None) or words
    if shortest is None:
        shortest = DICTIONARY_MIN_LENGTH if is_dictionary and (longest or 0) >= 3 else 1
    if fitting := _of_length(words, shortest, longest):
        return fitting
    counts = [letter_count(word) for word in words]
    raise InvalidOption(
        trn(
            "{shortest} and {longest} leave no word of {list}: "
            "its words have {fewest} to {count} letter.",
            "{shortest} and {longest} leave no word of {list}: "
            "its words have {fewest} to {count} letters.",
            max(counts),
            shortest=Mention("min_length"),
            longest=Mention("max_length"),
            list=list_label(source.name),
            fewest=min(counts),
        )
    )


def _of_length(words: list[str], shortest: int, longest: int | None) -> list[str]:
    longest = longest or MAX_ENTRY_LENGTH
    return kept(
        words, (shortest <= (len(w) if w.isalpha() else letter_count(w)) <= longest for w in words)
    )
