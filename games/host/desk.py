"""What the host's own view asks for: the form for the next race, the reports and the players.

It may read files and wait for the store, so it works on a thread, with a connection of its own.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any, NamedTuple

from games.app.game import RoomPlan
from games.app.pages import (
    YES_OR_NO,
    Back,
    Confirmation,
    Field,
    FileQuestion,
    Link,
    Page,
    Question,
    Row,
    Step,
)
from games.app.players import move_question
from games.app.profile import Profile
from games.core.errors import GamesError
from games.core.grid import Report
from games.core.text import printable
from games.core.wording import listed, reword, tr, trc, trn
from games.host import reports
from games.host.options import RoomOptions
from games.host.plans import Lesson
from games.host.setup import RoomSetup
from games.registry import game_named
from games.store import players
from games.store.database import Database
from games.store.rooms import SavedRoom
from games.terminal.machine import Computer
from games.web.steps import take_step
from games.words import WORD_LIST
from games.words.files import DiskLibrary

_TABS_KEPT = 8


class Situation(NamedTuple):
    """The room as it was when the request came."""

    saved: SavedRoom
    hardest: Sequence[str]
    has_been_played: bool


class Desk:
    def __init__(self) -> None:
        self._profile = Profile(Computer(Database(), DiskLibrary()))
        self._uploads: TemporaryDirectory[str] | None = None
        # For each tab, the pages that it has open.
        self._tabs: dict[str, list[Step]] = {}

    def same_again(self, now: Situation) -> Lesson:
        return NextSetup(self._profile, now).play()

    def answer(
        self, now: Situation, request: Mapping[str, Any], upload: bytes
    ) -> dict[str, Any] | Lesson:
        form = NextSetup(self._profile, now)
        steps = self._tabs.pop(tab := str(request.get("tab")), [])
        self._tabs = dict([*self._tabs.items()][-_TABS_KEPT:]) | {tab: steps}
        for step in steps:
            if isinstance(step, NextSetup):  # The race goes on while its form is open.
                step.now = now
        database = self._profile.database
        links = [
            Link("next", "", lambda: form),
            Link("reports", "", partial(reports.RacesPage, database)),
            Link("players", "", partial(_Newcomers, self._profile, now.saved.class_name)),
        ]
        try:
            if "file" in request:
                request = {**request, "text": self._keep(str(request["file"]), upload)}
            shown = take_step(steps, lambda: links, request, form.labels)
        except GamesError as error:
            return {"error": reword(error.sentence, form.labels)}
        if steps and isinstance(last := steps[-1], Lesson):
            steps.pop()
            return last
        here = steps[-1] if len(steps) == shown["at"] > 0 else None
        return {"step": shown | _own_part(here, shown)}

    def close(self) -> None:
        self._profile.database.close()
        if self._uploads:
            self._uploads.cleanup()

    def _keep(self, name: str, content: bytes) -> str:
        """A workbook is tried in another process, which needs a file."""
        name = printable(name).replace("\\", "/").rpartition("/")[2][-60:].lstrip(".")
        try:
            self._uploads = self._uploads or TemporaryDirectory()
            path = Path(mkdtemp(dir=self._uploads.name), name.replace(":", "-") or "words.txt")
            path.write_bytes(content)
        except OSError as error:
            raise GamesError(
                tr("Cannot keep {file}: {reason}.", file=name, reason=error.strerror)
            ) from None
        return str(path)


def _own_part(step: Step | None, shown: Mapping[str, Any]) -> dict[str, Any]:
    """What forms.js needs to know of the steps that it draws."""
    match step:
        case FileQuestion():
            return {"kind": "file", "title": step.prompt}
        case Question(is_long=True):
            return {"kind": "paste"}
        case Page(is_form=True) if not isinstance(step, Confirmation):
            # An upload lasts only as long as the room, so it cannot be played from where it is.
            unfit = "Use this file"  # English: a link's name is its label in English.
            links = [link for link in shown["links"] if link["name"] != unfit]
            return {"kind": "form", "links": links}
    return {}


class NextSetup(RoomSetup):
    """It starts from what the room plays now."""

    def __init__(self, profile: Profile, now: Situation) -> None:
        game, saved = game_named(now.saved.game), now.saved
        self.now, self._has_new_guests = now, False
        is_race = bool(saved.course)
        super().__init__(
            profile, game, next(p for p in game.rooms if (WORD_LIST in p.usual) == is_race)
        )
        self.room, self.class_name = RoomOptions.from_form(saved.settings), saved.class_name
        self.preset = self.preset._replace(usual=(*self.preset.usual, "fresh"))
        if not saved.started:
            self.title = tr("Change this race") if is_race else tr("Change this game")
        else:
            self.title = tr("The next race") if is_race else tr("The next game")

    def recall(self) -> None:
        self.values = self.game.options.from_form(self.now.saved.options).as_dict()

    def remember(self) -> None:
        """The room itself is the memory."""

    def first_rows(self) -> list[Row]:
        action = tr("Open the lobby") if self.room.lobby else tr("Start now")
        rows: list[Row] = [Link(action, tr("Nobody has to join again."), self.play)]
        if (words := self.now.hardest) and self._is_same_list:
            only = partial(self._with, words)
            rows.append(Link(tr("Only the hardest words"), "", only, listed(words)))
        return rows

    def option_rows(self) -> dict[str, Row]:
        about = tr("For another class: everyone who is here now leaves.")
        fresh = "yes" if self._has_new_guests else ""
        field = Field(
            "fresh", tr("Send these guests out"), about, fresh, YES_OR_NO, self._set_fresh
        )
        return super().option_rows() | {"fresh": field}

    def details(self) -> Report:
        is_under_way = self.is_race and self.now.has_been_played and not self.now.saved.ended
        return [tr("This ends the race that is under way. Its report is kept.")] * is_under_way

    def set_class(self, typed: str) -> None:
        """Guests who came before any class was chosen belong to this one."""
        super().set_class(typed)
        saved = self.now.saved
        self._has_new_guests = self.class_name != saved.class_name and bool(
            saved.class_name or self.now.has_been_played
        )

    def lesson(self, plan: RoomPlan | None = None) -> Lesson:
        lesson = super().lesson(plan)
        lesson.has_new_guests = self._has_new_guests
        return lesson

    def play(self) -> Lesson:
        try:
            return self.lesson()
        except GamesError:
            if not (self.is_race and self.values == NextSetup(self.profile, self.now).values):
                raise
            # A room outlives its word list.
            return self._with([facts["word"] for facts in self.now.saved.course])

    @property
    def _is_same_list(self) -> bool:
        return bool(self.values.get(WORD_LIST) == self.now.saved.options.get(WORD_LIST))

    def _with(self, words: Sequence[str]) -> Lesson:
        chosen = [facts for facts in self.now.saved.course if facts["word"] in words]
        Random().shuffle(chosen)
        same = {"total": len(chosen), "lives": self.values["lives"]}
        starts = [facts | same | {"number": number} for number, facts in enumerate(chosen, 1)]
        return self.lesson(RoomPlan(self.options, starts))

    def _set_fresh(self, value: str) -> None:
        self._has_new_guests = bool(value)


class _Newcomers(Page):
    """The players who are not in the room's class, to be moved into it."""

    def __init__(self, profile: Profile, class_name: str) -> None:
        if not class_name:
            raise GamesError(
                tr("This room has no class. Choose one in the form for the next race.")
            )
        self.title = tr("Move a player into {class_name}", class_name=class_name)
        self._class = class_name
        self._machine, self._database = profile.machine, profile.database

    def rows(self) -> list[Link]:
        return [
            Link(each.name, "", partial(self._ask, each), listed([whose, games]))
            for each in players.of_every_class(self._database)
            if each.class_name != self._class
            for whose in [each.class_name or tr("no class")]
            for games in [trn("{count} game", "{count} games", each.played)]
        ]

    def details(self) -> Report:
        return [
            tr("Their games and progress come along.")
            if self.rows()
            else tr("There is nobody else.")
        ]

    def _ask(self, player: players.Listed) -> Step:
        def move() -> Back:
            self._database.class_name = player.class_name
            try:
                name = players.find(self._database, player.name)
                self._machine.require_no_room([name])
                players.rename(self._database, name, name, self._class)
            finally:
                self._database.class_name = ""
            return Back()

        question = move_question(self._database, player.name, self._class)
        usual = tr("Move {name} into {class_name}?", name=player.name, class_name=self._class)
        return Confirmation(trc("put a player into another class", "Move"), question or usual, move)
