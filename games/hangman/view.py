"""What there is to see and to say in a game of hangman."""

from itertools import pairwise
from typing import Literal, NamedTuple

from games.core.text import counted, shorten
from games.core.view import Message
from games.core.wording import Aside, Sentence
from games.hangman.clues import without_answer
from games.hangman.state import HangmanState
from games.words.letters import USUAL, Keys, cells, is_letter, is_right_to_left, key_for

TITLE = "Hangman"
# A picture has four parts of scenery and six of figure. With up to six lives the scenery is given.
PICTURE_PARTS = 10
_FIGURE_PARTS = 6
_MAX_CLUE_LENGTH = 150
HOW_TO_GUESS = Sentence("Type a letter", Aside(", or /solve WORD, /hint, /help or /quit"), ".")
# What stands before each of these parts of a board.
CAPTIONS = {"category": "Category", "misses": "Misses", "keys": "Remaining", "clue": "Clue"}


class Slot(NamedTuple):
    """One place in the word."""

    # Empty while hidden.
    text: str
    # A given place holds no letter, and a fresh one was found by the last move.
    kind: Literal["hidden", "given", "found", "fresh", "missed"]


class Key(NamedTuple):
    letter: str
    label: str
    state: Literal["free", "hit", "miss"]


class Team(NamedTuple):
    name: str
    points: int
    # It is this team's turn or, at the end of the list, it has won.
    lit: bool


class Pair(NamedTuple):
    """One place in a wrong answer that is laid against the right one. Either side may be empty."""

    typed: str
    right: str


class Writing(NamedTuple):
    """A word that is to be written whole. The board's slots hold it while it is on show, and its
    keys are the letters that a keyboard may lack."""

    # "heard", "clue", "look" or "covered", or "copy" after a wrong answer. Empty at the end.
    cue: str = ""
    pairs: tuple[Pair, ...] = ()


class Board(NamedTuple):
    slots: tuple[Slot, ...]
    keys: tuple[Key, ...]
    misses: tuple[str, ...]
    lives: int
    starting_lives: int
    lives_text: str
    picture: str
    parts_drawn: int
    misses_text: str = "none"
    won: bool = False
    category: str = ""
    clue: str = ""
    reverse: bool = False
    # In reverse play, the letter that the player is to place among the blanks.
    asking: str = ""
    teams: tuple[Team, ...] = ()
    # The slots are always in reading order. This says that the first is drawn on the right.
    right_to_left: bool = False
    # In place of the picture and the lives.
    writing: Writing | None = None


def subtitle_for(person: str, subtitle: str) -> str:
    return f"{person}: {subtitle}" if person else subtitle


def lives_text(lives: int) -> str:
    return f"{counted(lives, 'life', 'lives')} left"


def misses_text(misses: tuple[str, ...]) -> str:
    return " ".join(misses) or "none"


def parts_drawn(lives: int, starting_lives: int, picture: str) -> int:
    """The parts drawn so far. The last is kept for the last life, however many there are."""
    if lives == 0:
        return PICTURE_PARTS
    parts = min(max(starting_lives, _FIGURE_PARTS), PICTURE_PARTS)
    if picture == "snowman":
        parts = PICTURE_PARTS
    drawn = -(-(starting_lives - lives) * parts // starting_lives)
    return min(PICTURE_PARTS - parts + drawn, PICTURE_PARTS - 1)


def keyboard(
    alphabet: str, tried: tuple[str, ...], missed: tuple[str, ...], keys: Keys
) -> tuple[Key, ...]:
    return tuple(
        Key(key, label(key, keys), "miss" if key in missed else "hit" if key in tried else "free")
        for key in alphabet
    )


def label(key: str, keys: Keys = USUAL) -> str:
    """The capital, unless that would be another key's, as with ß."""
    if keys.has_dotless_i and key in "iı":
        return "İ" if key == "i" else "I"
    return key.upper() if key.upper().lower() == key and key < "\u10d0" else key


def empty_board(lives: int, picture: str) -> Board:
    """Before there is a word."""
    return Board(
        (), (), (), lives, lives, lives_text(lives), picture, parts_drawn(lives, lives, picture)
    )


def board_of(
    state: HangmanState, before: HangmanState, picture: str, category: str = "", clue: str = ""
) -> Board:
    if clue and not state.game_over:
        clue = without_answer(clue[: 4 * _MAX_CLUE_LENGTH], state.word_to_guess, state.keys)
    misses = (*state.missed_letters, *(shorten(word, 20) for word in state.missed_words))
    return Board(
        slots=tuple(_slot(cell, state, before) for cell in cells(state.word_to_guess)),
        keys=keyboard(state.alphabet, state.letters_guessed, state.missed_letters, state.keys),
        right_to_left=is_right_to_left(state.word_to_guess),
        misses=misses,
        misses_text=misses_text(misses),
        lives=state.lives,
        starting_lives=state.starting_lives,
        lives_text=lives_text(state.lives),
        picture=picture,
        parts_drawn=parts_drawn(state.lives, state.starting_lives, picture),
        won=state.won,
        category=shorten(category),
        clue=shorten(clue, _MAX_CLUE_LENGTH),
    )


def _slot(cell: str, state: HangmanState, before: HangmanState) -> Slot:
    key = key_for(cell[0], state.keys)
    if not is_letter(key):
        return Slot(cell, "given")
    if key in state.hidden_letters:
        return Slot(cell, "missed") if state.game_over else Slot("", "hidden")
    return Slot(cell, "found" if key in before.letters_guessed else "fresh")


def ending(state: HangmanState, whom: str = "") -> Message:
    if state.won:
        return Message(f"You win{whom}! The word was {_quoted(state)}", "good")
    return Message(f"You lose{whom}. The word was {_quoted(state)}", "bad")


def ending_for_others(state: HangmanState, guesser: str) -> Message:
    return Message(f"{guesser} {'wins' if state.won else 'loses'}. The word was {_quoted(state)}")


def _quoted(state: HangmanState) -> str:
    word = state.word_to_guess
    return f'"{word}"' if word[-1] in ".!?" else f'"{word}".'


def share_line(states: tuple[HangmanState, ...], day: str, list_name: str) -> str:
    """The day's result with nothing in it that gives the word away."""
    steps = "".join(
        "✗" if after.lives < before.lives else "✓"
        for before, after in pairwise(states)
        if after != before
    )
    end = states[-1]
    result = f"solved with {end.lives}/{end.starting_lives} lives" if end.won else "not solved"
    return f"Daily hangman {day} ({list_name}): {result} {steps}"
