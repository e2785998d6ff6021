"""`games host`. The server takes a fifth of a second to import, so help does not wait for it."""

from functools import partial
from typing import Annotated, Any

import typer

from games.host.options import RoomOptions
from games.registry import GAMES, game_named
from games.site.flags import DEFAULT_PORT, Lan, NoOpen, Port
from games.terminal.arguments import (
    Interface,
    examples,
    lazy_group,
    new_app,
    switch,
    takes,
    with_options,
)
from games.terminal.game import in_terminal
from games.terminal.machine import ClassName, this_machine
from games.words import WORD_LIST

app = new_app()


def _host_command(name: str) -> typer.Typer:
    game, own, command = game_named(name), in_terminal(name), new_app()
    # Only a race is dealt at random.
    races = WORD_LIST in game.options.settings()
    dealing = typer.Option(
        "--seed", metavar="N", help="Deal the same words again.", hidden=not races
    )

    # A race's teams are the room's, and not those that take turns at one keyboard.
    keys = [key for key in game.options.settings() if key != "teams"]
    room_keys = [key for key in RoomOptions.settings() if key != "teams" or races]

    @command.add(*own.host_examples, help=own.host_summary)
    @with_options(game.options, *keys, place="room")
    @with_options(RoomOptions, *room_keys)
    def host_game(
        class_name: ClassName = None,
        seed: Annotated[int | None, dealing] = None,
        lan: Lan = False,
        port: Port = DEFAULT_PORT,
        no_open: NoOpen = False,
        interface: Interface = None,
        **chosen: Any,
    ) -> None:
        room = RoomOptions.from_keys({key: chosen.pop(key) for key in room_keys})
        options = game.options.from_keys(chosen)
        with this_machine(class_name, interface) as machine:
            plan, database = game.plan_room(options, machine, seed), machine.database
            from games.host import plans, running

            saved = plans.Lesson(name, plan, room, database.class_name).in_new_room(port, lan)
            running.run([saved], database, not no_open, plan.notes, interface=interface)

    return command


@app.callback(
    cls=lazy_group(lambda: ((name, partial(_host_command, name)) for name in GAMES)),
    invoke_without_command=True,
    epilog=examples(
        "games host hangman -g spelling.txt --class 4B --lobby --lan",
        "games host tictactoe --size 15 --lan",
        "games host --resume",
    ),
)
def host(
    context: typer.Context,
    resume: Annotated[bool, switch("--resume", "Open the last room again, on its links.")] = False,
    race: Annotated[
        int | None, takes("--race", "ID", "With --resume, this unfinished race instead.")
    ] = None,
    no_open: NoOpen = False,
    interface: Interface = None,
) -> None:
    """Run a room that others join from their own machines."""
    # English, as is all that is said of how a command is typed.
    if context.invoked_subcommand:
        if resume or no_open or race is not None:
            context.fail("--resume takes no game, and other flags come after the game's name.")
    elif not resume:
        context.fail(f"Name a game ({' or '.join(GAMES)}), or use --resume.")
    else:
        from games.host import running

        with this_machine(interface=interface) as machine:
            found = running.resumable(machine.database, race)
            running.run(found, machine.database, not no_open, interface=interface)
