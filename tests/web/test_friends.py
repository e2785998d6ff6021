"""Games by link, between browsers that share nothing."""

import re
import zlib
from base64 import urlsafe_b64decode
from contextlib import suppress
from random import Random

import pytest
from playwright.sync_api import expect

from games.core.errors import GamesError
from games.web.packing import pack
from games.web.postcard import Postcard

from ..tabs import Tab

# Every release must open these links of the format's version 1.
RELEASED = {
    "tictactoe": "1eNrzU1FXU1RQVtLVscwzT6vJLzDXN1dRMM-w9DMPqa42tzQ397BU"
    "tVRXV7BUs_Tz8JDfv34pAEB3DZkA",
    "hangman": "1eNrzU1S3zDMvq0woSDPXT0xPKMiw9DP3r7q2z9zS3NzDUhUM_czL"
    "0q_trSgAiiXW1pTVAekCcw8PeQB1cxRjAAAA",
}


class Friend(Tab):
    def begin(self, *steps):
        label = self.ask("look")["links"][-1]["label"]
        return self.open(self.follow(label, *steps)["step"]["address"])

    def open(self, address):
        return self.do("open", code=address.rpartition("play=")[2])

    def do(self, do, **request):
        return self.ask(do, tab="friend", **request)

    def play(self, *lines):
        return [self.do("send", line=line) for line in lines][-1]

    def games(self):
        links = self.follow(self.ask("look")["links"][-1]["label"])["step"]["links"]
        return {
            link["label"]: link["value"].partition(",")[0] for link in links if not link["help"]
        }


@pytest.fixture
def friend(monkeypatch, tmp_path):
    def make(name, game="tictactoe"):
        monkeypatch.setenv("GAMES_HOME", str(tmp_path / name))
        return Friend(game)

    return make


def said(reply):
    view = reply["view"]
    return " ".join([view["status"]["text"], view["message"]["text"], *view["notes"]])


def test_a_game_counts_once_at_each_end_and_both_rematches_are_one(friend):
    ann, bo = friend("a"), friend("b")
    ann.begin("Tic-tac-toe", "Ann")
    bo.change(player="Bo")
    links = [ann.play("1")["address"]]
    for mover, square in zip((bo, ann, bo, ann), "4253", strict=True):
        assert mover.open(links[-1])["view"]["to_move"]
        assert "your turn" in mover.games().values()
        links.append(mover.play(square)["address"])
        assert not mover.open(links[-1])["view"]["to_move"]
        assert mover.play("9")["address"] == links[-1]
    for link in (*links[::-1], *links):
        assert "X wins" in said(bo.open(link)) and "X wins" in said(ann.open(link))
    assert [row[:5] for row in ann.statistics()] == [["friend, 3x3, 3 in a row", 1, 1, 0, 0]]
    assert [row[1:5] for row in bo.statistics()] == [[1, 0, 0, 1]]
    assert bo.play("/review")["view"]["board"]["review"]
    assert "does not have that" in said(bo.play("/play"))
    assert ann.open(ann.do("next")["visit"])["about"] == "You are O."
    bo.open(bo.do("next")["visit"])
    assert "Bo took square 5" in said(ann.open(bo.play("5")["address"]))
    assert ann.games() == {"Bo: 3x3": "your turn", "Bo: 3x3 (2)": "finished"}


def test_a_changed_move_is_refused_and_a_wrong_side_is_put_right(friend):
    ann, bo, chat = friend("a"), friend("b"), friend("chat")
    ann.begin("Five in a row", "Ann")
    first = ann.play("h8")["address"]
    bo.open(first), chat.open(first)
    ann.open(bo.play("h9")["address"])
    assert "changes move 2" in ann.open(chat.play("a1")["address"])["error"]
    mended = chat.do("step", press="I am Ann")
    assert mended["view"]["board"]["moves"] == ["h8"] and not mended["view"]["to_move"]
    assert chat.open(bo.do("look")["address"])["view"]["to_move"]
    for line in ("/undo", "/hint", "/restart"):
        assert (reply := ann.play(line))["view"]["message"]["tone"] == "error" and not reply["job"]
    assert "Ann resigned" in said(bo.open(ann.play("/resign")["address"]))


def test_a_second_tab_makes_no_second_move(friend):
    one, two = friend("a"), friend("a")
    one.begin("Tic-tac-toe", "Ann")
    two.begin("A friend: 3x3")
    one.play("1")
    assert "another tab" in said(late := two.play("2")) and late["view"]["board"]["played"] == [1]


def test_a_word_is_hidden_tried_once_and_replayed(friend):
    ann, bo, cy = (friend(name, "hangman") for name in "abc")
    ann.begin("Set a word", "Ann")
    link = ann.play("crème", "<b>thick</b>")["address"]
    code = link.partition("=")[2][1:]
    assert b"cr\xc3\xa8me" not in zlib.decompressobj().decompress(urlsafe_b64decode(code))
    opened = bo.open(link + ").")
    assert "crème" not in str(opened) and opened["view"]["board"]["clue"] == "<b>thick</b>"
    bo.play("z")
    assert bo.open(link)["view"]["board"]["lives"] == 5
    back = ann.open(bo.play("c", "/solve crème")["address"])
    assert [view["board"]["lives"] for view in back["replay"]] == [6, 5, 5]
    assert "In order: z, c, crème." in said(back) and "You win" in said(bo.open(link))
    cy.open(link)
    assert "another try" in said(ann.open(cy.play("/solve crème")["address"]))
    assert not ann.statistics() and bo.statistics()
    bo.open(bo.do("next")["visit"])
    assert ann.open(bo.play("ox", "")["address"])["about"] == "You guess the word."


