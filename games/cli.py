"""The `games` command. It only dispatches, and imports a command when it is used."""

import sys
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from typing import Annotated, Any

import typer

from games.registry import GAMES
from games.terminal.arguments import CommandEntry, Interface, examples, lazy_group, new_app, switch
from games.terminal.game import in_terminal


def _app_of(module: str) -> typer.Typer:
    found: typer.Typer = import_module(f"games.{module}").app
    return found


def _play(name: str) -> typer.Typer:
    from games.terminal.play_command import play_command

    return play_command(name)


def _for_each_game(command: str, help: str, *uses: str) -> CommandEntry:
    def group() -> typer.Typer:
        entries = [(name, partial(_app_of, f"{name}.terminal.{command}")) for name in GAMES]
        app = new_app()
        app.callback(cls=lazy_group(lambda: entries), help=help, epilog=examples(*uses))(
            lambda: None
        )
        return app

    return command, group


def _commands() -> Iterator[CommandEntry]:
    """A game is imported only if the command is not found before that game's own."""
    yield from ((name, partial(_play, name)) for name in GAMES)
    yield _for_each_game(
        "solve",
        "Find the best move in a position.",
        "games solve hangman _a_a_a --missed e",
        "games solve tictactoe XXO/OX./O..",
    )
    yield _for_each_game(
        "arena",
        "Run a match between bots, engines and the computer's levels.",
        "games arena hangman bot.py",
        "games arena tictactoe bot.py medium",
    )
    shared = {"stats": "terminal.stats", "players": "terminal.players", "web": "site.cli"}
    hosted = {"host": "host.cli", "join": "host.join", "races": "host.races_command"}
    for command, module in (shared | hosted).items():
        yield command, partial(_app_of, module)
    for name in GAMES:
        for command in in_terminal(name).commands:
            yield command, partial(_app_of, f"{name}.terminal.{command}")


def rooms_page(profile: Any) -> Any:
    from games.host.menu import RoomsPage

    return RoomsPage(profile)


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
    interface: Interface = None,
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
    elif plain or spoken or _is_at_a_terminal():
        raise typer.Exit(_menu(plain, spoken, interface))
    else:
        print(context.get_help())


def dispatch() -> int:
    """With no arguments there is nothing to parse, which spares the menu a tenth of its start."""
    if len(sys.argv) == 1 and _is_at_a_terminal():
        return _menu()
    return int(app(prog_name="games", standalone_mode=False) or 0)


def _is_at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _menu(plain: bool = False, spoken: bool = False, interface: str | None = None) -> int:
    from games.terminal.menu_command import open_menu

    return open_menu(rooms_page, plain, spoken, interface)
