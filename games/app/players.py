"""Choosing, adding, renaming and removing players."""

from collections.abc import Callable, Mapping
from functools import partial

from games.app.pages import APART, Back, Confirmation, Link, Page, Question, Step
from games.app.profile import Profile
from games.core.names import MAX_NAME_LENGTH, parse_name
from games.core.wording import tr, trc, trn
from games.store import players
from games.store.database import Database

OWN = tr("Each name has its own statistics, progress, unfinished games and choices.")
_ANY_NAME = trn(
    "Any name of up to {count} character.", "Any name of up to {count} characters.", MAX_NAME_LENGTH
)


def merge_question(database: Database, old: str, new: str) -> str:
    """What to ask before this rename, if anything."""
    other = players.stored_as(database, new)
    if other in (None, old):
        return ""
    return tr(
        "There is already a player called {other}. Merge {name} into {other}?",
        name=old,
        other=other,
    )


def move_question(database: Database, name: str, class_name: str) -> str:
    """What to ask before this player is moved to that class, if anything."""
    other = players.stored_as(database, name, class_name)
    if not other:
        return ""
    return tr("There is already a player called {other} there. Make the two one?", other=other)


def removal_question(database: Database, name: str) -> str:
    return trn(
        "Remove {name}, with {count} finished game and all their progress?",
        "Remove {name}, with {count} finished games and all their progress?",
        players.games_played(database)[name],
        name=name,
    )


class PlayersPage(Page):
    title = tr("Who is playing?")

    def __init__(
        self,
        profile: Profile,
        choose: Callable[[str], None],
        renamed: Callable[[Mapping[str, str]], None],
    ) -> None:
        """`renamed` is given the old name with the new, which is empty if they were removed."""
        self.profile, self._choose, self.renamed = profile, choose, renamed

    def rows(self) -> list[Link]:
        played = self.profile.games_played()
        named = [
            Link(
                name,
                OWN,
                partial(self._pick, name),
                trn("{count} game", "{count} games", played.get(name, 0)),
                str(number) if number < 10 else "",
                partial(_PlayerPage, self, name),
            )
            for number, name in enumerate(self.profile.everyone(), 1)
        ]
        add = partial(Question, tr("New player's name"), self._add, _ANY_NAME)
        nobody = partial(self._pick, "")
        return [
            *named,
            Link(tr("New player"), OWN, add, key="n", group=APART),
            Link(tr("No name"), tr("Games played without a name."), nobody, key="0", group=APART),
        ]

    def _pick(self, name: str) -> Back:
        self._choose(name)
        return Back()

    def _add(self, typed: str) -> Back:
        return self._pick(parse_name(typed))


class _PlayerPage(Page):
    def __init__(self, origin: PlayersPage, name: str) -> None:
        self.title, self._origin, self._database = name, origin, origin.profile.database

    def rows(self) -> list[Link]:
        rename = partial(
            Question,
            tr("A new name for {name}", name=self.title),
            self._rename,
            _ANY_NAME,
            self.title,
        )
        return [
            Link(tr("Rename"), tr("With another player's name, the two become one."), rename),
            Link(
                tr("Remove"), tr("Delete this player and their games. It asks first."), self._remove
            ),
        ]

    def _rename(self, typed: str) -> Step:
        # Another window may have removed them.
        old, new = players.find(self._database, self.title), parse_name(typed)

        def rename(pages: int) -> Back:
            self._origin.profile.machine.require_no_room([old, new])
            players.rename(self._database, old, new)
            self._origin.renamed({old: new})
            return Back(pages)

        question = merge_question(self._database, old, new)
        return (
            Confirmation(
                trc("a button that makes two players one", "Merge"), question, partial(rename, 2)
            )
            if question
            else rename(1)
        )

    def _remove(self) -> Step:
        name = players.find(self._database, self.title)

        def remove() -> Back:
            self._origin.profile.machine.require_no_room([name])
            players.remove(self._database, name)
            self._origin.renamed({name: ""})
            return Back(2)

        return Confirmation(tr("Remove"), removal_question(self._database, name), remove)
