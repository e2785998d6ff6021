"""Classic hangman: the computer deals a word from a list."""

from random import Random
from typing import Any

from games.core.match import Match
from games.core.record import Outcome, Start
from games.core.view import View
from games.hangman import view
from games.hangman.deck import Deck
from games.hangman.letters import alphabet_for
from games.hangman.modes.guessing import GuessingRound, GuessingRules
from games.hangman.options import HangmanOptions
from games.hangman.state import HangmanState


class ClassicRules(GuessingRules):
    def __init__(self, options: HangmanOptions, deck: Deck, today: str) -> None:
        super().__init__(options)
        self.notes = tuple(deck.source.notes)
        self.deck = deck
        self._today = today
        self._dealt: set[str] = set()

    def deal(self, rng: Random, previous: GuessingRound | None) -> Start:
        deck, options = self.deck, self.options
        missed: list[str] = []
        last = set()
        if previous:
            facts = previous.start.facts
            last = {facts["word"]}
            # A resumed round brings its own memory, though the list may have changed since.
            remembered = {*last, *facts.get("dealt", ())} - self._dealt
            self._dealt |= remembered.intersection(deck.words) if remembered else set()
            missed = _missed(previous)
        if len(self._dealt) >= len(deck.words):
            self._dealt, missed = set(), []

        day = self._today if options.daily and not previous else None
        # A new pass through the list does not open with the word that closed the last.
        avoided = self._dealt or (last if len(deck.words) > 1 else set())
        word = deck.word_of_the_day(day) if day else deck.draw(rng, avoided)
        start: dict[str, Any] = {
            "word": word,
            "clue": deck.source.hints.get(word, ""),
            "category": deck.category or deck.source.category_of(word) or "",
            "alphabet": alphabet_for(word, options.accents, deck.unusual_characters),
            "accents": options.accents,
            "lives": options.lives,
            "list": deck.source.name,
            "day": day,
        }
        if deck.is_short:
            start |= {"dealt": sorted(self._dealt), "missed": missed, "total": len(deck.words)}
        self._dealt.add(word)
        return Start(start)

    def clue(self, round: GuessingRound) -> str:
        return str(round.start.facts["clue"])

    def outcome(self, round: GuessingRound) -> Outcome | None:
        facts = round.start.facts
        outcome = self.result(round, facts["list"])
        return outcome and outcome._replace(subject=facts["word"], day=facts["day"])

    def view(self, match: Match[HangmanState]) -> View:
        round = match.round
        facts = round.start.facts
        subtitle = facts["list"]
        if facts["day"]:
            subtitle += f", daily word {facts['day']}"
        elif "total" in facts:
            subtitle += f", word {len(facts['dealt']) + 1} of {facts['total']}"
        shown = self.guessing_view(match, subtitle)
        return shown._replace(epilogue=_epilogue(round)) if shown.over else shown


def _missed(round: GuessingRound) -> list[str]:
    """The words missed in this pass through a short list, up to and including `round`."""
    facts = round.start.facts
    return [*facts.get("missed", ()), *([] if round.state.won else [facts["word"]])]


def _epilogue(round: GuessingRound) -> tuple[str, ...]:
    facts = round.start.facts
    lines = []
    if "total" in facts and len(facts["dealt"]) + 1 == facts["total"]:
        missed = _missed(round)
        verdict = f"Words missed: {', '.join(missed)}." if missed else "No word missed!"
        lines.append(f"That was the whole list. {verdict}")
    if facts["day"]:
        lines.append(view.share_line(round.states, facts["day"], facts["list"]))
    return tuple(lines)
