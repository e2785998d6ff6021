"""The machine that a terminal is on."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated

from games.app.machine import Machine
from games.core.errors import GamesError
from games.core.names import name_key
from games.core.options import Options
from games.core.seats import Player
from games.store import players, unsaved
from games.store.database import Database
from games.terminal.arguments import takes
from games.terminal.game import in_terminal
from games.terminal.streams import warn
from games.words.files import DiskLibrary

if TYPE_CHECKING:
    from games.store.rooms import SavedRoom

ClassName = Annotated[
    str | None, takes("--class", "NAME", "The class. Each has its own players and races.")
]
# The system may be this far out about when a process began.
_SLACK_SECONDS = 2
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

    def require_no_room(self, names: Sequence[str] | None) -> None:
        from games.store import rooms

        keys = {*map(name_key, names or ())}
        for room in filter(is_running, rooms.latest_first(self.database)):
            if names is None:
                raise GamesError(f"A room is running on port {room.port}. Stop it first.")
            for guest in rooms.guests(self.database, room.id):
                if name_key(guest.name) in keys and room.class_name == self.database.class_name:
                    raise GamesError(
                        f"{guest.name} is in the room that is running on port {room.port}. Rename "
                        "or remove them on the host's page, or stop the room first."
                    )


def is_running(room: "SavedRoom") -> bool:
    """A process that began after the room was saved only has the same number."""
    import psutil

    try:
        process = psutil.Process(room.process or -1)
        is_alive = process.status() != psutil.STATUS_ZOMBIE
        return is_alive and process.create_time() < room.opened + _SLACK_SECONDS
    except (psutil.Error, ValueError):
        return False


@contextmanager
def this_machine(class_name: str | None = None) -> Iterator[Machine]:
    """Every command that touches saved data does so within this."""
    with closing(Database()) as database:
        unsaved.take_in(database)
        try:
            if class_name is not None:
                database.class_name = players.class_named(database, class_name)
            yield Computer(database, DiskLibrary())
        finally:
            if not unsaved.set_by(database):
                warn("The games that were waiting to be saved are lost.")
