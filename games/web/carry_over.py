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
from games.registry import game_named
from games.store import preferences
from games.store.journal import Journal
from games.web.browser import Browser
from games.web.library import SITE, BrowserLibrary
from games.web.options import PageSetup
from games.web.sharing import add
from games.words import WORD_LIST
from games.words.parser import parse

# How the list was read, which is now settled when it is kept.
_OF_THE_LIST = ("own", "list", "layout", "encoding")


def carry_over(
    browser: Browser, path: str, saves: Mapping[str, str], upload: str | bytes | None
) -> bool:
    """`path` is that of the list that the site opened with. False if a game waits for that list."""
    done, site = preferences.recall(browser.database), browser.site
    waiting = False
    for game, text in saves.items():
        if (marker := f"page v1 {path} {game}") in done:
            continue
        # A save that cannot be read could not be by that page either.
        with suppress(ValueError, LookupError, TypeError):
            save = json.loads(text)
            is_current = path == site["former_list"] or _is_copy(
                path, saves, site["copy_of_bundled"]
            )
            form = {key: value for key, value in save["form"].items() if key not in _OF_THE_LIST}
            if WORD_LIST in form:
                key = form[WORD_LIST] = _list_key(browser.library, save["form"], upload, is_current)
                if key and not browser.library.has(key):
                    waiting = True
                    continue
            _carry(browser, game, form, Record.from_plain(save["record"]), is_current)
        preferences.remember(browser.database, marker, True)
    return not waiting


def _is_copy(path: str, saves: Mapping[str, str], copy: str) -> bool:
    """A path is a digest of its list's text, which a release may have corrected since."""
    listed = json.loads(saves.get("hangman", "{}")).get("form", {}).get(WORD_LIST)
    return bool(path) and f"{SITE}{listed}" == copy


def _list_key(
    library: BrowserLibrary, form: Mapping[str, Any], upload: str | bytes | None, is_current: bool
) -> str | None:
    """The upload is kept even if it had been put aside for a bundled list."""
    name: str | None = form[WORD_LIST]
    if upload is not None:
        called = name if form["own"] and name else "Your list"  # English, as stored
        chosen = {key: form[key] for key in ("layout", "encoding") if form["own"] and form[key]}
        with suppress(GamesError):
            key = add(library, called, parse(upload, called, **chosen))
            if form["own"]:
                return key
    return SITE + name if name and is_current and library.has(SITE + name) else name


def _carry(
    browser: Browser, name: str, form: dict[str, Any], saved: Record, is_current: bool
) -> None:
    setup = PageSetup(browser, game := game_named(name))
    # An earlier day's word waits in the ordinary slot, so that Daily opens on today's.
    is_today = saved.facts.get("day") == browser.day
    setup.restore(setup.bookmark | {"form": form if is_today else form | {"daily": False}})
    rules, slot = game.rules(setup.options, browser), setup.slot
    if other := Journal(browser.database).reopen(name, browser.rows_in(name, slot, ())):
        scored = Match(rules, Random(), saved=other).score
        saved = saved._replace(score={key: saved.score[key] + scored[key] for key in scored})
    journal = Journal(browser.database)
    journal.save(Match(rules, Random(), saved=saved).record)
    browser.shelve(name, slot, (), journal.row)
    if is_current or not setup.profile.recall(f"page {name}", {}):
        edition = browser.site["edition"] if is_current else ""
        setup.profile.remember(f"page {name}", {"form": form, "edition": edition})
