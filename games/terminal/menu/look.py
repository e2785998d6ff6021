"""How a player likes the terminal, and the page on which they say so."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from games.app.pages import YES_OR_NO, Field, Form, Row, Step
from games.app.profile import Profile
from games.terminal.themes import DEFAULT_THEME, THEMES, Theme


@dataclass
class Outside(Step):
    """Something that needs the terminal to itself. It is told whether the menu is line by line,
    and whether it is spoken. The menu comes back after it, unless it gives an exit status."""

    run: Callable[[bool, bool], int]


class MenuProfile(Profile):
    @property
    def who(self) -> str:
        return f"Playing: {self.player}" if self.player else ""

    @property
    def spoken(self) -> bool:
        return bool(self.recall("spoken", False, is_own=False))

    @property
    def theme(self) -> Theme:
        return THEMES.get(self.recall("theme", ""), THEMES[DEFAULT_THEME])

    @property
    def animation(self) -> bool:
        return bool(self.recall("animation", True))

    def speak(self, spoken: bool) -> None:
        self.remember("spoken", spoken, is_own=False)


class Look(Form):
    title = "Look and speech"

    def __init__(self, profile: MenuProfile) -> None:
        self._profile = profile

    def rows(self) -> list[Row]:
        profile = self._profile
        return [
            Field(
                "theme",
                "Theme",
                "Light suits a projector, and contrast is safe for colour-blind players.",
                profile.theme.name,
                {name: name for name in THEMES},
                partial(profile.remember, "theme"),
            ),
            Field(
                "animation",
                "Animation",
                "Short flourishes after a move.",
                "yes" if profile.animation else "",
                YES_OR_NO,
                lambda value: profile.remember("animation", bool(value)),
            ),
            Field(
                "spoken",
                "Spoken",
                "Short sentences in place of drawings, for a screen reader.",
                "yes" if profile.spoken else "",
                YES_OR_NO,
                lambda value: profile.speak(bool(value)),
            ),
        ]
