"""The order in which the words of a list come, and what a round remembers of it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from games.core.ledger import Sighting
from games.core.round import Round
from games.hangman.deck import Deck
from games.hangman.options import HangmanOptions
from games.hangman.starts import WordStart
from games.hangman.state import HangmanState
from games.words.letters import alphabet_for


@dataclass(frozen=True, kw_only=True)
class ClassicStart(WordStart):
    clue: str
    day: str | None = None
    # The mark of the deck that it was dealt from.
    deck: str | None = None
    # This word's place in the pass through its list, the list's length, and the words known.
    number: int = 0
    total: int = 0
    known: int = 0
    # Of a short list: the words dealt and missed so far in this pass.
    dealt: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()
    # For teams: how many words have been played since the score was last nothing.
    turn: int = 0

    @property
    def puzzle(self) -> Mapping[str, str]:
        return {"day": self.day, "word": self.word} if self.day else {}

    @property
    def place(self) -> int:
        """A game saved with no `number` has it in `dealt`."""
        return self.number or len(self.dealt) + 1

    @property
    def is_last(self) -> bool:
        return self.place == self.total


ClassicRound = Round[ClassicStart, HangmanState]


def facts_for(word: str, deck: Deck, options: HangmanOptions) -> dict[str, Any]:
    """What every start with a word from a list holds."""
    keys = deck.keys_for(word)
    alphabet = alphabet_for(word, keys, deck.unusual_characters)
    of_the_list = {"list": deck.name, "source": options.list_name, "category": deck.category or ""}
    return (
        {"word": word, "alphabet": alphabet, "lives": options.lives} | keys._asdict() | of_the_list
    )


def start_for(word: str, deck: Deck, options: HangmanOptions) -> ClassicStart:
    start = ClassicStart(**facts_for(word, deck, options), clue=deck.source.hints.get(word, ""))
    return replace(start, category=start.category or deck.source.category_of(word) or "")


def missed_so_far(round: ClassicRound) -> tuple[str, ...]:
    """The words that need practice after this pass through a list, up to and with `round`."""
    word = round.start.word
    others = (missed for missed in round.start.missed if missed != word)
    return (*others, *([] if round.state.flawless else [word]))


class ListDealer:
    """Deals each word once in a pass. With a player's progress, a pass goes on between sittings."""

    def __init__(self, deck: Deck, options: HangmanOptions, today: str, rng: Random) -> None:
        self._deck, self._options, self._today, self._rng = deck, options, today, rng
        self._seen = dict(deck.progress or {})
        self._order = max((each.order for each in self._seen.values()), default=0)
        self._dealt = set(deck.passed)

    def __call__(self, previous: ClassicRound | None) -> ClassicStart:
        deck, options, dealt = self._deck, self._options, self._dealt
        if previous:
            self._take_in(previous)
            missed, last = missed_so_far(previous), {previous.start.word}
        else:
            missed, last = tuple(sorted(w for w in dealt if not deck.passed[w])), set()
        if len(dealt) >= len(deck.words):
            dealt.clear()
            missed = ()

        day = self._today if options.daily and not previous else None
        # A new pass through the list does not open with the word that closed the last.
        avoided = dealt or (last if len(deck.words) > 1 else set())
        word = deck.word_of_the_day(day) if day else self._next_word(avoided)
        dealt.discard(word)
        is_kept = deck.is_short or options.teams
        start = replace(
            start_for(word, deck, options),
            day=day,
            deck=deck.mark,
            number=len(dealt) + 1,
            total=len(deck.words),
            known=sum(each.flawless for each in self._seen.values()),
            dealt=tuple(sorted(dealt)) if is_kept else (),
            missed=missed if deck.is_short else (),
            turn=previous.start.turn + 1 if previous and options.teams else 0,
        )
        dealt.add(word)
        return start

    def _take_in(self, round: ClassicRound) -> None:
        """A resumed round brings its own memory, though the list may have changed since."""
        word = round.start.word
        if remembered := {word, *round.start.dealt} - self._dealt:
            self._dealt |= remembered.intersection(self._deck.words)
        if self._deck.progress is not None and word in self._dealt:
            self._order += 1
            self._seen[word] = Sighting(self._order, round.state.flawless)

    def _next_word(self, avoided: set[str]) -> str:
        """A new word, else one to practise, else a known one; of those the longest unseen."""
        seen, taken = self._seen, avoided.union(self._seen)
        if len(taken) < len(self._deck.words) or not seen:
            return self._deck.draw(self._rng, taken)
        return min(seen.keys() - avoided, key=lambda word: (seen[word].flawless, seen[word].order))
