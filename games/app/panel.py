"""What goes with a board in a browser."""

from typing import NamedTuple


class Button(NamedTuple):
    label: str
    line: str
    enabled: bool = True
    # The other label that this place may bear. Room is kept for it, so its neighbours never move.
    twin: str = ""


class TextBox(NamedTuple):
    """A box to type in, and its button. What is typed is sent after the prefix."""

    label: str
    button: str
    enabled: bool = True
    prefix: str = ""
    may_be_empty: bool = False


class Panel(NamedTuple):
    """Its buttons stay the same during play."""

    buttons: tuple[Button, ...]
    entry: TextBox | None
    # What a screen reader says of the board after each move.
    spoken: str = ""
