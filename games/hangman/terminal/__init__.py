"""Hangman in a terminal: its drawings and its own commands."""

from typing import TYPE_CHECKING

from games.core.view import View
from games.hangman.options import HangmanOptions
from games.hangman.view import PICTURE_PARTS, Board
from games.terminal.game import InTerminal
from games.terminal.render import Block
from games.terminal.themes import Theme

if TYPE_CHECKING:
    from games.terminal.pane import Pane


class HangmanInTerminal(InTerminal[HangmanOptions, Board]):
    summary = "Find the word before the picture is finished."
    examples = (
        "games hangman",
        "games hangman -g words.txt --lives 8 --picture snowman",
        "games hangman -g animals.txt --difficulty hard --clues",
        "games hangman -g words.txt --teams Red,Blue",
        "games hangman --mode evil",
        "games hangman -g spelling.txt --mode learn --player NAME",
    )
    host_summary = "A race through the same words for everyone, or with --mode two-player a duel."
    host_examples = (
        "games host hangman -g spelling.txt --lan",
        "games host hangman --mode two-player --lan",
    )
    commands = ("progress", "wordlist")

    def draw(self, view: View[Board], theme: Theme, width: int) -> Block:
        if view.board.writing:
            from games.hangman.terminal.writing import for_lines

            return for_lines(view.board, theme, width)
        from games.hangman.terminal.draw import line_board

        return line_board(view, theme, width)

    def pane(self) -> "Pane[Board]":
        from games.hangman.terminal.pane import HangmanPane

        return HangmanPane()

    def picture(self, options: HangmanOptions, theme: Theme) -> Block:
        from games.hangman.terminal.pixel_art import scene

        if theme.colourless:
            return []
        is_evil = options.mode == "evil"
        return scene(options.picture, PICTURE_PARTS - 1, cheering=not is_evil, tick=0, scale=1)


IN_TERMINAL = HangmanInTerminal()
