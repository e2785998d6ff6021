"""Drawings and dialogs, in Chromium. The match runs here, so no test waits for Pyodide."""

from random import Random

import pytest
from playwright.sync_api import expect

from games.core.match import Match
from games.hangman.modes import rules_for
from games.hangman.options import HangmanOptions
from games.site.build import static_files
from games.tictactoe.options import TicTacToeOptions
from games.tictactoe.rules import TicTacToeRules
from games.web.shown import shown
from games.words.parser import parse

PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>A game</title>
<meta name="viewport" content="width=device-width"><link rel="stylesheet" href="draw/all.css">
<main></main><script type="module">
  const [Drawing] = Object.values(await import("./draw/GAME.js"));
  let queue = Promise.resolve();
  const act = (line) => (queue = queue.then(() => play(line)).then((view) => drawing.draw(view)));
  const callbacks = { send: act, again: () => act(true) };
  const drawing = new Drawing(document.querySelector("main"), callbacks);
  window.settled = () => queue;
  act(null);
</script>"""
DIALOGS = """<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="app/page.css">
<main class="drawing"></main><script type="module">
  import { agrees, askFor, button, tell } from "./app/dialogs.js";
  window.done = [];
  document.querySelector("main").append(
    button("Square", () => done.push("square")),
    button("Share", () => (done.push("share"), new Promise(() => {}))),
  );
  Object.assign(window, { agrees, askFor, tell });
