"""The on-screen keyboard."""

from enum import Enum, auto
from functools import lru_cache

from games.hangman.terminal.draw import HOLD_ORDER
from games.hangman.view import Key
from games.terminal.render import Block, centre, flow, span, width_of
from games.terminal.themes import Theme
from games.words.letters import is_right_to_left


class Caps(Enum):
    """How much room a key has."""

    TALL = auto()  # Three lines.
    WIDE = auto()  # A line, and an empty one between rows.
    TIGHT = auto()  # Three characters.


# What stands before and after a letter, to say hit or miss without colour.
_TICKS = {"free": ("  ", "  "), "hit": ("  ", " ✓"), "miss": ("  ", " ✗")}
_BRACKETS = {"free": (" ", " "), "hit": ("[", "]"), "miss": ("-", "-")}


@lru_cache(maxsize=16)
def keyboard(keys: tuple[Key, ...], theme: Theme, width: int, caps: Caps, hovered: str) -> Block:
    """Rows of even length."""
    if not keys:
        return []
    drawn = [_cap(key, theme, caps, key.letter == hovered) for key in keys]
    space = int(caps is not Caps.TIGHT)
    pitch = width_of([cap[0] for cap in drawn]) + space
    rows = -(-len(keys) // max(1, (width + space) // pitch))
    even = -(-len(keys) // rows) * pitch
    layers = [flow(layer, even, space) for layer in zip(*drawn, strict=True)]
    between: Block = [[]] if caps is Caps.WIDE else []
    block = [line for row in zip(*layers, strict=True) for line in (*between, *row)]
    if is_right_to_left(key.letter for key in keys):
        block = [line[::-1] for line in block]
    return centre(block[len(between) :], width)


@lru_cache(maxsize=512)
def _cap(key: Key, theme: Theme, caps: Caps, hovered: bool) -> Block:
    if key.state == "miss":
        ink, colour = theme.bad, theme.background
    elif key.state == "hit":
        ink, colour = theme.background, theme.good
    elif hovered:
        ink, colour = theme.background, theme.accent
    else:
        ink, colour = theme.text, theme.surface
    before, after = (_BRACKETS if caps is Caps.TIGHT else _TICKS)[key.state]
    if is_right_to_left(key.letter):
        after = after.replace(" ", HOLD_ORDER, 1)
    target = f"letter {key.letter}"
    face = span(before + key.label + after, f"bold {ink} on {colour}", target)
    if caps is not Caps.TALL:
        return [[face]]
    top, bottom = ([span(edge * face.cell_length, colour, target)] for edge in "▄▀")
    return [top, [face], bottom]
