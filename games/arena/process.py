"""Another program, spoken to in lines. Nothing that it does or leaves undone can block us.

Each pipe has a thread, since Windows cannot wait on a pipe with a time limit.
"""

import os
import signal
import subprocess
import sys
import threading
import weakref
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import IO

import psutil

from games.arena.countdown import Countdown
from games.core.stopping import Stop, Stopped

_LONGEST_LINE = 2**15
# Of a program that floods its output, only the latest lines are kept.
_LINES_KEPT = 1000
_ERROR_BYTES_KEPT = 2**16
_ASK_EVERY_SECONDS = 0.02
# What the Gomocup protocol gives a brain to end by itself.
_FAREWELL_SECONDS = 1.0


class Ended(Exception):
    """The program has closed its output, and all that it wrote has been read."""


class Process:
    """It ends, with whatever it has started, when closed, when dropped, or when we end."""

    def __init__(
        self, command: Sequence[str], farewell: str = "", environment: Mapping[str, str] = {}
    ) -> None:
        """`farewell` is the line that asks it to end. Raises OSError if it cannot start."""
        pipe = subprocess.PIPE
        # By its group we find what it started after it has gone, and Ctrl-C and Ctrl-Z miss it.
        self._child = child = subprocess.Popen(
            command,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            env={**os.environ, **environment},
            process_group=0,
        )
        self._to_send: SimpleQueue[str | None] = SimpleQueue()
        self._ending = partial(_end, child, _guard(child), self._to_send)
        self._finalizer = weakref.finalize(self, self._ending, farewell)
        self._output, self._errors = _Lines(child.stdout), _Tail(child.stderr)
        _in_background(_write, child.stdin, self._to_send)

    def send(self, *lines: str) -> None:
        self._to_send.put("".join(f"{line}\r\n" for line in lines))

    def receive(self, limit: Countdown, stop: Stop) -> str:
        """The next line that is not empty, or TimeoutError."""
        output = self._output
        while True:
            if stop():
                raise Stopped
            output.changed.clear()
            finished = output.finished.is_set()
            if limit.has_run_out():
                raise TimeoutError
            if output.lines:
                return output.lines.popleft()
            if finished:
                raise Ended
            output.changed.wait(_ASK_EVERY_SECONDS)

    def errors(self, until: bytes = b"") -> str:
        """The end of its standard error since the last call, once that holds `until`."""
        tail, patience = self._errors, Countdown(_FAREWELL_SECONDS)
        while not (until in tail.kept or tail.finished.is_set() or patience.has_run_out()):
            tail.changed.wait(_ASK_EVERY_SECONDS)
            tail.changed.clear()
        return tail.take().replace(until, b"").decode(errors="replace")

    def status(self) -> int:
        """Of a program that has `Ended`."""
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(_FAREWELL_SECONDS)
        self.kill()
        self._errors.finished.wait(_FAREWELL_SECONDS)
        return self._child.wait()

    def close(self) -> None:
        self._finalizer()

    def kill(self) -> None:
        """With no farewell, for a program that is not listening."""
        self._ending("")
        self._finalizer.detach()


class _Reader(ABC):
    def __init__(self, pipe: IO[bytes] | None) -> None:
        self.changed, self.finished = threading.Event(), threading.Event()
        _in_background(self._read, pipe)

    @abstractmethod
    def _keep(self, data: bytes) -> None: ...

    def _read(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while data := os.read(pipe.fileno(), 2**16):
                self._keep(data)
                self.changed.set()
        self.finished.set()
        self.changed.set()


class _Lines(_Reader):
    def __init__(self, pipe: IO[bytes] | None) -> None:
        self.lines: deque[str] = deque(maxlen=_LINES_KEPT)
        self._rest = b""
        super().__init__(pipe)

    def _keep(self, data: bytes) -> None:
        *whole, self._rest = (self._rest[:_LONGEST_LINE] + data).replace(b"\r", b"\n").split(b"\n")
        texts = (line[:_LONGEST_LINE].decode(errors="replace").strip() for line in whole)
        self.lines.extend(filter(None, texts))


class _Tail(_Reader):
    def __init__(self, pipe: IO[bytes] | None) -> None:
        self.kept, self._lock = b"", threading.Lock()
        super().__init__(pipe)

    def take(self) -> bytes:
        with self._lock:
            kept, self.kept = self.kept, b""
        return kept

    def _keep(self, data: bytes) -> None:
        with self._lock:
            self.kept = (self.kept + data)[-_ERROR_BYTES_KEPT:]


def _guard(child: subprocess.Popen[bytes]) -> subprocess.Popen[bytes] | None:
    """It kills the child's group when its own pipe closes, as that does if we are killed."""
    if sys.platform == "win32":
        return None
    quiet = subprocess.DEVNULL
    with suppress(OSError):  # The child may have gone already.
        return subprocess.Popen(
            ["/bin/sh", "-c", "read _; kill -9 0"],
            stdin=subprocess.PIPE,
            stdout=quiet,
            stderr=quiet,
            process_group=child.pid,
        )
    return None


def _in_background(work: Callable[..., None], *arguments: object) -> None:
    threading.Thread(target=work, args=arguments, daemon=True).start()


def _write(pipe: IO[bytes], texts: SimpleQueue[str | None]) -> None:
    # A program that has gone shows as the end of its output.
    with suppress(OSError), pipe:
        while (text := texts.get()) is not None:
            pipe.write(text.encode())
            pipe.flush()


def _end(
    child: subprocess.Popen[bytes],
    guard: subprocess.Popen[bytes] | None,
    to_send: SimpleQueue[str | None],
    farewell: str,
) -> None:
    """Its descendants are listed too: some leave the group, and Windows has no groups."""
    family = []
    try:
        if child.poll() is None:
            with suppress(psutil.Error):
                family = psutil.Process(child.pid).children(recursive=True)
            if farewell:
                to_send.put(f"{farewell}\r\n")
                to_send.put(None)
                with suppress(subprocess.TimeoutExpired):
                    child.wait(_FAREWELL_SECONDS)
    finally:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(child.pid, signal.SIGKILL)
        child.kill()
        for member in family:
            with suppress(psutil.Error):
                member.kill()
        child.wait()
        if guard:
            guard.communicate()
        to_send.put(None)


def tidy_up_when_terminated() -> None:
    """Python's own answer to these is to die on the spot, and leave the programs running."""
    if threading.current_thread() is threading.main_thread():
        for name in ("SIGTERM", "SIGHUP", "SIGQUIT"):
            ending = getattr(signal, name, None)
            if ending and signal.getsignal(ending) is signal.SIG_DFL:
                signal.signal(ending, lambda number, _: sys.exit(128 + number))
