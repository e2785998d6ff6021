"""Run the command in a fork of a Python that has its libraries loaded, which is most of a start.

Each run is still a process of its own, with real pipes, which imports `games` and exits as usual.
The tests use `Forks`, which runs this file as the process to fork from.
"""

import gc
import json
import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module
from pathlib import Path

LIBRARIES = ("importlib.metadata", "platformdirs", "rich.console", "rich.table", "sqlite3")


class Forks:
    """One process to fork from, for one run at a time."""

    def __init__(self):
        self.parent = self.environment = None

    def run(self, command, typed, timeout):
        """As `subprocess.run` would, with the output captured as text."""
        self._prepare()
        (stdin, keys), (out, stdout), (err, stderr) = os.pipe(), os.pipe(), os.pipe()
        request = json.dumps([command, str(Path.cwd()), dict(os.environ)])
        socket.send_fds(self.line, [b"!"], [stdin, stdout, stderr])
        self.line.sendall(f"{request}\n".encode())
        for end in (stdin, stdout, stderr):
            os.close(end)
        with ThreadPoolExecutor() as pool:
            try:
                pool.submit(_write, keys, typed.encode())
                printed = list(pool.map(_read, (out, err), timeout=timeout))
                self.line.settimeout(timeout)
                return subprocess.CompletedProcess(command, int(self.line.recv(16)), *printed)
            except BaseException:
                self.close()
                raise

    def _prepare(self):
        """Python and the libraries read the environment as they load, so a new one starts anew."""
        environment = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("GAMES_", "PYTEST_"))
        }
        if environment == self.environment:
            return
        self.close()
        self.line, theirs = socket.socketpair()
        with theirs:
            self.parent = subprocess.Popen(
                [sys.executable, "-P", __file__, str(theirs.fileno())],
                # Python settles at its start what kind of streams it has.
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                pass_fds=[theirs.fileno()],
                process_group=0,
            )
        self.environment = environment

    def close(self):
        if self.parent:
            os.killpg(self.parent.pid, signal.SIGKILL)
            self.parent.communicate()
            self.line.close()
        self.parent = self.environment = None


def _write(end, data):
    with suppress(BrokenPipeError), os.fdopen(end, "wb") as pipe:
        pipe.write(data)


def _read(end):
    with os.fdopen(end, encoding="utf-8") as pipe:
        return pipe.read()


def _fork_on_request(line):
    """Returns only in a fork, which then has the streams and surroundings that were asked for."""
    while streams := socket.recv_fds(line, 1, 3)[1]:
        with line.makefile("rb") as requests:
            command, folder, environment = json.loads(requests.readline())
        child = os.fork()
        for number, stream in enumerate(streams):
            if not child:
                os.dup2(stream, number)
            os.close(stream)
        if not child:
            sys.argv = command
            os.chdir(folder)
            os.environ.clear()
            os.environ.update(environment)
            return
        line.sendall(b"%d" % os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
    sys.exit()


def _load_libraries():
    import typer

    for library in LIBRARIES:
        import_module(library)
    # Typer loads most of what it needs only when it first reads an option.
    app = typer.Typer()

    @app.command()
    def nothing(number: int = 0):
        pass

    app(["--number", "1"], standalone_mode=False)


if __name__ == "__main__":
    _load_libraries()
    gc.freeze()  # Or each fork would copy all of that memory, just to look for garbage in it.
    sys.dont_write_bytecode = False  # Or each would compile an editable install again.
    with socket.socket(fileno=int(sys.argv[1])) as line:
        _fork_on_request(line)
    from games.__main__ import main

    sys.exit(main())
