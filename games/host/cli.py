"""`games host`. The server takes a fifth of a second to import, so help does not wait for it."""

from contextlib import closing
from functools import partial
from typing import Annotated, Any

import typer

from games.registry import GAMES
from games.site.flags import DEFAULT_PORT, Lan, NoOpen, Port
from games.store.database import Database
from games.terminal.arguments import (
    Command,
    Seed,
    examples,
    lazy_group,
    new_app,
    switch,
    with_options,
)
from games.terminal.game import Sitting
from games.terminal.streams import warn

app = new_app()


def _host_command(name: str) -> typer.Typer:
    game, command = GAMES[name](), new_app()

    @command.command(cls=Command, help=game.host_summary, epilog=examples(*game.host_examples))
    @with_options(game.options)
    def host_game(
        seed: Seed = None,
        lan: Lan = False,
        port: Port = DEFAULT_PORT,
        no_open: NoOpen = False,
        **chosen: Any,
    ) -> None:
        options = game.options.from_keys(chosen)
        with closing(Database()) as database:
            course = game.course(options, Sitting(database, seed=seed))
            for note in course.notes:
                warn(note)
            import asyncio

            from games.host import running
            from games.store.rooms import SavedRoom

            values = course.options.as_dict()
            saved = SavedRoom(name, values, [*course.starts], *running.new_secrets(), port, lan)
            asyncio.run(running.run([saved], database, opening=not no_open))

    return command


@app.callback(
    cls=lazy_group(lambda: ((name, partial(_host_command, name)) for name in GAMES)),
    invoke_without_command=True,
    epilog=examples(
        "games host hangman -g spelling.txt --lan",
        "games host tictactoe --size 15 --lan",
        "games host --resume",
    ),
)
def host(
    context: typer.Context,
    resume: Annotated[bool, switch("--resume", "Open the last room again, on its links.")] = False,
    no_open: NoOpen = False,
) -> None:
    """Run a room that others join from their own machines."""
    if context.invoked_subcommand:
        if resume or no_open:
            context.fail("--resume takes no game, and other flags come after the game's name.")
    elif not resume:
        context.fail(f"Name a game ({' or '.join(GAMES)}), or use --resume.")
    else:
        import asyncio

        from games.host import running

        with closing(Database()) as database:
            asyncio.run(running.run(running.resumable(database), database, opening=not no_open))
