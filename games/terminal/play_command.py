"""`games hangman` and `games tictactoe`: a game's own options, then the flags that both have."""

from typing import Annotated, Any

import typer

from games.app.matches import new_match, resume_match
from games.core.errors import InvalidOption
from games.core.names import parse_names
from games.core.wording import one_of, tr
from games.registry import game_named
from games.terminal.arguments import (
    Command,
    Interface,
    Plain,
    Seed,
    Spoken,
    examples,
    new_app,
    switch,
    with_options,
)
from games.terminal.game import in_terminal
from games.terminal.lines import LineMode
from games.terminal.machine import ClassName, this_machine
from games.terminal.playable import LocalMatch, Playable
from games.terminal.streams import can_go_full_screen
from games.terminal.themes import DEFAULT_THEME, THEMES, Theme, find_theme

PlayerNames = Annotated[
    str | None,
    typer.Option(
        "--player",
        metavar="NAME[,NAME]",
        help="Who is playing. Each name has its own statistics, progress and saved games.",
    ),
]
ThemeName = Annotated[
    str, typer.Option("--theme", metavar="NAME", help=f"Choose {one_of(THEMES)}.")
]


def play_command(name: str) -> typer.Typer:
    game, own, app = game_named(name), in_terminal(name), new_app()

    @app.command(cls=Command, help=own.summary, epilog=examples(*own.examples))
    @with_options(game.options)
    def play(
        player: PlayerNames = None,
        class_name: ClassName = None,
        seed: Seed = None,
        plain: Plain = False,
        spoken: Spoken = False,
        interface: Interface = None,
        theme: ThemeName = DEFAULT_THEME,
        no_animation: Annotated[bool, switch("--no-animation", "Keep the screen still.")] = False,
        resume: Annotated[
            bool, switch("--resume", "Pick up the last unfinished game, with its own options.")
        ] = False,
        **chosen: Any,
    ) -> None:
        with this_machine(class_name, interface, plain) as machine:
            options, look = game.options.from_keys(chosen), find_theme(theme)
            names = () if player is None else parse_names(player)
            if class_name is not None and not names:
                raise InvalidOption(
                    tr("--class needs --player, to say who in the class is playing.")
                )
            match = (resume_match if resume else new_match)(game, options, machine, names, seed)
            raise typer.Exit(
                sit_down(LocalMatch(game, match), look, plain, spoken, not no_animation)
            )

    return app


def sit_down(
    match: Playable, look: Theme, plain: bool, spoken: bool, animation: bool = True
) -> int:
    """Run a match in the front end that the flags and the terminal call for. Gives the status."""
    if plain or spoken or not can_go_full_screen():
        LineMode(match, look, spoken).play()
        return 0
    from games.terminal.fullscreen.run import run_game

    return run_game(match, look, animation)
