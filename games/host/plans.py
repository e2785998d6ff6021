"""From what was chosen to a room that can be stored, and from that to its rules."""

import secrets
import time
from dataclasses import dataclass, replace

from games.app.game import RoomPlan
from games.app.pages import Step
from games.core.errors import Damaged, InvalidOption
from games.core.rules import AnyRules
from games.core.wording import Mention, tr
from games.host.options import RoomOptions
from games.host.protocol import CODE_LENGTH, CODE_LETTERS
from games.registry import game_named
from games.store.rooms import SavedRoom


@dataclass(eq=False)
class Lesson(Step):
    """What is to be played next, how, and by which class."""

    game: str
    plan: RoomPlan
    options: RoomOptions
    class_name: str = ""
    # On a code that is in use: whether its guests make way for others.
    has_new_guests: bool = False

    def __post_init__(self) -> None:
        if self.options.teams and not self.plan.starts:
            raise InvalidOption(tr("A game for two takes no {setting}.", setting=Mention("teams")))

    def in_new_room(self, port: int, lan: bool) -> SavedRoom:
        return self._saved(_new_code(), secrets.token_urlsafe(18), port, lan)

    def after(self, earlier: SavedRoom) -> SavedRoom:
        """A lobby that is changed before its start keeps its number."""
        saved = self._saved(earlier.code, earlier.host_key, earlier.port, earlier.lan)
        is_locked = earlier.locked and not self.has_new_guests
        return replace(saved, locked=is_locked, id=0 if earlier.started else earlier.id)

    def _saved(self, code: str, key: str, port: int, lan: bool) -> SavedRoom:
        plan, options = self.plan, self.options
        return SavedRoom(
            *(self.game, plan.options.as_dict(), [*plan.starts], code, key, port, lan),
            class_name=self.class_name,
            settings=options.as_dict(),
            started=None if options.lobby else time.time(),
            seconds_left=options.minutes and 60 * options.minutes,
        )


def rules_of(saved: SavedRoom) -> AnyRules:
    try:
        game = game_named(saved.game)
        return game.hosted(game.options.from_form(saved.options), saved.course)
    except (LookupError, TypeError, ValueError) as error:
        raise Damaged(
            tr("The saved room is damaged ({reason}). Start a new one.", reason=str(error))
        ) from None


def _new_code() -> str:
    code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
    # The one other address of that length.
    return code if code != "socket" else _new_code()
