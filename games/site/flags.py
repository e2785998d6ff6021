"""The flags of every command that runs a server."""

from typing import Annotated

import typer

from games.terminal.arguments import switch

DEFAULT_PORT = 8000

Port = Annotated[
    int, typer.Option("--port", metavar="N", min=0, max=65535, help="0 takes any free port.")
]
Lan = Annotated[bool, switch("--lan", "Let other machines on this network in.")]
NoOpen = Annotated[bool, switch("--no-open", "Do not open a browser.")]
