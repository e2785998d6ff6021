"""One player's statistics for every game. Each game works out and lays out its own."""

from collections.abc import Mapping, Sequence
from typing import Any

from games.core.grid import Report
from games.core.wording import reword
from games.store.database import Database
from games.store.ledger import StoredLedger
from games.terminal.game import AnyGame


def figures(games: Sequence[AnyGame], database: Database, player: str) -> dict[str, dict[str, Any]]:
    with database.reading() as connection:
        return {
            game.name: game.figures(StoredLedger(connection, game.name, player)) for game in games
        }


def report(
    games: Sequence[AnyGame],
    database: Database,
    player: str = "",
    labels: Mapping[str, str] | None = None,
) -> Report:
    """With `labels`, it is worded for a menu."""
    own = figures(games, database, player)
    parts = [part for game in games for part in game.statistics(own[game.name], player)]
    return [reword(p, labels) if labels and isinstance(p, str) else p for p in parts]
