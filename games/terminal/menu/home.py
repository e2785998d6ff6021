"""The first page of the menu, and the small ones that belong to no game."""

from contextlib import suppress
from functools import partial

from games.core.grid import Report
from games.core.names import MAX_NAME_LENGTH, parse_name
from games.core.text import counted
from games.store import players
from games.store.database import StorageError
from games.store.journal import last_unfinished_game
from games.terminal.game import AnyGame, Sitting
from games.terminal.launch import resume_match
from games.terminal.menu.setup import Setup, labels_for
from games.terminal.menu.visit import Play, Visit
from games.terminal.pages import YES_OR_NO, Back, Field, Form, Link, Page, Question, Reading, Row
from games.terminal.themes import THEMES

_NO_NAME = "no name"
_OWN = "Each name has its own statistics, progress, unfinished games and choices."
# A group with a blank heading only stands apart.
_OTHER = " "


class Home(Page):
    title = "games"

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._trouble = ""
        self._menus = {game: game.menu(visit.database) for game in visit.games}
        self.labels = {
            key: label
            for game, menu in self._menus.items()
            for key, label in labels_for(game, menu).items()
        }

    def rows(self) -> list[Link]:
        visit = self._visit
        setups: list[Setup] = []
        extras: list[Link] = []
        for game, menu in self._menus.items():
            own = [Setup(visit, game, menu, preset) for preset in menu.presets]
            setups += own
            extras += menu.links(visit.player, own[0].values)
        others = (
            Link("Player", _OWN, partial(Players, visit), visit.player or _NO_NAME, "p"),
            Link("Statistics", "Results, streaks and words missed.", self._statistics, key="s"),
            *extras,
            Link(
                "Look and speech",
                "Theme, animation and spoken mode.",
                partial(Look, visit),
                key="l",
            ),
        )
        return [
            *self._unfinished(),
            *(setup.link(str(number)) for number, setup in enumerate(setups, 1)),
            *(link._replace(group=_OTHER) for link in others),
        ]

    def details(self) -> Report:
        return [self._trouble] if self._trouble else []

    def _sitting(self) -> Sitting:
        return Sitting(self._visit.database, (self._visit.player,) if self._visit.player else ())

    def _unfinished(self) -> list[Link]:
        sitting = self._sitting()
        try:
            name = last_unfinished_game(sitting.database, sitting.names)
        except StorageError as error:
            self._trouble = str(error)
            return []
        about = "Pick up the game that you left unfinished."
        return [
            Link("Continue", about, partial(self._resume, game), game.title.lower(), "c")
            for game in self._menus
            if game.name == name
        ]

    def _resume(self, game: AnyGame) -> Play:
        labels = labels_for(game, self._menus[game])
        self._visit.last_played = Play(game, resume_match(game, self._sitting()), labels)
        return self._visit.last_played

    def _statistics(self) -> Reading:
        from games.terminal.report import report

        visit = self._visit
        return Reading("Statistics", report(visit.games, visit.database, visit.player, self.labels))


class Players(Page):
    title = "Who is playing?"

    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    def rows(self) -> list[Link]:
        visit = self._visit
        played = dict.fromkeys(visit.everyone(), 0)
        with suppress(StorageError):
            played = players.games_played(visit.database)
        about = f"Any name of up to {MAX_NAME_LENGTH} characters."
        add = partial(Question, "New player's name", self._add, about)
        return [
            *(
                Link(name, _OWN, partial(self._pick, name), counted(count, "game"), _digit(number))
                for number, (name, count) in enumerate(played.items(), 1)
            ),
            Link("New player", _OWN, add, key="n", group=_OTHER),
            Link(
                "No name",
                "Games played without a name.",
                partial(self._pick, ""),
                "",
                "0",
                None,
                _OTHER,
            ),
        ]

    def _pick(self, name: str) -> Back:
        self._visit.switch_to(name)
        return Back()

    def _add(self, typed: str) -> Back:
        return self._pick(parse_name(typed))


class Look(Form):
    title = "Look and speech"

    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    def rows(self) -> list[Row]:
        visit = self._visit
        return [
            Field(
                "Theme",
                "Light suits a projector, and contrast is safe for colour-blind players.",
                visit.theme.name,
                {name: name for name in THEMES},
                partial(visit.remember, "theme"),
            ),
            Field(
                "Animation",
                "Short flourishes after a move.",
                "yes" if visit.animation else "",
                YES_OR_NO,
                lambda value: visit.remember("animation", bool(value)),
            ),
            Field(
                "Spoken",
                "Short sentences in place of drawings, for a screen reader.",
                "yes" if visit.spoken else "",
                YES_OR_NO,
                lambda value: visit.speak(bool(value)),
            ),
        ]


def _digit(number: int) -> str:
    return str(number) if number < 10 else ""
