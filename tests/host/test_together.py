"""Real browsers and real `games join` processes, in one room."""

import asyncio
import re
import subprocess

import aiohttp
import pytest
from aiohttp import web
from playwright.sync_api import expect

from games.site.serving import listening


def ready(page):
    expect(page.locator("#playing")).to_be_visible()
    return page


def accessible(page, axe):
    page.evaluate(axe)
    return page.evaluate("axe.run().then((found) => found.violations.map(({ id }) => id))") == []


def test_a_browser_plays_a_terminal_through_a_kill(host, visit, terminal):
    room = host("tictactoe")
    ann = ready(visit(room.url, "<i>Ann"))
    bo = terminal("join", room.url, "--player", "[b]Bo", "--plain")
    bo.wait_for("<i>Ann's turn")
    ann.locator('.grid [value="1"]').click()
    bo.wait_for("Move for O")
    bo.send("5\r")
    expect(ann.locator(".message")).to_have_text("[b]Bo took square 5.")
    ann.get_by_role("button", name="Undo").click()
    bo.wait_for("asks to take back")
    bo.send("n\r")
    expect(ann.locator(".message")).to_have_text("The move stands.")

    room.kill()
    expect(ann.locator("#offline")).to_be_visible()
    bo.wait_for("out of reach")
    host("--resume")
    expect(ann.locator("#offline")).to_be_hidden()
    bo.wait_for("The host is back.")
    ann.locator('.grid [value="2"]').click()
    bo.wait_for("took square 2")
    bo.send("/undo\r")
    ann.get_by_role("button", name="Allow").click()
    bo.wait_for("Took it back")
    ann.reload()
    expect(ann.locator('.grid [data-mark="X"]')).to_have_count(1)
    bo.send("/quit\r")
    assert bo.finish() == 0
    expect(ann.locator("#room-notes")).to_have_text("[b]Bo is away.")
    terminal("join", room.url, "--player", "[B]BO", "--spoken").wait_for("Move for O")


def test_a_class_races_in_front_of_a_projector(host, word_list, visit, games, axe):
    room = host("hangman", "-g", word_list("fig: <img src=x>", "hen"))
    wall = visit(room.host_url, size=(1280, 720))
    expect(wall.locator("#address")).to_have_text(room.url.removeprefix("http://"))
    assert room.key not in wall.url + wall.content()
    ann = visit(room.base)
    assert accessible(ann, axe)
    ann.get_by_label("Room code").fill(room.code.upper())
    ann.get_by_label("Your name").fill("<b>Ann")
    ann.keyboard.press("Enter")
    ready(ann).keyboard.type("zfig")
    expect(ann.locator(".clue")).to_have_text("<img src=x>")
    assert accessible(ann, axe)
    spoken = games("join", room.url, "--spoken", typed="<B>ANN|Bo|f|i|g|y|/solve hat|/solve hen")
    assert "Somebody here is called" in spoken.stderr and "You found 2 of 2" in spoken.stdout

    wall.get_by_role("button", name="Host's view").click()
    wall.reload()
    expect(wall.locator("#guests bdi")).to_have_text(["Bo", "<b>Ann"])
    assert "fig" not in wall.inner_text("body") and accessible(wall, axe)
    wall.get_by_role("button", name="Ann").click()
    wall.get_by_label("Name", exact=True).fill("Ann")
    wall.keyboard.press("Enter")
    second_tab = ann.context.new_page()
    second_tab.goto(room.url)
    expect(second_tab.locator("#name")).to_have_text("Ann")
    wall.get_by_role("button", name="Lock the room").click()
    expect(wall.locator("#qr")).to_be_hidden()
    expect(visit(room.url, "Cy").locator("#problem")).to_have_text("The host has locked the room.")
    wall.locator("#end").click()
    wall.locator("#really-end").click()
    expect(wall.locator("#words bdi")).to_have_text(["hen", "fig"])
    expect(ann.locator(".status")).to_contain_text("place 2 of 2")


