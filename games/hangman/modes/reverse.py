"""Reverse hangman: the player thinks of a word and the computer guesses."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from games.core.errors import InvalidMove, UnreadableMove
from games.core.record import Outcome
from games.core.round import Move, Round
from games.core.rules import Dealer, Rules, Situation, parse_command, unknown_command
from games.core.seats import Seat
from games.core.stopping import Stop
from games.core.view import Message, View
from games.core.wording import advice, listed, sentences, tr, trc, trn
from games.hangman import view
from games.hangman.deck import Deck
from games.hangman.engine.guesser import Guesser, guesser_with, words_fitting
from games.hangman.modes.guessing import YOU
from games.hangman.modes.reverse_state import ReverseState
from games.hangman.options import HangmanOptions
from games.hangman.starts import HangmanStart
from games.words.letters import BLANK, alphabet_for, is_letter, is_right_to_left
from games.words.model import MAX_ENTRY_LENGTH

_NO = ("n", "no", "none", "0", "-")
# Enough words to tell which script a list is in.
_SAMPLE_WORDS = 50
# What is to be typed is a value, so that no translation changes it.
_HOW_TO_ANSWER = sentences(
    tr("Type its positions, such as 1 3, or {typed_no}.", typed_no="no"),
    advice(tr("/undo takes back a slip.")),
)


@dataclass(frozen=True, kw_only=True)
class ReverseStart(HangmanStart):
    """The pool holds the words that the computer knows."""

    alphabet: str

    def state(self) -> ReverseState:
        return ReverseState(self.alphabet, self.lives)

    @cached_property
    def guesser(self) -> Guesser:
        return guesser_with(self.pool, self.keys)


ReverseRound = Round[ReverseStart, ReverseState]


def _ask(round: ReverseRound, rng: Random, stop: Stop) -> Move:
    state, guesser = round.state, round.start.guesser
    try:
        return ("ask", guesser.next_letter(state.pattern, state.missed_letters, state.lives, stop))
    except InvalidMove:  # It has no letter left, yet the keyboard does.
        return ("ask", next(key for key in state.alphabet if key not in state.answered))


class ReverseRules(Rules[ReverseStart, ReverseState, view.Board]):
    game = "hangman"
    options: HangmanOptions
    seats = (YOU, Seat("computer", trc("a column of the score", "computer"), _ask))
    how_to_play = tr(
        "Think of a word and say how many letters it has. The computer guesses letters: tell it "
        "every position that holds the letter, or that there is none. A miss costs it a life."
    )

    def __init__(self, options: HangmanOptions, deck: Deck) -> None:
        self.options = options
        self.notes = tuple(deck.source.notes)
        self.commands = {"/undo": tr("take back your last answer")}
        self.deck = deck
        self.columns = {seat.key: seat.label for seat in self.seats}

    def dealer(self, rng: Random) -> Dealer[ReverseStart, ReverseState]:
        """Every round has the same start, so the list is indexed once."""
        deck = self.deck
        sample = deck.words[:: len(deck.words) // _SAMPLE_WORDS + 1]
        alphabets = Counter(
            alphabet_for(word, deck.keys, deck.unusual_characters) for word in sample
        )
        start = ReverseStart(
            alphabet=alphabets.most_common(1)[0][0],
            **deck.keys._asdict(),
            lives=self.options.lives,
            list=deck.name,
            source=self.options.list_name,
            pool=deck.words,
        )
        return lambda previous: start

    def restore(self, facts: Mapping[str, Any], pool: Sequence[str]) -> ReverseStart:
        return ReverseStart.from_facts(facts, pool or self.deck.words)

    def read(self, round: ReverseRound, line: str) -> Move:
        if command := parse_command(line)[0]:
            raise unknown_command(command)
        if not round.state.pattern:
            return ("shape", _parse_shape(line))
        if line.lower() in _NO:
            return ("answer",)
        if not re.fullmatch(r"\d[\d, ]*", line):
            raise UnreadableMove(
                tr(
                    "Give the positions of '{letter}', such as 1 3, or {typed_no}.",
                    letter=round.state.asking,
                    typed_no="no",
                )
            )
        return ("answer", *re.findall(r"\d+", line))

    def apply(self, state: ReverseState, move: Move) -> ReverseState:
        match move:
            case ("shape", pattern):
                return state.with_shape(pattern)
            case ("ask", letter):
                return state.ask(letter)
            case ("answer", *positions):
                return state.answer([int(position) for position in positions])
        raise UnreadableMove(tr("That is not a move in reverse hangman."))

    def to_move(self, round: ReverseRound) -> str:
        return "computer" if round.state.pattern and not round.state.asking else "you"

    def describe(self, round: ReverseRound, seats: Mapping[str, Seat]) -> Message:
        def fitting(state: ReverseState) -> int:
            words = words_fitting(round.start.guesser, state.pattern, state.missed_letters)
            return sum(1 for _ in words)

        if not round.state.asking:
            return Message()
        if count := fitting(round.state):
            return Message(
                trn("I know {count} word like that.", "I know {count} words like that.", count)
            )
        asked_before = [state for state in round.states[:-1] if state.asking]
        if asked_before and not fitting(asked_before[-1]):
            return Message()
        return Message(tr("I know no word like that, so I am going by letter patterns."))

    def outcome(self, round: ReverseRound) -> Outcome | None:
        if not (round.state.game_over or round.concession):
            return None
        result, point = ("lost", "computer") if round.state.found else ("won", "you")
        return Outcome(result, (result,), point, "reverse", round.start.played_on, round.helped)

    def view(self, now: Situation[ReverseStart, ReverseState]) -> View[view.Board]:
        state = now.round.state
        board = view.empty_board(state.starting_lives, self.options.picture)._replace(
            slots=tuple(_slot(cell, state) for cell in state.pattern),
            keys=view.keyboard(
                state.alphabet, state.answered, state.missed_letters, now.round.start.keys
            ),
            right_to_left=is_right_to_left(state.alphabet),
            misses=state.missed_letters,
            misses_text=view.misses_text(state.missed_letters),
            lives=state.lives,
            lives_text=view.lives_text(state.lives),
            parts_drawn=view.parts_drawn(state.lives, state.starting_lives, self.options.picture),
            won=state.found,
            reverse=True,
            asking=state.asking,
            language=now.round.start.language or "",
        )
        about = listed((now.round.start.list, view.REVERSE))
        subtitle = view.subtitle_for(now.seats["you"].person, about)
        shown = now.view(view.TITLE, subtitle, _status(state, now.over), board)
        if not state.pattern:
            how_to = tr("Type a number, or one for each word of a phrase, such as 3 5.")
            prompt = trc("the prompt for how many letters a word has", "Letters")
            return shown._replace(prompt=prompt, how_to=how_to, typing="text")
        prompt = trc("the prompt for where a letter is in a word", "Positions")
        return shown._replace(prompt=prompt, how_to=_HOW_TO_ANSWER)


def _parse_shape(line: str) -> str:
    """The pattern for "6", "3 5", "2-2" or "___ _____"."""
    if not re.fullmatch(r"[\d_][\d_ ,'-]*", line):
        raise UnreadableMove(
            tr("Type how many letters your word has, such as 6. Keep the word secret!")
        )
    counts = [int(number) for number in re.findall(r"\d+", line)]
    if sum(counts) + len(re.sub(r"\d", "", line)) > MAX_ENTRY_LENGTH:
        raise InvalidMove(
            trn(
                "A word or phrase has at most {count} character.",
                "A word or phrase has at most {count} characters.",
                MAX_ENTRY_LENGTH,
            )
        )
    blanks = re.sub(r"\d+", lambda number: BLANK * int(number[0]), line)
    return " ".join(blanks.replace(",", " ").split())


def _slot(cell: str, state: ReverseState) -> view.Slot:
    if cell == BLANK:
        return view.Slot("", "hidden")
    if not is_letter(cell):
        return view.Slot(cell, "given")
    return view.Slot(cell, "fresh" if cell == state.answered[-1] else "found")


def _status(state: ReverseState, over: bool) -> Message:
    if state.found:
        return Message(tr('You lose: your word is "{word}".', word=state.pattern), "bad")
    if over:
        return Message(tr("You win! I could not find your word."), "good")
    if not state.pattern:
        return Message(tr("Think of a word. How many letters does it have?"))
    if not state.asking:
        return Message(tr("The computer is thinking..."))
    return Message(tr("Is there '{letter}' in your word, and where?", letter=state.asking))
