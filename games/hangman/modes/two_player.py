"""Two-player hangman: one sets a word and the other guesses.

The secret and its clue are the round's first two moves, so a round can be resumed at any point.
"""

from dataclasses import dataclass, replace
from random import Random

from games.core.errors import InvalidMove
from games.core.record import Outcome
from games.core.round import Move, Round
from games.core.rules import Dealer, Situation, parse_command
from games.core.seats import Seat
from games.core.view import Message, View
from games.core.wording import tr, trc
from games.hangman import view
from games.hangman.modes.guessing import GuessingRules
from games.hangman.options import MODES, HangmanOptions
from games.hangman.starts import HangmanStart
from games.hangman.state import HangmanState
from games.words.letters import Keys, alphabet_of, is_letter, script, scripts_of, spell
from games.words.playable import fault, regular

_SETUP_MOVES = 2
_SUBTITLE = MODES["two-player"]


@dataclass(frozen=True, kw_only=True)
class TwoPlayerStart(HangmanStart):
    # Which of the two seats sets the word, from 0.
    setter: int

    def state(self) -> HangmanState:
        """With no word yet."""
        return HangmanState("", "", self.lives, **self.keys._asdict())


TwoPlayerRound = Round[TwoPlayerStart, HangmanState]


class TwoPlayerRules(GuessingRules[TwoPlayerStart]):
    start = TwoPlayerStart
    seats = (Seat("first", tr("Player 1")), Seat("second", tr("Player 2")))
    how_to_play = tr(
        "One player types a secret word or phrase, and the other guesses it a letter at a time; a "
        "miss costs a life. The guesser scores by finding it, the setter if not. Then they swap."
    )

    def __init__(self, options: HangmanOptions) -> None:
        super().__init__(options)
        self.columns = {seat.key: seat.label for seat in self.seats}

    def dealer(self, rng: Random) -> Dealer[TwoPlayerStart, HangmanState]:
        return lambda previous: TwoPlayerStart(
            setter=1 - previous.start.setter if previous else 0,
            lives=self.options.lives,
            **Keys.new(self.options.accents, self.options.language)._asdict(),
        )

    def clue(self, round: TwoPlayerRound) -> str:
        return round.moves[1][1]

    def to_move(self, round: TwoPlayerRound) -> str:
        setter, guesser = self._roles(round)
        return setter if len(round.moves) < _SETUP_MOVES else guesser

    def read(self, round: TwoPlayerRound, line: str) -> Move:
        if len(round.moves) >= _SETUP_MOVES:
            widened = _taking(round.state, line)
            return super().read(replace(round, states=(*round.states[:-1], widened)), line)
        if parse_command(line)[0]:
            raise InvalidMove(tr("The guessing has not begun yet."))
        if round.moves:
            return ("set-clue", line)
        if problem := fault(secret := regular(line)):
            raise InvalidMove(tr("That secret cannot be played: {reason}.", reason=problem))
        # The older move lets the letters choose the language, which the keyboard would give away.
        keys = round.state.keys
        return ("set-word" if keys.suited_to(secret) == keys else "set-secret", secret)

    def apply(self, state: HangmanState, move: Move) -> HangmanState:
        match move:
            case ("set-secret", secret):
                return HangmanState.with_keys(secret, state.starting_lives, "", state.keys)
            case ("set-word", secret):
                return HangmanState.with_keys(
                    secret, state.starting_lives, "", state.keys.suited_to(secret)
                )
            case ("set-clue", _):
                return state
        return super().apply(_taking(state, move[-1]), move)

    def outcome(self, round: TwoPlayerRound) -> Outcome | None:
        if len(round.moves) < _SETUP_MOVES or not (outcome := self.result(round)):
            return None
        setter, guesser = self._roles(round)
        return outcome._replace(point=guesser if round.state.won else setter)

    def view(self, now: Situation[TwoPlayerStart, HangmanState]) -> View[view.Board]:
        round = now.round
        setter, guesser = (now.seats[key].name for key in self._roles(round))
        if len(round.moves) >= _SETUP_MOVES:
            if not now.over and now.seat == self._roles(round)[0]:  # Only on a device of their own.
                word = round.state.word_to_guess
                status = Message(
                    tr("{name} is guessing your word: {word}", name=guesser, word=word)
                )
            elif now.to_move:
                status = Message(tr("{name}, guess a letter.", name=guesser))
            elif not now.over:
                status = Message(tr("{name} is guessing.", name=guesser))
            elif now.seat == self.to_move(round):
                status = view.ending(round.state, guesser)
            else:
                status = view.ending_for_others(round.state, guesser)
            shown = self.guessing_view(now, _SUBTITLE)
            board = shown.board._replace(keys=_keyboard(round.state))
            return shown._replace(status=status, board=board)
        blank = view.empty_board(round.state.starting_lives, self.options.picture)
        status = Message(tr("{name} is choosing a word.", name=setter))
        shown = now.view(view.TITLE, _SUBTITLE, status, blank)
        if not now.to_move:
            return shown
        if not round.moves:
            status = Message(
                tr("{name}, type a secret word or phrase. It stays hidden.", name=setter)
            )
            return shown._replace(
                status=status, prompt=trc("the prompt for a secret word", "Secret"), typing="secret"
            )
        status = Message(tr("{name}, add a clue, or just press Enter.", name=setter))
        return shown._replace(status=status, prompt=view.CAPTIONS["clue"], typing="text")

    def _roles(self, round: TwoPlayerRound) -> tuple[str, str]:
        setter = round.start.setter
        return self.seats[setter].key, self.seats[1 - setter].key


def _taking(state: HangmanState, typed: str) -> HangmanState:
    """Any letter of the secret's script may be tried, or a refusal would tell which it lacks."""
    scripts = scripts_of(state.word_to_guess)
    keys = (key for key in spell(typed, state.keys) if is_letter(key) and script(key) in scripts)
    return replace(state, alphabet="".join(dict.fromkeys((*state.alphabet, *keys))))


def _keyboard(state: HangmanState) -> tuple[view.Key, ...]:
    """The usual keys of the secret's script, and any others that have been tried."""
    usual = spell(alphabet_of(scripts_of(state.word_to_guess), state.keys), state.keys)
    letters = "".join(dict.fromkeys((*usual, *state.letters_guessed)))
    return view.keyboard(letters, state.letters_guessed, state.missed_letters, state.keys)
