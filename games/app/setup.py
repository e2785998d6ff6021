"""The form for one way to play. Its rows come from the game's options, so none can be missing."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from games.app.game import AnyGame, Preset
from games.app.matches import new_match
from games.app.pages import Field, Form, Link, Play, Row, Step
from games.app.profile import Profile
from games.core.errors import GamesError, InvalidOption
from games.core.grid import Report
from games.core.names import parse_names
from games.core.options import Options, Place
from games.core.wording import all_of, listed, tr, trc

NO_NAME = tr("no name")
_PARTNER = "partner"


class Setup(Form):
    """Its values always make a game, and are remembered for the player as they change."""

    place: Place = "menu"

    def __init__(self, profile: Profile, game: AnyGame, preset: Preset) -> None:
        self.title, self.labels = preset.title, game.labels
        self.profile, self.game, self.preset = profile, game, preset
        self.values: dict[str, Any] = {}
        self.partner = ""
        # What the last change did to the other seat.
        self.news: list[str] = []
        self.recall()

    @property
    def options(self) -> Options:
        options: Options = self.game.options.from_form(self.values)
        return options if self.place == "room" else self.game.on_screen(options)

    @property
    def names(self) -> tuple[str, ...]:
        """In the order of their seats. A second name needs a first."""
        names = (self.profile.player, self.partner) if self.profile.player else ()
        return tuple(dict.fromkeys(filter(None, names)))[: self.options.people]

    def recall(self) -> None:
        """Take up what this player chose last, if that still makes this game."""
        preset = self.preset
        kept = self.profile.recall(preset.key, {}).items()
        first = {**self.game.options.defaults(), **self.game.first_values(self.profile.machine)}
        self.values = start = {**first, **preset.defaults, **preset.fixed}
        try:
            self.revise(
                {k: v for k, v in kept if k in start and v not in preset.without.get(k, ())}
            )
        except (GamesError, TypeError):
            self.values = start
        self.partner = self.profile.known(self.profile.recall(_PARTNER, ""))

    def revise(self, changes: Mapping[str, Any]) -> None:
        """A change that makes no game is refused, and changes nothing."""
        values = {**self.game.options.revised(self.values, changes), **self.preset.fixed}
        self.profile.machine.check(self.game.name, self.game.options.from_form(values))
        self.values, self.news = values, []

    def change(self, key: str, value: object) -> None:
        self.revise({key: value})
        self.remember()

    def remember(self) -> None:
        self.profile.remember(self.preset.key, self.values)

    def link(self, key: str) -> Link:
        """Its row on the first page."""
        options, about = self.options, self.preset.about
        summary = self.game.summary(options, self.profile)
        if len(names := self.names) > 1:
            summary = listed((all_of(names), summary))
        return Link(
            self.title, about, self.play, summary, key, lambda: self, pictured=(self.game, options)
        )

    def rows(self) -> list[Row]:
        rows = self.option_rows()
        usual = [rows.pop(key) for key in self.preset.usual if key in rows]
        return self.with_more([*self.first_rows(), *usual], [*rows.values()])

    def details(self) -> Report:
        return [*self.news]

    def first_rows(self) -> list[Row]:
        seats = self.name_fields() if self.options.people > 1 else []
        return [
            Link(trc("a button that starts a game", "Play"), self.preset.about, self.play),
            *seats,
        ]

    def option_rows(self) -> dict[str, Row]:
        rows, defaults, values = {}, self.game.options.defaults(), self.options.as_dict()
        for key, setting in self.game.options.settings().items():
            if (
                key in self.preset.fixed
                or self.place in setting.not_in
                or not setting.applies(values)
            ):
                continue
            set = partial(self._set, key, setting.kind is bool)
            field = Field.of(key, setting.at(self.place), values[key], set, defaults[key] is None)
            if left_out := self.preset.without.get(key):
                choices = {k: shown for k, shown in field.choices.items() if k not in left_out}
                field = field._replace(choices=choices)
            if row := self.game.row(field, self):
                rows[key] = row
        return rows

    def name_fields(self) -> list[Field]:
        player, people = self.profile.player, self.options.people
        names = {"": NO_NAME, **{name: name for name in self.profile.everyone()}}
        others = {name: shown for name, shown in names.items() if not name or name != player}
        about, new = tr("Each name has its own games, statistics and progress."), tr("a new name")
        second = "".join(self.names[1:])
        return [
            Field("player", tr("Player"), about, player, names, self.name_first, new),
            Field("second", tr("Second player"), about, second, others, self.name_second, new),
        ][:people]

    def name_first(self, typed: str) -> None:
        """A player alone brings their own choices. At a game for two the game stays as it is, and
        naming the second player here swaps the two."""
        profile, first, second = self.profile, self.profile.player, self.partner
        were_two, self.news = len(self.names) > 1, []
        profile.switch_to(typed.strip())
        if self.options.people < 2:
            self.recall()
            return
        self.remember()
        if profile.player:
            self.name_second(first if second == profile.player else second)
        if were_two and not profile.player:
            self.news = [
                tr("{name} has left the second seat, which needs a name in the first.", name=second)
            ]
        elif were_two and profile.player == second:
            self.news = [tr("{name} and {other} have changed seats.", name=second, other=first)]

    def name_second(self, typed: str) -> None:
        if typed := typed.strip():
            if not self.profile.player:
                raise InvalidOption(tr("Leave this empty until the first player has a name."))
            parse_names(f"{self.profile.player},{typed}")
        self.partner, self.news = self.profile.enrol(typed), []
        self.profile.remember(_PARTNER, self.partner)

    def play(self) -> Step:
        return Play(self.game, new_match(self.game, self.options, self.profile.machine, self.names))

    def _set(self, key: str, is_switch: bool, text: str) -> None:
        self.change(key, bool(text) if is_switch else text.strip() or None)
