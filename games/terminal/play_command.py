"""`games hangman` and `games tictactoe`: a game's own options, then the flags that both have."""

from contextlib import closing
from typing import Annotated, Any

import typer

from games.core.match import AnyMatch
from games.core.names import parse_names
from games.core.text import either
from games.store.database import Database
from games.terminal.arguments import (
    Command,
    Plain,
    Seed,
    Spoken,
    examples,
    new_app,
    switch,
    with_options,
)
from games.terminal.game import AnyGame, Sitting
from games.terminal.launch import new_match, resume_or_begin
from games.terminal.lines import LineMode
from games.terminal.streams import can_go_full_screen
from games.terminal.themes import DEFAULT_THEME, THEMES, Theme, find_theme

Players = Annotated[
    str | None,
    typer.Option(
        "--player",
        metavar="NAME[,NAME]",
        help="Who is playing. Each name has its own statistics, progress and saved games.",
    ),
]
ThemeName = Annotated[
    str, typer.Option("--theme", metavar="NAME", help=f"Choose {either(THEMES)}.")
]


def play_command(game: AnyGame) -> typer.Typer:
    app = new_app()

    @app.command(cls=Command, help=game.summary, epilog=examples(*game.examples))
    @with_options(game.options)
    def play(
        player: Players = None,
        seed: Seed = None,
        plain: Plain = False,
        spoken: Spoken = False,
        theme: ThemeName = DEFAULT_THEME,
        no_animation: Annotated[bool, switch("--no-animation", "Keep the screen still.")] = False,
        resume: Annotated[
            bool, switch("--resume", "Pick up the last unfinished game, with its own options.")
        ] = False,
        **chosen: Any,
    ) -> None:
        options, look = game.options.from_keys(chosen), find_theme(theme)
        names = () if player is None else parse_names(player)
        with closing(Database()) as database:
            sitting = Sitting(database, names, seed)
            match = (resume_or_begin if resume else new_match)(game, options, sitting)
            sit_down(game, match, look, plain, spoken, animation=not no_animation)

    return app


def sit_down(
    game: AnyGame,
    match: AnyMatch,
    look: Theme,
    plain: bool,
    spoken: bool,
    animation: bool = True,
) -> None:
    """Run a match in the front end that the flags and the terminal call for."""
    if plain or spoken or not can_go_full_screen():
        LineMode(game, match, look, spoken).play()
    else:
        from games.terminal.fullscreen.run import run_game

        run_game(game, match, look, animation)
