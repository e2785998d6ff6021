from playwright.sync_api import expect


def test_a_game_is_reviewed_and_played_on(visit, page, assert_accessible):
    you = visit("tictactoe")
    you.choose(vs="human")
    you.sees(subtitle="two players")
    for square, mark in zip("12539", "XOXOX", strict=True):
        you.type(square)
        expect(you(f'.grid [value="{square}"]')).to_have_attribute("data-mark", mark)
    you.press("Review")
    you.sees(message="1 mistake: move 2")
    expect(you(".bars .settled")).to_have_count(5)

    you.press("Next mistake")
    you.sees(message="a blunder (proven). Better was square 5")
    expect(you(".grid .suggested")).to_have_attribute("data-step", "1")
    for width, height in ((360, 640), (375, 553), (844, 340)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        for part in (".grid", ".graph", ".actions"):
            box = you(part).bounding_box()
            assert box["x"] + box["width"] <= width and box["y"] + box["height"] <= height
    assert_accessible(page)

    page.keyboard.press("ArrowRight")
    you.sees(status="Move 3 of 5")
    you('.bars [data-move="2"]').click()
    you.sees(status="Move 2 of 5")
    you.press("Try again")
    you.sees(status="O to move", score="Player 1: 1")
    expect(you(".graph")).to_be_hidden()
