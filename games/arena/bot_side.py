"""What runs in a bot's process. Requests come pickled; replies go as JSON, which runs nothing."""

import base64
import faulthandler
import io
import json
import math
import operator
import os
import pickle
import random
import reprlib
import signal
import sys
import sysconfig
import traceback
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

from games.core.text import shorten

Reply = dict[str, Any]
# On standard error, where all printing goes, this follows each request's.
PRINTED = b"\0\4\0"
_SHOWN = 120
# Of a traceback, the innermost so many calls and the last so many characters.
_CALLS, _TRACEBACK = 8, 2000


class _Runner:
    def __init__(self) -> None:
        self._file = ""
        self._function: Callable[..., object]
        self._fixed: tuple[object, ...] = ()
        self._frame: FrameType | None = None

    def load(
        self, source: Path | Callable[..., object], name: str, fixed: tuple[object, ...]
    ) -> Reply:
        self._fixed = fixed
        if not isinstance(source, Path):
            self._function = source
            return {}
        self._file = str(source)
        # Modules beside the bot can be imported, as when it is run by itself.
        sys.path.insert(0, str(source.parent))
        module = sys.modules["__bot__"] = ModuleType("__bot__")
        module.__file__ = self._file
        exec(compile(source.read_bytes(), self._file, "exec"), vars(module))
        if not callable(function := getattr(module, name, None)):
            return {"fault": f"has no function named {name}.", "line": None}
        self._function = function
        return {}

    def call(self, arguments: tuple[object, ...], seed: int) -> Reply:
        random.seed(seed)
        self._frame = None
        sys.setprofile(self._keep_frame if self._file else None)
        result: Any = self._function(*arguments, *self._fixed)
        sys.setprofile(None)
        is_number = hasattr(result, "__index__") and not isinstance(result, bool)
        text = result[:_SHOWN] if isinstance(result, str) else None
        number = operator.index(result) if is_number else None
        return {
            "value": number if number is not None and abs(number) <= sys.maxsize else text,
            "shown": reprlib.repr(result),
            "line": self._frame and self._frame.f_lineno,
        }

    def _keep_frame(self, frame: FrameType, _event: str, _argument: object) -> None:
        """Once the function has returned, its frame still tells from which line."""
        if frame.f_code.co_filename == self._file:
            self._frame = frame
            sys.setprofile(None)

    def guarded(self, work: Callable[[], Reply]) -> Reply:
        try:
            return work()
        except BaseException as error:
            sys.setprofile(None)
            calls = traceback.walk_tb(error.__traceback__)
            lines = [line for frame, line in calls if frame.f_code.co_filename == self._file]
            line, text = lines[-1] if lines else None, str(error)
            if isinstance(error, SyntaxError) and error.filename == self._file:
                line, text = error.lineno, error.msg
            detail = f": {shorten(text, _SHOWN).rstrip('.')}" if text else ""
            fault = f"raised {type(error).__name__}{detail}."
            return {"fault": fault, "line": line, "traceback": self._traceback(error)}

    def _traceback(self, error: BaseException) -> str:
        """With only the calls in the bot's own files: those in its folder that are no library's."""
        told, folder = traceback.TracebackException.from_exception(error), Path(self._file).parent
        libraries = [
            str(Path(__file__).parents[1]),
            *map(sysconfig.get_path, ("stdlib", "purelib")),
        ]
        own = [
            call
            for call in told.stack
            if call.filename == self._file
            or (
                Path(call.filename).is_relative_to(folder)
                and not any(map(Path(call.filename).is_relative_to, libraries))
            )
        ]
        told.stack = traceback.StackSummary.from_list(own[-_CALLS:])
        text = "".join(
            shorten(part, _TRACEBACK // 4).rstrip() + "\n" for part in told.format(chain=False)
        )
        return text.replace(f'"{folder}{os.sep}', '"')[-_TRACEBACK:].rstrip()


def _serve(requests: Iterable[bytes], replies: io.TextIOWrapper, printing: int) -> None:
    runner = _Runner()
    for number, line in enumerate(requests):
        request, seconds = pickle.loads(base64.b64decode(line))
        if seconds < math.inf:
            # This timer needs no help from Python, so it also ends a loop inside C code.
            faulthandler.dump_traceback_later(seconds, exit=True, file=replies)
        reply = runner.guarded(partial(runner.call if number else runner.load, *request))
        faulthandler.cancel_dump_traceback_later()
        os.write(printing, PRINTED)
        print(json.dumps(reply), file=replies, flush=True)


def main() -> None:
    # On Windows it shares our Ctrl-C, which is for the match. That then ends this process.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    faulthandler.enable(file=replies)
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(2, 1)
    if sys.platform != "win32":
        # A fork would answer too, and hold the pipe open after the bot itself had ended.
        os.register_at_fork(after_in_child=partial(os.dup2, nowhere, replies.fileno()))
    try:
        _serve(requests, replies, os.dup(2))
    finally:
        os._exit(0)  # A thread that the bot left running must not keep the process.


if __name__ == "__main__":
    main()