def test_a_lesson_is_run_from_the_hosts_page(host, word_list, visit, axe):
    def press(page, name):
        page.get_by_role("button", name=name, exact=True).last.click()

    flags = ("--lobby", "--minutes", "30", "--teams", "Red,Blue", "--class", "4B")
    room = host("hangman", "-g", word_list("fig", "hen"), *flags)
    wall, tablet = visit(room.host_url, size=(1024, 768)), ready(visit(room.url, "Zoë"))
    for number in range(34):
        room.join(f"Pupil {number}")
    expect(wall.locator("#guests li")).to_have_count(35)
    assert wall.evaluate("document.documentElement.scrollHeight") <= 768 and accessible(wall, axe)
    expect(tablet.locator("#clock")).to_have_text("30:00")
    press(wall, "Start")
    expect(tablet.locator(".status")).to_have_text("Guess a letter.")
    tablet.keyboard.type("zfig")
    expect(wall.locator("#guests bdi")).to_have_text(["Zoë"])
    assert not re.search(r"\b(fig|hen|Pupil)\b", wall.inner_text("body"))

    press(tablet, "That is not me")
    tablet.get_by_label("Your name").fill("Zoe")
    press(tablet, "Join")
    press(tablet, "No, I am Zoe")
    press(wall, "Let all in")
    expect(tablet.locator(".subtitle")).to_have_text("Zoe: words.txt, word 1 of 2")

    press(wall, "Host's view")
    press(wall, "Next race…")
    wall.get_by_label("Mode").select_option("spell")
    for name in ("Word list", "Type or paste words…"):
        press(wall, name)
    wall.locator("textarea").fill("otter")
    for name in ("See how they read", "Use these words", "OK"):
        press(wall, name)
    expect(wall.locator("dialog[open]")).to_have_count(1)
    expect(wall.locator("dialog[open]")).to_contain_text("My list")
    for name in ("Open the lobby", "Start"):
        press(wall, name)
    expect(wall.locator("#dictated")).to_have_text("otter")
    tablet.get_by_label("Word", exact=True).fill("otter")
    tablet.keyboard.press("Enter")
    expect(tablet.locator("#standing")).to_contain_text("Place 1 of 36")
    press(wall, "Race reports")
    wall.get_by_role("button", name="Race 1").click()
    with wall.expect_download() as download:
        wall.get_by_role("link", name="Download").click()
    assert 'Zoë,Red,1,1,"won, 1 mistake"' in download.value.path().read_text("utf-8")


def test_a_duel_on_a_phone(host, visit):
    room = host("tictactoe", "--size", "15", "--symbols", "@,#", "--colors", "#123456,blue")
    ann, bo = ready(visit(room.url, "Ann", has_touch=True)), room.join("Bo")
    square = ann.locator('.grid [value="113"]')
    square.tap()
    bo.close()
    expect(ann.locator("#room-notes")).to_have_text("Bo is away.")
    square.tap()
    expect(square).to_have_attribute("data-mark", "X")
    drawn = "(cell) => ['content', 'color'].map((part) => getComputedStyle(cell, '::before')[part])"
    assert square.evaluate(drawn) == ['"@"', "rgb(18, 52, 86)"]
    ann.get_by_role("button", name="Resign").tap()
    assert not room.rejoin(bo).look()["view"]["over"]
    ann.locator("#resign").tap()
    expect(ann.locator(".message")).to_contain_text("Ann resigned.")


def test_a_move_whose_answer_was_lost_is_not_played_again(race, browser):
    page, cut = browser.new_page(), []

    def relay(socket):
        server = socket.connect_to_server()

        def answer(message):
            if '"lives":5' in message and not cut:
                cut.append(socket.close())
            else:
                socket.send(message)

        server.on_message(answer)

    page.route_web_socket("**/socket", relay)
    page.goto(race.url)
    page.get_by_label("Your name").fill("Ann")
    page.keyboard.press("Enter")
    ready(page).get_by_role("button", name="Hint (free)").click()
    page.get_by_role("button", name="Hint (1 life)").click()
    expect(page.locator(".lives-text")).to_have_text("5 lives left")
    page.keyboard.press("z")
    expect(page.locator(".message")).to_contain_text("'z'")
    assert cut and page.inner_text(".lives-text") == "4 lives left"
    page.close()


