"""A box that asks for many lines, such as a list that is pasted."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import Label, TextArea

from games.core.wording import tr
from games.terminal.fullscreen.bars import CANCEL, DONE, ESCAPE, KeyBar, as_is
from games.terminal.fullscreen.screens.question import QuestionScreen


class WordsScreen(QuestionScreen):
    CSS_PATH = "question.tcss"
    BINDINGS = [
        Binding("ctrl+s", "done", DONE, key_display="Ctrl-S", priority=True),
        Binding("escape", "cancel", CANCEL, key_display=ESCAPE, priority=True),
    ]
    takes_lines = True

    def compose(self) -> ComposeResult:
        # The text that Esc may throw away without asking.
        self._expendable = self._question.text
        self._box = TextArea(self._question.text, compact=True, highlight_cursor_line=False)
        self._box.cursor_blink = False
        yield Vertical(Label(as_is(self._question.prompt)), self._box, self._about)
        yield KeyBar()

    def action_done(self) -> None:
        self._answer(self._box.text)

    def action_cancel(self) -> None:
        if self._box.text.strip() in ("", self._expendable.strip()):
            self.app.pop_screen()
        else:
            self._expendable = self._box.text
            self._about.update(as_is(tr("Ctrl-S keeps these words. Esc again throws them away.")))
