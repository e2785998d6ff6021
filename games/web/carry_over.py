"""Bringing in what the first release's page kept under `games.v1`, which is left as it is.

That page kept, for each list that a site had opened with, one form and one record for each game,
and the visitor's one list of their own.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from random import Random
from typing import Any

from games.core.errors import GamesError
from games.core.match import Match
from games.core.record import Record
from games.store import preferences
from games.store.journal import Journal
from games.web import importing
from games.web.home import Bookmark, Home
from games.web.library import SITE, Library
from games.web.offers import page_game
from games.web.wish import wish_for

# How the list was read, which is now settled when it is kept.
_OF_THE_LIST = ("own", "list", "layout", "encoding")


def carry_over(home: Home, slot: str, saves: Mapping[str, str], upload: str | bytes | None) -> bool:
    """`slot` is the path of the list that the site opened with. False if a game waits for that."""
    is_current = slot == home.site["former_list"]
    done = preferences.recall(home.database)
    waiting = False
    for game, text in saves.items():
        if (marker := f"page v1 {slot} {game}") in done:
            continue
        # A save that cannot be read could not be by that page either.
        with suppress(ValueError, LookupError, TypeError):
            save = json.loads(text)
            form = {key: value for key, value in save["form"].items() if key not in _OF_THE_LIST}
            if "game" in form:
                form["game"] = _list_key(home.library, save["form"], upload, is_current)
                if form["game"] and form["game"] not in home.library.names():
                    waiting = True
                    continue
            _carry(home, game, form, Record.from_plain(save["record"]), is_current)
        preferences.remember(home.database, marker, True)
    return not waiting


def _list_key(
    library: Library, form: Mapping[str, Any], upload: str | bytes | None, is_current: bool
) -> str | None:
    """The upload is kept even if it had been put aside for a bundled list."""
    name: str | None = form["game"]
    if upload is not None:
        called = name if form["own"] and name else "Your list"
        chosen = {key: form[key] for key in ("layout", "encoding") if form["own"]}
        with suppress(GamesError):
            key = library.add(called, importing.as_text(importing.read(upload, "", chosen).found))
            if form["own"]:
                return key
    return SITE + name if name and is_current and SITE + name in library.names() else name


def _carry(home: Home, name: str, form: dict[str, Any], saved: Record, is_current: bool) -> None:
    game = page_game(name)
    # An earlier day's word waits at the ordinary table, so that Daily opens on today's.
    is_today = saved.facts.get("day") == home.today
    wish = wish_for(game, home, form if is_today else form | {"daily": False})
    rules, table = wish.offer.rules, wish.offer.table
    if other := Journal(home.database).reopen(name, home.row_at(name, (), table)):
        scored = Match(rules, Random(), saved=other).score
        saved = saved._replace(score={key: saved.score[key] + scored[key] for key in scored})
    journal = Journal(home.database)
    journal.save(Match(rules, Random(), saved=saved).record)
    home.shelve(name, (), table, journal.row)
    if is_current or not home.latest(name):
        edition = home.site["edition"] if is_current else ""
        home.set_latest(name, Bookmark(wish.form | form, table, journal.row, edition))
