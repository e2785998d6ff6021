"""Running a room until Ctrl-C: a new one, or the last one again."""

import asyncio
import secrets
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import AsyncExitStack, suppress
from queue import SimpleQueue
from threading import Thread

import psutil

from games.app.game import RoomPlan
from games.core.errors import Damaged, GamesError, NothingToPlay
from games.core.text import printable
from games.core.wording import Aside, Sentence, reword
from games.host.duel import Duel
from games.host.protocol import CODE_LENGTH, CODE_LETTERS
from games.host.race import Race
from games.host.room import Room
from games.host.server import MAX_CONNECTIONS, RoomServer
from games.registry import game_named
from games.site.network import lan_addresses
from games.site.server import invite, open_in_browser
from games.site.serving import LOOPBACK, listening
from games.store import rooms
from games.store.database import Database
from games.store.rooms import SavedRoom
from games.terminal.streams import warn

# How often a store that is out of use is tried again.
_RETRY_SECONDS = 1.0
_ONLY_HERE = Sentence(
    "Only this machine can join.", Aside(" To let others on your network in, start with --lan.")
)
_HOW_TO_STOP = Sentence(
    "Keep the host's link to yourself. Ctrl-C stops, and ",
    Aside("'games host --resume' carries on.", "brings the menu back."),
)


def new_secrets() -> tuple[str, str]:
    """A room's code, and its host's key."""
    code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
    # The one other address of that length.
    return (code, secrets.token_urlsafe(18)) if code != "socket" else new_secrets()


def new_room(game: str, plan: RoomPlan, port: int, lan: bool) -> SavedRoom:
    return SavedRoom(game, plan.options.as_dict(), [*plan.starts], *new_secrets(), port, lan)


def room_for(saved: SavedRoom, database: Database) -> Room:
    try:
        game = game_named(saved.game)
        rules = game.hosted(game.options.from_form(saved.options), saved.course)
    except (LookupError, TypeError, ValueError) as error:
        raise Damaged(f"The saved room is damaged ({error}). Start a new one.") from None
    return (Race if saved.course else Duel)(saved, rules, database)


def resumable(database: Database) -> list[SavedRoom]:
    if not (found := rooms.latest_first(database)):
        raise NothingToPlay("Nothing to resume: no room has been hosted here.")
    return found


def run(
    candidates: Sequence[SavedRoom],
    database: Database,
    opening: bool,
    notes: Sequence[str] = (),
    labels: Mapping[str, str] = {},
) -> None:
    """Run the first of these rooms whose port is free. With `labels`, it is worded for the menu."""

    def worded(text: str) -> str:
        return reword(text, labels) if labels else text

    for note in notes:
        warn(worded(note))
    _allow_many_sockets()
    asyncio.run(_run(candidates, database, opening, worded))


async def _run(
    candidates: Sequence[SavedRoom], database: Database, opening: bool, worded: Callable[[str], str]
) -> None:
    async with AsyncExitStack() as stack:
        for saved in candidates:
            server = RoomServer(room := room_for(saved, database))
            try:
                saved.port = await stack.enter_async_context(
                    listening(server.app(), saved.port, saved.lan)
                )
                break
            except GamesError:
                if not saved.id and saved is candidates[-1]:
                    raise
                if saved.id and not psutil.pid_exists(saved.process):
                    raise GamesError(
                        f"The room's links need port {saved.port}, which another program is using."
                    ) from None
        else:
            raise NothingToPlay("Nothing to resume: every saved room is running.")
        stack.callback(room.close)
        room.on_news = _say
        room.open()
        _announce(server, opening, worded)
        room.on_news = _speaker()
        while True:
            await asyncio.sleep(_RETRY_SECONDS)
            room.try_the_store()


def _announce(server: RoomServer, opening: bool, worded: Callable[[str], str]) -> None:
    saved = server.room.saved
    others = [f"http://{at}:{saved.port}/{saved.code}" for at in lan_addresses() if saved.lan]
    server.join_url = others[0] if others else f"http://{LOOPBACK}:{saved.port}/{saved.code}"
    # After the #, the key is sent in no request, and so is in no proxy's log.
    host_url = f"http://{LOOPBACK}:{saved.port}/host#{saved.host_key}"
    _say(f"Join: {server.join_url}")
    _say(f"Host: {host_url}")
    invite(others if saved.lan else [server.join_url])
    if saved.lan:
        _say("Anyone on this network who has the link can join. A firewall may ask you about it.")
    else:
        _say(worded(_ONLY_HERE))
    _say(worded(_HOW_TO_STOP))
    if opening:
        open_in_browser(host_url)


def _speaker() -> Callable[[str], None]:
    """A Windows console stops while text in it is selected, and the room must not stop with it."""
    news: SimpleQueue[str] = SimpleQueue()

    def speak() -> None:
        while True:
            _say(news.get())

    Thread(target=speak, daemon=True).start()
    return news.put


def _say(text: str) -> None:
    with suppress(OSError):  # The room does not end because nobody reads its output.
        print(printable(text), flush=True)


def _allow_many_sockets() -> None:
    """macOS starts a process with room for 256 open files, and Linux with 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = (
            2 * MAX_CONNECTIONS
            if hard == resource.RLIM_INFINITY
            else min(2 * MAX_CONNECTIONS, hard)
        )
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
