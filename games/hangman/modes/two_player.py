"""Two-player hangman: one sets a word and the other guesses.

The secret and its clue are the round's first two moves, so a round can be resumed at any point.
"""

from random import Random

from games.core.errors import InvalidMove
from games.core.match import Match
from games.core.record import Move, Outcome, Start
from games.core.rules import parse_command
from games.core.view import Message, View
from games.hangman import view
from games.hangman.modes.guessing import GuessingRound, GuessingRules
from games.hangman.state import HangmanState
from games.hangman.wordlist.sift import fault, regular

_SETUP_MOVES = 2
_SUBTITLE = "two players"


class TwoPlayerRules(GuessingRules):
    sides = ("Player 1", "Player 2")
    how_to_play = (
        "One player types a secret word or phrase, and the other guesses it a letter at a time; a "
        "miss costs a life. The guesser scores by finding it, the setter if not. Then they swap."
    )

    def deal(self, rng: Random, previous: GuessingRound | None) -> Start:
        setter = 1 - previous.start.facts["setter"] if previous else 0
        return Start(
            {"setter": setter, "lives": self.options.lives, "accents": self.options.accents}
        )

    def begin(self, start: Start) -> HangmanState:
        """A state with no word yet."""
        return HangmanState("", "", start.facts["lives"], start.facts["accents"])

    def clue(self, round: GuessingRound) -> str:
        return round.moves[1][1]

    def read(self, round: GuessingRound, line: str) -> Move:
        if len(round.moves) >= _SETUP_MOVES:
            return super().read(round, line)
        if parse_command(line)[0]:
            raise InvalidMove("The guessing has not begun yet.")
        if round.moves:
            return ("set-clue", line)
        if problem := fault(secret := regular(line)):
            raise InvalidMove(f"That secret cannot be played: {problem}.")
        return ("set-word", secret)

    def apply(self, state: HangmanState, move: Move) -> HangmanState:
        match move:
            case ("set-word", secret):
                return HangmanState.new(secret, state.starting_lives, accents=state.accents)
            case ("set-clue", _):
                return state
        return super().apply(state, move)

    def outcome(self, round: GuessingRound) -> Outcome | None:
        if len(round.moves) < _SETUP_MOVES or not (outcome := self.result(round, "own words")):
            return None
        setter, guesser = self._roles(round)
        return outcome._replace(point=guesser if round.state.won else setter)

    def view(self, match: Match[HangmanState]) -> View:
        round = match.round
        setter, guesser = self._roles(round)
        if len(round.moves) >= _SETUP_MOVES:
            shown = self.guessing_view(match, _SUBTITLE)
            if shown.over:
                return shown._replace(status=view.ending(round.state, f", {guesser}"))
            return shown._replace(status=Message(f"{guesser}, guess a letter."))
        blank = view.empty_board(round.state.starting_lives, self.options.picture)
        shown = View(
            view.TITLE, _SUBTITLE, Message(), match.message, match.score_line, blank, False
        )
        if not round.moves:
            status = Message(f"{setter}, type a secret word or phrase. It stays hidden.")
            return shown._replace(status=status, prompt="Secret", typing="secret")
        status = Message(f"{setter}, add a clue, or just press Enter.")
        return shown._replace(status=status, prompt="Clue", typing="text")

    def _roles(self, round: GuessingRound) -> tuple[str, str]:
        setter: int = round.start.facts["setter"]
        return self.sides[setter], self.sides[1 - setter]
