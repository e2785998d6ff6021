"""A room's saved data. It is written on a thread, so that a locked file holds nobody up."""

import asyncio
import sqlite3
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager

from games.core.wording import tr
from games.store.database import Database

Writes = dict[Hashable, Callable[[], object]]

# Moves this close together wake the thread once.
_GATHER_SECONDS = 0.004
# A move that is not saved by then is confirmed with a warning.
_SLOW_SECONDS = 1.0
_SLOW = tr("Saving is held up. Playing on unsaved for now. All is saved when that has passed.")
# Only a file on a network folder makes a reader wait for a writer.
_READING_SECONDS = 0.1


class RoomDatabase(Database):
    """It reads on the event loop, and hands each write to `writer`, which it has to itself."""

    def __init__(self, writer: Database) -> None:
        super().__init__()
        self.warning = ""
        self.on_warning: Callable[[], None] = lambda: None
        self._writer, self._thread = writer, ThreadPoolExecutor(1)
        self._task: asyncio.Task[None] | None = None
        self._queue: Writes = {}
        # What is to follow the writes that are under way, and those that are queued.
        self._after_these: list[Callable[[], object]] = []
        self._after_next: list[Callable[[], object]] = []

    def writing(self, class_name: str | None = None) -> AbstractContextManager[sqlite3.Connection]:  # type: ignore[override]
        return self._writer.writing(class_name)

    def keep(self, write: Callable[[], object], key: Hashable = None) -> None:
        _put_last(self._queue, {key or object(): write})
        self._task = self._task or asyncio.create_task(self._work())

    def catch_up(self) -> str:
        return self.warning

    def retry(self) -> None:
        if self.warning:
            self.keep(lambda: None, key=self)

    def after_saving(self, then: Callable[[], object]) -> None:
        """Once all that has been kept so far is in the file, or there is a warning."""
        if self.warning or not self._task:
            then()
        else:
            (self._after_next if self._queue else self._after_these).append(then)

    async def saved(self) -> None:
        self.after_saving((done := asyncio.Event()).set)
        await done.wait()

    def close(self) -> None:
        """What is not written yet is left with the writer, for whoever closes that."""
        if self._task:
            self._task.cancel()
        self._thread.shutdown()
        self._write(self._queue)
        super().close()

    @property
    def _patience(self) -> float:
        return 0 if self.fault else _READING_SECONDS

    async def _work(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while self._queue:
                await asyncio.sleep(_GATHER_SECONDS)
                writes, self._queue = self._queue, {}
                self._after_these, self._after_next = self._after_next, []
                slow = loop.call_later(_SLOW_SECONDS, self._settle, self.warning or _SLOW)
                # Shielded, so that Ctrl-C does not drop writes that the thread has yet to take.
                warning = await asyncio.shield(
                    loop.run_in_executor(self._thread, self._write, writes)
                )
                slow.cancel()
                self._settle(warning)
        finally:
            self._task = None

    def _write(self, writes: Writes) -> str:
        _put_last(self._writer.waiting, writes)
        return self._writer.catch_up()

    def _settle(self, warning: str) -> None:
        due, self._after_these = self._after_these, []
        if warning:
            due, self._after_next = due + self._after_next, []
        if warning != self.warning:
            self.warning = warning
            self.on_warning()
        for then in due:
            then()


def _put_last(waiting: Writes, writes: Writes) -> None:
    """A game that is saved again must not overtake a change of its player's name."""
    for key, write in writes.items():
        waiting.pop(key, None)
        waiting[key] = write
