"""Standard input and output, and how the program ends."""

import errno
import io
import os
import sys
from collections.abc import Callable
from typing import Any, NoReturn, TextIO

import typer
from rich.console import Console

from games.core.errors import GamesError, NothingToPlay
from games.core.text import printable
from games.core.wording import tr
from games.terminal.language import worded

EXIT_BUG = 1
EXIT_USAGE = 2
EXIT_INTERRUPTED = 130


def is_ascii_only() -> bool:
    """Whether the output lacks the characters that the drawings are made of."""
    return not sys.stdout.encoding.lower().startswith("utf") or _is_code_paged(sys.stdout)


def _is_code_paged(stream: TextIO) -> bool:
    """Whether this is a file or a pipe on Windows, with no encoding asked for.

    Python would use the local code page, which lacks most alphabets, so we use UTF-8. The other
    end may still expect the code page, so the drawings keep to ASCII.
    """
    asked = sys.flags.utf8_mode or os.environ.get("PYTHONIOENCODING")
    return sys.platform == "win32" and not asked and not stream.isatty()


def is_screen() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")


def can_go_full_screen() -> bool:
    return sys.stdin.isatty() and is_screen() and not is_ascii_only()


def new_console() -> Console:
    """A console that never reads text as markup, and sends no escapes down a pipe."""
    return Console(markup=False, emoji=False, highlight=False, force_terminal=is_screen())


def say(*lines: str) -> None:
    for line in lines:
        print(printable(worded(line)))


def warn(text: str) -> None:
    sys.stdout.flush()
    print(printable(worded(text)), file=sys.stderr)


def run(command: Callable[[], int]) -> NoReturn:
    """Run `command`, and turn each way of ending into its exit status and at most two lines."""
    _prepare_streams()
    try:
        status = _status_of(command)
        sys.stdout.flush()
    except (BrokenPipeError, SystemExit) as ending:
        # Typer and rich each turn a closed pipe into a failure. Here it is the reader quitting.
        if isinstance(ending, SystemExit) and not isinstance(ending.__context__, BrokenPipeError):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 0
    sys.exit(status)


def _prepare_streams() -> None:
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:  # Closed by the caller, as with <&-
            setattr(sys, name, open(os.devnull, "r+"))  # noqa: SIM115, PTH123
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            encoding = "utf-8" if _is_code_paged(stream) else None
            stream.reconfigure(encoding=encoding, errors="replace")
    if sys.platform == "win32" and not sys.stdout.isatty():
        pipe = io.BufferedWriter(_WindowsPipe(os.dup(sys.stdout.fileno()), "w"))
        sys.stdout = io.TextIOWrapper(pipe, sys.stdout.encoding, "replace", line_buffering=True)


class _WindowsPipe(io.FileIO):
    """Windows reports a closed pipe as EINVAL, which anywhere but here means something else."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno == errno.EINVAL:
                raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from error
            raise


def _status_of(command: Callable[[], int]) -> int:
    try:
        return command()
    except NothingToPlay as nothing:
        say(str(nothing))
        return 0
    except GamesError as error:
        warn(tr("Error: {reason}", reason=str(error)))
        return EXIT_USAGE
    except typer.TyperException as error:
        # English, like the flags and their help.
        warn(f"Error: {error.format_message()}")
        if context := getattr(error, "ctx", None):
            # English
            warn(f"Try '{context.command_path} --help' for the options and some examples.")
        return EXIT_USAGE
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except Exception as error:
        if isinstance(error, BrokenPipeError) or os.environ.get("GAMES_DEBUG"):
            raise
        # English, for whoever mends it.
        warn(f"Error: {type(error).__name__}: {error} (GAMES_DEBUG=1 shows where)")
        return EXIT_BUG