</script>"""


def hangman(words="[Fruit]\nfig: It is sweet", **options):
    return rules_for(HangmanOptions(**options), lambda: parse(words, "words.txt"), "2026-01-01")


def tictactoe(**options):
    return TicTacToeRules(TicTacToeOptions(**options))


def open_still(page, html):
    """Beside the static files. The clock stands still, so two taps are always a double tap."""
    files = static_files() | {"index.html": html.encode()}
    types = {"js": "text/javascript", "css": "text/css", "html": "text/html"}

    def answer(route):
        name = route.request.url.split("/", 3)[3]
        route.fulfill(body=files[name], content_type=types[name.rpartition(".")[2]])

    page.route("**/*", answer)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.goto("http://127.0.0.1/index.html")


class Table:
    """A page that draws a match."""

    def __init__(self, page, rules):
        self.page, self.match = page, Match(rules, Random(1))
        page.expose_function("play", self.play)
        open_still(page, PAGE.replace("GAME", rules.game))
        expect(page.locator("main")).to_have_attribute("data-ready", "true")

    def play(self, line):
        if line is True:
            self.match.next_round()
        elif line is not None:
            self.match.send(line)
        self.match.settle()
        return shown(self.match)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.page.evaluate("settled()")

    def tap(self, selector, times=1, finger=False):
        """At the place where it is now, whatever has come to be there by the second tap."""
        box = self.page.locator(selector).bounding_box()
        for _ in range(times):
            tap = self.page.touchscreen.tap if finger else self.page.mouse.click
            tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.page.evaluate("settled()")

    def pause(self):
        self.page.clock.run_for(1000)

    def text(self, selector):
        return self.page.locator(selector).text_content()

    def places(self):
        buttons = self.page.locator(".actions button, .again, .keys button")
        return buttons.evaluate_all("all => all.map((b) => b.getBoundingClientRect().toJSON())")


def test_buttons_keep_their_places_and_a_double_enter_skips_no_result(page):
    table = Table(page, tictactoe())
    places = table.places()
    table.press(*"14253", "Enter")
    assert table.text(".status") == "X wins!"
    assert table.places() == places
    table.pause()
    table.press("Enter", "Enter")
    assert table.match.score["X"] == 1 and not table.match.round.moves
    table.pause()
    table.press("ArrowDown", "ArrowRight", "Space")
    expect(page.get_by_label("Row 2, column 2: X")).to_be_focused()


def test_a_hint_says_its_price_and_a_double_tap_spends_no_life(page):
    page.set_viewport_size({"width": 375, "height": 553})
    table = Table(page, hangman())
    places = table.places()
    assert table.text('[value="/hint"]') == "Hint (free)"
    table.tap('[value="/hint"]', times=2)
    assert (table.text(".clue"), table.text(".lives-text")) == ("It is sweet", "6 lives left")
    assert table.text('[value="/hint"]') == "Hint (1 life)"
    table.tap('.keys [value="z"]', times=2)
    assert table.text(".message") == "No, 'z' is not in the word."
    table.press(*"fig")
    assert table.places() == places
    table.pause()
    table.tap(".again", times=2)
    assert table.match.score == {"won": 1, "lost": 0} and not table.match.round.moves


def test_one_letter_in_the_box_is_a_guess_and_a_double_enter_sends_once(page):
    table = Table(page, hangman())
    page.get_by_label("Whole word").focus()
    table.press("F", "Enter", "Enter", *"fog", "Enter", "Enter", *"fig", "Enter", "Enter")
    assert table.match.round.moves == (("guess", "f"), ("solve", "fog"), ("solve", "fig"))
    assert table.text(".status") == 'You win! The word was "fig".'


def test_the_live_region_has_the_category_the_score_and_the_place(page):
    Table(page, hangman()).press("f")
    for said in ("Fruit", "won: 0, lost: 0", "word 1 of 1", "F, blank, blank. 6 lives left"):
        expect(page.get_by_role("status")).to_contain_text(said)


def test_two_players_and_a_secret_that_stays_hidden(page):
    table = Table(page, hangman(mode="two-player"))
    table.press(*"yak")
    expect(page.get_by_label("Secret")).to_have_css("-webkit-text-security", "disc")
    table.press("Enter", "Enter", *"Hairy", "Enter", "a")
    assert table.match.round.moves == (("set-word", "yak"), ("set-clue", "Hairy"), ("guess", "a"))
    assert "yak" not in page.content()


def test_reverse_by_tapping_the_blanks(page):
    table = Table(page, hangman("ab cd", mode="reverse", layout="lines"))
    table.press(*"2 2", "Enter")
    asked = table.match.round.state.asking
    for position in "1343":
        table.tap(f'.word [value="{position}"]')
    table.tap(".entry button")
    assert table.match.round.state.pattern == f"{asked}_ _{asked}"
    table.tap('[value="no"]', times=2)
    assert table.text(".lives-text") == "5 lives left"


def test_teams(page):
    Table(page, hangman(teams="Red,<b>Blue")).press("f", "z")
    expect(page.locator(".teams li")).to_have_text(["Red 1", "<b>Blue 0"])
    expect(page.locator('.teams [aria-current="true"]')).to_have_text("<b>Blue 0")


def test_long_text_pushes_neither_the_keys_nor_play_again_out_of_view(page):
    word = "pneumonoultramicroscopicsilicovolcanoconiosis"
    table = Table(page, hangman(word, teams="Owls,Foxes,Hedgehogs,Badgers,Otters,Squirrels"))

    def assert_in_view(part):
        for width, height in ((360, 640), (375, 553), (844, 340)):
            page.set_viewport_size({"width": width, "height": height})
            box = page.locator(part).bounding_box()
            assert box["y"] + box["height"] <= height
            assert page.evaluate("document.documentElement.scrollWidth") <= width

    assert_in_view(".keys")
    table.press(*"qzjxwy")
    assert_in_view(".again")


def test_the_board_shows_when_large_text_outgrows_the_screen(page):
    page.set_viewport_size({"width": 360, "height": 400})
    Table(page, tictactoe())
    page.add_style_tag(content="html { font-size: 32px }")
    assert page.locator(".grid").bounding_box()["width"] >= 240


@pytest.mark.parametrize(("size", "taps"), [("3", 1), ("15", 2)])
def test_on_small_squares_a_tap_aims_and_a_second_confirms(page, size, taps):
    page.set_viewport_size({"width": 360, "height": 640})
    table = Table(page, tictactoe(size=size))
    if taps == 2:
        assert table.text(".letters") == "abcdefghijklmno"
        expect(page.locator(".numbers span").last).to_be_in_viewport()
        table.tap('.grid [value="1"]', finger=True)
        table.tap('.grid [value="2"]', finger=True)
        assert table.text(".message") == "Tap b1 again to play it."
    table.tap('.grid [value="2"]', finger=True)
    table.tap('.grid [value="3"]')
    assert table.match.round.moves == (("mark", "2"), ("mark", "3"))


def test_the_second_half_of_a_double_press_does_nothing_around_a_dialog(page):
    def click(label):
        box = page.get_by_role("button", name=label).bounding_box()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    open_still(page, DIALOGS)
    page.get_by_text("Share").dblclick()

    page.get_by_text("Square").focus()
    page.evaluate("void askFor('Player', '', 'Ann')")
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.get_by_text("Square")).to_be_focused()
    page.keyboard.press("Enter")
    page.clock.run_for(1000)

    page.evaluate("tell('News')")
    click("Close")
    click("Square")
    page.clock.run_for(1000)

    page.evaluate("void agrees('Delete', 'Sure?')")
    click("Delete")
    expect(page.locator("dialog")).to_be_visible()
    page.clock.run_for(1000)
    click("Delete")
    expect(page.locator("dialog")).to_have_count(0)
    assert page.evaluate("done") == ["share"]
