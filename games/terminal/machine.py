"""The machine that a terminal is on."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from games.app.machine import Machine
from games.core.options import Options
from games.core.seats import Player
from games.store import unsaved
from games.store.database import Database
from games.terminal.game import in_terminal
from games.terminal.streams import warn
from games.words.files import DiskLibrary

_HOW_TO_GET_A_VOICE = {
    "darwin": "Add a voice in System Settings, under Accessibility and then Spoken Content.",
    "win32": "Add a voice in Settings, under Time & language and then Speech.",
}


class Computer(Machine):
    voice_advice = _HOW_TO_GET_A_VOICE.get(sys.platform, "For a voice, install espeak-ng.")

    @property
    def is_attended(self) -> bool:  # type: ignore[override]
        return sys.stdin.isatty() and sys.stdout.isatty()

    def has_voice(self, language: str) -> bool:
        from games.terminal.voice import command_for

        return bool(command_for(language))

    def check(self, game: str, options: Options) -> None:
        in_terminal(game).check(options)

    def outside_player(self, game: str, options: Options) -> Player | None:
        return in_terminal(game).outside_player(options)


@contextmanager
def this_machine() -> Iterator[Machine]:
    """Every command that touches saved data does so within this."""
    with closing(Database()) as database:
        unsaved.take_in(database)
        try:
            yield Computer(database, DiskLibrary())
        finally:
            if not unsaved.set_by(database):
                warn("The games that were waiting to be saved are lost.")