def test_a_lost_welcome_and_an_impatient_tap_cost_nothing(race, browser):
    page, cut, held = browser.new_page(), [], []

    def relay(socket):
        server = socket.connect_to_server()

        def answer(message):
            if not cut:
                cut.append(socket.close())
            elif '"lives":5' in message and not held:
                held.append(lambda: socket.send(message))
            else:
                socket.send(message)

        server.on_message(answer)

    page.route_web_socket("**/socket", relay)
    page.goto(race.url)
    page.get_by_label("Your name").fill("Ann")
    page.keyboard.press("Enter")
    ready(page).get_by_role("button", name="Hint (free)").click()
    for _ in range(2):
        page.get_by_role("button", name="Hint (1 life)").click()
    while not held:
        page.wait_for_timeout(10)
    held[0]()
    page.keyboard.press("z")
    expect(page.locator(".message")).to_contain_text("'z'")
    assert page.inner_text(".lives-text") == "4 lives left"
    stranger = {"type": "join", "code": race.code, "name": "Ann", "attempt": "another"}
    assert race.connect(stranger).first["reason"] == "name"
    page.close()


def test_a_word_typed_while_the_host_is_down_is_kept(race, host, visit):
    ann = ready(visit(race.url, "Ann"))
    race.kill()
    expect(ann.locator("#offline")).to_be_visible()
    ann.get_by_label("Whole word").fill("walrus")
    ann.keyboard.press("Enter")
    host("--resume")
    expect(ann.locator("#offline")).to_be_hidden()
    ann.keyboard.press("Enter")
    expect(ann.locator(".status")).to_contain_text("You win")


def test_a_wrong_code_a_wrong_key_and_another_sites_page(race, host, visit):
    expect(visit(f"{race.base}wrong1", "Ann").locator("#problem")).to_contain_text("no room with")
    expect(visit(f"{race.base}host").locator("#problem")).to_contain_text("not the host's link")
    attempt = """(url) => new Promise((resolve) => {
        const socket = new WebSocket(url);
        socket.onopen = socket.onerror = ({ type }) => resolve(type);
    })"""
    address = f"{race.base.replace('http', 'ws')}socket"
    assert visit(race.url).evaluate(attempt, address) == "open"
    assert visit(host("tictactoe").url).evaluate(attempt, address) == "error"


@pytest.fixture
def proxy(race):
    """The room under /class/play/ of another port, as a reverse proxy would offer it."""

    async def forward(request):
        target, host = race.base + request.match_info["rest"], {"X-Forwarded-Host": request.host}
        if not target.endswith("/socket"):
            async with race.session.get(target) as answer:
                kind = {"Content-Type": answer.headers["Content-Type"]}
                return web.Response(status=answer.status, body=await answer.read(), headers=kind)
        outer = web.WebSocketResponse()
        await outer.prepare(request)
        origin = request.headers.get("Origin")
        async with race.session.ws_connect(target, origin=origin, headers=host) as inner:

            async def pump(source, sink):
                async for message in source:
                    if message.type is aiohttp.WSMsgType.TEXT:
                        await sink.send_str(message.data)
                await sink.close()

            await asyncio.gather(pump(outer, inner), pump(inner, outer), return_exceptions=True)
        return outer

    async def refuse(request):
        return web.Response(status=400 if request.match_info["how"] == "old" else 503)

    app = web.Application()
    app.router.add_get("/class/play/{how:old|full}/socket", refuse)
    app.router.add_get("/class/play/{rest:.*}", forward)
    server = listening(app, 0)
    yield f"http://127.0.0.1:{race.run(server.__aenter__())}/class/play/"
    race.run(server.__aexit__(None, None, None))


def test_it_works_under_a_proxys_sub_path(race, proxy, visit, games):
    ready(visit(proxy + race.code, "Ann")).keyboard.press("w")
    assert (
        "You win"
        in games("join", proxy + race.code, "--player", "Bo", typed="/solve walrus").stdout
    )
    wall = visit(f"{proxy}host#{race.key}")
    expect(wall.locator("#guests bdi")).to_have_text(["Bo"])
    expect(wall.locator("#address")).to_contain_text(f"/class/play/{race.code}")


