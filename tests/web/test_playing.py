"""The whole game on the page, in Chromium. Python is slow to load, so each test is a long story."""

import re
from pathlib import Path

from playwright.sync_api import expect

from games.site import runtime

DOCS = Path(__file__).parents[2] / "docs"
MARKED = '.grid button:not([data-mark=""])'


def test_tictactoe_and_changes_that_lose_nothing(visit, page, assert_accessible):
    you = visit("tictactoe")
    you.type("14253")
    you.sees(status="X wins!")
    assert_accessible(page)
    you.press("Play again?")
    you.sees(status="X to move")
    you.type("15")
    you.press("Undo")
    expect(you(MARKED)).to_have_count(1)
    you.press("Redo")
    expect(you(".moves li")).to_have_count(2)

    you.choose(vs="3")
    you.sees(waiting="needs a new game", subtitle="two players")
    you.press("Keep playing")
    expect(you("[name=vs]")).to_have_value("human")
    you.choose(vs="3")
    you.press("Start new game")
    you.sees(subtitle="against level 3", score="you: 0")
    you.press("Go back to it")
    you.sees(subtitle="two players", score="Player 1: 1, Player 2: 0, drawn: 0")
    expect(you(MARKED)).to_have_count(2)

    you.choose(size="your own…")
    you.answer("15x12, 4 in a row")
    expect(you("[name=connect]")).to_have_value("4")
    you("[name=exact]").check()
    expect(you(MARKED)).to_have_count(2)
    you.press("Start new game")
    you.sees(subtitle="15x12, exactly 4 in a row")
    you.type("h8\n")
    expect(you.panel.get_by_label("h8: X")).to_be_visible()
    you.press("Resign")
    you.sees(status="X wins", message="Player 2 resigned")

    you.reload()
    you.sees(status="X wins", subtitle="15x12", score="Player 1: 1")
    you.choose(size="3")
    expect(you("[name=connect]")).to_have_value("")
    you("[name=exact]").uncheck()
    you.press("Start new game")
    expect(you(MARKED)).to_have_count(2)
    you.press("Statistics")
    expect(page.locator("dialog")).to_contain_text("two players, 3x3, 3 in a row")


def test_undo_restart_and_leaving_each_stop_a_search(visit, page, host):
    """With ten minutes to think, a search that did not stop would outlast any wait here."""
    host.export()
    index = host.folder / "site.json"
    slow = '"opening": {"tictactoe": {"vs": "hard", "think": 600, "rows": 15, "cols": 15},'
    index.write_text(index.read_text().replace('"opening": {', slow))
    you = visit("tictactoe")

    for button, said in (("Reset", "Started again."), ("Undo", "Took it back."), (None, None)):
        you('.grid [value="113"]').click()
        you.sees(status="is thinking")
        if button:
            you.press(button)
            you.sees(message=said)
            expect(you(MARKED)).to_have_count(0)
    you.go_to("hangman")
    you.sees(status="Guess a letter.")


def test_hangman_and_changes_that_lose_nothing(visit, page, host, assert_accessible):
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    page.clock.set_fixed_time("2030-01-01T12:00")
    you = visit()
    expect(you(".picture")).to_have_attribute("data-picture", "snowman")
    you.win(you.word())
    you.press("Play again?")
    you.sees(subtitle="word 2 of 3")
    you.type("z")
    you("[name=clues]").uncheck()
    you.choose(picture="gallows")
    expect(you(".gallows .drawn")).to_have_count(5)
    expect(you(".clue")).to_be_empty()
    you.sees(subtitle="word 2 of 3", score="won: 1", lives_text="5 lives")
    assert_accessible(page)

    you.choose(lives="8")
    you.sees(subtitle="word 2 of 3", score="won: 1", lives_text="7 lives")
    you.choose(lives="6")
    you.sees(subtitle="word 2 of 3", lives_text="5 lives")

    you.choose(game="animals.txt", difficulty="hard")
    you.press("Start new game")
    you.sees(subtitle="animals.txt")
    you.paste("cat\ndog\nhen\nowl\nbat\nelk", "Pets")
    you.sees(subtitle="word 1 of 6")
    you.paste("oak\nelm", "Trees")
    you.choose(game="site/week.txt")
    you.sees(subtitle="word 2 of 3", score="won: 1", lives_text="5 lives")
    expect(you("[name=game] option").nth(1)).to_have_text("Pets")
    expect(you("[name=game] option").nth(2)).to_have_text("Trees")

    you("[name=daily]").check()
    you.press("Start new game")
    you.sees(subtitle="daily word 2030-01-01")
    you.type("z")
    you.sees(lives_text="5 lives")
    page.clock.set_fixed_time("2030-01-02T08:00")
    you.reload()
    you.sees(subtitle="daily word 2030-01-02", lives_text="6 lives")
    page.clock.set_fixed_time("2030-01-03T08:00")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    you.sees(subtitle="daily word 2030-01-03")

    you.choose(game="english.txt", mode="evil")
    you.sees(subtitle="english.txt, evil")
    you.type("qzxjvkwf")
    you.sees(message="I cheated")
    assert all(url.startswith((host.url, "blob:")) for url in requests)


