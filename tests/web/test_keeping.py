"""What the page keeps through other tabs, failed downloads, new exports and an upgrade."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

# What the first release's page stored, under three exports to one folder.
VERSION_1 = json.loads((Path(__file__).parent / "games-v1.json").read_text(encoding="utf-8"))
STORE_VERSION_1 = """({localStorage: saves, uploads}) => new Promise((resolve) => {
    for (const key in saves) localStorage.setItem(key, JSON.stringify(saves[key]));
    const opening = indexedDB.open("games.v1");
    opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("uploads");
        for (const [key, upload] of Object.entries(uploads)) {
            store.put(Array.isArray(upload) ? new Uint8Array(upload) : upload, key);
        }
    };
    opening.onsuccess = () => resolve(opening.result.close());
})"""
FILL_LOCAL_STORAGE = """() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
        try {
            localStorage.setItem("other", (localStorage.getItem("other") ?? "") + "x".repeat(size));
        } catch {}
    }
}"""


def test_two_tabs_keep_their_own_games_and_lists(visit, page):
    first = visit()
    first.paste("yak", "Beasts")
    second = visit(page=page.context.new_page())
    first.win("yak")
    second.type("z")
    second.sees(score="won: 1", subtitle="Beasts")
    second.paste("oak\nelm", "Trees")
    first.reload()
    first.sees(status="You win", score="won: 1", subtitle="Beasts")
    expect(first("[name=game]")).to_contain_text("Trees")
    second.press("Statistics")
    expect(second.page.locator("dialog tr", has_text="Beasts")).to_contain_text("100%")


def test_a_list_that_fails_to_arrive_costs_no_game(visit, page, host):
    you, failure = visit(), page.locator("#failure")
    you.type("z")
    host.faults["animals.txt"] = lambda request: request.reply(b"<p>Blocked", "text/html")
    you.choose(game="animals.txt")
    expect(failure.locator("p")).to_contain_text("blocking the game")
    expect(you("[name=game]")).to_have_value("site/week.txt")
    host.faults.clear()
    you.press("Try again")
    you.press("Start new game")
    you.sees(subtitle="animals.txt")
    you.press("Hint (free)")
    clue = you(".clue:not(:empty)").text_content()

    host.faults["segno.zip"] = lambda request: request.send_error(503)
    you.press("Share this list")
    expect(failure.locator("p")).to_contain_text("did not arrive")
    host.faults.clear()
    you.press("Try again")
    expect(page.locator("dialog .qr")).to_be_visible()

    page.context.route("**/animals.txt", lambda route: route.abort())
    page.reload()
    expect(failure.locator("p")).to_contain_text("The word list did not arrive")
    assert "Exception" not in failure.text_content()
    page.context.unroute("**/animals.txt")
    you.press("Try again")
    you.sees(subtitle="animals.txt", clue=clue)


@pytest.mark.parametrize(("max_age", "service_workers"), [(None, "allow"), (600, "block")])
def test_a_new_export_reaches_the_class(visit, new_page, host, max_age, service_workers):
    host.max_age, page = max_age, new_page(service_workers)
    host.export("yak")
    you = visit(page=page)
    you.win("yak")
    you.choose(game="food.txt")
    you.press("Start new game")
    you.sees(subtitle="food.txt")

    host.export("oak\nelm")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(".news")).to_contain_text("There is a new word list: week.")
    you.press("Open it")
    you.sees(subtitle="week.txt, word 1 of 2", score="won: 0")

    if max_age:
        host.export("yak")
        page.goto("about:blank")
        visit(page=page).sees(subtitle="week.txt, word 1 of 1", score="won: 1")
        return
    expect(page.locator("footer")).to_contain_text("Ready to play offline")
    session = page.context.new_cdp_session(page)
    assert not session.send("Page.getAppManifest")["errors"]
    problems = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    session.send("Network.clearBrowserCache")
    host.faults[""] = lambda request: request.connection.close()
    you.reload()
    you.sees(subtitle="week.txt, word 1 of 2")
    expect(page.locator(".news")).to_contain_text("copy on this device. Its word list, week,")
    you.choose(game="animals.txt")
    you.sees(subtitle="animals.txt")

    # A filter answers for everything. Then it lets the page's look for a new export through.
    host.export("fig\nyew\nash")
    host.faults[""] = lambda request: request.reply(b"<html>Blocked", "text/html")
    you.reload()
    expect(page.locator(".news")).to_contain_text("may not be the newest")
    host.faults.clear()
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(".news")).to_contain_text("There is a new word list: week.")

    # Another site that takes over the address is no filter.
    host.faults = {
        "/": lambda request: request.reply(b"<h1>Moved in", "text/html"),
        "": lambda request: request.send_error(404),
    }
    page.reload()
    expect(page.locator("h1")).to_have_text("Moved in")


def test_what_the_first_release_stored_is_carried_over(visit, page, host):
    host.export("cat\ndog\nhen\n")
    page.goto(f"{host.url}lists/NOTICE.txt")
    page.evaluate(STORE_VERSION_1, VERSION_1)
    page.evaluate(FILL_LOCAL_STORAGE)
    you = visit()
    you.sees(subtitle="week.txt, word 2 of 3", score="won: 1", lives_text="7 lives")
    you.win("cat")
    you.press("Play again?")
    you.sees(subtitle="word 3 of 3")
    you.win("dog")

    you.choose(game="own/слова.txt")
    you.press("Start new game")
    expect(you.panel.get_by_role("button", name="Ю, miss")).to_be_visible()
    you.choose(game="animals.txt", mode="evil")
    you.press("Start new game")
    expect(you.panel.get_by_role("button", name="Q, miss")).to_be_visible()
    you.choose(game="own/Your list", mode="classic")
    you.press("Start new game")
    you.sees(subtitle="Your list, word 1 of 3")
    you.go_to("tictactoe")
    you.sees(score="Player 1: 2, Player 2: 0", message="O took square 9")
    assert page.evaluate("Object.keys(localStorage)").count("games.v1:/site/::hangman") == 1


def test_a_full_browser_says_so_and_saves_when_there_is_room(visit, page):
    you = visit()
    you.paste("yak", "Beasts")
    page.workers[0].evaluate("""() => {
        self.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    you.win("yak")
    expect(page.locator(".news")).to_contain_text("its storage is full")
    page.workers[0].evaluate("() => { IDBObjectStore.prototype.put = self.put; }")
    you.press("Play again?")
    expect(page.locator(".news")).to_have_count(0)
    you.reload()
    you.sees(score="won: 1")
