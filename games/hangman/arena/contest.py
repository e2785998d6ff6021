"""A match in which every bot gets the same words."""

from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from games.arena.bot import Bot, bot_file
from games.arena.runner import play_all
from games.core.errors import InvalidMove, InvalidOption
from games.core.round import Round
from games.core.rules import Rules
from games.core.seats import Forfeit
from games.core.stopping import Stop
from games.core.text import shorten
from games.hangman.arena.guessers import BUILT_IN
from games.hangman.deck import Deck
from games.hangman.state import HangmanState
from games.words.letters import spell, spell_all

HangmanRules = Rules[Any, HangmanState, Any]
HangmanRound = Round[Any, HangmanState]


class Played(NamedTuple):
    won: bool
    # A forfeit costs every life, or giving up early would look like good play.
    misses: int
    forfeit: Forfeit | None = None
    printed: str = ""


def entrants(names: Sequence[str], deck: Deck, seconds: float) -> list[Callable[[], Bot]]:
    """What makes each of these players. Bots see words as keys, so "Bär" is "bar"."""
    words = tuple(dict.fromkeys(spell_all(deck.words, deck.keys)))
    if strange := [n for n in names if n not in BUILT_IN and not n.lower().endswith(".py")]:
        raise InvalidOption(f"A guesser is usual, best or FILE.py, not '{shorten(strange[0])}'.")
    sources = [BUILT_IN[name](deck.keys) if name in BUILT_IN else bot_file(name) for name in names]
    return [partial(Bot, source, "guess", seconds, (words,)) for source in sources]


def contest(
    players: Sequence[Callable[[], Bot]],
    rules: HangmanRules,
    games: int,
    rng: Random,
    lanes: int | None = None,
) -> Generator[list[Played], None, None]:
    """For each word as it is finished, how every player did."""
    fixtures = ((round, rng.random()) for round in islice(_deals(rules, rng), games))
    return play_all(fixtures, players, partial(_play_all, rules), lanes)


def _deals(rules: HangmanRules, rng: Random) -> Iterator[HangmanRound]:
    deal, round = rules.dealer(rng), None
    while True:
        start = deal(round)
        yield (round := Round(start, (), (start.state(),)))


def _play_all(
    rules: HangmanRules, bots: Sequence[Bot], fixture: tuple[HangmanRound, float], stop: Stop
) -> list[Played]:
    round, seed = fixture
    return [_play(rules, bot, round, Random(seed), stop) for bot in bots]


def _play(rules: HangmanRules, bot: Bot, round: HangmanRound, rng: Random, stop: Stop) -> Played:
    while not (state := round.state).game_over:
        seen = spell(state.masked_word, state.keys), "".join(state.missed_letters), state.lives
        try:
            letter = bot.ask(
                seen, partial(_legal_letter, state), rng, stop, partial(_as_python, seen)
            )
        except Forfeit as reason:
            return Played(False, state.starting_lives, reason, bot.printed)
        round = Round(round.start, (), (rules.apply(state, rules.read(round, letter)),))
    return Played(state.won, len(state.missed_letters), None, bot.printed)


def _as_python(seen: tuple[str, str, int]) -> str:
    return "pattern, missed, lives = {!r}, {!r}, {!r}".format(*seen)


def _legal_letter(state: HangmanState, answer: int | str | None) -> str:
    if not isinstance(answer, str) or len(spell(answer)) != 1:
        raise InvalidMove("A guess is one letter.")
    return state.guess(answer).letters_guessed[-1]