def test_players_progress_teams_and_the_other_modes(visit, page, assert_accessible):
    you = visit()
    you.choose(player="a new name…")
    you.answer("<i>Zoë")
    you.sees(subtitle="<i>Zoë: week.txt", notes="New player")
    word = you.word()
    you(".entry input").fill("figg")
    you.press("Guess")
    you.win(word)
    you("[name=player]").press("End")
    you.answer("Ben")
    you.sees(subtitle="Ben: week.txt, word 1 of 3", score="won: 0")
    expect(you(".word")).to_be_focused()
    for key, name in (("ArrowUp", "Zoë"), ("ArrowDown", "Ben")):
        you("[name=player]").press(key)
        you.sees(subtitle=name)
        expect(you("[name=player]")).to_be_focused()
    you.press("Word progress")
    row = page.locator("dialog tr", has=page.get_by_role("rowheader", name=word))
    expect(row.locator("td")).to_have_text(["○", "·"])
    expect(page.locator("dialog")).to_contain_text(f"<i>Zoë misspelt: {word} as figg.")
    assert_accessible(page)
    you.press("Close")

    you("[name=practice]").click()
    you.sees(problem="No missed words")
    expect(you("[name=practice]")).not_to_be_checked()
    you.choose(player="<i>Zoë")
    you.sees(score="won: 1")
    you.press("Statistics")
    expect(page.locator("dialog tr", has_text="Won").first.locator("td")).to_have_text(["0", "1"])
    you.press("Close")

    you.press("Players")
    you.press("Options for <i>Zoë")
    you.press("Rename")
    you.answer("Zoe")
    you.sees(subtitle="Zoe: week.txt")
    expect(page.locator("dialog")).to_have_count(1)
    assert_accessible(page)
    you.press("Close")
    you.choose(mode="two-player")
    you.choose(second="Ben")
    you.sees(status="Zoe, type a secret")
    you.type("yak\n")
    you.sees(status="add a clue")
    you.press("Next")
    you.sees(status="Ben, guess")
    you.win("yak")
    you.sees(score="Zoe: 0, Ben: 1")

    you("[name=mode]").select_option(label="the computer guesses")
    you.press("Start new game")
    you.sees(status="How many letters", subtitle="week.txt")
    you.type("4\n")
    you.sees(status="Is there")
    you.press("No")
    you.sees(lives_text="5 lives")

    you.choose(mode="classic")
    you.choose(teams="other names…")
    you.answer("Owls")
    you.sees(problem="Teams takes two to six names")
    you.choose(teams="Red,Blue")
    you.press("Start new game")
    you.sees(status="Red, guess")
    you.type("z")
    you.sees(status="Blue, guess")
    you.go_to("tictactoe")
    you.sees(status="Zoe's turn")


def test_own_lists_with_a_preview_and_sharing_one(visit, page, new_page, host, assert_accessible):
    you = visit()
    dialog = page.locator("dialog")

    entries = dialog.locator("tbody").first

    def pick(name, content):
        dialog.locator("[type=file]").set_input_files(
            {"name": name, "mimeType": "", "buffer": content}
        )

    you.press("Use your own list")
    dialog.locator("textarea").fill("12\n34")
    expect(dialog.locator(".problem")).to_contain_text("has no usable word")
    pick("list.xlsx", b"PK\x03\x04")
    expect(dialog.locator(".problem")).to_contain_text("Save it as CSV")
    pick("слова.csv", "собака\nкошка\nдерево\nшкола\nучитель\nяблоко".encode("cp1251"))
    expect(entries).to_contain_text("собака")
    assert "--" not in dialog.text_content()
    dialog.locator("[name=encoding]").select_option("koi8-r")
    expect(entries).to_contain_text("ЯНАЮЙЮ")

    dialog.locator("textarea").fill("English\tWord in Spain\nyear\taño\n<b>boy\tniño")
    dialog.locator("[name=word]").select_option("2")
    dialog.locator("[name=language]").select_option("es")
    expect(entries.locator("tr").last).to_have_text("niño<b>boy")
    assert_accessible(page)
    dialog.locator("[name=name]").fill("Español")
    you.press("Play these words")
    expect(you('.keys [value="ñ"]')).to_be_visible()

    you.press("Share this list")
    link = dialog.get_by_label("The link").input_value()
    assert dialog.locator(".qr").evaluate("(image) => image.decode().then(() => true)")
    friend = visit(page=new_page(), url=link)
    friend.sees(subtitle="Español, word 1 of")
    expect(friend('.keys [value="ñ"]')).to_be_visible()
    assert not any(link.partition("=")[2] in request for request in host.requests)
    friend.page.goto(link[:-9])
    expect(friend.page.locator(".news")).to_contain_text("cut short")

    you.press("Close")
    you.press("Delete")
    you.press("Delete")
    you.sees(subtitle="week.txt")
    expect(you("[name=game]")).not_to_contain_text("Español")


