"""The large pictures, in colour."""

from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random

from games.hangman.view import PICTURE_PARTS
from games.terminal.pixels import Pixels
from games.terminal.render import Block

SIZE = 32

# A part is a sprite: its left, its top and its rows. Part n appears at pane n.
Part = tuple[int, int, tuple[str, ...]]

_COLOURS = {
    "w": "#9a6238",  # wood
    "W": "#6b4023",  # wood in shadow
    "r": "#c9a66b",  # rope
    "s": "#fff6dc",  # the stick figure
    "k": "#20202c",  # coal, hat
    "n": "#ffffff",  # snow
    "N": "#cfe0f5",  # snow in shadow
    "o": "#ff8a1f",  # carrot
    "R": "#e23b48",  # scarf
    "g": "#1f7a4d",  # fir
    "y": "#fff3b8",  # stars
    "b": "#4f9be0",  # water
}
_CONFETTI = ("#ff5d73", "#ffe14d", "#4fdc6f", "#ffffff", "#5fc3ff")

_HEAD = (".sss.", "s...s", "s...s", "s...s", ".sss.")
_BODY = ("s",) * 7
_DOWN_LEFT = ("...s", "..s.", ".s..", "s...")
_DOWN_RIGHT = ("s...", ".s..", "..s.", "...s")
_GALLOWS: tuple[Part, ...] = (
    (1, 27, ("wwwwwwwwwwww", "WWWWWWWWWWWW")),
    (5, 2, ("wW",) * 25),
    (5, 2, ("w" * 19, "w" + "W" * 18, ".....ww", "....ww", "...ww", "..ww", "..w")),
    (21, 4, ("r",) * 4),
    (19, 8, _HEAD),
    (21, 13, _BODY),
    (17, 14, _DOWN_LEFT),
    (22, 14, _DOWN_RIGHT),
    (17, 20, _DOWN_LEFT),
    (22, 20, _DOWN_RIGHT),
)
_FREED: tuple[Part, ...] = (
    *_GALLOWS[:3],
    (19, 13, _HEAD),
    (21, 18, _BODY),
    (17, 17, _DOWN_RIGHT),
    (22, 17, _DOWN_LEFT),
    (17, 25, _DOWN_LEFT),
    (22, 25, _DOWN_RIGHT),
)

_FIR = ("..g..", "..g..", ".ggg.", ".ngg.", "ggggg", ".ggn.", "ggggg", "..W..")
_HAT = ("..kkkkk", "..kkkkk", "..kkkkk", "..RRRRR", "kkkkkkkkk")
_FACE = ("k...k", "..oooo")
_SCARF = ("RRRRRRRRR", "......RR", "......RR")
# The left arm as it droops. The right is its mirror image.
_ARMS = (
    (".w....", "ww....", "..ww..", "....ww"),
    ("......", "......", ".w....", "wwwwww"),
    ("......", "......", "......", "....ww", "..ww..", "ww....", ".w...."),
)
# The width and height of each snowball, from the ground up: when whole, and just before the end.
_SNOWBALLS = (((15, 11), (13, 4)), ((11, 9), (9, 3)), ((9, 8), (7, 5)))
_MIDDLE, _GROUND = 16, 30
_REMAINS: tuple[Part, ...] = (
    (19, 24, _HAT),
    (11, 28, ("k..k", ".....oooo")),
    (5, 27, (".w", "wwwww")),
    (13, 30, ("RRRRRRRR",)),
)


def _ball(width: int, height: int) -> tuple[str, ...]:
    """A snowball, shaded on the side away from the sun."""

    def pixel(x: float, y: float) -> str:
        return "." if x * x + y * y > 1 else "N" if (x - 0.25) ** 2 + (y + 0.2) ** 2 > 1 else "n"

    return tuple(
        "".join(pixel((2 * x + 1) / width - 1, (2 * y + 1) / height - 1) for x in range(width))
        for y in range(height)
    )


def _snowman(pane: int) -> list[Part]:
    """He sinks into a puddle that spreads, until only what he wore is left."""
    wide = 13 + pane // 2 * 4 - 4 * (pane == PICTURE_PARTS)
    puddle = tuple(row.replace("n", "b").replace("N", "b") for row in _ball(wide, 5))
    parts: list[Part] = [(_MIDDLE - wide // 2, _GROUND - 3, puddle)] if pane else []
    if pane == PICTURE_PARTS:
        return [*parts, *_REMAINS]
    melt, top = pane / (PICTURE_PARTS - 1), _GROUND - 1
    for whole, last in _SNOWBALLS:
        width, height = (round(a + (b - a) * melt) for a, b in zip(whole, last, strict=True))
        width |= 1  # Only an odd width has a middle.
        top -= height - 2
        parts.append((_MIDDLE - width // 2, top, _ball(width, height)))
    neck, arm = top + min(height - 1, 6), _ARMS[pane * len(_ARMS) // PICTURE_PARTS]
    buttons = ("k", "", "k", "", "", "", "", "k")[: max(0, _GROUND - neck - 6)]
    return [
        *parts,
        (5 + pane // 5, neck - 1, arm),
        (22 - pane // 5, neck - 1, tuple(row[::-1] for row in arm)),
        (_MIDDLE, neck + 3, buttons),
        (12, neck, _SCARF),
        (14, top + max(2, height - 5), _FACE),
        (12 + pane // 3, top - 4, _HAT),
    ]


def _sky(*bands: str) -> Pixels:
    pixels = Pixels(SIZE, SIZE)
    for band, colour in enumerate(bands):
        pixels.box(0, band * 4, SIZE, 4, colour)
    return pixels


@cache
def _sunset() -> Pixels:
    pixels = _sky("#35306f", "#4b3a80", "#6a448b", "#8f508f", "#b85e8c", "#dd7383", "#f5937a")
    for x, y in ((1, 1), (28, 2), (13, 7), (30, 9), (2, 10)):
        pixels.dot(x, y, _COLOURS["y"])
    pixels.disc(12.5, 26, 4.2, "#ffd98a")
    pixels.disc(31, 40, 16.5, "#3a7d5c")
    pixels.box(0, 28, SIZE, 4, "#3f9b56")
    pixels.box(0, 31, SIZE, 1, "#2f7d44")
    return pixels


@cache
def _winter() -> Pixels:
    pixels = _sky("#3b62a4", "#4671b3", "#5382c1", "#6494cd", "#78a7d8", "#8ab6e0", "#9cc3e7")
    pixels.disc(26, 5, 3.6, "#ffe14d")
    pixels.box(0, 27, SIZE, 5, "#b4cdea")
    for left, top in ((0, 19), (27, 20)):
        pixels.sprite(left, top, _FIR, _COLOURS)
    return pixels


@lru_cache(maxsize=64)
def scene(picture: str, pane: int, cheering: bool, tick: int, scale: int) -> Block:
    """While `cheering` the figure is free, the snowman is whole again, and there is confetti,
    which falls as `tick` runs down."""
    parts: Sequence[Part]
    if picture == "snowman":
        pixels, parts = _winter().copy(), _snowman(0 if cheering else pane)
    else:
        pixels, parts = _sunset().copy(), _FREED if cheering else _GALLOWS[:pane]
    for left, top, art in parts:
        pixels.sprite(left, top, art, _COLOURS)
    if cheering:
        scatter = Random(7)
        for colour in _CONFETTI * 5:
            pixels.dot(scatter.randrange(SIZE), scatter.randrange(12) - tick // 2, colour)
    return pixels.block(scale)
