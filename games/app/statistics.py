"""One player's statistics. Each game works out and lays out its own."""

from collections.abc import Sequence
from typing import Any

from games.app.game import AnyGame
from games.app.machine import Machine
from games.core.grid import Report
from games.store.ledger import Ledger


def figures(games: Sequence[AnyGame], machine: Machine, player: str) -> dict[str, dict[str, Any]]:
    with machine.database.reading() as connection:
        return {
            game.name: game.figures(Ledger(connection, game.name, player), machine)
            for game in games
        }


def report(games: Sequence[AnyGame], machine: Machine, player: str) -> Report:
    own = figures(games, machine, player)
    return [part for game in games for part in game.statistics(own[game.name], player)]