def test_everything_is_in_view_on_a_phone(visit, page, host):
    host.export("[Sayings]\nA bird in the hand is worth two: Keep what you have, and chase no more")
    you = visit()
    you("[name=clues]").check()
    you.win("abirdnthesow")

    def assert_in_view(*parts):
        for width, height in ((360, 640), (375, 553), (844, 340)):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("scrollTo(0, 0)")
            for part in (*parts, ".status", ".actions", ".again"):
                box = you(part).bounding_box()
                assert box["x"] >= 0 and box["x"] + box["width"] <= width, (part, width)
                assert box["y"] >= 0 and box["y"] + box["height"] <= height, (part, width)

    assert_in_view(".word", ".keys", ".picture")
    page.set_viewport_size({"width": 320, "height": 640})
    assert not you("select").evaluate_all("""(menus) => menus.filter((menu) => {
        const room = menu.offsetWidth;
        menu.style.width = "max-content";
        const needed = menu.offsetWidth;
        menu.style.width = "";
        return needed > room;
    }).map(({ name }) => name)""")
    # Confirming scrolls the keys under the finger, where a second tap must not reach them.
    page.set_viewport_size({"width": 360, "height": 640})
    you.choose(accents="strict")
    you.sees(waiting="needs a new game")
    assert not page.evaluate("""async () => {
        document.querySelector('#hangman [value="start"]').click();
        while (scrollY || !document.querySelector("#hangman .waiting").hidden) {
            await new Promise((go) => setTimeout(go));
        }
        const { x, y } = document.querySelector('.keys [value="z"]').getBoundingClientRect();
        return document.elementFromPoint(x + 9, y + 9).matches("button");
    }""")
    you.go_to("tictactoe")
    assert_in_view(".grid")
    you.choose(vs="medium", size="your own…")
    you.answer("20")
    you.sees(subtitle="20x20, 5 in a row, against medium")
    you.press("Resign")
    assert_in_view(".grid", ".letters", ".numbers")

    page.set_viewport_size({"width": 360, "height": 640})
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    for game in ("tictactoe", "hangman"):
        you.go_to(game)
        assert page.evaluate(CUT_OR_BROKEN) == []


CUT_OR_BROKEN = """() => {
    const pen = document.createElement("canvas").getContext("2d");
    const isWide = document.documentElement.scrollWidth > innerWidth;
    const sticksOut = (each) => isWide && each.getBoundingClientRect().right > innerWidth;
    const faults = [...document.querySelectorAll("*")].filter(sticksOut).map((e) => e.outerHTML);
    if (isWide) faults.push("the page");
    for (const each of document.querySelectorAll("h1 span, nav a, label, button, select")) {
        if (!each.checkVisibility() || each.closest(".grid, .tictactoe .entry")) continue;
        const text = each.selectedOptions?.[0].text ?? each.lastChild.nodeValue ?? "";
        const pieces = each.selectedOptions ? [text] : text.split(" ");
        pen.font = getComputedStyle(each).font;
        if (pieces.some((piece) => pen.measureText(piece).width > each.offsetWidth + 1)) {
            faults.push(text);
        }
    }
    return faults;
}"""


def test_the_runtime_from_the_cdn_and_the_module(visit, page, host):
    """The example in the docs, with the CDN's part played by Playwright."""
    files = runtime.runtime_files()

    def answer(route):
        name = route.request.url.removeprefix(runtime.CDN)
        kind = "application/wasm" if name.endswith(".wasm") else "text/javascript"
        route.fulfill(
            body=files[name], content_type=kind, headers={"Access-Control-Allow-Origin": "*"}
        )

    page.context.route(runtime.CDN + "*", answer)
    host.export(None, offline=False)
    visit().sees(subtitle="simple.txt, word 1")

    example = re.search(r"```html\n(.*?)```", (DOCS / "web.md").read_text(encoding="utf-8"), re.S)
    (host.folder / "mine.html").write_text(example[1], encoding="utf-8")
    page.goto(f"{host.url}mine.html")
    assert page.evaluate("document.characterSet") == "UTF-8"
    expect(page.locator("output")).to_have_text("X wins")

    states = page.evaluate("""async () => {
        const game = new (await import("./tictactoe.js")).TicTacToe();
        const play = (indexes) => Promise.all(indexes.map((index) => game.play_turn(index)));
        return [
            await play([4, 4, 9, -1, 1.5, null, "/undo"]),
            await play([0, 3, 1, 5, 8]),
            [await game.reset(), await game.get_state()],
        ];
    }""")
    refused, finished, fresh = states
    opened = {"board": [*[""] * 4, "X", *[""] * 4], "current_player": "O"}
    assert refused == [opened | {"game_over": False, "winner": None}] * 7
    assert finished[-1] == finished[-2] and finished[-1]["winner"] == "X"
    assert [state["board"] for state in fresh] == [[""] * 9] * 2
