import os
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
import tarfile
import threading
import time
from itertools import cycle

import pexpect
import pyte
import pytest
from hypothesis import settings

from games import registry
from games.core.language import ENGLISH
from games.site import runtime

from .forks import Forks

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A shell starts background jobs with Ctrl-C ignored, which the commands under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)

collect_ignore = ["terminal/test_real_terminal.py"] if sys.platform == "win32" else []

GAMES = shutil.which("games", path=sysconfig.get_path("scripts"))
# How long a test waits for something that should happen, on the slowest machine.
PATIENCE = 60

# A test is quick unless it is in a folder of one of these names, or uses one of these fixtures.
SLOW_FOLDERS = {"arena", "engine", "host", "review", "site", "terminal", "web"}
SLOW_FIXTURES = {"browser", "terminal"}


def pytest_configure(config):
    config.addinivalue_line("markers", "quick: rules, forms, lists and storage")
    # A larger batch could hold all the long tests. With smaller ones, workers repeat fixtures.
    config.option.maxschedchunk = 20


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        folders = item.path.relative_to(config.rootpath).parent.parts
        if SLOW_FOLDERS.isdisjoint(folders) and SLOW_FIXTURES.isdisjoint(item.fixturenames):
            item.add_marker("quick")
    # The longest come first, so that the workers finish together.
    items.sort(key=lambda item: "browser" not in item.fixturenames)


def seeded(arguments):
    """The same arguments, with a seed if they start a game, so that no test rests on luck."""
    if arguments and arguments[0] in registry.GAMES:
        return [arguments[0], "--seed", "1", *arguments[1:]]
    return list(arguments)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has its own folder and its own saved data, and a known terminal in English."""
    monkeypatch.setenv("GAMES_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("PYTHONUTF8", "1")
    for name in ("NO_COLOR", "FORCE_COLOR", "GITHUB_ACTIONS", "GAMES_DEBUG", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setattr("games.terminal.language._current", [ENGLISH])
    monkeypatch.setattr("games.terminal.arguments.interface_asked", [None])
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def command():
    return GAMES


@pytest.fixture(scope="session")
def forks():
    """Two in turn, so that two runs in a row hash strings differently, as real starts do."""
    both = Forks(), Forks()
    yield cycle(both)
    for each in both:
        each.close()


@pytest.fixture
def games(forks):
    """Run the command through pipes. `typed` is its input, with | between lines.

    Given any `environment`, it is the installed program that starts, and not a quicker fork.
    """

    def run(*arguments, typed="", status=0, **environment):
        command = [GAMES, *map(os.fsdecode, seeded(arguments))]
        typed = typed.replace("|", "\n") + "\n" if typed else ""
        in_thread = threading.current_thread() is not threading.main_thread()
        if environment or in_thread or sys.platform != "linux":
            done = subprocess.run(
                command,
                input=typed,
                capture_output=True,
                encoding="utf-8",
                env=os.environ | environment,
                timeout=PATIENCE,
            )
        else:
            done = next(forks).run(command, typed, PATIENCE)
        assert "Traceback" not in done.stderr
        assert done.returncode == status, done.stderr
        return done

    return run


@pytest.fixture
def word_list(tmp_path):
    def write(*lines, name="words.txt"):
        (tmp_path / name).write_text("\n".join(lines) + "\n", encoding="utf-8")
        return name

    return write


class Terminal:
    """The installed command in a pseudo-terminal, and the screen that it draws."""

    def __init__(self, arguments, size, program):
        self.child = pexpect.spawn(
            program, seeded(arguments), dimensions=size[::-1], env=os.environ
        )
        self.screen = pyte.Screen(*size)
        self.raw = b""
        self._stream = pyte.ByteStream(self.screen)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def send(self, keys):
        self.child.send(keys)

    def wait_for(self, text):
        deadline = time.monotonic() + PATIENCE
        while text not in self.text:
            assert self._read() and time.monotonic() < deadline, f"no {text!r} in\n{self.text}"

    def finish(self):
        """The exit status."""
        deadline = time.monotonic() + PATIENCE
        while self._read():
            assert time.monotonic() < deadline, self.text
        self.child.wait()
        return self.child.exitstatus

    def ends_unread(self):
        """Whether the command ends though nothing more of its output is taken."""
        deadline = time.monotonic() + PATIENCE
        while self.child.isalive() and time.monotonic() < deadline:
            time.sleep(0.05)
        return not self.child.isalive()

    def _read(self):
        try:
            data = self.child.read_nonblocking(65536, timeout=0.1)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.raw += data
        self._stream.feed(data)
        return True


@pytest.fixture
def terminal():
    if sys.platform == "win32":
        pytest.skip("Windows has no pseudo-terminal that pexpect can drive")
    started = []

    def start(*arguments, size=(80, 24), program=GAMES):
        started.append(Terminal(arguments, size, program))
        return started[-1]

    yield start
    for each in started:
        each.child.close(force=True)


def require(found, what):
    """Skip without it, unless GAMES_BROWSER_TESTS=required."""
    if not found:
        give_up = (
            pytest.fail if os.environ.get("GAMES_BROWSER_TESTS") == "required" else pytest.skip
        )
        give_up(f"these tests need {what}: see docs/development.md")
    return found


@pytest.fixture(scope="session")
def chromium():
    """How to launch it."""
    from playwright.sync_api import sync_playwright

    path = require(shutil.which("chromium") or shutil.which("google-chrome"), "Chromium on PATH")
    require(runtime.cached_archive().exists(), "the Pyodide runtime in the cache")
    flags = [
        # Only loopback resolves, so a mistake in a test cannot leave the machine.
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        # A page lives for seconds here, so optimising most of Pyodide would never pay.
        "--js-flags=--wasm-tiering-budget=200000000 --no-wasm-inlining --wasm-lazy-validation",
    ]
    # Each window would spend a second on its address bar's pop-ups. Chromium takes just one list
    # of features to leave out, so ours has to repeat Playwright's.
    with sync_playwright() as playwright:
        trial = playwright.chromium.launch(executable_path=path, args=flags)
        started = trial.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    left_out = re.search(r"--disable-features=\S+", started)[0]
    flags.append(f"{left_out},WebUIOmniboxPopup,WebUIOmniboxAimPopup")
    return {"executable_path": path, "args": flags}


@pytest.fixture(scope="module")
def browser(chromium):
    """Not for the whole run: Playwright's event loop would be in the way of Textual's."""
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**chromium)


@pytest.fixture(scope="module")
def axe():
    archives = sorted(runtime.cached_archive().parent.glob("axe-core-*.tgz"))
    with tarfile.open(require(archives, "axe-core in the cache")[-1]) as package:
        return package.extractfile("package/axe.min.js").read().decode()
