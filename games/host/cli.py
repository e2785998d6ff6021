"""`games host`. The server takes a fifth of a second to import, so help does not wait for it."""

from functools import partial
from typing import Annotated, Any

import typer

from games.registry import GAMES, game_named
from games.site.flags import DEFAULT_PORT, Lan, NoOpen, Port
from games.terminal.arguments import (
    Command,
    examples,
    lazy_group,
    new_app,
    switch,
    with_options,
)
from games.terminal.game import in_terminal
from games.terminal.machine import this_machine
from games.words import WORD_LIST

app = new_app()


def _host_command(name: str) -> typer.Typer:
    game, own, command = game_named(name), in_terminal(name), new_app()
    # Only a race is dealt at random.
    dealing = typer.Option(
        "--seed",
        metavar="N",
        help="Deal the same words again.",
        hidden=WORD_LIST not in game.options.settings(),
    )

    @command.command(cls=Command, help=own.host_summary, epilog=examples(*own.host_examples))
    @with_options(game.options, place="room")
    def host_game(
        seed: Annotated[int | None, dealing] = None,
        lan: Lan = False,
        port: Port = DEFAULT_PORT,
        no_open: NoOpen = False,
        **chosen: Any,
    ) -> None:
        options = game.options.from_keys(chosen)
        with this_machine() as machine:
            plan = game.plan_room(options, machine, seed)
            from games.host import running

            rooms = [running.new_room(name, plan, port, lan)]
            running.run(rooms, machine.database, not no_open, plan.notes)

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
        from games.host import running

        with this_machine() as machine:
            running.run(running.resumable(machine.database), machine.database, not no_open)
