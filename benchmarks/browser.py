"""The page: time until playable, beside a bare page that only loads Pyodide in a worker.

Also the page of a guest in a hosted room, and how soon Undo stops the computer's search.
Needs Chromium and npm. Every load has an empty browser cache.
"""

import shutil
from collections.abc import Callable
from statistics import median

from host import RACE, serving
from playwright.sync_api import Browser, sync_playwright
from timing import medians, report, scratch, verdict

from games.site import runtime
from games.site.build import build_site
from games.site.server import in_background
from games.web.postcard import Postcard

BARE = {
    "bare.html": b"""<!doctype html><body><script type="module">
        new Worker("bare.js", {type: "module"}).onmessage = () => document.body.dataset.ready = 1;
    </script>""",
    "bare.js": b"""import {loadPyodide} from "./pyodide-%s/pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1 + 1"));"""
    % runtime.VERSION.encode(),
}
NOTE_WHEN_READY = """window.ready = new Promise((resolve) =>
    new MutationObserver(() => resolve(performance.now()))
        .observe(document, {subtree: true, attributeFilter: ["data-ready"]}))"""
JOIN_AT_ONCE = """addEventListener("DOMContentLoaded", () => {
    const door = document.getElementById("door");
    if (!door) return;
    door.elements.guest.value = `Guest ${Math.random()}`.slice(0, 20);
    door.requestSubmit();
})"""
BYTES_LOADED = (
    """performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"""
)
UNDO_IN_MID_SEARCH = """async () => {
    const find = (selector) => document.querySelector(`#tictactoe ${selector}`);
    const nap = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    find('.grid [value="113"]').click();
    await nap(300 + 200 * Math.random());
    if (!find(".thinking")) throw new Error("The computer was not searching.");
    const began = performance.now();
    find('[value="/undo"]').click();
    while (find(".thinking")) await nap(1);
    return (performance.now() - began) / 1000;
}"""


def until_undone(browser: Browser, url: str) -> float:
    page = browser.new_page()
    page.goto(f"{url}#/tictactoe")
    for name, value in (("size", "15"), ("vs", "hard")):
        page.select_option(f"#tictactoe [name={name}]", value)
    page.wait_for_selector("text=15x15, 5 in a row, against hard")
    return median(page.evaluate(UNDO_IN_MID_SEARCH) for _ in range(15))


def until_ready(browser: Browser, url: str) -> Callable[[], float]:
    def measure() -> float:
        with browser.new_context() as context:
            context.add_init_script(f"{NOTE_WHEN_READY};{JOIN_AT_ONCE}")
            page = context.new_page()
            page.goto(url)
            return float(page.evaluate("window.ready")) / 1000

    return measure


def main() -> None:
    with (
        scratch(),
        serving(RACE) as room,
        in_background(build_site(offline=True) | BARE) as url,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        paths = {"bare": "bare.html", "hangman": "#/hangman", "tictactoe": "#/tictactoe"}
        squares = tuple(str(1 + 7 * move % 225) for move in range(24))
        paths["a link"] = f"#/tictactoe?play={Postcard(1, {'size': '15'}, lines=squares).code()}"
        trials = {name: until_ready(browser, url + path) for name, path in paths.items()}
        times = medians(trials | {"guest": until_ready(browser, room.url)}, rounds=31)
        for name in ("hangman", "tictactoe", "a link"):
            report(f"until playable, {name}", times[name], times["bare"], 1.2)
        report("until playable, a guest", times["guest"], times["hangman"], 0.2)
        page = browser.new_page()
        page.goto(room.url)
        size = page.evaluate(BYTES_LOADED) / 1000
        print(f"a guest's page: {size:.0f} kB (under 200: {verdict(size < 200)})")
        report("undo, against the time for a move", until_undone(browser, url), 1.0, 0.1)


if __name__ == "__main__":
    main()
