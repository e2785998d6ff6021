"""What a front end is given to draw: plain data, with the wording already in it."""

from typing import Any, NamedTuple

REPLAY_QUESTION = "Play again?"


class Message(NamedTuple):
    text: str = ""
    # "good", "bad", "error" or "info".
    tone: str = "info"
    # A place on the board that the message is about, such as a suggested square.
    focus: int | None = None


class View(NamedTuple):
    title: str
    subtitle: str
    status: Message
    message: Message
    score: str
    # The game's own named tuple: its cells, keys and drawing stage.
    board: Any
    over: bool
    # What to ask for, and a line on how to type it.
    prompt: str = ""
    how_to: str = ""
    # Something else worth knowing on the command line.
    tip: str = ""
    # "text" or "secret" while the game needs a whole line rather than a key or a click.
    typing: str = ""
    # Further lines once the game is over.
    epilogue: tuple[str, ...] = ()
