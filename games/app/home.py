"""The menu's first page."""

from collections.abc import Sequence
from functools import partial
from itertools import count

from games.app.game import AnyGame
from games.app.matches import resume_match
from games.app.pages import APART, Link, Page, Play, Reading, Step
from games.app.profile import Profile
from games.app.setup import NO_NAME, Setup
from games.core.grid import Report
from games.core.wording import tr, trc
from games.store.journal import last_unfinished_game


def statistics_link(games: Sequence[AnyGame], profile: Profile) -> Link:
    def read() -> Reading:
        from games.app.statistics import report

        title = (
            tr("Statistics for {name}", name=profile.player) if profile.player else tr("Statistics")
        )
        return Reading(title, report(games, profile.machine, profile.player))

    return Link(tr("Statistics"), tr("Results, streaks and words missed."), read, key="s")


class Home(Page):
    title = "games"

    def __init__(self, games: Sequence[AnyGame], profile: Profile, own: Sequence[Link]) -> None:
        """`own` are the front end's links. The first stands with the games, and the rest last."""
        self._games, self._profile, self._own = games, profile, own
        self.labels = {key: label for game in games for key, label in game.labels.items()}

    def rows(self) -> list[Link]:
        profile = self._profile
        setups = [[Setup(profile, game, preset) for preset in game.presets] for game in self._games]
        plays, numbers = [setup for own in setups for setup in own], map(str, count(1))
        others = (
            Link(
                tr("Player"),
                tr("Switch, add or rename."),
                self._players,
                profile.player or NO_NAME,
                "p",
            ),
            statistics_link(self._games, profile),
            *(link for first, *_ in setups for link in first.game.links(first)),
            *self._own[1:],
        )
        return [
            *self._unfinished(),
            *(setup.link(setup.preset.letter or next(numbers)) for setup in plays),
            *self._own[:1],
            *(link._replace(group=APART) for link in others),
        ]

    def details(self) -> Report:
        return [fault] if (fault := self._profile.database.catch_up()) else []

    def _players(self) -> Step:
        from games.app.players import PlayersPage

        profile = self._profile
        return PlayersPage(
            profile,
            profile.switch_to,
            lambda new: profile.switch_to(new.get(profile.player, profile.player)),
        )

    def _unfinished(self) -> list[Link]:
        database, name = self._profile.database, None
        with database.forgiving():
            name = last_unfinished_game(database, self._profile.names)
        about = tr("Pick up the game that you left unfinished.")
        return [
            Link(
                trc("a button that resumes a game", "Continue"),
                about,
                partial(self._resume, game),
                game.title,
                "c",
            )
            for game in self._games
            if game.name == name
        ]

    def _resume(self, game: AnyGame) -> Play:
        profile = self._profile
        return Play(game, resume_match(game, game.options(), profile.machine, profile.names))
