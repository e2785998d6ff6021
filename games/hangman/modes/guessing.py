"""What classic, evil and two-player games share: a person guesses at a hidden word."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import TypeVar

from games.core.errors import InvalidMove, UnreadableMove
from games.core.record import Outcome
from games.core.round import Move, Round
from games.core.rules import Rules, Situation, parse_command, unknown_command
from games.core.seats import Seat
from games.core.view import Message, View
from games.core.wording import sentences, tr, trc, trn
from games.hangman import view
from games.hangman.options import HangmanOptions
from games.hangman.starts import HangmanStart
from games.hangman.state import HangmanState

YOU = Seat("you", trc("a column of the score", "you"))
SOLVE = tr("/solve WORD")


StartT = TypeVar("StartT", bound=HangmanStart)


class GuessingRules(Rules[StartT, HangmanState, view.Board]):
    game = "hangman"
    options: HangmanOptions
    seats: Sequence[Seat] = (YOU,)
    how_to_play: str = tr(
        "Find the hidden word one letter at a time. A letter that is not in it costs a life, and "
        "so does a wrong guess at the whole word. The first hint is the word's clue, if it has "
        "one, and is free. Any other hint reveals a letter for a life."
    )

    def __init__(self, options: HangmanOptions) -> None:
        self.options = options
        self.columns = {
            "won": trc("a column of the score", "won"),
            "lost": trc("a column of the score", "lost"),
        }
        self.commands = {
            SOLVE: tr("guess the whole word, for one life if wrong"),
            "/hint": tr("show the clue; after that, a letter for one life"),
        }

    @abstractmethod
    def clue(self, round: Round[StartT, HangmanState]) -> str:
        """The word's clue, shown yet or not."""

    def read(self, round: Round[StartT, HangmanState], line: str) -> Move:
        state = round.state
        command, text = parse_command(line)
        if not command:
            return ("guess", state.guess(text).letters_guessed[-1])
        if command == "/solve":
            return ("solve", text)
        if command == "/hint":
            if self.clue(round) and not self.shown_clue(round):
                return ("clue",)
            return ("buy", max(state.hidden_letters, key=state.hidden_letters.count))
        if command == "/undo":
            raise InvalidMove(tr("Hangman has no undo: a guess cannot be unseen."))
        raise unknown_command(command)

    def apply(self, state: HangmanState, move: Move) -> HangmanState:
        match move:
            case ("guess", letter):
                return state.guess(letter)
            case ("solve", word):
                return state.guess_word(word)
            case ("buy", letter):
                return state.buy_letter(letter)
            case ("clue",):
                return state
        raise UnreadableMove(tr("That is not a hangman move."))

    def describe(self, round: Round[StartT, HangmanState], seats: Mapping[str, Seat]) -> Message:
        match round.moves[-1][:2]:
            case ("guess", letter):
                if not (count := round.state.letters_of(round.state.word_to_guess).count(letter)):
                    return Message(tr("No, '{letter}' is not in the word.", letter=letter), "bad")
                if count == 1:
                    return Message(tr("Yes, '{letter}' is in the word.", letter=letter), "good")
                said = trn(
                    "Yes, '{letter}' is in the word {count} time.",
                    "Yes, '{letter}' is in the word {count} times.",
                    count,
                    letter=letter,
                )
                return Message(said, "good")
            case ("solve", _) if round.state.won:
                return Message(tr("Yes, that is the word."), "good")
            case ("solve", _):
                return Message(tr("No, that is not the word."), "bad")
            case ("buy", letter):
                shown = tr("The word has '{letter}'.", letter=letter)
                return Message(sentences(shown, tr("That hint cost a life.")))
            case ("clue",):
                return Message(tr("The clue is free. The next hint is a letter, for a life."))
        return Message()

    def shown_clue(self, round: Round[StartT, HangmanState]) -> str:
        shown = self.options.clues or ("clue",) in round.moves or round.state.game_over
        return self.clue(round) if shown else ""

    def guessing_view(
        self, now: Situation[StartT, HangmanState], subtitle: str
    ) -> View[view.Board]:
        """The view as far as it is the same in every mode."""
        round, state = now.round, now.round.state
        before, category = round.states[-2:][0], round.start.category
        board = view.board_of(state, before, self.options.picture, category, self.shown_clue(round))
        status = view.ending(state) if state.game_over else Message(tr("Guess a letter."))
        if alone := now.seats.get(YOU.key):
            subtitle = view.subtitle_for(alone.person, subtitle)
        return now.view(view.TITLE, subtitle, status, board)._replace(
            prompt=trc("the prompt for a letter", "Guess"), how_to=view.HOW_TO_GUESS
        )

    def result(self, round: Round[StartT, HangmanState]) -> Outcome | None:
        """The outcome as far as it is the same in every mode."""
        state = round.state
        if not state.game_over:
            return None
        hinted = any(move[0] in ("clue", "buy") for move in round.moves)
        result = "won" if state.won else "lost"
        return Outcome(
            result,
            credits=tuple(
                result if seat.key == self.to_move(round) else None for seat in self.seats
            ),
            point=result,
            mode=self.options.mode,
            played_on=round.start.played_on,
            helped=hinted or round.helped or (self.options.clues and bool(self.clue(round))),
            mistakes=len(state.missed_letters) + len(state.missed_words),
        )