def test_released_links_open(friend):
    board = friend("a").open(RELEASED["tictactoe"])["view"]["board"]
    assert (board["rows"], board["moves"]) == (15, ["h8", "a15", "o1"])
    reply = friend("b", "hangman").open(RELEASED["hangman"])
    assert (reply["friend"], reply["view"]["board"]["clue"]) == ("Zoë", "thick")
    assert "".join(slot["text"] for slot in reply["view"]["board"]["slots"]).count("e") == 1


@pytest.mark.parametrize("first, count", [(0x61, 26), (0x430, 32), (0x4E00, 9000), (0x1F400, 250)])
def test_a_full_board_with_long_names_fits(first, count):
    rng = Random(1)
    lines = tuple(map(str, rng.sample(range(1, 226), 225)))
    names = tuple("".join(chr(first + rng.randrange(count)) for _ in range(30)) for _ in "XO")
    code = Postcard(2**40 - 1, {"size": "15", "exact": True, "connect": 5}, names, 1, lines).code()
    assert len(f"/tictactoe?play={code}") <= 500 and Postcard.read(code).lines == lines


@pytest.mark.parametrize(
    "code, cause",
    [
        (RELEASED["tictactoe"][:-9], "cut short"),
        ("", "cut short"),
        ("2" + RELEASED["tictactoe"][1:], "newer version"),
        ("1" + "A" * 9000, "limit of 8,000"),
        ("1" + pack(bytes(10**6)), "limit of 32 kB"),
        ("1" + pack(bytes([ord("[") ^ 21]) * 30_000), "damaged"),
        (Postcard(1, {"vs": "engine:sh"}).code(), "newer version"),
        (Postcard(1, {"size": "999"}).code(), "damaged"),
        (Postcard(1, {}, ("\x1b[2J", "")).code(), "damaged"),
        (Postcard(1, {}, lines=("1", "10")).code(), "move 2 breaks"),
        (Postcard(1, {}, lines=("1", "/moves")).code(), "move 2 breaks"),
    ],
    ids=range(11),
)
def test_a_bad_link_says_what_is_wrong(friend, code, cause):
    assert cause in friend("a").open(code)["error"]


def test_no_slip_in_a_link_gives_another_game():
    code = RELEASED["tictactoe"]
    for at in range(len(code)):
        for spoilt in (code[:at], code[:at] + code[at + 1 :], f"{code[:at]}x{code[at + 1 :]}"):
            with suppress(GamesError):
                assert Postcard.read(spoilt) == Postcard.read(code)


def test_two_profiles_pass_links(visit, new_page, host, assert_accessible):
    ann = visit("tictactoe")
    ann.press("Play a friend")
    ann.press("Tic-tac-toe")
    ann.answer("<i>Ann")
    ann.wait("tictactoe-by-link")
    ann.sees(drawing="works only on this computer")
    ann.type("1")
    ann.sees(status="turn. Send them")
    ann.page.context.grant_permissions(["clipboard-read"])
    ann.press("Copy link")
    link = ann.page.evaluate("navigator.clipboard.readText()")
    assert link == ann.page.url and not any("play=" in each for each in host.requests)

    ann.press("Close")

    bo = visit("tictactoe-by-link", new_page(), link + ".")
    bo.sees(friend="With <i>Ann. You are O.", message="<i>Ann took square 1")
    assert_accessible(bo.page)
    bo.type("5")
    bo.sees(status="<i>Ann's turn")
    ann.page.goto(link[:-12])
    expect(ann.page.locator(".news")).to_contain_text("cut short")
    ann.page.goto(bo.page.url)
    ann.sees(message="took square 5")
    expect(ann.page.locator(".news")).to_have_count(0)

    ann.go_to("hangman")
    ann.press("Use your own list")
    ann.page.locator("textarea").fill("oak")
    ann.page.keyboard.press("Escape")
    expect(ann.page.locator("dialog")).to_contain_text("Throw away")
    ann.press("Close")
    expect(ann.page.locator("textarea")).to_have_value("oak")
    ann.press("Play these words")
    ann.page.get_by_role("button", name=re.compile("^Play a friend")).last.click()
    ann.press("Set a word")
    ann.wait("hangman-by-link")
    for text, next_label in (("ox", "Clue"), ("horns", "Whole word")):
        ann(".entry input").fill(text)
        ann.page.keyboard.press("Enter")
        expect(ann(".entry input")).to_have_attribute("placeholder", next_label)
    expect(ann.page.locator("dialog .qr")).to_be_visible()
    bo.page.goto(ann.page.locator("dialog input").input_value())
    bo.wait("hangman-by-link")
    bo.win("zox")
    ann.press("Close")
    ann.page.goto(bo.page.url)
    ann.sees(notes="In order: z, o, x.")
