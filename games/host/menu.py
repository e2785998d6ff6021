"""Hosting and joining from the menu."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from games.app.pages import APART, Field, Link, Page, Question, Row, Step
from games.app.profile import Profile
from games.core.errors import GamesError
from games.host import running
from games.host.client import Address
from games.host.joining import enter
from games.host.options import RoomOptions
from games.host.protocol import Refusal, is_about_the_name
from games.host.reports import RacesPage
from games.host.setup import RoomSetup
from games.registry import all_games
from games.site.flags import DEFAULT_PORT
from games.store import rooms
from games.store.rooms import SavedRoom
from games.terminal.menu.look import MenuProfile, Outside
from games.terminal.play_command import sit_down

_WHO = {"network": "anyone on this network", "here": "only this machine"}


class RoomsPage(Page):
    title = "Host or join a room"

    def __init__(self, profile: MenuProfile) -> None:
        self._profile = profile
        self.labels = {key: label for game in all_games() for key, label in game.labels.items()}

    def rows(self) -> list[Link]:
        profile, saved = self._profile, []
        with profile.database.forgiving():
            saved = rooms.latest_first(profile.database)
        about = "The host shows it. It looks like 192.168.1.5:8000/k7m2qx."
        asking = partial(Question, "The room's link", self._ask_name, about)
        setups = [MenuSetup(profile, game, each) for game in all_games() for each in game.rooms]
        reports = partial(RacesPage, profile.database)
        again = partial(_hosting, saved, profile, self)
        return [
            Link("Join a room", "Play in a room that someone else is hosting.", asking, key="j"),
            *(
                each.link(str(number))._replace(group="Host")
                for number, each in enumerate(setups, 1)
            ),
            *[Link("The last room again", "On the same links.", again, key="c", group="Host")]
            * bool(saved),
            *(
                Link(title, "Carry it on.", partial(self._resume, race), group="Unfinished races")
                for race, title in [*running.unfinished_races(profile.database).items()][:3]
            ),
            Link("Race reports", "Each pupil and each word.", reports, key="r", group=APART),
        ]

    def _resume(self, race: int) -> Outside:
        return _hosting(running.resumable(self._profile.database, race), self._profile, self)

    def _ask_name(self, link: str) -> Step:
        join, about = partial(self._join, Address.parse(link)), "The others in the room see it."
        try:
            if self._profile.player:
                return join(self._profile.player)
        except GamesError as error:
            if not is_about_the_name(error):
                raise
            about = str(error)
        return Question("Your name", join, about)

    def _join(self, address: Address, name: str, asking: bool = True) -> Step:
        profile = self._profile
        try:
            match = enter(address, name, profile.database, asking)
        except Refusal as refusal:
            if not refusal.name:
                raise
            join = partial(self._join, address, asking=False)
            return Question("Your name", join, str(refusal), refusal.name)
        return Outside(partial(sit_down, match, profile.theme, animation=profile.animation))


class MenuSetup(RoomSetup):
    def recall(self) -> None:
        super().recall()
        with suppress(GamesError):
            kept = self.profile.recall(f"{self.preset.key} settings", {})
            self.room = RoomOptions.from_form(self.room.as_dict() | kept)

    def remember(self) -> None:
        super().remember()
        self.profile.remember(f"{self.preset.key} settings", self.room.as_dict())

    def link(self, key: str) -> Link:
        """A room is opened from its form, which says who can join."""
        return super().link(key)._replace(go=lambda: self, options=None)

    def first_rows(self) -> list[Row]:
        about = "Guests need the room's link too. Use a network that you trust."
        choose = partial(self.profile.remember, "who can join")
        return [
            Link("Open the room", "Its link and the host's page come next.", self.play),
            Field("lan", "Who can join", about, self._who, _WHO, choose),
        ]

    def play(self) -> Outside:
        lesson = self.lesson()
        new = [lesson.in_new_room(port, self._who == "network") for port in (DEFAULT_PORT, 0)]
        return _hosting(new, self.profile, self, lesson.plan.notes)

    @property
    def _who(self) -> str:
        return str(self.profile.recall("who can join", "network"))


def _hosting(
    candidates: Sequence[SavedRoom], profile: Profile, page: Page, notes: Sequence[str] = ()
) -> Outside:
    def run(plain: bool, spoken: bool) -> int:
        with suppress(KeyboardInterrupt):
            running.run(candidates, profile.database, True, notes, page.labels)
        return 0

    return Outside(run)
