import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from games.site import runtime
from games.site.build import OwnList, build_site
from games.site.export import export

WEEK = "[Fruit]\nfig: <b>x</b> é\nkiwi: green\nplum: purple"
COMPILED_LIBRARY = runtime.cached_archive().with_suffix(".compiled.zip")


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server, self.path.partition("?")[0]
        host.requests.append(self.path)
        fault = next((fault for end, fault in host.faults.items() if path.endswith(end)), None)
        if fault:
            fault(self)
        else:
            super().do_GET()

    def reply(self, body, kind, status=200, length=None):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(length or len(body)))
        self.end_headers()
        self.wfile.write(body)

    def content(self):
        return (self.server.root / self.path.lstrip("/")).read_bytes()

    def end_headers(self):
        if self.server.max_age:
            self.send_header("Cache-Control", f"max-age={self.server.max_age}")
        super().end_headers()

    def log_message(self, *arguments):
        pass


class Host(ThreadingHTTPServer):
    """A plain file host, with a site under a sub-path. `faults` spoils the paths that end so."""

    request_queue_size = 64

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=root))
        self.root, self.folder = root, root / "site"
        self.url = f"http://127.0.0.1:{self.server_port}/site/"
        self.faults, self.requests, self.max_age, self.exports = {}, [], None, 0
        self.closing = threading.Event()

    def export(self, words=WEEK, offline=True):
        self.exports += 1
        own = words and OwnList("week.txt", words, "auto")
        site = build_site(own, offline, for_class=True)
        # It loads much faster. The test of the CDN runs the library as it is shipped.
        if offline and COMPILED_LIBRARY.exists():
            (library,) = (path for path in site if path.endswith("python_stdlib.zip"))
            site[library] = COMPILED_LIBRARY.read_bytes()
        export(site, self.folder)

    def handle_error(self, request, address):
        """A browser may go away in mid-reply."""


@pytest.fixture
def host(tmp_path):
    with Host(tmp_path) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture
def new_page(browser):
    """Each call gives a page in another browser profile."""
    contexts, errors = [], []

    def make(service_workers="block", **more):
        context = browser.new_context(
            reduced_motion="reduce", has_touch=True, service_workers=service_workers, **more
        )
        context.set_default_timeout(60_000)
        context.on("weberror", lambda error: errors.append(error.error))
        contexts.append(context)
        return context.new_page()

    make.errors = errors
    yield make
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def page(new_page):
    return new_page()


class Visitor:
    """Someone at the page, in one tab."""

    def __init__(self, page, url, game="hangman"):
        self.page = page
        page.goto(url if "#" in url else f"{url}#/{game}")
        self.wait(game)

    def wait(self, game):
        self.game, self.panel = game, self.page.locator(f"#{game}")
        expect(self.panel).to_have_attribute("data-ready", "true")

    def __call__(self, selector):
        return self.panel.locator(selector)

    def reload(self):
        self.page.reload()
        self.wait(self.game)

    def go_to(self, game):
        self.page.click(f'nav [href="#/{game}"]')
        self.wait(game)

    def sees(self, **texts):
        for part, text in texts.items():
            expect(self(f".{part.replace('_', '-')}")).to_contain_text(text)

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).last.click()

    def choose(self, **values):
        for name, value in values.items():
            self(f"[name={name}]").select_option(value)

    def type(self, keys):
        self.page.evaluate("document.activeElement.blur()")
        self.page.keyboard.type(keys)

    def answer(self, text):
        self.page.locator("dialog input").last.fill(text)
        self.press("OK")

    def paste(self, words, name):
        self.press("Use your own list")
        self.page.locator("textarea").fill(words)
        self.page.locator("[name=name]").fill(name)
        self.press("Play these words")
        self.sees(subtitle=f"{name}, word 1")

    def word(self):
        """Which of WEEK's words is up: each has its own clue."""
        self('[name="clues"]').check()
        expect(self(".clue")).not_to_be_empty()
        return {"green": "kiwi", "purple": "plum"}.get(self(".clue").text_content(), "fig")

    def win(self, word):
        self.type(word)
        self.sees(status="You win")


@pytest.fixture
def visit(page, host):
    """Open the site, which is exported first if it has not been."""

    def open_tab(game="hangman", page=page, url=host.url):
        if not host.exports:
            host.export()
        return Visitor(page, url, game)

    return open_tab


@pytest.fixture
def assert_accessible(axe):
    def check(page):
        page.evaluate(axe)
        for scheme, width in (("dark", 360), ("light", 1280)):
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size({"width": width, "height": 740})
            found = page.evaluate("axe.run()")["violations"]
            assert [each for each in found if each["impact"] in ("serious", "critical")] == []
            assert page.evaluate("document.documentElement.scrollWidth") <= width

    return check
