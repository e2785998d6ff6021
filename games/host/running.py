"""Running a room until Ctrl-C: a new one, or the last one again."""

import asyncio
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import AsyncExitStack, suppress
from functools import partial
from queue import SimpleQueue
from threading import Thread

from games.core.errors import GamesError, NothingToPlay
from games.core.text import printable
from games.core.wording import advice, reword, sentences, tr
from games.host import reports
from games.host.saving import RoomDatabase
from games.host.server import MAX_CONNECTIONS, RoomServer, room_for
from games.site.network import lan_addresses
from games.site.server import invite, open_in_browser
from games.site.serving import LOOPBACK, listening
from games.store import races, rooms
from games.store.database import Database
from games.store.rooms import SavedRoom
from games.terminal.language import worded
from games.terminal.machine import is_running
from games.terminal.streams import warn

# How often the time left is saved, and a store that is out of use is tried again.
_TICK_SECONDS = 1.0
_ONLY_HERE = sentences(
    tr("Only this machine can join."),
    advice(tr("To let others on your network in, start with --lan.")),
)
_HOW_TO_STOP = sentences(
    tr("Keep the host's link to yourself."),
    advice(
        tr("Ctrl-C stops, and '{command}' carries on.", command="games host --resume"),
        tr("Ctrl-C stops, and brings the menu back."),
    ),
)


def resumable(database: Database, race: int | None = None) -> list[SavedRoom]:
    if race is not None:
        if race not in unfinished_races(database):
            raise NothingToPlay(
                tr("Nothing to resume: {number} is not an unfinished race's number.", number=race)
            )
        return [*filter(None, [rooms.numbered(database, race)])]
    if not (found := rooms.latest_first(database)):
        raise NothingToPlay(tr("Nothing to resume: no room has been hosted here."))
    return found


def unfinished_races(database: Database) -> dict[int, str]:
    """The titles of those that were stopped in mid-play, by number, latest first."""
    with database.forgiving():
        stopped = {each.id for each in rooms.unfinished_races(database) if not is_running(each)}
        listed = races.newest_first(database)
        return {
            each.id: reports.title(reports.heading(each)) for each in listed if each.id in stopped
        }
    return {}


def _left_behind(database: Database) -> list[str]:
    """A note for a new room's host, who may have meant to resume."""
    with database.forgiving():
        last = next((each for each in rooms.latest_first(database) if not is_running(each)), None)
        if last and (title := unfinished_races(database).get(last.id)):
            typed = tr(
                "'{report}' shows it, and '{resume}' carries it on.",
                report=f"games races {last.id}",
                resume=f"games host --resume --race {last.id}",
            )
            ways = advice(typed, tr("The menu has its report, and can carry it on."))
            return [sentences(tr("An unfinished race is kept: {title}.", title=title), ways)]
    return []


def run(
    candidates: Sequence[SavedRoom],
    database: Database,
    opening: bool,
    notes: Sequence[str] = (),
    labels: Mapping[str, str] = {},
    interface: str | None = None,
) -> None:
    """Run the first of these rooms whose port is free. With `labels`, it is worded for the menu.

    `interface` is the language that the host asked for, which their page then starts in too.
    """

    def adapted(text: str) -> str:
        return reword(text, labels) if labels else text

    for note in (*notes, *(() if candidates[0].id else _left_behind(database))):
        warn(adapted(note))
    _allow_many_sockets()
    asyncio.run(_run(candidates, database, opening, adapted, interface))


async def _run(
    candidates: Sequence[SavedRoom],
    database: Database,
    opening: bool,
    adapted: Callable[[str], str],
    interface: str | None,
) -> None:
    async with AsyncExitStack() as stack:
        stack.callback((store := RoomDatabase(database)).close)
        for saved in candidates:
            server = RoomServer(room := room_for(saved, store), interface)
            try:
                saved.port = await stack.enter_async_context(
                    listening(server.app(), saved.port, saved.lan)
                )
                break
            except GamesError:
                if not saved.id and saved is candidates[-1]:
                    raise
                if saved.id and not is_running(saved):
                    raise GamesError(
                        tr(
                            "The room's links need port {port}, which another program is using.",
                            port=saved.port,
                        )
                    ) from None
        else:
            raise NothingToPlay(tr("Nothing to resume: every saved room is running."))
        stack.callback(_stop, server)
        room.on_news = _say
        room.open()
        await store.saved()
        _announce(server, opening, adapted)
        server.room.on_news = _speaker()
        while True:
            await asyncio.sleep(min(server.room.seconds_to_wait, _TICK_SECONDS))
            server.room.tick()
            store.retry()


def _stop(server: RoomServer) -> None:
    """The menu's process lives on, so the store is told that it runs the room no longer."""
    room = server.room
    server.close()
    room.saved.process = 0
    room.database.keep(partial(rooms.update, room.database, room.saved, "process"))


def _announce(server: RoomServer, opening: bool, adapted: Callable[[str], str]) -> None:
    saved = server.room.saved
    others = [f"http://{at}:{saved.port}/{saved.code}" for at in lan_addresses() if saved.lan]
    server.join_url = others[0] if others else f"http://{LOOPBACK}:{saved.port}/{saved.code}"
    # After the #, the key is sent in no request, and so is in no proxy's log.
    host_url = f"http://{LOOPBACK}:{saved.port}/host#{saved.host_key}"
    _say(f"Join: {server.join_url}")  # English: scripts read these two lines.
    _say(f"Host: {host_url}")  # English
    invite(others if saved.lan else [server.join_url])
    if saved.lan:
        _say(
            tr("Anyone on this network who has the link can join. A firewall may ask you about it.")
        )
    else:
        _say(adapted(_ONLY_HERE))
    _say(adapted(_HOW_TO_STOP))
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
        print(printable(worded(text)), flush=True)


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
