"""`games solve hangman`."""

from typing import Annotated, Any

import typer

from games.core.errors import InvalidMove
from games.core.text import counted, printable
from games.hangman.deck import Deck
from games.hangman.engine.guesser import guesser_with
from games.hangman.options import READING, HangmanOptions
from games.terminal.arguments import Json, new_app, print_json, takes, with_options
from games.terminal.streams import warn
from games.words import WORD_LIST
from games.words.files import DiskLibrary

_EXAMPLES_SHOWN = 10

app = new_app()


@app.add(
    "games solve hangman _a_a_a --missed e",
    'games solve hangman "i_e __ea_" -g food.txt --lives 2 --json',
)
@with_options(HangmanOptions, "lives", WORD_LIST, *READING)
def solve_hangman(
    pattern: Annotated[
        str, typer.Argument(metavar="PATTERN", help="The word, with _ for each hidden letter.")
    ],
    missed: Annotated[str, takes("--missed", "LETTERS", "The letters that were misses.")] = "",
    as_json: Json = False,
    **chosen: Any,
) -> None:
    """Give the best next letter and the words that still fit (from english.txt, or -g)."""
    options = HangmanOptions.from_keys({**chosen, "mode": "reverse"})
    found = options.load(DiskLibrary())
    for note in found.notes:
        warn(note)
    guesser = guesser_with(found.words, Deck(found, options).keys)
    fitting = guesser.candidates(pattern, missed)
    if not fitting:
        misses = f" without {missed}" if missed else ""
        raise InvalidMove(
            f"No word in {found.name} fits {pattern}{misses}. Type _ for each hidden letter, and "
            "a known letter in all its places, or name another list with -g."
        )
    letter, shown = guesser.next_letter(pattern, missed, options.lives), fitting[:_EXAMPLES_SHOWN]
    if as_json:
        print_json({"letter": letter, "candidates": len(fitting), "examples": shown})
        return
    more = ", ..." if len(fitting) > len(shown) else ""
    print(f"Best letter: {letter}")
    print(printable(f"{counted(len(fitting), 'word fits', 'words fit')}: {', '.join(shown)}{more}"))
