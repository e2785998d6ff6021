"""The one place that names the games. Each is imported when it is first asked for."""

from importlib import import_module

from games.app.game import AnyGame
from games.core.errors import InvalidOption
from games.core.wording import tr

GAMES = ("hangman", "tictactoe")


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise InvalidOption(tr("There is no game called {name}.", name=name))
    game: AnyGame = import_module(f"games.{name}.game").GAME
    return game


def all_games() -> list[AnyGame]:
    return [game_named(name) for name in GAMES]
