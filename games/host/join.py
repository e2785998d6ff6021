"""`games join`. The client takes a fifth of a second to import, so help does not wait for it."""

from typing import Annotated

import typer

from games.core.errors import GamesError, NothingToPlay
from games.core.wording import tr
from games.host.protocol import Refusal, is_about_the_name
from games.terminal.arguments import Command, Interface, Plain, Spoken, examples, new_app
from games.terminal.machine import this_machine
from games.terminal.play_command import sit_down
from games.terminal.prompts import ask, confirm
from games.terminal.streams import warn
from games.terminal.themes import DEFAULT_THEME, THEMES

app = new_app()


@app.command(
    cls=Command,
    epilog=examples("games join 192.168.1.5:8000/k7m2qx", "games join URL --player NAME --spoken"),
)
def join(
    url: Annotated[str, typer.Argument(metavar="URL", help="The link that the host shows.")],
    player: Annotated[
        str | None, typer.Option("--player", metavar="NAME", help="Your name. Otherwise it asks.")
    ] = None,
    plain: Plain = False,
    spoken: Spoken = False,
    interface: Interface = None,
) -> None:
    """Play in a room that someone is hosting."""
    from games.host.client import Address
    from games.host.joining import enter

    with this_machine(interface=interface, plain=plain) as machine:
        address = Address.parse(url)
        while (name := ask(tr("Your name:")) if player is None else player) is not None:
            try:
                try:
                    match = enter(address, name, machine.database, asking=player is None)
                except Refusal as refusal:
                    if not refusal.name:
                        raise
                    name = refusal.name if confirm(str(refusal)) else name
                    match = enter(address, name, machine.database)
            except GamesError as error:
                if player is not None or not is_about_the_name(error):
                    raise
                warn(str(error))
            else:
                raise typer.Exit(sit_down(match, THEMES[DEFAULT_THEME], plain, spoken))
    raise NothingToPlay(tr("No name was given, so nobody joined."))
