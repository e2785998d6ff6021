"""One game in one tab: its match, and what a change in its form does to that.

Tabs whose forms name one slot share its game.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from games.app.game import AnyGame
from games.app.matches import open_match, welcome
from games.app.pages import Link, Row, Step
from games.core.errors import Damaged, GamesError
from games.core.match import SECONDS_LEFT, AnyMatch
from games.core.rules import AnyRules
from games.core.wording import tr
from games.store.journal import Journal
from games.store.preferences import recall
from games.web.browser import BY_LINK, YOUR_TURN, Browser
from games.web.options import Bookmark, PageSetup
from games.web.shown import shown, shown_rows
from games.words import WORD_LIST

_NEEDS_NEW_GAME = tr("That needs a new game. You can come back to this one, with its score.")
_CHANGED = tr("The game that you left is kept, with its score.")
GONE_ON = tr("This game has gone on in another tab. Here it is now.")


class Tab:
    match: AnyMatch
    _journal: Journal
    _place: tuple[str, tuple[str, ...]]

    def __init__(self, game: AnyGame, browser: Browser, bookmark: Bookmark | None) -> None:
        self.game, self.browser, self.setup = game, browser, PageSetup(browser, game)
        # The pages that are open above the form.
        self.steps: list[Step] = []
        # The form of the game on show. The one on the page may be a change that awaits consent.
        self._playing: Bookmark = {}
        self._left: Bookmark | None = None
        self._remembered: object = None
        self._rows: dict[str, Any] | None = None
        # The row of the game under review, if it is not the match's own.
        self._looked_back = 0
        reviewing = bookmark and bookmark.pop("review", None)
        self._open(bookmark or self.setup.profile.recall(f"page {game.name}", {}, is_own=False))
        with suppress(GamesError):
            if reviewing:
                self.review(*reviewing)

    def rows(self) -> list[Row]:
        games = recall(self.browser.database, "", BY_LINK).values()
        waiting = sum(each["standing"] == YOUR_TURN for each in games)
        label = tr("Play a friend")
        if waiting:
            label = tr("Play a friend: your turn in {number_of_games}", number_of_games=waiting)
        friends = Link(label, tr("By link, each on your own device."), self._friends)
        return [*self.setup.rows(), *self.setup.links(self._players), friends]

    def change(self, changes: Mapping[str, Any]) -> None:
        def fill_in() -> None:
            setup = self.setup
            for name, value in changes.items():
                if name in ("player", "second"):
                    (setup.name_first if name == "player" else setup.name_second)(value)
                else:
                    setup.revise({name: value if value != "" else None})

        self.edit(fill_in, confirmed="player" in changes or "second" in changes)

    def edit(self, change: Callable[[], object], confirmed: bool = True) -> None:
        """Change the form, and then the game. If either fails, both stay as they were."""
        setup, before = self.setup, self.setup.bookmark
        newcomers, reviewing = len(setup.profile.newcomers), self._reviewing
        try:
            change()
            if self._is_there() and (setup.slot, setup.names) == self._place:
                self.match.change_rules(self._rules())
                self._playing = setup.bookmark
                if reviewing:
                    self.review(*reviewing)
            elif confirmed or not self._at_stake():
                self._move_on(forgiving=setup.profile.player != before["form"]["player"])
            else:
                self._rules()
        except BaseException:
            setup.restore(before)
            raise
        self.match.add_notes(*map(welcome, setup.profile.newcomers[newcomers:]))
        self.match.add_notes(*setup.news)

    def switch(self, changes: Mapping[str, Any]) -> None:
        self.cancel()
        was_there = self._place
        self.edit(partial(self.setup.revise, changes))
        if self._place == was_there and self.match.outcome:
            self.match.next_round()

    def review(self, row: int, place: str = "") -> None:
        self.match.begin_review(self.game.past_review(self.browser, row, self.match))
        self._looked_back = row
        if place:
            self.match.send(place)

    def start(self) -> None:
        if self._is_waiting:
            self._move_on()

    def cancel(self) -> None:
        self.setup.restore(self._playing)

    def go_back(self) -> None:
        if self._left:
            self._open(self._left)

    def reopen(self, renamed: Mapping[str, str] = {}) -> None:
        """After a list or a player has been changed or removed."""
        form = self._playing["form"]
        names = {key: renamed.get(form[key], form[key]) for key in ("player", "second")}
        self._open({**self._playing, "form": form | names})

    def next_round(self) -> None:
        self.refresh()
        if self._is_waiting:
            self.start()
        elif self.match.outcome:
            self.match.next_round()

    def refresh(self) -> None:
        """A tab may have been left open overnight."""
        if self._day != self.browser.day:
            self.reopen()

    def catch_up(self, for_a_move: bool) -> bool:
        """Before each request, take in what other tabs have done here. True if there was any."""
        is_behind = self._stored() != self._seen
        if is_behind or not for_a_move:
            self._rows = None
        if is_behind:
            self.reopen()
            if for_a_move:
                self.match.tell(self.match.at_keyboard, GONE_ON)
        return is_behind

    def snapshot(self) -> dict[str, Any]:
        """It is also remembered, for a new tab and for a return to this slot or this player."""
        profile, (slot, names) = self.setup.profile, self._place
        self._looked_back *= bool(self.match.review)
        view = shown(self.match)
        if (now := (self._playing, self._journal.row, view["over"])) != self._remembered:
            self.browser.shelve(self.game.name, slot, names, self._journal.row)
            profile.remember(f"page {self.game.name}", self._playing, is_own=False)
            profile.remember(self.setup.preset.key, self._playing)
            self._remembered, self._rows = now, None
        self._seen = self._stored()
        self._rows = self._rows or shown_rows(self.rows())
        return {
            "view": view,
            "job": self.match.job and self.match.job.kind,
            "rules": self.match.rules.how_to_play,
            **self._rows,
            "waiting": _NEEDS_NEW_GAME if self._is_waiting else "",
            "kept": _CHANGED if self._left and not self._is_waiting else "",
            "bookmark": self._playing | ({"review": self._reviewing} if self.match.review else {}),
        }

    @property
    def _is_waiting(self) -> bool:
        return self.setup.bookmark != self._playing

    @property
    def _reviewing(self) -> tuple[int, str] | None:
        review = self.match.review
        return (self._looked_back or self._journal.row, review.place) if review else None

    def _friends(self) -> Step:
        from games.web.correspondence import FriendsPage

        return FriendsPage(self.setup.profile, self.game, self.setup.options)

    def _players(self) -> Step:
        from games.app.players import PlayersPage

        return PlayersPage(
            self.setup.profile, lambda name: self.change({"player": name}), self.reopen
        )

    def _at_stake(self) -> bool:
        return bool(self.match.round.moves) or any(self.match.score.values())

    def _is_there(self) -> bool:
        listed = self.setup.values.get(WORD_LIST)
        return not listed or self.browser.library.has(listed)

    def _rules(self) -> AnyRules:
        return self.game.rules(self.setup.options, self.browser, self.setup.names)

    def _stored(self) -> object:
        """What tells whether another tab has played on."""
        slot, names = self._place
        journal = Journal(self.browser.database, names)
        with suppress(Damaged), self.browser.database.forgiving():
            rows = self.browser.rows_in(self.game.name, slot, names)
            if saved := journal.reopen(self.game.name, rows):
                return journal.row, journal.names, saved.moves, saved.facts | {SECONDS_LEFT: None}
        return None

    def _open(self, bookmark: Bookmark) -> None:
        if bookmark:
            self.setup.restore(bookmark)
        self._sit(bookmark.get("edition") != self.browser.site["edition"], forgiving=True)
        self._left = None

    def _move_on(self, forgiving: bool = False) -> None:
        left = self._playing if self._at_stake() else self._left
        self._sit(moving_on=True, forgiving=forgiving)
        self._left = left

    def _sit(self, moving_on: bool, forgiving: bool) -> None:
        """Carry on the game in the form's slot, if any. Someone `moving_on` is not shown its end.

        If `forgiving`, a form that no longer makes a game gives way to its list, or to the site's.
        """
        setup, game, notes = self.setup, self.game, []
        try:
            rules = self._rules()
        except GamesError as error:
            if not forgiving:
                raise
            notes = [setup.worded(error)]
            listed = setup.values if self._is_there() else setup.first
            setup.revise({WORD_LIST: listed.get(WORD_LIST) or ""})
            rules = self._rules()
        if self._playing and self._stored() == self._seen:
            self.match.attend(False)
        journal = Journal(self.browser.database, setup.names)
        rows = self.browser.rows_in(game.name, setup.slot, setup.names)
        match = open_match(rules, journal, partial(journal.reopen, game.name, rows))
        settings, values = game.options.settings(), rules.options.as_dict()
        facts = match.round.start.facts().items()
        own = {k: v for k, v in facts if k in settings and settings[k].live and v != values[k]}
        if not journal.row:
            match.save()
        elif match.outcome:
            if moving_on:
                match.next_round()
        elif own:
            # A game that has begun keeps its lives, and the form shows them.
            if match.round.moves or not moving_on:
                setup.revise(own)
                match = open_match(self._rules(), journal, partial(journal.reopen, game.name, rows))
            else:
                match.change_rules(rules)
        match.add_notes(*notes)
        if self._playing:
            self.match.stop()
        self.match, self._journal, self._day = match, journal, self.browser.day
        self._playing, self._place = setup.bookmark, (setup.slot, setup.names)
        self._seen = self._stored()
