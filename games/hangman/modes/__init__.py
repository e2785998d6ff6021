"""Hangman's four modes, as `Match` runs them."""

from collections.abc import Callable
from typing import Any

from games.core.rules import Rules
from games.hangman.deck import Deck
from games.hangman.modes.classic import ClassicRules
from games.hangman.modes.evil import EvilRules
from games.hangman.modes.reverse import ReverseRules
from games.hangman.modes.two_player import TwoPlayerRules
from games.hangman.options import HangmanOptions
from games.hangman.wordlist.model import WordList


def rules_for(options: HangmanOptions, read_list: Callable[[], WordList], today: str) -> Rules[Any]:
    if options.mode == "two-player":
        return TwoPlayerRules(options)
    deck = Deck(read_list(), options)
    if options.mode == "evil":
        return EvilRules(options, deck)
    if options.mode == "reverse":
        return ReverseRules(options, deck)
    return ClassicRules(options, deck, today)