def test_two_scripts_play_each_other(host, command):
    room = host("hangman", "--mode", "two-player")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    guests = []
    for name, lines in (("Ann", "fig||y|h|e|n|n"), ("Bo", "f|f|i|g|y|hen|clucks|n")):
        guests.append(subprocess.Popen([command, "join", room.url, "--player", name], **pipes))
        guests[-1].stdin.write(lines.replace("|", "\n") + "\n")
        guests[-1].stdin.flush()
        room.said(f"{name} joined")
    ann, bo = (guest.communicate(timeout=60)[0] for guest in guests)
    assert "You win, Ann" in ann and "You already tried 'f'" in bo and bo.count("You win") == 1
    assert ann.endswith("Final score - Ann: 1, Bo: 1.\n")


def test_a_link_that_leads_to_no_room(race, proxy, games):
    for link, cause in (
        ("hello", "no link to a room"),
        (race.host_url, "host's own link"),
        (f"{race.base}wrong1", "no room with that code"),
        (f"{race.base}static/{race.code}", "No room answers"),
        (f"{proxy}old/{race.code}", "refused the WebSocket (HTTP 400)"),
        (f"{proxy}full/{race.code}", "is full"),
    ):
        assert cause in games("join", link, "--player", "Ann", status=2).stderr
    assert "Guess a letter" in games("join", race.url.upper()[7:], "--player", "Ann").stdout


def test_two_terminals_play_in_full_screen(host, terminal):
    room = host("tictactoe")
    ann = terminal("join", room.url)
    ann.wait_for("Your name:")
    ann.send("Ann\r")
    ann.wait_for("Waiting for someone")
    bo = terminal("join", room.url, "--player", "Bo")
    for guest, keys, then in (
        (ann, "", "Ann's turn"),
        (ann, "9u", "Asking Bo"),
        (bo, "", "Allow it?"),
        (bo, "y", "Took it back"),
        (ann, "", "Took it back"),
        (ann, "1", "Bo's turn"),
        (bo, "\x07", "Play again?"),
        (bo, "y", "Waiting for Ann"),
        (ann, "", "Play again?"),
        (ann, "y", "X to move: Bo's turn"),
    ):
        guest.send(keys)
        guest.wait_for(then)
    assert "hint" not in ann.text and "undo" in ann.text
    room.host().order("remove", guest="Ann")
    ann.wait_for("removed you")
    ann.send("\x1b")
    assert ann.finish() == 2


def test_a_secret_is_typed_unseen_in_full_screen_and_then_shown_to_its_setter(host, terminal):
    room = host("hangman", "--mode", "two-player")
    ann = terminal("join", room.url, "--player", "Ann")
    ann.wait_for("Waiting for someone")
    bo = room.join("Bo")
    ann.wait_for("type a secret")
    ann.send("walrus\r")
    ann.wait_for("add a clue")
    assert b"walrus" not in ann.raw
    ann.send("tusks\r")
    ann.wait_for("Bo is guessing your word: walrus")
    assert bo.play("/hint")["board"]["clue"] == "tusks"


def test_one_menu_hosts_and_another_joins(terminal, monkeypatch):
    monkeypatch.setenv("BROWSER", "true")
    host = terminal(size=(100, 50))
    for seen, keys in (
        ("Host or join", "h"),
        ("Join a room", "3"),
        ("Who can join", "\x1b[B\x1b[C"),
    ):
        host.wait_for(seen)
        host.send(keys)
    host.wait_for("only this machine")
    host.send("\x1b[A\r")
    host.wait_for("brings the menu back")
    link = re.search(r"Join: (\S+)", host.text)[1]
    assert link.startswith("http://127.0.0.1:") and " --" not in host.text

    first, second = terminal(), terminal("--plain")
    for seen, keys in (
        ("Host or join", "hj"),
        ("room's link", f"{link}\r"),
        ("Your name", "Ann\r"),
    ):
        first.wait_for(seen)
        first.send(keys)
    first.wait_for("Waiting for someone")
    second.send(f"h\rj\r{link}\rann\rBo\r")
    second.wait_for("Ann's turn")
    first.wait_for("Ann's turn")
    first.send("5")
    second.wait_for("Ann took square 5")
    first.send("\x1b")
    first.wait_for("Host or join")
    host.send("\x03")
    host.wait_for("Review the last game")
