"""The form for a room: the game's own, with the room's options, in the menu and in a browser."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from games.app.game import AnyGame, Preset, RoomPlan
from games.app.pages import Field, Row
from games.app.profile import Profile
from games.app.setup import Setup
from games.core.options import Place
from games.core.wording import tr, trc
from games.host.options import RoomOptions
from games.host.plans import Lesson
from games.host.reports import CLASS
from games.store import players
from games.words import WORD_LIST

_OWN_CLASS = tr("Each class has its own players, so two pupils of one name stay apart.")


class RoomSetup(Setup):
    place: Place = "room"

    def __init__(self, profile: Profile, game: AnyGame, preset: Preset) -> None:
        self.is_race = WORD_LIST in preset.usual
        self.room, self.class_name = RoomOptions(lobby=self.is_race), ""
        usual = (*preset.usual, "class", *["minutes", "teams"] * self.is_race)
        super().__init__(profile, game, preset._replace(usual=usual))
        self.labels = {**self.labels, **RoomOptions.labels()}

    @property
    def names(self) -> tuple[str, ...]:
        return ()

    def lesson(self, plan: RoomPlan | None = None) -> Lesson:
        plan = plan or self.game.plan_room(self.options, self.profile.machine, None)
        return Lesson(self.game.name, plan, self.room, self.class_name)

    def option_rows(self) -> dict[str, Row]:
        known: Mapping[str, str] = {}
        with self.profile.database.forgiving():
            known = {name: name for name in players.classes(self.profile.database)}
        own, values = self.class_name, self.room.as_dict()
        choices = {"": trc("no class is chosen", "none"), **known} | ({own: own} if own else {})
        rows = super().option_rows()
        rows["class"] = Field(
            "class", CLASS, _OWN_CLASS, own, choices, self.set_class, tr("a new class")
        )
        for key, setting in RoomOptions.settings().items():
            value = f"{values[key]:g}" if isinstance(values[key], float) else values[key]
            if key != "teams" or self.is_race:
                rows[key] = Field.of(key, setting, value, partial(self._set_room, key), True)
        if isinstance(minutes := rows["minutes"], Field):  # Its limits are no list of choices.
            rows["minutes"] = minutes._replace(other=tr("another number"))
        return rows

    def set_class(self, typed: str) -> None:
        self.class_name = typed.strip() and players.class_named(self.profile.database, typed)

    def _set_room(self, key: str, text: Any) -> None:
        self.room = RoomOptions.from_form(self.room.as_dict() | {key: text.strip()})
        self.remember()
