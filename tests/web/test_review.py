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


def test_renju_on_the_clock_and_its_review_after_a_reload(visit, page, assert_accessible):
    you = visit("tictactoe")
    you.choose(vs="human")
    you.press("More")
    you('[name="renju"]').check()
    you.sees(subtitle="15x15, renju")
    you.choose(clock="30+30")
    you.sees(clocks="30:00")
    for count, square in enumerate((111, 1, 112, 3, 83, 5, 98, 7), 1):
        you(f'.grid [value="{square}"]').click()
        expect(you('.grid button:not([data-mark=""])')).to_have_count(count)
    you(".grid .forbidden").click()
    you.sees(message="h8 is forbidden: X would make two threes")
    expect(you(".clocks .ticking")).to_contain_text("Player 1")
    assert_accessible(page)
    you.press("Draw")
    you.press("Agree to a draw")
    you.press("Past games")
    page.get_by_role("button", name="X against O").click()
    you.sees(message="Drawn in 8 moves")
    you.reload()
    you.sees(message="Drawn in 8 moves")
