"""How a player likes the terminal, and the page on which they say so."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from games.app.pages import YES_OR_NO, Field, Form, Row, Step
from games.app.profile import Profile
from games.core.language import ENGLISH, codes, load
from games.core.wording import listed, tr, trc
from games.terminal.language import language, worded
from games.terminal.machine import INTERFACE, preferred_language, remembered_code, set_language
from games.terminal.streams import is_ascii_only
from games.terminal.themes import DEFAULT_THEME, THEMES, Theme

_THEME_NAMES = {
    "classic": trc("a colour theme", "classic"),
    "light": trc("a colour theme", "light"),
    "contrast": trc("a colour theme", "contrast"),
    "chalk": trc("a colour theme", "chalk"),
    "neon": trc("a colour theme", "neon"),
}
_LANGUAGE = trc("of the menus and messages", "Language")


def signpost() -> str:
    """Leads to the languages someone who cannot read the one in use."""
    return "Language" if is_ascii_only() else "Language Idioma Язык 语言"  # English, on purpose


@dataclass
class Outside(Step):
    """Something that needs the terminal to itself. It is told whether the menu is line by line,
    and whether it is spoken. The menu comes back after it, unless it gives an exit status."""

    run: Callable[[bool, bool], int]


class MenuProfile(Profile):
    @property
    def who(self) -> str:
        return tr("Playing: {name}", name=self.player) if self.player else ""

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

    def choose_language(self, code: str) -> None:
        """Empty to follow the system."""
        self.remember(INTERFACE, code, is_own=False)
        set_language(self.machine, preferred_language(self.machine))


class Look(Form):
    title = tr("Look and speech")

    def __init__(self, profile: MenuProfile) -> None:
        self._profile = profile

    def rows(self) -> list[Row]:
        profile = self._profile
        return [
            Field(
                "theme",
                tr("Theme"),
                tr("Light suits a projector, and contrast is safe for colour-blind players."),
                profile.theme.name,
                _THEME_NAMES,
                partial(profile.remember, "theme"),
            ),
            Field(
                "animation",
                tr("Animation"),
                tr("Short flourishes after a move."),
                "yes" if profile.animation else "",
                YES_OR_NO,
                lambda value: profile.remember("animation", bool(value)),
            ),
            Field(
                "spoken",
                trc("a setting: the mode for a screen reader", "Spoken"),
                tr("Short sentences in place of drawings, for a screen reader."),
                "yes" if profile.spoken else "",
                YES_OR_NO,
                lambda value: profile.speak(bool(value)),
            ),
            self._language(),
        ]

    def _language(self) -> Field:
        machine, names = self._profile.machine, {code: load(code).name for code in codes()}
        chosen = remembered_code(machine.database)
        # A flag or a pipe may have overruled what is remembered.
        is_overruled = language() is not preferred_language(machine)
        return Field(
            INTERFACE,
            _LANGUAGE if language() is ENGLISH else f"{worded(_LANGUAGE)} / {_LANGUAGE}",
            listed(names.values()),
            language().code if chosen or is_overruled else "",
            {"": trc("a choice of language", "as the system"), **names},
            self._profile.choose_language,
        )
