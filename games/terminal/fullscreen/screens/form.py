"""A page to fill in."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll

from games.core.grid import reworded
from games.terminal.charts import drawn
from games.terminal.fullscreen.canvas import Drawing
from games.terminal.fullscreen.rows import FormRow, form_row, widths
from games.terminal.fullscreen.screens.page import PageScreen
from games.terminal.language import language

_DETAILS_LINES = 14
_OTHER_LINES = 5
# A form grows from the first width to the second for long words.
_USUAL_WIDTH, _WIDEST = 64, 80
# The padding, the scroll bar and a list's arrow.
_AROUND_VALUE = 8
_LEAST_LABEL = 18


class Rows(VerticalScroll, can_focus=False, inherit_bindings=False):
    """The arrows move the focus, and the scrolling follows that."""


class FormScreen(PageScreen):
    CSS_PATH = "form.tcss"
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("down", "app.focus_next", show=False),
        Binding("up", "app.focus_previous", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
    ]

    def body(self) -> ComposeResult:
        self._rows: list[FormRow] = []
        self._form = Vertical(id="form")
        self._details = Drawing(
            lambda theme, width: drawn(
                reworded(self.page.details(), self.page.labels), theme, width
            ),
            id="details",
        )
        yield Vertical(Rows(self._form, self._details), id="middle")

    async def show_rows(self) -> None:
        """Rows that stay keep their widgets, so nothing flickers and the focus stays put."""
        await super().show_rows()
        focused = next((at for at, row in enumerate(self._rows) if row.control.has_focus), 0)
        had_focus = self._rows[focused] if self._rows else None
        old = {(each.row.label, each.language): each for each in self._rows}
        rows, self._rows = self.page.rows(), []
        self._space_out(len(rows))
        label, value = widths(rows)
        with self.app.batch_update():
            wanted = max(label + 1, _LEAST_LABEL) + value + _AROUND_VALUE
            self.query_one(Rows).styles.width = min(max(wanted, _USUAL_WIDTH), _WIDEST)
            mounts = []
            for at, row in enumerate(rows):
                if widget := old.pop((row.label, language()), None):
                    widget.show(row)
                else:
                    before = at if at < len(self._form.children) else None
                    mounts.append(self._form.mount(widget := form_row(row), before=before))
                widget.label.styles.width = label + 1
                self._rows.append(widget)
            for mount in mounts:
                await mount
            if had_focus not in self._rows or not self.focused:
                self.set_focus(self._rows[min(focused, len(self._rows) - 1)].control)
            await self._form.remove_children(old.values())
        self._details.redraw()

    def on_resize(self) -> None:
        self._space_out(len(self._rows))

    def _space_out(self, rows: int) -> None:
        """Rows stand apart if there is room."""
        needed = 2 * rows + (_DETAILS_LINES if self.page.details() else 0)
        self._form.set_class(needed + _OTHER_LINES <= self.app.size.height, "-airy")

    def action_page(self, by: int) -> None:
        rows = self.query_one(Rows)
        rows.scroll_relative(y=by * rows.size.height, animate=False)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        for each in self._rows:
            if each.control is event.widget:
                self.describe(each.row.about)

    def on_form_row_chosen(self, event: FormRow.Chosen) -> None:
        self.go(event.go, event.about)
