"""What there is to see and to say in a game of hangman."""

from itertools import pairwise
from typing import Literal, NamedTuple

from games.core.text import shorten
from games.core.view import Message
from games.core.wording import advice, labelled, number, sentences, tr, trc, trn
from games.hangman.clues import without_answer
from games.hangman.state import HangmanState
from games.words.letters import USUAL, Keys, cells, is_letter, is_right_to_left, key_for

TITLE = tr("Hangman")
SPELLING_TITLE = trc("the title of a test or a lesson in writing words", "Spelling")
# A picture has four parts of scenery and six of figure. With up to six lives the scenery is given.
PICTURE_PARTS = 10
_FIGURE_PARTS = 6
_MAX_CLUE_LENGTH = 150
HOW_TO_GUESS = advice(
    tr("Type a letter, or /solve WORD, /hint, /help or /quit."), tr("Type a letter.")
)
# What stands before each of these parts of a board.
CAPTIONS = {
    "category": tr("Category"),
    "misses": trc("the wrong guesses so far", "Misses"),
    "keys": trc("the letters not yet tried", "Remaining"),
    "clue": tr("Clue"),
}
NO_LETTERS = trc("no letters, after Hits: or Misses:", "none")
REVERSE = trc("the mode of hangman in which the computer guesses", "reverse")
_PRACTICE = trc("the list of the words that a player has missed", "practice")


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
    misses_text: str = NO_LETTERS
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
    # The code of the language that the word, its clue and the keys are in, if that is known.
    language: str = ""


def subtitle_for(person: str, subtitle: str) -> str:
    return labelled(person, subtitle) if person else subtitle


def list_label(name: str) -> str:
    """For the name that a list is saved under."""
    return _PRACTICE if name == _PRACTICE else name


def place_text(place: int, total: int) -> str:
    return tr("word {place} of {total}", place=number(place), total=number(total))


def points_text(points: int, team: str) -> str:
    return trn("{count} point to {team}.", "{count} points to {team}.", points, team=team)


def lives_text(lives: int) -> str:
    return trn("{count} life left", "{count} lives left", lives)


def misses_text(misses: tuple[str, ...]) -> str:
    return " ".join(misses) or NO_LETTERS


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
        language=state.language or "",
    )


def _slot(cell: str, state: HangmanState, before: HangmanState) -> Slot:
    key = key_for(cell[0], state.keys)
    if not is_letter(key):
        return Slot(cell, "given")
    if key in state.hidden_letters:
        return Slot(cell, "missed") if state.game_over else Slot("", "hidden")
    return Slot(cell, "found" if key in before.letters_guessed else "fresh")


def ending(state: HangmanState, name: str = "") -> Message:
    if state.won:
        said = tr("You win, {name}!", name=name) if name else tr("You win!")
    else:
        said = tr("You lose, {name}.", name=name) if name else tr("You lose.")
    return Message(sentences(said, _disclosure(state)), "good" if state.won else "bad")


def ending_for_others(state: HangmanState, guesser: str) -> Message:
    said = tr("{name} wins.", name=guesser) if state.won else tr("{name} loses.", name=guesser)
    return Message(sentences(said, _disclosure(state)))


def _disclosure(state: HangmanState) -> str:
    if (word := state.word_to_guess)[-1] in ".!?":
        return trc("the word ends in a full stop of its own", 'The word was "{word}"', word=word)
    return tr('The word was "{word}".', word=word)


def share_line(states: tuple[HangmanState, ...], day: str, list_name: str) -> str:
    """The day's result with nothing in it that gives the word away."""
    steps = "".join(
        "✗" if after.lives < before.lives else "✓"
        for before, after in pairwise(states)
        if after != before
    )
    end = states[-1]
    facts = {"day": day, "list": list_name, "ticks": steps}
    if not end.won:
        return tr("Daily hangman {day} ({list}): not solved {ticks}", **facts)
    return tr(
        "Daily hangman {day} ({list}): solved with {left}/{lives} lives {ticks}",
        left=end.lives,
        lives=end.starting_lives,
        **facts,
    )
