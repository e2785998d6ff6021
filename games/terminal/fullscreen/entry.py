"""The line that is typed during play, such as a whole word or a secret."""

from textual.containers import Horizontal
from textual.widgets import Input, Label

from games.core.match import MAX_LINE_LENGTH
from games.core.wording import labelled
from games.terminal.fullscreen.bars import as_is
from games.terminal.pane import Entry

_FIELD_WIDTH = 32


class EntryLine(Horizontal):
    def __init__(self) -> None:
        self._label = Label()
        # Long enough that the match can say that a line is too long.
        self.field = Input(compact=True, select_on_focus=False, max_length=5 * MAX_LINE_LENGTH)
        self.field.cursor_blink = False
        self.entry: Entry | None = None
        super().__init__(self._label, self.field)

    def open(self, entry: Entry) -> None:
        self.entry = entry
        self._label.update(as_is(labelled(entry.label, "")))
        self.field.password = entry.secret
        self.field.value = entry.text
        self.field.cursor_position = len(entry.text)
        self.display = True
        self.screen.set_focus(self.field, scroll_visible=False)

    def close(self) -> None:
        self.entry = None
        self.screen.set_focus(None)
        self.display = False
        self.field.value = ""

    def place(self, line: int | None, width: int) -> None:
        """With no line to stand on, it waits above the window."""
        label = as_is(labelled(self.entry.label, "")).cell_length if self.entry else 0
        wide = min(width - 2, label + _FIELD_WIDTH)
        self.styles.width = wide
        self.styles.offset = (width - wide) // 2, -1 if line is None else line
