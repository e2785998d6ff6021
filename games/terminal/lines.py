"""Line mode: draw a turn, read a line."""

from typing import Any

from games.core.match import Match
from games.core.rules import Rules, parse_command
from games.terminal import render
from games.terminal.game import TerminalGame
from games.terminal.prompts import ANSWER_YES_OR_NO, REPLAY_PROMPT, ask, yes_or_no
from games.terminal.streams import new_console, warn
from games.terminal.themes import Theme, for_lines


class LineMode:
    def __init__(self, game: TerminalGame, match: Match[Any], theme: Theme) -> None:
        self._game = game
        self._match = match
        self._theme = for_lines(theme)
        self._console = new_console()

    def play(self) -> None:
        """Rounds until the player quits or the input ends."""
        playing = True
        while playing:
            self._let_computer_work()
            self._draw_turn()
            playing = self._ask_replay() if self._match.outcome else self._ask_move()
        print(f"Final score - {self._match.score_line}.")

    def print_position(self) -> None:
        match, theme = self._match, self._theme
        view = match.view()
        board = self._game.draw(view, theme, self._console.width)
        render.show(self._console, render.frame(view, board, match.notes, theme), theme)

    def _let_computer_work(self) -> None:
        if self._console.is_terminal and self._match.thinking:
            self._console.clear()
            self.print_position()
        self._match.settle()

    def _draw_turn(self) -> None:
        if self._console.is_terminal:
            self._console.clear()
        else:
            print()
        self.print_position()
        self._match.notes = []
        if self._match.warning:
            warn(self._match.warning)
            self._match.warning = ""

    def _ask_move(self) -> bool:
        view = self._match.view()
        advice = [
            [render.span(text, self._theme.muted)] for text in (view.how_to, view.tip) if text
        ]
        render.show(self._console, advice, self._theme)
        line = self._ask(f"{view.prompt}:", secret=view.typing == "secret")
        if line is not None:
            self._match.send(line)
        return line is not None

    def _ask_replay(self) -> bool:
        while (line := self._ask(REPLAY_PROMPT)) is not None:
            if (again := yes_or_no(line)) is not None:
                if again:
                    self._match.next_round()
                return again
            if line.strip().startswith("/") and self._match.send(line):
                return True
            print(ANSWER_YES_OR_NO)
        return False

    def _ask(self, prompt: str, secret: bool = False) -> str | None:
        """A line for the match, or None to quit. /help is answered here."""
        while (line := ask(prompt, secret)) is not None:
            command = parse_command(line.strip())[0]
            if command == "/quit":
                break
            if command != "/help":
                return line
            render.show(self._console, _help(self._match.rules, self._console.width), self._theme)
        return None


def _help(rules: Rules[Any], width: int) -> render.Block:
    commands = {**rules.commands, "/help": "show this", "/quit": "leave; --resume carries on later"}
    return [
        *render.paragraph(rules.how_to_play, min(width, 80)),
        *(
            [render.span(f"  {name:13}", "bold"), render.span(does)]
            for name, does in commands.items()
        ),
    ]
