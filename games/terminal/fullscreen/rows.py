"""The rows of a form: a label, and the widget that suits the row."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from rich.cells import cell_len
from rich.text import Text
from textual.binding import Binding
from textual.containers import Horizontal
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Button, Checkbox, Label, OptionList, Select

from games.app.pages import YES_OR_NO, Field, Go, Link, Question, Row
from games.core.text import printable
from games.core.wording import trc
from games.terminal.fullscreen.bars import CANCEL, CHANGE, CHOOSE, ENTER, ESCAPE, as_is
from games.terminal.language import language, worded

# The value of the choice that asks for any other. It cannot be typed.
_OTHER = "\0"


class FormRow(Horizontal):
    @dataclass
    class Chosen(Message):
        go: Go
        about: str

    def __init__(self, row: Row, control: Widget, is_labelled: bool = True) -> None:
        self.label = Label(as_is(row.label if is_labelled else ""))
        super().__init__(self.label, control)
        self.language = language()
        self.row = row
        self.control = control

    def show(self, row: Row) -> None:
        self.row = row

    def choose(self, go: Go) -> None:
        self.post_message(self.Chosen(go, self.row.about))


class Pressable(Button):
    BINDINGS = [
        Binding("enter", "press", CHOOSE, key_display=ENTER),
        Binding("space", "press", show=False),
    ]


class LinkRow(FormRow):
    row: Link

    def __init__(self, link: Link) -> None:
        self._button = Pressable(compact=True, classes="-value" if link.value else "-action")
        self._button.active_effect_duration = 0
        super().__init__(link, self._button, is_labelled=bool(link.value))
        self.show(link)

    def show(self, row: Row) -> None:
        super().show(row)
        self._button.label = as_is(row.value or row.label)

    def on_button_pressed(self) -> None:
        self.choose(self.row.go)


class Tick(Checkbox):
    BUTTON_LEFT = BUTTON_RIGHT = ""
    BINDINGS = [
        Binding("enter", "toggle_button", CHANGE, key_display=ENTER),
        Binding("left,right", "toggle_button", show=False),
    ]


class TickRow(FormRow):
    row: Field

    def __init__(self, field: Field) -> None:
        self._tick = Tick(compact=True)
        super().__init__(field, self._tick)
        self.show(field)

    def show(self, row: Row) -> None:
        super().show(row)
        self._tick.BUTTON_INNER = "[✓]" if row.value else "[ ]"
        self._tick.label = as_is(self.row.shown)
        with self._tick.prevent(Checkbox.Changed):
            self._tick.value = bool(row.value)

    def on_checkbox_changed(self, event: Checkbox.Changed) -> None:
        self.choose(partial(self.row.set, "yes" if event.value else ""))


class Dropdown(Select[str], inherit_bindings=False):
    """Up and down are left to the form."""

    BINDINGS = [
        Binding("right", "step(1)", CHANGE, key_display="←→"),
        Binding("left", "step(-1)", show=False),
        Binding("enter", "show_overlay", trc("what a key does", "show all"), key_display=ENTER),
        Binding("space", "show_overlay", show=False),
    ]
    steps: tuple[str, ...] = ()

    def on_mount(self) -> None:
        """Its own footer says only "esc Dismiss menu"."""
        keys = self.query_one(OptionList)._bindings
        keys.key_to_bindings["enter"] = [Binding("enter", "select", CHOOSE, key_display=ENTER)]
        keys.key_to_bindings["escape"] = [Binding("escape", "dismiss", CANCEL, key_display=ESCAPE)]

    def action_step(self, by: int) -> None:
        if not self.expanded and self.value in self.steps:
            self.value = self.steps[(self.steps.index(self.value) + by) % len(self.steps)]


class ChoiceRow(FormRow):
    row: Field

    def __init__(self, field: Field) -> None:
        self._offered = _offered(field)
        self._select = Dropdown(self._options(), allow_blank=False, value=field.value)
        super().__init__(field, self._select)
        self._select.steps = tuple(value for value in self._offered if value != _OTHER)

    def show(self, row: Row) -> None:
        super().show(row)
        with self._select.prevent(Select.Changed):
            if self._offered != (offered := _offered(self.row)):
                self._offered = offered
                self._select.steps = tuple(value for value in offered if value != _OTHER)
                # Through another value, or it would keep the old words for the same one.
                self._select.set_options([("", _OTHER * 2)])
                self._select.set_options(self._options())
            self._select.value = row.value

    def on_select_changed(self, event: Select.Changed) -> None:
        field = self.row
        if event.value == _OTHER:
            text = "" if field.value in field.choices else field.value
            self.choose(partial(Question, field.label, field.set, field.about, text))
        elif event.value != field.value:
            self.choose(partial(field.set, str(event.value)))

    def _options(self) -> list[tuple[Text, str]]:
        return [(Text(printable(shown)), value) for value, shown in self._offered.items()]


def form_row(row: Row) -> FormRow:
    if isinstance(row, Link):
        return LinkRow(row)
    return TickRow(row) if row.choices is YES_OR_NO else ChoiceRow(row)


def widths(rows: Sequence[Row]) -> tuple[int, int]:
    """Of the widest label, and of the widest thing that can stand beside one."""
    labels, values = [""], [""]
    for row in rows:
        labels += [row.label] * bool(isinstance(row, Field) or row.value)
        values += _offered(row).values() if isinstance(row, Field) else [row.value or row.label]
    return max(map(cell_len, worded(labels))), max(map(cell_len, worded(values)))


def _offered(field: Field) -> dict[str, str]:
    other = {_OTHER: f"{worded(field.other)}…"} if field.other else {}
    return worded({**field.choices, field.value: field.shown, **other})
