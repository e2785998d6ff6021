from random import Random

import pytest

from games.core.match import Match
from games.terminal.render import width_of
from games.terminal.themes import THEMES
from games.tictactoe.options import TicTacToeOptions
from games.tictactoe.rules import TicTacToeRules
from games.tictactoe.terminal.pane import TicTacToePane


class Screen:
    def __init__(self, size, room=(40, 11), symbols="X,O", colors="red,blue"):
        """With colours of its own, five in a row keeps its plain marks."""
        options = TicTacToeOptions(size=size, symbols=symbols, colors=colors)
        self.match = Match(TicTacToeRules(options), Random(1))
        self.pane, self.room = TicTacToePane(), room

    def draw(self, tick=0):
        block = self.pane.draw(
            self.match.view(), THEMES["classic"]._replace(colourless=True), *self.room, tick
        )
        assert width_of(block) <= self.room[0] and len(block) <= self.room[1]
        return block

    def text(self, tick=0):
        return "\n".join("".join(part.text for part in line) for line in self.draw(tick))

    def targets(self):
        parts = (part for line in self.draw() for part in line if part.style)
        return {part.style.meta.get("target") for part in parts}


def test_a_large_board_scrolls_to_every_corner():
    screen = Screen("19")
    assert {"left", "right", "up", "down"} <= screen.targets()
    for key, corner in (("left", 172), ("up", 1), ("right", 19), ("down", 361), ("left", 343)):
        for _ in range(19):
            screen.pane.on_key(screen.match.view(), key)
            assert ">·<" in screen.text()
        assert str(corner) in screen.targets()
    assert not {"left", "down"} & screen.targets()


def test_the_window_follows_a_move_and_an_arrow_but_not_the_mouse():
    screen = Screen("19")
    screen.match.send("1 1")
    assert "(X)" in screen.text()
    before = screen.targets()
    screen.pane.on_hover(screen.match.view(), "11")
    assert screen.targets() == before
    assert screen.pane.on_click(screen.match.view(), "right") is None
    assert "19" in screen.targets() - before


def test_a_whole_winning_line_is_brought_into_sight():
    screen = Screen("19")
    for square in (1, 300, 2, 301, 3, 302, 4, 303, 5):
        screen.match.send(str(square))
        screen.draw()
    assert screen.text().count("[X]") == 5


def test_the_cursor_on_the_last_move_is_still_the_cursor():
    screen = Screen("9")
    screen.match.send("5 5")
    assert ">X<" in screen.text()


@pytest.mark.parametrize("moves, cheered", [("14253", True), ("123546879", False)])
def test_confetti_falls_for_a_win_and_then_is_gone(moves, cheered):
    screen = Screen("3", room=(80, 18))
    for square in moves:
        screen.match.send(square)
    assert ("■" in screen.text(screen.pane.ticks(screen.match.view()) // 2)) == cheered
    assert "■" not in screen.text()


@pytest.mark.parametrize("room, lines", [((160, 39), 32), ((80, 18), 16)])
def test_a_large_board_is_ruled_where_there_is_room(room, lines):
    screen = Screen("15", room)
    assert len(screen.draw()) == lines
    assert screen.text().count("·") == 225


def test_five_in_a_row_has_stones_that_are_clear_without_colour():
    screen = Screen("15", (80, 18), colors=None)
    for square in ("a1", "c2"):
        screen.match.send(square)
    text = screen.text()
    assert " ●─" in text and "(○)" in text and ">╋<" in text and text.count("╋") == 5
    screen.match.send("/numbers")
    assert " 1  1 ─┬" in screen.text() and "(2)" in screen.text()
    assert ">·<" in Screen("15", (80, 18), "@,#", None).text()
