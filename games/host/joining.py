"""Getting into a room from a terminal, under a new name or back in one's old seat."""

from contextlib import closing

from games.core.errors import InvalidOption, NothingToPlay
from games.core.names import name_key, parse_name
from games.host.client import Address, Client
from games.host.guest_lines import GuestLines
from games.host.protocol import Refusal
from games.store.database import Database
from games.store.preferences import recall, remember
from games.terminal.presenters import Drawn, Spoken
from games.terminal.prompts import ask
from games.terminal.streams import can_go_full_screen, warn
from games.terminal.themes import DEFAULT_THEME, THEMES

_SEATS_REMEMBERED = 20


def play_in_room(link: str, name: str | None, plain: bool, spoken: bool) -> None:
    address, theme = Address.parse(link), THEMES[DEFAULT_THEME]
    client = _ask_in(address) if name is None else _enter(address, parse_name(name))
    try:
        if plain or spoken or not can_go_full_screen():
            GuestLines(client, Spoken(client.game) if spoken else Drawn(client.game, theme)).play()
        else:
            from games.host.guest_screen import play_full_screen

            play_full_screen(client, theme)
    finally:
        client.leave()


def _ask_in(address: Address) -> Client:
    while (typed := ask("Your name:")) is not None:
        try:
            return _enter(address, parse_name(typed))
        except InvalidOption as error:
            warn(str(error))
        except Refusal as refusal:
            if refusal.reason != "name":
                raise
            warn(str(refusal))
    raise NothingToPlay("No name was given, so nobody joined.")


def _enter(address: Address, name: str) -> Client:
    """The token is kept in this machine's saved data, so the same command takes the seat again."""
    seat = f"{address.socket} {address.code} {name_key(name)}"
    with closing(Database()) as database:
        earlier = recall(database).get("seats", {}).get(seat, "")
        client = Client(address, {"code": address.code, "name": name, "earlier_token": earlier})
        client.join()
        kept = [*recall(database).get("seats", {}).items()][-_SEATS_REMEMBERED:]
        remember(database, "seats", dict(kept) | {seat: client.welcome.token})
    return client
