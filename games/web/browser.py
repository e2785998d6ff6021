"""What a browser keeps for one site: the same store as the terminal's, and the visitor's lists.

Each game is kept in a *slot*, named after the options that make it another game. A slot has its
own game, score and place in the list for each player, so leaving one loses nothing.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from importlib import import_module
from pathlib import Path
from typing import Any

from games.app.machine import Machine
from games.core.wording import tr
from games.store.database import Database
from games.store.preferences import recall, remember
from games.web.library import BrowserLibrary

# How the preferences that hold games by link are named, and the standing of one that waits.
BY_LINK, YOUR_TURN = "page friend ", "your turn"  # English, as stored


class Browser(Machine):
    library: BrowserLibrary
    is_attended = True
    voice_advice = tr("Add one in this device's settings, under speech or languages.")

    def __init__(self, site: Mapping[str, Any], downloads: Path) -> None:
        database = Database()
        folder = database.path.parent / "wordlists"
        super().__init__(database, BrowserLibrary(site, downloads, folder))
        self.site = site
        # As the page last gave them: the date, its language, and those of the device's own voices.
        self.day = self.locale = ""
        self.voices: list[str] = []

    def today(self) -> date:
        return date.fromisoformat(self.day)

    def language(self) -> str:
        return self.locale

    def wording(self) -> Callable[[Any], Any]:
        """What puts phrases into the page's language. English spends no time on importing it."""
        if catalogues := self.site["catalogues"].get(self.interface):
            folder = self.library.downloaded(catalogues["python"]).parent
            from games.core.language import load

            # English will do for a catalogue that is spoilt, in whatever way gettext finds it so.
            with suppress(Exception):
                return load(self.interface, folder).word
        return lambda value: value

    def has_voice(self, language: str) -> bool:
        return language in self.voices

    def prepare(self, library: str) -> None:
        import_module(library)

    def rows_in(self, game: str, slot: str, names: Sequence[str]) -> list[int]:
        """The games that the first of these people left in this slot, with anyone.

        A partner's name in a key only keeps it apart, so a rename loses nothing. A bundled list's
        checksum is 0 in a slot's name, and was once that of its text.
        """
        pattern = re.escape(f"page {game} {slot}").replace(re.escape("}, 0, "), r"\}, \d+, ")
        kept = recall(self.database, "".join(names[:1]), f"page {game} ")
        return [row for key, row in kept.items() if re.fullmatch(f"{pattern}( .*)?", key)]

    def shelve(self, game: str, slot: str, names: Sequence[str], row: int) -> None:
        remember(self.database, " ".join(("page", game, slot, *names[1:])), row, *names[:1])
