"""The machine that a terminal is on."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated

from games.app.machine import Machine
from games.core.errors import GamesError
from games.core.language import ENGLISH, Language
from games.core.names import name_key
from games.core.options import Options
from games.core.seats import Player
from games.core.wording import tr
from games.store import players, unsaved
from games.store.database import Database
from games.store.preferences import recall
from games.terminal import arguments
from games.terminal.arguments import takes
from games.terminal.game import in_terminal
from games.terminal.language import best_language, speak_in
from games.terminal.streams import warn
from games.words.files import DiskLibrary

if TYPE_CHECKING:
    from games.store.rooms import SavedRoom

ClassName = Annotated[
    str | None, takes("--class", "NAME", "The class. Each has its own players and races.")
]
# The preference that holds the language.
INTERFACE = "interface"
# The system may be this far out about when a process began.
_SLACK_SECONDS = 2
_HOW_TO_GET_A_VOICE = {
    "darwin": tr("Add a voice in System Settings, under Accessibility and then Spoken Content."),
    "win32": tr("Add a voice in Settings, under Time & language and then Speech."),
}


class Computer(Machine):
    voice_advice = _HOW_TO_GET_A_VOICE.get(sys.platform, tr("For a voice, install espeak-ng."))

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
                raise GamesError(
                    tr("A room is running on port {port}. Stop it first.", port=room.port)
                )
            for guest in rooms.guests(self.database, room.id):
                if name_key(guest.name) in keys and room.class_name == self.database.class_name:
                    raise GamesError(
                        tr(
                            "{name} is in the room that is running on port {port}. Rename "
                            "or remove them on the host's page, or stop the room first.",
                            name=guest.name,
                            port=room.port,
                        )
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


def remembered_code(database: Database) -> str:
    """Of the language that was chosen in the menu. Empty to follow the system."""
    with database.forgiving():
        if not database.is_empty or database.waiting:
            return str(recall(database, "", INTERFACE).get(INTERFACE) or "")
    return ""


def preferred_language(machine: Machine) -> Language:
    """The one chosen in the menu, or else the system's, as gettext finds it."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not locale and sys.platform in ("win32", "darwin"):
        from games.words import languages

        # Windows spells it out, as in German_Germany.1252.
        locale = found.code if (found := languages.find(machine.language())) else ""
    tags = "" if locale in ("C", "POSIX") else os.environ.get("LANGUAGE") or locale
    return best_language(remembered_code(machine.database), *tags.split(":"))


def set_language(machine: Machine, chosen: Language) -> None:
    speak_in(chosen)
    machine.interface = chosen.code


@contextmanager
def this_machine(
    class_name: str | None = None, interface: str | None = None, plain: bool = False
) -> Iterator[Machine]:
    """Every command that touches saved data does so within this, which also sets the language.

    What a script may read is English unless `interface` names another: a pipe, and whatever is
    `plain`, as JSON and CSV are.
    """
    with closing(Database()) as database:
        unsaved.take_in(database)
        try:
            machine = Computer(database, DiskLibrary())
            if interface := interface or arguments.interface_asked[0]:
                set_language(machine, best_language(interface))
            else:
                is_read = machine.is_attended and not plain
                set_language(machine, preferred_language(machine) if is_read else ENGLISH)
            if class_name is not None:
                database.class_name = players.class_named(database, class_name)
            yield machine
        finally:
            if not unsaved.set_by(database):
                warn(tr("The games that were waiting to be saved are lost."))
