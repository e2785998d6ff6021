"""`games solve hangman`."""

from typing import Annotated

import typer

from games.core.errors import InvalidMove
from games.core.text import counted, printable
from games.hangman.deck import Deck
from games.hangman.engine.guesser import guesser_with
from games.hangman.options import HangmanOptions as Options
from games.hangman.terminal.flags import Encoding, Language, Layout, ListFile, Lives
from games.terminal.arguments import Command, Json, examples, new_app, print_json
from games.terminal.streams import warn
from games.words.files import DiskLibrary

_EXAMPLES_SHOWN = 10

app = new_app()


@app.command(
    cls=Command,
    epilog=examples(
        "games solve hangman _a_a_a --missed e",
        'games solve hangman "i_e __ea_" -g food.txt --lives 2 --json',
    ),
)
def solve_hangman(
    pattern: Annotated[
        str, typer.Argument(metavar="PATTERN", help="The word, with _ for each hidden letter.")
    ],
    missed: Annotated[
        str, typer.Option("--missed", metavar="LETTERS", help="The letters that were misses.")
    ] = "",
    lives: Lives = Options.lives,
    game: ListFile = None,
    language: Language = None,
    encoding: Encoding = Options.encoding,
    layout: Layout = Options.layout,
    as_json: Json = False,
) -> None:
    """Give the best next letter and the words that still fit (from english.txt, or -g)."""
    options = Options(
        word_list=game,
        mode="reverse",
        lives=lives,
        encoding=encoding,
        layout=layout,
        language=language,
    )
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
    letter, shown = guesser.next_letter(pattern, missed, lives), fitting[:_EXAMPLES_SHOWN]
    if as_json:
        print_json({"letter": letter, "candidates": len(fitting), "examples": shown})
        return
    more = ", ..." if len(fitting) > len(shown) else ""
    print(f"Best letter: {letter}")
    print(printable(f"{counted(len(fitting), 'word fits', 'words fit')}: {', '.join(shown)}{more}"))
