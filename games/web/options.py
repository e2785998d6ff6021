"""The form beside the board, and a tab's record of what it holds."""

from typing import Any

from games.app.game import AnyGame, Preset
from games.app.pages import Go, Link, Row
from games.app.profile import Profile
from games.app.setup import Setup
from games.core.errors import GamesError
from games.core.options import Place
from games.core.wording import tr
from games.web.browser import Browser
from games.words import WORD_LIST

# A form's values with the names, and the export that it was last opened under. A tab keeps its
# own, so that no other tab can change its game.
Bookmark = dict[str, Any]

SHARED_LIST = "page shared list"


class PageSetup(Setup):
    place: Place = "page"

    def __init__(self, browser: Browser, game: AnyGame) -> None:
        self._browser = browser
        self.opening = browser.site["opening"].get(game.name, {})
        # A site's own list comes before the one in the visitor's language.
        own = {} if WORD_LIST in self.opening else game.first_values(browser)
        self.first = {**own, **self.opening}
        key = f"choices for {game.name}"  # English, as stored
        preset = Preset(key, game.title, "", game.usual_on_page, fixed=game.fixed_on_page)
        super().__init__(Profile(browser), game, preset)

    @property
    def bookmark(self) -> Bookmark:
        names = {"player": self.profile.player, "second": self.partner}
        return {"form": self.values | names, "edition": self._browser.site["edition"]}

    @property
    def slot(self) -> str:
        return self.game.slot(self.options, self._browser)

    def restore(self, bookmark: Bookmark) -> None:
        """Only choosing a name makes a player, so one who was removed does not come back."""
        form, known = bookmark["form"], self.profile.known
        self.profile.player, self.partner = known(form.get("player")), known(form.get("second"))
        self.values = self.game.options.defaults()
        try:
            self.revise({key: form[key] for key in form.keys() - {"player", "second"}})
        except GamesError:
            self.revise(self.first)
        if WORD_LIST in self.opening and bookmark["edition"] != self._browser.site["edition"]:
            self.revise({WORD_LIST: self.opening[WORD_LIST], "mode": None, "teams": None})

    def recall(self) -> None:
        """A new player starts as a new visitor does: on the site's list, or one that was shared."""
        edition, opening = self._browser.site["edition"], dict(self.first)
        shared = self.profile.recall(SHARED_LIST, {}, is_own=False).get(edition)
        if (
            shared
            and WORD_LIST in self.game.options.settings()
            and self._browser.library.has(shared)
        ):
            opening[WORD_LIST] = shared
        kept = self.profile.recall(self.preset.key, {"form": opening, "edition": edition})
        self.restore(kept | {"form": kept["form"] | {"player": self.profile.player}})

    def remember(self) -> None:
        """A change may yet be called off, so the tab says when it is to be kept."""

    def first_rows(self) -> list[Row]:
        return [*self.name_fields()]

    def links(self, players: Go) -> list[Link]:
        from games.app.home import statistics_link

        return [
            statistics_link([self.game], self.profile),
            *self.game.links(self),
            Link(tr("Players"), tr("Rename or remove players."), players),
        ]
