"""Flags that several of tic-tac-toe's commands share."""

from typing import Annotated

from games.terminal.arguments import takes
from games.tictactoe.notation import USUAL_SIDE

Size = Annotated[
    str | None,
    takes("--size", "SIZE", f"The board that moves are on; {USUAL_SIDE} by default."),
]
Save = Annotated[str | None, takes("--save", "FILE.sgf", "Write the moves to this file.")]
