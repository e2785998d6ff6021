"""What a page asks for besides play: reports, the players, and the visitor's own lists."""

from collections.abc import Mapping
from typing import Any

from games.core.names import name_key, parse_name
from games.core.plain import plain
from games.store import players
from games.store.ledger import StoredLedger
from games.web import importing
from games.web.home import Home
from games.web.library import OWN, tidy_name
from games.web.seating import NAME_KEYS
from games.web.sitting import Sitting

# None, where the page should be sent the game as it now stands.
Answer = dict[str, Any] | None


def run_errand(home: Home, sitting: Sitting, request: Mapping[str, Any]) -> Answer:
    match request:
        case {"do": "report", "label": label}:
            return _report(home, sitting, label)
        case {"do": "players"}:
            return {"players": list(players.games_played(home.database).items())}
        case {"do": "rename", "old": old, "new": new}:
            return _rename(home, sitting, old, parse_name(new), request.get("merge", False))
        case {"do": "remove", "name": name}:
            players.remove(home.database, name)
            sitting.reopen({})
        case {"do": "lists", "list": key}:
            return {
                "free": home.library.free_name("My list"),
                "text": key and home.library.read(key),
            }
        case {"do": "preview", "content": content, "file": file, "chosen": chosen}:
            return importing.inspect(content, file, chosen)
        case {"do": "keep"}:
            return _keep(home, sitting, request)
        case {"do": "forget", "list": key}:
            usual = home.site["opening"][sitting.game.name].get("game")
            sitting.change({"game": usual}, confirmed=True)
            home.library.remove(key)
            sitting.reopen({})
        case {"do": "share", "list": key, "address": address}:
            from games.web.sharing import share

            return share(home.library, key, address)
        case {"do": "receive", "code": code}:
            key = importing.receive(home.library, code)
            sitting.change({"game": key, "mode": None}, confirmed=True)
    return None


def _report(home: Home, sitting: Sitting, label: str) -> Answer:
    player, names = sitting.wish.form["player"], home.everyone()
    with home.database.reading() as connection:
        ledgers = {n: StoredLedger(connection, sitting.game.name, n) for n in ("", *names, player)}
        return {"parts": plain(sitting.wish.offer.reports[label](ledgers, player))}


def _rename(home: Home, sitting: Sitting, old: str, new: str, may_merge: bool) -> Answer:
    old = players.find(home.database, old)  # Another tab may have removed them.
    other = players.stored_as(home.database, new)
    if other and name_key(new) != name_key(old) and not may_merge:
        return {"question": f"{other} is already a player. Give them all of {old}'s games?"}
    players.rename(home.database, old, new)
    sitting.reopen({key: new for key in NAME_KEYS if sitting.wish.form[key] == old})
    return None


def _keep(home: Home, sitting: Sitting, request: Mapping[str, Any]) -> Answer:
    name = tidy_name(request["name"])
    seen = importing.read(request["content"], request["file"], request["chosen"])
    text = importing.as_text(seen.found)
    may_replace = request.get("replace") or request["editing"] == OWN + name
    replaces = home.library.free_name(name, text) != name
    if replaces and not may_replace:
        return {"question": f"You already have a list called {name}. Put this one in its place?"}
    sitting.change({"game": home.library.save(name, text)}, confirmed=True)
    if replaces:
        sitting.reopen({})  # There is no going back to a game of the words that were replaced.
    return None
