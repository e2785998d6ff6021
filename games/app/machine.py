"""What differs between the machines that the games run on. A front end hands it in."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Any, TypeVar

from games.core.options import Options
from games.core.seats import Player
from games.store.database import Database
from games.store.ledger import Ledger
from games.words.library import Library

Found = TypeVar("Found")


class Machine:
    # Whether words are read aloud unless that is turned off, and how to get a voice.
    is_attended = False
    voice_advice = ""
    # The code of the language that this front end speaks.
    interface = "en"

    def __init__(self, database: Database, library: Library) -> None:
        self.database, self.library = database, library

    def today(self) -> date:
        return date.today()

    def language(self) -> str:
        """The system's, as a tag such as en_GB."""
        return self.library.locale() or ""

    def has_voice(self, language: str) -> bool:
        return False

    def prepare(self, library: str) -> None:
        """Make sure of a library that a move will need. A page has to download it."""
        return

    def check(self, game: str, options: Options) -> None:
        """Refuse options that this machine cannot show."""
        return

    def outside_player(self, game: str, options: Options) -> Player | None:
        """The bot or the engine that the options name. Only a terminal can start one."""
        return None

    def require_no_room(self, names: Sequence[str] | None) -> None:
        """Refuse to change these players, or for None anybody, while a room is using them."""
        return

    def look_up(
        self, game: str, player: str, question: Callable[[Ledger], Found], default: Any
    ) -> Found:
        """Ask about a player's finished games, for something that can do without the answer."""
        with self.database.forgiving():
            if not self.database.is_empty:
                with self.database.reading() as connection:
                    return question(Ledger(connection, game, player))
        fallback: Found = default
        return fallback
