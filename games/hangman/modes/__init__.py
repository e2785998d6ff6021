"""Hangman's modes, as `Match` runs them."""

from collections.abc import Callable
from typing import Any

from games.core.rules import Rules
from games.hangman.deck import Deck, LookUp
from games.hangman.modes.classic import ClassicRules
from games.hangman.options import HangmanOptions
from games.hangman.view import Board
from games.words.model import WordList


def rules_for(
    options: HangmanOptions,
    read_list: Callable[[], WordList],
    today: str,
    look_up: LookUp | None = None,
) -> Rules[Any, Any, Board]:
    """The other modes are imported on demand: their computer players would slow every start."""
    if options.mode == "two-player":
        from games.hangman.modes.two_player import TwoPlayerRules

        return TwoPlayerRules(options)
    if options.mode == "evil":
        from games.hangman.modes.evil import EvilRules

        return EvilRules(options, Deck(read_list(), options))
    if options.mode == "reverse":
        from games.hangman.modes.reverse import ReverseRules

        return ReverseRules(options, Deck(read_list(), options))
    if options.teams:
        from games.hangman.modes.teams import TeamRules

        return TeamRules(options, Deck(read_list(), options), today)
    return ClassicRules(options, Deck(read_list(), options, look_up), today, look_up)
