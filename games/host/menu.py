"""Hosting and joining from the menu."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from games.app.pages import Field, Link, Page, Question, Row, Step
from games.app.profile import Profile
from games.app.setup import Setup
from games.core.errors import GamesError
from games.core.options import Place
from games.host import running
from games.host.client import Address
from games.host.joining import enter
from games.host.protocol import is_about_the_name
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
        setups = [RoomSetup(profile, game, each) for game in all_games() for each in game.rooms]
        again = partial(_hosting, saved, profile, self)
        return [
            Link("Join a room", "Play in a room that someone else is hosting.", asking, key="j"),
            *(
                each.link(str(number))._replace(group="Host")
                for number, each in enumerate(setups, 1)
            ),
            *[Link("The last room again", "On the same links.", again, key="c", group="Host")]
            * bool(saved),
        ]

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

    def _join(self, address: Address, name: str) -> Outside:
        profile = self._profile
        match = enter(address, name, profile.database)
        return Outside(partial(sit_down, match, profile.theme, animation=profile.animation))


class RoomSetup(Setup):
    place: Place = "room"

    def link(self, key: str) -> Link:
        """A room is opened from its form, which says who can join."""
        return super().link(key)._replace(go=lambda: self, options=None)

    @property
    def names(self) -> tuple[str, ...]:
        return ()

    def first_rows(self) -> list[Row]:
        about = "Guests need the room's link too. Use a network that you trust."
        choose = partial(self.profile.remember, "who can join")
        return [
            Link("Open the room", "Its link and the host's page come next.", self.play),
            Field("lan", "Who can join", about, self._who, _WHO, choose),
        ]

    def play(self) -> Outside:
        plan = self.game.plan_room(self.options, self.profile.machine, None)
        lan = self._who == "network"
        new = [running.new_room(self.game.name, plan, port, lan) for port in (DEFAULT_PORT, 0)]
        return _hosting(new, self.profile, self, plan.notes)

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
