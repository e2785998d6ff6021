"""Loading ends: each way that it can fail gets a sentence, a button, and detail for a teacher."""

import pytest
from playwright.sync_api import expect

from games.site import runtime

WASM, JAVASCRIPT = "application/wasm", "text/javascript"
# The end of a path, what the host does with it, and what a child is then told.
FAULTS = [
    ("site.json", lambda r: r.send_error(404), "did not arrive"),
    ("panel.js", lambda r: r.send_error(404), "did not arrive"),
    ("worker.js", lambda r: r.connection.close(), "did not arrive"),
    ("drawing.js", lambda r: r.reply(r.content()[:2000], JAVASCRIPT), "did not arrive"),
    ("pyodide.asm.mjs", lambda r: r.send_error(404), "did not arrive"),
    ("python.json", lambda r: r.send_error(500), "did not arrive"),
    (".wasm", lambda r: r.reply(r.content()[:4_000_000], WASM), "did not arrive"),
    (".wasm", lambda r: r.reply(r.content()[:1000], WASM, length=9_000_000), "did not arrive"),
    (".wasm", lambda r: r.reply(b"<html>Blocked", "text/html"), "blocking the game"),
    ("stdlib.zip", lambda r: r.reply(b"<html>Blocked", "application/zip"), "blocking the game"),
    ("stdlib.zip", lambda r: r.reply(r.content()[:100_000], "application/zip"), "did not arrive"),
    ("main.js", lambda r: r.reply(b"<html>Blocked", "text/html"), "blocking the game"),
    (".wasm", lambda r: r.reply(r.content(), "application/octet-stream"), "not set up"),
    (".js", lambda r: r.reply(r.content(), "text/plain"), "not set up"),
    (".mjs", lambda r: r.reply(r.content(), "text/plain"), "not set up"),
    # Whole, but with a version of WebAssembly that this browser does not know.
    (".wasm", lambda r: r.reply(b"\0asm\x09" + r.content()[5:], WASM), "too old"),
]


def assert_told(page, sentence):
    failure = page.locator("#failure")
    expect(failure.locator("p")).to_contain_text(sentence)
    expect(failure.get_by_role("button", name="Try again")).to_be_visible()
    expect(failure.locator("details span")).to_be_hidden()
    expect(page.locator("#loading")).to_be_hidden()
    assert "--" not in failure.text_content() and "[object" not in failure.text_content()


@pytest.mark.parametrize(("ending", "fault", "sentence"), FAULTS)
def test_a_file_that_is_spoilt(page, new_page, host, ending, fault, sentence):
    host.export()
    host.faults[ending] = fault
    page.goto(host.url)
    assert_told(page, sentence)
    expect(page.locator("#failure details")).to_contain_text(
        ending if "old" not in sentence else ""
    )
    page.close()
    new_page.errors.clear()


def test_try_again_gets_past_a_bad_copy_in_the_cache(page, new_page, host):
    host.export()
    host.max_age = 600
    host.faults = {"drawing.js": FAULTS[3][1], ".wasm": FAULTS[6][1]}
    page.goto(host.url)
    assert_told(page, "did not arrive")
    host.faults.clear()
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#hangman .status")).to_have_text("Guess a letter.")
    new_page.errors.clear()


@pytest.mark.parametrize("ending", ["main.js", ".wasm"])
def test_a_download_that_stalls(page, host, ending):
    host.export()
    host.faults[ending] = lambda request: host.closing.wait()
    page.clock.install()
    page.goto(host.url, wait_until="commit")
    expect(page.locator("#loading")).to_be_visible()
    # The other files may still be arriving, and each piece starts the wait again.
    for _ in range(600):
        page.clock.fast_forward(20_000)
        if page.locator("#failure").is_visible():
            break
    expect(page.locator("#failure p")).to_contain_text("stopped loading")
    expect(page.locator(".gallows")).to_be_hidden()


def test_a_browser_without_webassembly(page, host):
    host.export()
    page.add_init_script("delete window.WebAssembly")
    page.goto(host.url)
    assert_told(page, "too old")


def test_a_cdn_that_is_out_of_reach(page, host):
    host.export(None, offline=False)
    page.context.route(runtime.CDN + "*", lambda route: route.abort())
    page.goto(host.url)
    assert_told(page, "did not arrive")
    expect(page.locator("#failure details")).to_contain_text(runtime.CDN)


def test_a_double_click(page, host):
    host.export(None, offline=False)
    page.goto((host.folder / "index.html").as_uri())
    assert_told(page, "double click")
