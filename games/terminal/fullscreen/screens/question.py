"""A box that asks for one line, and stays until the answer is taken."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input, Label, Static

from games.app.pages import Question
from games.core.errors import GamesError
from games.core.match import MAX_LINE_LENGTH
from games.terminal.fullscreen.bars import CANCEL, DONE, ENTER, ESCAPE, KeyBar, as_is
from games.terminal.fullscreen.screens.page import PageScreen


class AnswerLine(Input):
    BINDINGS = [Binding("enter", "submit", DONE, key_display=ENTER)]


class QuestionScreen(ModalScreen[None]):
    CSS_PATH = "question.tcss"
    BINDINGS = [Binding("escape", "app.pop_screen", CANCEL, key_display=ESCAPE)]

    def __init__(self, question: Question, origin: PageScreen) -> None:
        super().__init__()
        self._question = question
        self._origin = origin
        self._about = Static(as_is(question.about), id="about")

    def compose(self) -> ComposeResult:
        field = AnswerLine(self._question.text, compact=True, max_length=MAX_LINE_LENGTH)
        field.cursor_blink = False
        yield Vertical(Label(as_is(self._question.prompt)), field, self._about)
        yield KeyBar()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._answer(event.value.strip())

    def _answer(self, text: str) -> None:
        try:
            step = self._question.answer(text)
        except GamesError as error:
            self._about.update(as_is(self._origin.page.worded(error)))
            self._about.add_class("-problem")
        else:
            self.app.pop_screen()
            self._origin.follow(step, self._origin)
