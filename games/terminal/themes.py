"""Colours, by the part that they play."""

import os
from typing import NamedTuple

from games.core.errors import InvalidOption
from games.core.text import shorten
from games.core.wording import one_of, tr
from games.terminal.streams import is_ascii_only, is_screen

DEFAULT_THEME = "classic"


class Theme(NamedTuple):
    name: str
    background: str
    surface: str
    text: str
    muted: str
    accent: str
    good: str
    bad: str
    # The first and second player's marks, and the numbers on free squares.
    first: str
    second: str
    quiet: str
    ascii_only: bool = False
    # It is a pipe, or NO_COLOR is set, so a drawing that is made of colour would be a blank.
    colourless: bool = False

    def tone(self, tone: str) -> str:
        return {"good": self.good, "bad": self.bad, "error": self.accent}.get(tone, self.text)


# fmt: off
THEMES = {
    theme.name: theme
    for theme in (
        #     name        background surface    text       muted      accent
        #                 good       bad        first      second     quiet
        Theme("classic",  "#14161f", "#2a2f45", "#e9ebf5", "#8e95b3", "#ffc857",
                          "#4fdc6f", "#ff6363", "#4fdc6f", "#ff6363", "#9673d3"),
        Theme("light",    "#fbf8f0", "#e4ddca", "#25262e", "#676a78", "#9a5200",
                          "#157a35", "#c42727", "#157a35", "#c42727", "#7b52b8"),
        # Blue against orange, which the common kinds of colour blindness keep apart.
        Theme("contrast", "#000000", "#333333", "#ffffff", "#d0d0d0", "#ffff54",
                          "#5fc3ff", "#ffa32b", "#5fc3ff", "#ffa32b", "#d0d0d0"),
        Theme("chalk",    "#1d3329", "#315042", "#f1f4e8", "#9db8a8", "#f7e48b",
                          "#a9eeb4", "#ffa9a9", "#a5dcff", "#ffb3d4", "#9db8a8"),
        Theme("neon",     "#160b2b", "#34205c", "#f5ecff", "#a08cc9", "#ffe14d",
                          "#2ef2d0", "#ff5fb2", "#2ee6ff", "#ff5fb2", "#9a72e6"),
    )
}
# Line mode paints no background, so its default takes the terminal's own palette, which suits
# whatever background that has.
_CLASSIC_LINES =  Theme("classic", "default", "default", "default", "color(244)", "yellow",
                        "green", "red", "green", "red", "medium_purple3")
# fmt: on


def find_theme(name: str) -> Theme:
    if name.lower() not in THEMES:
        raise InvalidOption(
            tr(
                "--theme must be {themes}, not '{typed}'.",
                themes=one_of(THEMES),
                typed=shorten(name),
            )
        )
    return THEMES[name.lower()]


def next_theme(theme: Theme, step: int = 1) -> Theme:
    names = list(THEMES)
    return THEMES[names[(names.index(theme.name) + step) % len(names)]]


def for_lines(theme: Theme = THEMES[DEFAULT_THEME]) -> Theme:
    """The theme as it is printed to standard output."""
    theme = _CLASSIC_LINES if theme.name == DEFAULT_THEME else theme
    colourless = not is_screen() or bool(os.environ.get("NO_COLOR"))
    return theme._replace(text="default", ascii_only=is_ascii_only(), colourless=colourless)
