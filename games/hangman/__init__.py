"""Hangman: its rules and a guesser."""

from os import PathLike, fspath
from typing import TYPE_CHECKING

from games.core.checks import of_kind
from games.hangman.state import HangmanState

__all__ = ["Guesser", "HangmanState", "load_words"]


def load_words(source: str | PathLike[str] = "english.txt") -> list[str]:
    """The entries of a .txt file, or of the bundled or imported list of that name."""
    # Not `from ... import`, which the web page would follow and ship. It has no files to read.
    import games.words.files as files

    library = files.DiskLibrary()
    name = of_kind(fspath(source) if isinstance(source, PathLike) else source, str, "A list's name")
    return list(library.load(library.locate(name)).words)


if TYPE_CHECKING:
    from games.hangman.engine.guesser import Guesser
else:

    def __getattr__(name: str) -> type:  # English, for Python's own use.
        """Most games have no use for the guesser, so it loads when it is first asked for."""
        if name != "Guesser":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from games.hangman.engine.guesser import Guesser

        return Guesser
