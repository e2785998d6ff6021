"""The two ways in which line mode shows a game: drawn, or told for a screen reader.

Both work from views alone.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any

from games.app.game import AnyGame
from games.core.view import View
from games.core.wording import full_stop, labelled
from games.terminal import render
from games.terminal.game import in_terminal
from games.terminal.language import worded
from games.terminal.streams import new_console, say
from games.terminal.themes import Theme, for_lines

_HELP_WIDTH = 80


class Presenter(ABC):
    # The commands that `answer` deals with.
    questions: Mapping[str, str] = {}

    @abstractmethod
    def turn(self, view: View[Any], notes: list[str]) -> None:
        """The game as it stands, before a question."""

    @abstractmethod
    def waiting(self, view: View[Any], notes: list[str]) -> bool:
        """The game while a computer thinks. True if the notes need not be given again."""

    @abstractmethod
    def advice(self, view: View[Any]) -> None:
        """How to type a move."""

    @abstractmethod
    def help(self, how_to_play: str, commands: Mapping[str, str]) -> None: ...

    def answer(self, line: str, view: View[Any]) -> bool:
        """Deal with a line that only asks for something to be shown again, if this is one."""
        return False

    def reply(self, view: View[Any]) -> str:
        """A line to send without asking for it."""
        return ""

    def say(self, lines: Iterable[str]) -> None:
        say(*lines)


class Drawn(Presenter):
    def __init__(self, game: AnyGame, theme: Theme) -> None:
        self._draw = in_terminal(game.name).draw
        self._theme = for_lines(theme)
        self._console = new_console()

    def position(self, view: View[Any], notes: list[str]) -> None:
        board = self._draw(view, self._theme, self._console.width)
        self._show(render.frame(view, board, notes, self._theme))

    def turn(self, view: View[Any], notes: list[str]) -> None:
        if self._console.is_terminal:
            self._console.clear()
        else:
            print()
        self.position(view, notes)

    def waiting(self, view: View[Any], notes: list[str]) -> bool:
        if self._console.is_terminal:
            self.turn(view, notes)
        return False

    def advice(self, view: View[Any]) -> None:
        texts = (view.how_to, view.tip)
        self._show([[render.span(text, self._theme.muted)] for text in texts if text])

    def help(self, how_to_play: str, commands: Mapping[str, str]) -> None:
        self._show(render.paragraph(how_to_play, min(self._console.width, _HELP_WIDTH)))
        self._show(
            [
                [render.span(f"  {worded(name):12} ", "bold"), render.span(commands[name])]
                for name in commands
            ]
        )

    def _show(self, block: render.Block) -> None:
        render.show(self._console, block, self._theme)


class Spoken(Presenter):
    """No drawing, no escapes, and nothing said twice unless it is asked for."""

    def __init__(self, game: AnyGame) -> None:
        self._narrator = game.narrator()
        self.questions = self._narrator.questions

    def turn(self, view: View[Any], notes: list[str]) -> None:
        self.say(self._narrator.tell(view, notes))

    def waiting(self, view: View[Any], notes: list[str]) -> bool:
        self.say(self._narrator.tell(view, notes, waiting=True))
        return True

    def advice(self, view: View[Any]) -> None:
        self.say(self._narrator.advice(view))

    def help(self, how_to_play: str, commands: Mapping[str, str]) -> None:
        every = {**self.questions, **commands}
        self.say([how_to_play, *(full_stop(labelled(name, does)) for name, does in every.items())])

    def answer(self, line: str, view: View[Any]) -> bool:
        sentences = self._narrator.answer(line, view)
        self.say(sentences or ())
        return sentences is not None

    def reply(self, view: View[Any]) -> str:
        return self._narrator.reply(view.board)
