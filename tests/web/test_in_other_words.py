"""The page in a pseudo-language, which is served as Spanish and as German."""

import json
import runpy
from functools import cache
from pathlib import Path

import pytest
from babel.messages.mofile import write_mo
from playwright.sync_api import expect

from games.site import build
from games.site.export import export
from games.web.postcard import Postcard

from ..pseudo import english_in, stretched
from ..tabs import Tab
from .conftest import COMPILED_LIBRARY, Visitor
from .test_friends import Friend

WORDS = "# language: ru\nкот: мяукает\nёж: колючий"
WON = Postcard(1, {}, lines=tuple("14253"))
NAMES = ("games", "English", "txt")
# Every text and label on show, and each one that its box or the screen cuts.
SURVEY = """() => {
    const pen = document.createElement("canvas").getContext("2d");
    const texts = [document.title], cut = [];
    for (const node of document.body.querySelectorAll("*")) {
        const { width, right, left } = node.getBoundingClientRect();
        if (!width) continue;
        const own = [...node.childNodes].map((each) => each.nodeValue ?? "").join(" ");
        texts.push(own, node.title, node.ariaLabel, node.placeholder, node.alt);
        texts.push(...[...(node.options ?? [])].map((each) => each.text));
        if (node.closest("h1, .unseen, .scrolling *, svg, .tictactoe .entry")) continue;
        const style = getComputedStyle(node);
        pen.font = style.font;
        const hint = node.matches("input") ? pen.measureText(node.placeholder).width : 0;
        const spills = (own.trim() || node.matches("dialog, select")) && node.clientWidth
            && node.scrollWidth > node.clientWidth + 1;
        const room = node.clientWidth - 2 * parseFloat(style.paddingLeft);
        if (spills || left < 0 || right > innerWidth || (hint && hint > room + 1))
            cut.push(node.outerHTML.slice(0, 150));
    }
    return [texts.join(" "), cut, document.documentElement.scrollWidth];
}"""


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    """One with a list of its own, and one without."""
    folder = tmp_path_factory.mktemp("locales")
    catalogue = runpy.run_path(str(Path(__file__).parents[2] / "scripts/messages.py"))["template"]()
    for each in filter(lambda message: message.id, catalogue):
        each.string = tuple(map(stretched, each.id)) if each.pluralizable else stretched(each.id)
    for code in ("es", "de"):
        page = {each.id: each.string for each in catalogue if each.context == "page"}
        (folder / f"{code}.json").write_text(json.dumps(page))
        with (folder / f"{code}.mo").open("wb") as file:
            write_mo(file, catalogue)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(build, "CATALOGUES", folder)
        patch.setattr(build, "_files_of_any_site", cache(build._files_of_any_site.__wrapped__))
        return build.build_site(build.OwnList("звери.txt", WORDS, "auto"), True), build.build_site()


def texts(value):
    """All that a reply holds to be shown."""
    if isinstance(value, dict):
        shown = {"text", "label", "help", "title", "other", "notes", "about", "error", "question"}
        shown |= {"rules", "again", "report", "rows", "headings", "problem", "waiting", "kept"}
        shown |= {"view", "status", "message", "subtitle", "step", "links", "controls", "preview"}
        shown |= {"free", "value"} - ({"value"} if "choices" in value else set())
        return texts([value[key] for key in shown & value.keys()])
    return " ".join(map(texts, value)) if isinstance(value, list) else str(value or "")


def assert_worded(*replies):
    assert not english_in(texts(list(replies)), *NAMES, "True")


def test_lists_and_refusals_are_worded(sites):
    tab = Tab(files=sites[0], interface="es")
    assert_worded(
        tab.opened,
        tab.ask("lists", list=""),
        tab.keep("як", "горы"),
        tab.keep("лось", "горы"),
        tab.ask("share", list="own/горы", address="http://x/"),
        tab.ask("receive", code="AAAA"),
        tab.ask("receive", code="A" * 9000),
        tab.ask("step", at=5),
        tab.change(game="own/нет"),
        tab.change(player="Аня"),
        tab.follow("Players"),
    )


