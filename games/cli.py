"""The `games` command. It only dispatches, and imports a command when it is used."""

import sys
from collections.abc import Iterator
from functools import partial
from typing import Annotated

import typer

from games.registry import GAMES, all_games
from games.terminal.arguments import CommandEntry, examples, lazy_group, new_app, switch


def _play(name: str) -> typer.Typer:
    from games.terminal.play_command import play_command

    return play_command(GAMES[name]())


def _solve() -> typer.Typer:
    app = new_app()

    @app.callback(
        cls=lazy_group(lambda: ((name, load().solve_command) for name, load in GAMES.items())),
        epilog=examples(
            "games solve hangman _a_a_a --missed e", "games solve tictactoe XXO/OX./O.."
        ),
    )
    def solve() -> None:
        """Find the best move in a position."""

    return app


def _arena() -> typer.Typer:
    app = new_app()

    @app.callback(
        cls=lazy_group(lambda: ((name, load().arena_command) for name, load in GAMES.items())),
        epilog=examples("games arena hangman bot.py", "games arena tictactoe bot.py medium"),
    )
    def arena() -> None:
        """Run a match between bots, engines and the computer's levels."""

    return app


def _stats() -> typer.Typer:
    from games.terminal.stats import stats_command

    return stats_command(all_games())


def _players() -> typer.Typer:
    from games.terminal.players import app

    return app


def _web() -> typer.Typer:
    from games.site.cli import app

    return app


def _host() -> typer.Typer:
    from games.host.cli import app

    return app


def _join() -> typer.Typer:
    from games.host.join import app

    return app


def _commands() -> Iterator[CommandEntry]:
    """A game is imported only if the command is not found before that game's own."""
    yield from ((name, partial(_play, name)) for name in GAMES)
    yield from {"solve": _solve, "stats": _stats, "players": _players, "web": _web}.items()
    yield from {"arena": _arena, "host": _host, "join": _join}.items()
    for load in GAMES.values():
        yield from load().commands().items()


app = new_app()


@app.callback(
    cls=lazy_group(_commands),
    invoke_without_command=True,
    epilog=examples("games", "games hangman -g words.txt", "games tictactoe --vs hard"),
)
def games(
    context: typer.Context,
    plain: Annotated[bool, switch("--plain", "Show the menu line by line.")] = False,
    spoken: Annotated[
        bool, switch("--spoken", "Give the menu in short sentences, from now on.")
    ] = False,
    version: Annotated[bool, switch("--version", "Show the version.")] = False,
) -> None:
    """Hangman and tic-tac-toe. With no command, a menu opens."""
    if version:
        from importlib import metadata

        print(f"games {metadata.version('games')}")
        raise typer.Exit
    if command := context.invoked_subcommand:
        if plain or spoken:
            flag = "--spoken" if spoken else "--plain"
            context.fail(f"{flag} goes after the command, as in: games {command} {flag}")
    elif plain or spoken or (sys.stdin.isatty() and sys.stdout.isatty()):
        from games.terminal.menu_command import open_menu

        open_menu(all_games(), plain, spoken)
    else:
        print(context.get_help())
