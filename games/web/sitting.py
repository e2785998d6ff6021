"""One game in one tab: its match, and what a change of settings does to it.

Settings that make another game lead to another *table*. Each table keeps its own game, score and
place in the list, so leaving one loses nothing. Tabs at one table share its game.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from games.core.errors import Damaged, GamesError
from games.core.match import AnyMatch, Match
from games.core.names import name_key
from games.core.offer import AnyPageGame, Form
from games.core.plain import plain
from games.core.round import Move
from games.core.wording import reword
from games.store.database import StorageError
from games.store.journal import Journal
from games.web.home import Bookmark, Home
from games.web.seating import NAME_KEYS, name_controls
from games.web.shown import shown
from games.web.wish import Wish, wish_for

_NEEDS_NEW_GAME = "That needs a new game. You can come back to this one, with its score."
_CHANGED = "The game that you left is kept, with its score."
_GONE_ON = "This game has gone on in another tab. Here it is now."

# The row of a table's latest game, and its moves if it can be read.
Stored = tuple[int, Sequence[Move] | None]


class Left(NamedTuple):
    """A game to go back to."""

    bookmark: Bookmark
    # Another game has taken its place at the same table.
    is_replaced: bool


class Sitting:
    def __init__(self, game: AnyPageGame, home: Home, bookmark: Bookmark | None) -> None:
        self.game, self._home = game, home
        self.wish: Wish
        self.match: AnyMatch
        self._journal: Journal
        self._day: str
        self._seen: Stored
        # A change that waits to be confirmed, and the place to go back to after one.
        self._draft: Wish | None = None
        self._left: Left | None = None
        self._kept: Bookmark | None = None
        self._open(bookmark or home.latest(game.name))

    @property
    def bookmark(self) -> Bookmark:
        wish = self.wish
        return Bookmark(wish.form, wish.offer.table, self._journal.row, self._home.site["edition"])

    def change(self, changes: Form, confirmed: bool = False) -> None:
        draft = self._wish(self.game.revised((self._draft or self.wish).form, changes))
        if looks := {key: changes[key] for key in self.game.looks if key in changes}:
            is_all = not self._draft and len(looks) == len(changes)
            self._restyle(draft if is_all else self._wish(self.wish.form | looks))
        if self._is_same_game(draft):
            self.wish, self._draft = draft, None
        elif confirmed or changes.keys() & NAME_KEYS or not self._at_stake():
            self._move_to(draft)
        else:
            self._draft = draft

    def start(self) -> None:
        if self._draft:
            self._move_to(self._draft)

    def cancel(self) -> None:
        self._draft = None

    def go_back(self) -> None:
        if self._left:
            self._open(self._left.bookmark, rewind=self._left.is_replaced)
            self._left = self._draft = None

    def reopen(self, changes: Form) -> None:
        """After a list or a player has been changed or removed."""
        bookmark = self.bookmark
        self._open(bookmark._replace(form=bookmark.form | dict(changes)))
        self._left = self._draft = None

    def next_round(self) -> None:
        if self._draft:
            self.start()
            return
        self.refresh()
        if self.match.outcome:
            self.match.next_round()

    def refresh(self) -> None:
        """A tab may have been left open overnight."""
        if self._day != self._home.today:
            self.reopen({})

    def catch_up(self) -> bool:
        """Before each request, take in what other tabs have done here. True if there was any."""
        if (stored := self._stored()) == self._seen:
            return False
        self.match.stop()
        if set(self.wish.names) - set(self._home.everyone()):
            self.reopen({})
        else:
            self._sit(self.wish, stored[0], moving_on=False)
            self._left = None
        return True

    def refuse_as_late(self) -> None:
        self.match.tell(self.match.at_keyboard, _GONE_ON)

    def remember(self) -> None:
        """After each request, for a new tab and for a return to this table."""
        if self._left and self._left.is_replaced and self.match.outcome:
            self._left = None  # Going back would now take this result off the score.
        if (bookmark := self.bookmark) != self._kept:
            self._home.shelve(self.game.name, self.wish.names, bookmark.table, bookmark.row)
            self._home.set_latest(self.game.name, bookmark)
            self._kept = bookmark
        self._seen = self._stored()

    def snapshot(self) -> dict[str, Any]:
        _, names, offer = self._draft or self.wish
        people = name_controls(names, self._home.everyone(), offer.people)
        return {
            "view": shown(self.match),
            "job": self.match.job and self.match.job.kind,
            "rules": self.match.rules.how_to_play,
            "controls": plain([*people, *offer.controls]),
            "reports": list(self.wish.offer.reports),
            "waiting": _NEEDS_NEW_GAME if self._draft else "",
            "kept": _CHANGED if self._left and not self._draft else "",
            "bookmark": self.bookmark._asdict(),
        }

    def _wish(self, form: Form) -> Wish:
        return wish_for(self.game, self._home, form)

    def _stored(self) -> Stored:
        row = self._row_at(self.wish) or self._journal.row
        with suppress(StorageError, Damaged):
            if saved := Journal(self._home.database, self.wish.names).reopen(self.game.name, row):
                return row, saved.moves
        return row, None

    def _open(self, bookmark: Bookmark | None, rewind: bool = False) -> None:
        """At the table's latest game, or with `rewind` at the bookmark's own."""
        site, known = self._home.site, set(map(name_key, self._home.everyone()))
        self._day = self._home.today
        opening = site["opening"].get(self.game.name, {})
        bookmark = bookmark or Bookmark(opening)
        # Only choosing a name makes a player, so one who was removed does not come back.
        form = {
            k: v for k, v in bookmark.form.items() if k not in NAME_KEYS or name_key(v) in known
        }
        if "game" in opening and bookmark.edition != site["edition"]:
            form = self.game.revised(form, {"game": opening["game"], "mode": None, "teams": None})
        notes = []
        try:
            wish = self._wish(form)
        except GamesError as error:
            notes = [reword(error.sentence, self.game.labels)]
            is_there = form.get("game") in self._home.library.names()
            listed = {"game": (form if is_there else opening).get("game")}
            wish = self._wish(self.game.revised(form, listed))
        if wish.offer.table == bookmark.table and wish.form == bookmark.form:
            row = bookmark.row if rewind else self._row_at(wish) or bookmark.row
            self._sit(wish, row, moving_on=False)
        else:
            self._sit(wish, self._row_at(wish), moving_on=True)
        self.match.notes[:0] = notes

    def _row_at(self, wish: Wish) -> int:
        return self._home.row_at(self.game.name, wish.names, wish.offer.table)

    def _is_same_table(self, wish: Wish) -> bool:
        return (wish.offer.table, wish.names) == (self.wish.offer.table, self.wish.names)

    def _is_same_game(self, wish: Wish) -> bool:
        return self._is_same_table(wish) and self._facts(wish) == self._facts(self.wish)

    def _facts(self, wish: Wish) -> dict[str, Any]:
        values = wish.offer.rules.options.as_dict()
        return {key: values[key] for key in self.game.per_round}

    def _at_stake(self) -> bool:
        return bool(self.match.round.moves) or any(self.match.score.values())

    def _restyle(self, wish: Wish) -> None:
        match, values = self.match, wish.offer.rules.options.as_dict()
        was = match.rules.options.as_dict()
        self.wish, match.rules = wish, wish.offer.rules
        if not match.outcome and any(values[key] != was[key] for key in self.game.helps):
            match.round = replace(match.round, helped=True)
            self._journal.save(match.record)

    def _move_to(self, wish: Wish) -> None:
        stays = self._is_same_table(wish)
        left = Left(self.bookmark, stays) if self._at_stake() else self._left
        newcomers = [name for name in wish.names if name not in self._home.everyone()]
        self.match.stop()
        self._sit(wish, self._journal.row if stays else self._row_at(wish), moving_on=True)
        if stays and self.match.round.moves:
            self.match.next_round()
        self.match.notes[:0] = [f"New player: {name}. Welcome!" for name in newcomers]
        self._draft, self._left = None, left

    def _sit(self, wish: Wish, row: int, moving_on: bool) -> None:
        """Carry on the game in this row, if any. Someone `moving_on` is not shown its end again."""
        warning, match = "", None
        journal = Journal(self._home.database, wish.names)
        try:
            with suppress(StorageError):  # Saving will say so.
                if saved := journal.reopen(self.game.name, row):
                    facts = saved.facts | self._facts(wish)
                    if not saved.moves and facts != saved.facts:
                        saved = saved._replace(facts=facts)
                        journal = Journal(self._home.database, wish.names)
                    match = Match(wish.offer.rules, Random(), journal.save, saved, wish.names)
        except Damaged as damage:
            journal = Journal(self._home.database, wish.names)
            warning = f"The saved game is damaged: {damage}. This is a new game."
        match = match or Match(wish.offer.rules, Random(), journal.save, names=wish.names)
        if not journal.row:
            match.warning = journal.save(match.record) or warning
        elif moving_on and match.outcome:
            match.next_round()
        self.wish, self.match, self._journal = wish, match, journal
        self._seen = self._stored()