@pytest.mark.parametrize(
    ("game", "kind", "line"), [("hangman", "Set a word", "кот"), ("tictactoe", "Tic-tac-toe", "5")]
)
def test_a_game_by_link_is_stored_in_english_and_shown_worded(sites, game, kind, line):
    you = Friend(game, sites[0], interface="es")
    address = you.follow("Play a friend", kind, "Аня")["step"]["address"]
    assert_worded(you.open(address), you.play(line), sent := you.play(line))
    assert_worded(you.follow("Play a friend"))
    assert list(Friend(game, sites[0]).games().values()) == ["their turn"]
    assert Friend(game, sites[0]).open(sent["address"])["address"] == sent["address"]


def test_a_review_of_a_game_by_link_outlasts_a_change_of_language(sites):
    you = Friend("tictactoe", sites[0])
    code = WON.code()
    you.open(code)
    bookmark = you.play("/review", "/go 2")["bookmark"]
    again = Friend("tictactoe", sites[0], interface="es").do("open", code=code, bookmark=bookmark)
    assert again["view"]["board"]["review"]["at"] == 2


def test_only_a_new_visitor_starts_on_a_list_in_their_language(sites, monkeypatch, tmp_path):
    def language(site, interface, home):
        monkeypatch.setenv("GAMES_HOME", str(tmp_path / home))
        return Tab(files=site, interface=interface).opened["view"]["board"]["language"]

    assert language(sites[0], "es", "class") == "ru"
    assert [language(sites[1], code, "new") for code in ("es", "en")] == ["es", "es"]
    assert language(sites[1], "en", "old") == language(sites[1], "es", "old") != "es"


def test_a_spoilt_catalogue_gives_english(sites):
    files = {name: data[:50] if name.endswith("de.mo") else data for name, data in sites[0].items()}
    assert Tab(files=files, interface="de").opened["view"]["status"]["text"] == "Guess a letter."


def test_every_screen_is_worded_and_fits_a_small_phone(sites, new_page, host):
    site = dict(sites[0])
    if COMPILED_LIBRARY.exists():
        site[next(n for n in site if n.endswith("stdlib.zip"))] = COMPILED_LIBRARY.read_bytes()
    export(site, host.folder)
    page, faults = new_page(locale="es-MX", viewport={"width": 320, "height": 640}), []

    def look(part="main"):
        expect(page.locator(part).last).to_be_visible()
        text, cut, width = page.evaluate(SURVEY)
        faults.extend([*english_in(text, *NAMES, "hangman"), *cut, *[width] * (width > 320)])

    def press(label):
        page.evaluate("document.body.classList.remove('shielded')")
        you.press(stretched(label))

    def look_in(label, part="dialog[open]"):
        press(label)
        look(part)
        page.keyboard.press("Escape")

    you = Visitor(page, host.url)
    expect(page.locator("html")).to_have_attribute("lang", "es")
    for part in (".word > span", ".clue", ".keys button"):
        expect(you(part).first).to_have_attribute("lang", "ru")
    you(".keys [value=я]").click()
    you("summary").click()
    press("More")
    look("main [name=language]")
    look_in("Use your own list", "textarea")
    look_in("Share this list", ".qr")
    for label in ("Statistics", "Players", "Play a friend"):
        look_in(label)
    you.choose(mode="spell")
    look("main .waiting:visible")
    press("Start new game")
    you(".writing input").fill("кит")
    page.keyboard.press("Enter")
    look(".compared")

    you.go_to("tictactoe")
    you.choose(vs="human", size="15")
    expect(you(".grid button")).to_have_count(225)
    page.evaluate("document.activeElement.blur()")
    page.dispatch_event("body", "keydown", {"key": "р", "code": "KeyH"})
    page.keyboard.type("8\n")
    expect(you(".moves").first).to_have_text("h8")
    look()
    page.evaluate("code => location.hash = `#/tictactoe?play=${code}`", WON.code())
    you.wait("tictactoe-by-link")
    look()
    you('[value="/review"]').dispatch_event("click")
    look(".graph:visible")
    page.evaluate("loading.fail('list', '', () => {})")
    page.click("#failure summary")
    look("#failure")
    assert not faults, "\n".join(map(str, dict.fromkeys(faults)))
    fetched = {path.rpartition("/")[2] for path in host.requests if "/locales/" in path}
    assert fetched == {"es.json", "es.mo"}

    host.requests.clear()
    page.select_option("footer select", "en")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(you(".graph")).to_contain_text("X up")
    expect(you(".graph")).to_be_visible()
    you.go_to("tictactoe")
    expect(you(".moves").first).to_have_text("h8")
    assert not any("/locales/" in path for path in host.requests)
