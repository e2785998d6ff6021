"""Paths as the menu gets them."""

import os
import shlex
from pathlib import Path


def typed_path(typed: str, folder: Path) -> str:
    """A file that is dragged onto a terminal arrives in quotes, or with its spaces escaped."""
    typed = typed.replace("\0", "?")  # No path holds one, and the system refuses to look.
    if not os.path.lexists(folder / typed):
        try:
            (word,) = shlex.split(typed, posix=os.name != "nt")
        except ValueError:
            word = typed
        typed = os.path.expanduser(word.strip('"'))  # noqa: PTH111 (Path's raises for a stranger)
    return str(folder / typed)
