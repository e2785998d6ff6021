"""A page to pick one row of, such as the first."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Size
from textual.style import Style
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from games.app.pages import Link
from games.core.wording import trc
from games.terminal.fullscreen.bars import CHOOSE, ENTER
from games.terminal.fullscreen.screens.page import PageScreen
from games.terminal.language import worded
from games.terminal.render import fitted

_WIDEST = 76
_OPTIONS = trc("what a key does", "options")
# A value with less room than this is left out.
_LEAST_VALUE = 8


class Links(OptionList):
    def on_mouse_move(self, event: events.MouseMove) -> None:
        at = event.style.meta.get("option")
        if at is not None and not self.get_option_at_index(at).disabled:
            self.highlighted = at


class LinksScreen(PageScreen):
    BINDINGS = [
        Binding("enter,space", "choose", CHOOSE, key_display=ENTER, priority=True),
        Binding("right,o", "options", _OPTIONS, key_display="→"),
    ]
    has_letter_keys = True

    def body(self) -> ComposeResult:
        self.links: list[Link | None] = []
        self._lit: int | None = None
        self._drawn_for: Size | None = None
        self._list = Links(compact=True)
        yield from self.around(self._list)

    def around(self, links: Links) -> ComposeResult:
        yield Vertical(links, id="middle")

    async def show_rows(self) -> None:
        await super().show_rows()
        before = self.chosen()
        self._show([row for row in self.page.rows() if isinstance(row, Link)])
        places = {link.label: at for at, link in enumerate(self.links) if link}
        self._list.highlighted = places.get(before.label if before else "", min(places.values()))
        if (trouble := self.page.details()) and (link := self.chosen()):
            self.describe(link.about)
            self.say(str(trouble[0]), is_problem=True)

    async def on_resize(self) -> None:
        if self._drawn_for not in (None, self.app.size):
            await self.show_rows()

    def _show(self, links: Sequence[Link]) -> None:
        self._edge = max(cell_len(worded(link.label)) for link in links) + 2
        self._drawn_for = self.app.size
        self._has_keys = any(link.key for link in links)
        self.links, self._lit, group = [], None, ""
        options: list[Option] = []
        for link in links:
            if link.group != group:
                group = link.group
                gap = [""] if options and self.app.size.height >= 22 else []
                for title in (*gap, *filter(None, [worded(group).strip()])):
                    self.links.append(None)
                    options.append(
                        Option(Content.styled(f" {title}", "bold $accent"), disabled=True)
                    )
            self.links.append(link)
            options.append(Option(self._prompt(link, is_lit=False)))
        self._list.set_options(options)

    def _prompt(self, link: Link, is_lit: bool) -> Content:
        """The key, the label, the value and, on the row that is lit, the way to its options."""
        link = link._replace(label=worded(link.label), value=worded(link.value))
        way_in = f" {worded(_OPTIONS)} › "
        width = min(self.app.size.width - 2, _WIDEST) - 1
        mark = "▸" if is_lit and self.app.no_color else " "
        key = f"{mark}{link.key or ' '}  " if self._has_keys else mark
        width -= len(key)
        label = fitted(link.label, min(self._edge, width * 2 // 3 if link.value else width))
        # A long value that is not also told below leaves its column to stay whole.
        spare = width - cell_len(link.value) - 2 * bool(link.options)
        if is_whole := cell_len(link.label) + 2 <= spare and link.value not in worded(link.about):
            label = fitted(link.label, min(self._edge, spare))
        elif width - self._edge < _LEAST_VALUE + cell_len(way_in):
            label = fitted(link.label, min(width, cell_len(link.label) + 2))
        room = width - cell_len(label)
        has_room = room >= cell_len(way_in) + cell_len(link.value) * is_whole
        more = (way_in if has_room else " ›") if is_lit and link.options else ""
        room = max(0, room - cell_len(more))
        value = fitted(link.value if room >= min(_LEAST_VALUE, cell_len(link.value)) else "", room)
        return Content.assemble(
            (key, "" if is_lit else "bold $accent"),
            (label, "bold"),
            (value, "" if is_lit else "not bold $text-muted"),
            (more, Style.from_meta({"@click": "screen.options"})),
        )

    def chosen(self) -> Link | None:
        at = self._list.highlighted
        return None if at is None or at >= len(self.links) else self.links[at]

    def on_option_list_option_highlighted(self) -> None:
        before, self._lit = self._lit, self._list.highlighted
        for at in {before, self._lit}:
            if at is not None and (link := self.links[at]):
                self._list.replace_option_prompt_at_index(at, self._prompt(link, at == self._lit))
        if link := self.chosen():
            self.describe(link.about)
        self.refresh_bindings()

    @on(OptionList.OptionSelected)
    def action_choose(self) -> None:
        if link := self.chosen():
            self.go(link.go, link.about)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "options" or not (link := self.chosen()) or bool(link.options)

    def action_options(self) -> None:
        if (link := self.chosen()) and link.options:
            self.go(link.options, link.about)

    def on_key(self, event: events.Key) -> None:
        typed = (event.character or "").lower()
        for at, link in enumerate(self.links):
            if link and link.key and link.key == typed:
                self._list.highlighted = at
                self.call_later(self.go, link.go, link.about)
