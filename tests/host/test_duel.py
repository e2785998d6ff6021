import json

import pytest


@pytest.fixture
def room(host):
    return host("tictactoe")


def take_turns(first, second, squares):
    for number, square in enumerate(squares):
        (first, second)[number % 2].play(square)


def cells(guest):
    return "".join(cell or "." for cell in guest.look()["view"]["board"]["cells"])


def test_two_play_a_third_watches_and_sides_swap(room, games):
    ann = room.join("Ann")
    assert "Waiting for someone" in ann.play("5")["status"]["text"]
    bo, cy = room.join("Bo"), room.join("Cy")
    assert bo.play("5")["message"]["text"] == "Wait for Ann's move."
    assert "watching" in cy.play("5")["notes"][0] and cells(ann) == "." * 9
    take_turns(ann, bo, "14253")
    assert "X wins" in cy.look()["view"]["status"]["text"]
    bo.until(lambda state: "First slip" in str(state["view"]["epilogue"]))
    ann.play("/again"), cy.play("/again")
    assert bo.look()["view"]["notes"] == ["Ann wants to play again."] and cells(bo) == "XXXOO...."
    assert bo.play("/again")["score"] == "Bo: 0, Ann: 1, drawn: 0" and bo.state["asks"] == "move"
    take_turns(bo, ann, "1425")
    bo.play("/resign")
    won = json.loads(games("stats", "--player", "Ann", "--json").stdout)["tictactoe"]["won"]
    assert won == 2 and room.host().state["view"]["score"].startswith("Bo: 0, Ann: 2")


def test_an_undo_needs_the_others_consent(room):
    ann, bo = room.join("Ann"), room.join("Bo")
    assert "no move to take back" in ann.play("/undo")["message"]["text"]
    take_turns(ann, bo, "51")
    ann.play("/undo", "/yes")
    assert bo.look()["asks"] == "consent" and cells(bo) == "O...X...."
    bo.play("/no")
    assert ann.look()["view"]["message"]["text"] == "The move stands." and cells(ann) == "O...X...."
    ann.play("/undo")
    bo.play("/yes", "/yes")
    assert cells(ann) == "." * 9 and ann.state["asks"] == "move"
    ann.play("5", "/undo")
    bo.play("9")
    assert cells(ann) == "....X...O" and ann.state["asks"] == "move"
    for line in ("/restart", "/redo", "/hint"):
        assert ann.play(line)["message"]["tone"] == "error" and cells(ann) == "....X...O"


def test_a_killed_game_comes_back_with_the_sides_as_they_were(room, host):
    ann, bo = room.join("Ann"), room.join("Bo")
    take_turns(ann, bo, "14253")
    ann.play("/again"), bo.play("/again", "9")
    room.kill()
    again = host("--resume")
    ann, bo = again.rejoin(ann), again.rejoin(bo)
    assert ann.play("1")["score"] == "Bo: 0, Ann: 1, drawn: 0" and cells(bo) == "O.......X"


def test_a_watcher_takes_the_seat_of_a_guest_who_is_removed(room):
    ann, bo, cy = (room.join(name) for name in ("Ann", "Bo", "Cy"))
    ann.play("5")
    room.host().order("remove", guest="Ann")
    take_turns(bo, cy, "12")
    assert cells(cy) == "XO......."


def test_only_the_setter_knows_the_secret(host):
    room = host("hangman", "--mode", "two-player")
    ann, bo, cy, page = *(room.join(name) for name in ("Ann", "Bo", "Cy")), room.host()
    assert bo.play("mine")["message"]["tone"] == "error" and not bo.state["view"]["typing"]
    ann.play("walrus", "has tusks")
    assert "Wait for Bo" in ann.play("w")["message"]["text"]
    bo.play("a", "z")
    for other in (bo, cy, page):
        slots = other.look()["view"]["board"]["slots"]
        assert [slot["text"] for slot in slots] == ["", "a", "", "", "", ""]
        assert not any("walrus" in text or "tusks" in text for text in other.heard)
    assert "You win, Bo" in bo.play("/hint", "/solve walrus", "/again")["status"]["text"]
    assert ann.look()["view"]["status"]["text"] == 'Bo wins. The word was "walrus".'
    ann.play("/again")
    assert bo.look()["view"]["typing"] == "secret"


def test_the_host_keeps_the_clocks_of_a_swap2_game(host):
    room = host("tictactoe", "--renju", "--swap2", "--clock", "60+5")
    ann, bo = room.join("Ann"), room.join("Bo")
    ann.play("h8", "h9", "h10")
    assert bo.play("black")["clocks"][0]["ticking"] and ann.look()["asks"] == "move"
    bo.play("/draw")
    assert ann.play("/no")["message"]["text"] == "Ann declined the draw."
    before = ann.look()["view"]["clocks"]
    room.kill()
    after = host("--resume").rejoin(ann).state["view"]["clocks"]
    assert after[1] == before[1] and not after[0]["ticking"]
    room = host("tictactoe", "--clock", "0.01")
    ann, bo = room.join("Ann"), room.join("Bo")
    assert bo.until(lambda state: state["view"]["over"])["view"]["message"]["text"] == (
        "Ann ran out of time."
    )
