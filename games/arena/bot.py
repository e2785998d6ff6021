"""A Python function as a player: a user's file, or one of ours, in a process of its own."""

import base64
import json
import math
import pickle
import re
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from games.arena.bot_side import PRINTED
from games.arena.countdown import Countdown
from games.arena.process import Ended, Process
from games.core.errors import InvalidMove, InvalidOption
from games.core.seats import Forfeit
from games.core.stopping import Stop, Stopped, never
from games.core.text import shorten

Chosen = TypeVar("Chosen")

NOT_SANDBOXED = (
    "A bot is not sandboxed: it can do whatever you can, so run only code that you trust."
)
# On top of its time for a move, so that a bot which uses all of that survives a busy machine.
GRACE_SECONDS = 0.5
LOAD_SECONDS = 10.0
# A bot's own timer stops it. We wait this much longer, in case that has been disabled.
_BACKSTOP_SECONDS = 10.0
# With strings hashed alike, a bot that walks through a set repeats with the seed too.
_ENVIRONMENT = {"PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8:replace"}
_DUMP_LINES = 30
# Of what a bot prints, the last so many characters are kept.
PRINTED_KEPT = 4000


def bot_file(name: str) -> Path:
    path = Path(name).expanduser() if name.startswith("~/") else Path(name)
    try:
        with path.open("rb"):
            return path.absolute()
    except OSError as error:
        raise InvalidOption(f"Cannot read the bot {shorten(name, 80)}: {error.strerror}.") from None


def joined(printed: Iterable[str]) -> str:
    return "".join(printed)[-PRINTED_KEPT:]


def printed_lines(name: str, printed: str) -> list[str]:
    cut = f" more than this, its last {PRINTED_KEPT:,} characters" * (len(printed) >= PRINTED_KEPT)
    lines = [f"  {line}" for line in printed.expandtabs().splitlines()]
    return [f"{name} printed{cut}:", *lines] if lines else []


def details(traceback: str, given: str) -> list[str]:
    """What was given is not indented, so that it can be pasted."""
    lines = [f"    {line}" for line in traceback.splitlines()]
    return lines + (["    It was given:", *given.splitlines()] if given else [])


class Bot:
    """Its process starts at the first question, and again after any that it did not survive."""

    def __init__(
        self,
        source: Path | Callable[..., object],
        function: str,
        seconds: float,
        fixed: tuple[object, ...] = (),
    ) -> None:
        """A callable is one of ours, and has no time limit. `fixed` ends every call's arguments."""
        self._file = source.name if isinstance(source, Path) else ""
        self._setup = source, function, fixed
        self._seconds = seconds if self._file else math.inf
        self._process: Process | None = None
        self._why_unloadable: Forfeit | None = None
        self._printed = ""

    @property
    def printed(self) -> str:
        """Since this was last read."""
        printed, self._printed = self._printed, ""
        return printed

    def start(self, stop: Stop = never) -> None:
        """Load the file, or raise Forfeit."""
        if self._why_unloadable:
            raise self._why_unloadable.with_traceback(None)
        if self._process is None:
            # -P keeps the user's own random.py or games.py from being taken for ours.
            command = [sys.executable, "-P", "-u", "-m", "games.arena.bot_side"]
            self._process = Process(command, environment=_ENVIRONMENT)
            try:
                self._exchange(self._setup, LOAD_SECONDS if self._file else math.inf, stop)
            except Forfeit as reason:
                self._why_unloadable = reason
                self.close()
                raise

    def ask(
        self,
        arguments: tuple[object, ...],
        read: Callable[[Any], Chosen],
        rng: Random,
        stop: Stop,
        as_python: Callable[[], str] = str,
    ) -> Chosen:
        """Call the function. `read` takes its number, text or None, and may raise InvalidMove."""
        self.start(stop)
        try:
            reply = self._exchange((arguments, rng.getrandbits(64)), self._seconds, stop)
            return read(reply["value"])
        except InvalidMove as refusal:
            forfeit = self._forfeit(reply["line"], f"returned {reply['shown']}. {refusal}")
        except Forfeit as failure:
            forfeit = failure
        forfeit.given = as_python()
        raise forfeit

    def close(self) -> None:
        if process := self._process:
            self._process = None
            process.close()

    def _exchange(self, request: object, seconds: float, stop: Stop) -> dict[str, Any]:
        process, limit = self._process, seconds + GRACE_SECONDS
        assert process
        process.send(base64.b64encode(pickle.dumps((request, limit))).decode())
        overran, patience = f"took more than {seconds:g} s.", Countdown(limit + _BACKSTOP_SECONDS)
        # What `faulthandler` writes in place of a reply, as the process ends.
        dump: list[str] = []
        try:
            while not (line := process.receive(patience, stop)).startswith("{"):
                dump[_DUMP_LINES:] = [line]
            reply: dict[str, Any] = json.loads(line)
        except Stopped:
            self.close()
            raise
        except (TimeoutError, ValueError) as error:
            self.close()
            cause = overran if isinstance(error, TimeoutError) else "broke its pipe."
            raise self._forfeit(None, cause) from None
        except Ended:
            status = process.status()
            self.close()
            late = any(line.startswith("Timeout (") for line in dump)
            cause = overran if late else f"ended its process, with status {status}."
            raise self._forfeit_at(dump, cause) from None
        finally:
            self._printed = joined((self._printed, process.errors(until=PRINTED)))
        if "fault" in reply:
            raise self._forfeit(reply["line"], reply["fault"], reply.get("traceback", ""))
        return reply

    def _forfeit_at(self, dump: list[str], cause: str) -> Forfeit:
        """`faulthandler` lists the innermost call first, and escapes whatever is not ASCII."""
        name = re.escape(self._file.encode("ascii", "backslashreplace").decode())
        calls = re.findall(rf'[/\\]{name}", line (\d+) in (.*)', "\n".join(dump))
        lines = [f'  File "{self._file}", line {line}, in {called}' for line, called in calls]
        told = ["Traceback (most recent call last):", *lines[::-1]] if lines else []
        return self._forfeit(int(calls[0][0]) if calls else None, cause, "\n".join(told))

    def _forfeit(self, line: int | None, cause: str, traceback: str = "") -> Forfeit:
        where = f"{self._file}, line {line}" if line else self._file or "Built-in player"
        forfeit = Forfeit(f"{where}: {cause}")
        forfeit.traceback = traceback
        return forfeit
