"""Hangman in the menu."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from types import MappingProxyType

from games.core.errors import GamesError
from games.hangman.options import HangmanOptions
from games.terminal.pages import Link, Step
from games.terminal.presets import GameMenu, Preset, Values
from games.terminal.render import Block
from games.terminal.themes import Theme
from games.words import files
from games.words.languages import names_by_code
from games.words.model import WordList

# The menu reads a list to offer its categories, but a dictionary has none and takes a while.
_MAX_BROWSED_BYTES = 2**18


class HangmanMenu(GameMenu):
    presets = (
        Preset(
            "hangman",
            "Hangman",
            "Find the word before your lives run out: alone, in pairs or in teams.",
            usual=("game", "category", "mode", "teams", "lives", "picture"),
            fixed={"daily": False},
            without={"mode": ("evil",)},
        ),
        Preset(
            "daily word",
            "Daily word",
            "One word a day, the same for everyone with the same list.",
            usual=("game", "lives", "picture"),
            fixed={"mode": "classic", "daily": True, "practice": False, "teams": None},
        ),
        Preset(
            "evil hangman",
            "Evil hangman",
            "The computer picks no word and dodges every guess, but never lies.",
            usual=("game", "lives", "picture"),
            fixed={"mode": "evil"},
        ),
    )
    labels = MappingProxyType(
        {"word": "Words", "hint": "Clues", "separator": "Separator", "sheet": "Sheet"}
    )

    def summary(self, values: Values) -> str:
        mode = values["mode"]
        if mode == "two-player":
            return "each other's words"
        parts = (
            values["teams"].replace(",", " v ") if mode == "classic" and values["teams"] else "",
            "practice" if mode == "classic" and values["practice"] else "",
            "it guesses" if mode == "reverse" else "",
            Path(_list_name(values)).name,
            values["category"],
        )
        return ", ".join(filter(None, parts))

    def people(self, values: Values) -> int:
        if values["mode"] == "classic" and values["teams"]:
            return 0
        return 2 if values["mode"] == "two-player" else 1

    def picture(self, values: Values, theme: Theme) -> Block:
        from games.hangman.terminal.pixel_art import scene
        from games.hangman.view import PICTURE_PARTS

        if theme.colourless:
            return []
        is_evil = values["mode"] == "evil"
        return scene(values["picture"], PICTURE_PARTS - 1, cheering=not is_evil, tick=0, scale=1)

    def choices(self, key: str, values: Values) -> Mapping[str, str] | None:
        if key == "language":
            return names_by_code()
        return {name: name for name in _categories(values)} if key == "category" else None

    def chooser(
        self, key: str, values: Values, player: str
    ) -> tuple[str, Callable[[], Step]] | None:
        def use(located: str) -> None:
            """How the last list was read and filtered says nothing about this one."""
            if located != _list_name(values):
                usual = HangmanOptions.defaults()
                values.update({k: usual[k] for k in ("category", "language", "layout", "encoding")})
            values["game"] = located

        def page() -> Step:
            from games.hangman.terminal.list_page import ListPage

            return ListPage(self.database, player, {**self.labels, **HangmanOptions.labels()}, use)

        return (Path(_list_name(values)).name, page) if key == "game" else None

    def links(self, player: str, values: Values) -> list[Link]:
        about = "Which words of Hangman's list each player knows, and which to practise."
        shown = Path(_list_name(values)).name
        return [Link("Word progress", about, partial(self._progress, values), shown, "w")]

    def _progress(self, values: Values) -> Step:
        from games.hangman.terminal.progress_page import progress_on

        return progress_on(_load(values), self.database)


def _list_name(values: Values) -> str:
    return HangmanOptions.from_form({key: values[key] for key in ("game", "mode")}).list_name


def _load(values: Values) -> WordList:
    located = files.locate(_list_name(values))
    return files.load(located, values["encoding"], values["layout"], values["language"])


def _categories(values: Values) -> list[str]:
    try:
        located = files.locate(_list_name(values))
        if located in files.bundled():
            size = len(files.read_bytes(located))
        else:
            size = Path(located).stat().st_size
        return list(_load(values).categories) if size <= _MAX_BROWSED_BYTES else []
    except (GamesError, OSError):
        return []  # Starting the game will say what is wrong.
