"""Hosting and joining from the menu."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from games.app.pages import APART, Field, Link, Page, Question, Row, Step
from games.app.profile import Profile
from games.core.errors import GamesError
from games.core.language import ENGLISH
from games.core.wording import tr, trc
from games.host import running
from games.host.client import EXAMPLE_LINK, Address
from games.host.joining import enter
from games.host.options import RoomOptions
from games.host.protocol import Refusal, is_about_the_name
from games.host.reports import RacesPage
from games.host.setup import RoomSetup
from games.registry import all_games
from games.site.flags import DEFAULT_PORT
from games.store import rooms
from games.store.rooms import SavedRoom
from games.terminal.language import language
from games.terminal.menu.look import MenuProfile, Outside
from games.terminal.play_command import sit_down

_WHO_KEY = "who can join"  # English: it is stored.
_WHO = {"network": tr("anyone on this network"), "here": tr("only this machine")}


class RoomsPage(Page):
    title = tr("Host or join a room")

    def __init__(self, profile: MenuProfile) -> None:
        self._profile = profile
        self.labels = {key: label for game in all_games() for key, label in game.labels.items()}

    def rows(self) -> list[Link]:
        profile, saved = self._profile, []
        with profile.database.forgiving():
            saved = rooms.latest_first(profile.database)
        about = tr("The host shows it. It looks like {example}.", example=EXAMPLE_LINK)
        asking = partial(Question, tr("The room's link"), self._ask_name, about)
        setups = [MenuSetup(profile, game, each) for game in all_games() for each in game.rooms]
        reports = partial(RacesPage, profile.database)
        again = partial(_hosting, saved, profile, self)
        hosting = trc("a heading over the ways to open a room", "Host")
        return [
            Link(
                tr("Join a room"),
                tr("Play in a room that someone else is hosting."),
                asking,
                key="j",
            ),
            *(
                each.link(str(number))._replace(group=hosting)
                for number, each in enumerate(setups, 1)
            ),
            *[
                Link(
                    tr("The last room again"),
                    tr("On the same links."),
                    again,
                    key="c",
                    group=hosting,
                )
            ]
            * bool(saved),
            *(
                Link(
                    title,
                    tr("Carry it on."),
                    partial(self._resume, race),
                    group=tr("Unfinished races"),
                )
                for race, title in [*running.unfinished_races(profile.database).items()][:3]
            ),
            Link(
                tr("Race reports"), tr("Each pupil and each word."), reports, key="r", group=APART
            ),
        ]

    def _resume(self, race: int) -> Outside:
        return _hosting(running.resumable(self._profile.database, race), self._profile, self)

    def _ask_name(self, link: str) -> Step:
        join = partial(self._join, Address.parse(link))
        about: str = tr("The others in the room see it.")
        try:
            if self._profile.player:
                return join(self._profile.player)
        except GamesError as error:
            if not is_about_the_name(error):
                raise
            about = str(error)
        return Question(tr("Your name"), join, about)

    def _join(self, address: Address, name: str, asking: bool = True) -> Step:
        profile = self._profile
        try:
            match = enter(address, name, profile.database, asking)
        except Refusal as refusal:
            if not refusal.name:
                raise
            join = partial(self._join, address, asking=False)
            return Question(tr("Your name"), join, str(refusal), refusal.name)
        return Outside(partial(sit_down, match, profile.theme, animation=profile.animation))


class MenuSetup(RoomSetup):
    def recall(self) -> None:
        super().recall()
        with suppress(GamesError):
            kept = self.profile.recall(self._key, {})
            self.room = RoomOptions.from_form(self.room.as_dict() | kept)

    def remember(self) -> None:
        super().remember()
        self.profile.remember(self._key, self.room.as_dict())

    def link(self, key: str) -> Link:
        """A room is opened from its form, which says who can join."""
        return super().link(key)._replace(go=lambda: self, options=None)

    def first_rows(self) -> list[Row]:
        about = tr("Guests need the room's link too. Use a network that you trust.")
        choose = partial(self.profile.remember, _WHO_KEY)
        return [
            Link(tr("Open the room"), tr("Its link and the host's page come next."), self.play),
            Field("lan", tr("Who can join"), about, self._who, _WHO, choose),
        ]

    def play(self) -> Outside:
        lesson = self.lesson()
        new = [lesson.in_new_room(port, self._who == "network") for port in (DEFAULT_PORT, 0)]
        return _hosting(new, self.profile, self, lesson.plan.notes)

    @property
    def _key(self) -> str:
        return f"{self.preset.key} settings"  # English: it is stored.

    @property
    def _who(self) -> str:
        return str(self.profile.recall(_WHO_KEY, "network"))


def _hosting(
    candidates: Sequence[SavedRoom], profile: Profile, page: Page, notes: Sequence[str] = ()
) -> Outside:
    def run(plain: bool, spoken: bool) -> int:
        interface = None if language() is ENGLISH else language().code
        with suppress(KeyboardInterrupt):
            running.run(candidates, profile.database, True, notes, page.labels, interface)
        return 0

    return Outside(run)
