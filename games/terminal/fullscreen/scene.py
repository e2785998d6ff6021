"""Everything above the play screen's footer: the heading, the game's pane, and words below it."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any, NamedTuple

from rich.cells import cell_len

from games.core.text import shorten
from games.core.view import Clock, View
from games.core.wording import sentences, tr
from games.terminal.language import worded
from games.terminal.pane import Pane
from games.terminal.render import (
    Block,
    Line,
    centre,
    fitted,
    flow,
    indent,
    middle,
    paragraph,
    span,
    width_of,
)
from games.terminal.themes import Theme

# The lines kept for words below the pane, so that it does not jump as messages come and go.
_TEXT_LINES = 4
_LARGEST_WINDOW = (240, 100)
_USUAL_WIDTH = 80
_HURRY_SECONDS = 10


class Picture(NamedTuple):
    block: Block
    # The line left blank for typing. None if the window is too small for the game.
    entry_line: int | None


class Scene(NamedTuple):
    pane: Pane[Any]
    view: View[Any]
    theme: Theme
    notes: Sequence[str] = ()
    tick: int = 0
    spinner: str = ""
    question: str = ""
    is_typing: bool = False

    def draw(self, width: int, height: int) -> Picture:
        """For a window of this size, whose last line is the footer."""
        status = self._status(width - 2)
        text = self._text(status, width - 2)
        usual = _usual_lines(height)
        heading = self._heading(width, may_wrap=width >= _USUAL_WIDTH)
        if len(heading) > 1 and not self._pane(width, height - 1 - len(heading) - usual):
            heading = self._heading(width, may_wrap=False)
        # Long notes take room from the pane, but are cut short before the pane goes.
        for lines in range(max(usual, len(text)), usual - 1, -1):
            room = height - 1 - len(heading) - lines
            if pane := self._pane(width, room):
                break
        if not pane:
            return Picture(self._too_small(width, height), None)
        if len(text) > lines:
            text[lines - 1 :] = [[span(tr("… press ? for the rest"), self.theme.muted)]]
        block = [
            *heading,
            *middle(indent(pane, (width - width_of(pane)) // 2), room),
            *centre(text, width),
            *[[]] * (lines - len(text)),
        ]
        return Picture(block, len(heading) + room + min(len(status), lines - 1))

    def _pane(self, width: int, room: int) -> Block | None:
        return self.pane.draw(self.view, self.theme, width, room, self.tick) if room > 0 else None

    def _status(self, width: int) -> Block:
        status = self.view.status
        text = f"{worded(status.text)} {self.spinner}".rstrip()
        clocks = flow(map(self._clock, self.view.clocks), width, space=3)
        return clocks + paragraph(text, width, f"bold {self.theme.tone(status.tone)}")

    def _clock(self, clock: Clock) -> Line:
        colour = self.theme.bad if clock.seconds_left <= _HURRY_SECONDS else self.theme.text
        text = f"{'▶' if clock.ticking else ' '} {shorten(worded(clock.name), 12)} {clock.reading} "
        return [span(text, f"bold {colour}{' reverse' * clock.ticking}")]

    def _text(self, status: Block, width: int) -> Block:
        view, theme = self.view, self.theme
        block: Block = [*status, []] if self.is_typing else [*status]
        if view.over:
            block += paragraph(self.question, width, f"bold {theme.accent}") or [[]]
        if not view.over or view.message.tone == "error":
            block += paragraph(view.message.text, width, theme.tone(view.message.tone))
        for line in self.notes:
            block += paragraph(line, width, theme.text if view.over else theme.muted)
        advice = view.how_to if view.typing else "" if view.over else view.tip
        extra = paragraph(advice, width, theme.muted)
        return block + extra if len(block) + len(extra) < _TEXT_LINES else block

    def _heading(self, width: int, may_wrap: bool) -> Block:
        """When there is no room the subtitle goes below or gives way, and then the title does."""
        view, theme = self.view, self.theme
        title, subtitle, score = worded((view.title, view.subtitle, view.score))
        title, subtitle, score = f" {title} ", f" {subtitle}", f" {score} "
        if cell_len(title + score) > width:
            title = ""
        room = max(0, width - cell_len(title) - cell_len(score))
        plain, below = f"{theme.text} on {theme.surface}", []
        if cell_len(subtitle) > room and may_wrap:
            below, subtitle = [[span(fitted(subtitle, width), plain)]], ""
        first = [
            span(title, f"bold {theme.background} on {theme.accent}"),
            span(fitted(subtitle if room > 12 or cell_len(subtitle) <= room else "", room), plain),
            span(score, f"bold {plain}"),
        ]
        return [first, *below]

    def _too_small(self, width: int, height: int) -> Block:
        wide, high = self.size_needed(width, height)
        sizes = {"needed": f"{wide}x{high}", "size": f"{width}x{height}"}
        text = tr("Please make the window larger: {needed}, not {size}.", **sizes)
        lines = paragraph(sentences(text, tr("Your game is kept.")), width - 2, self.theme.accent)
        return middle(centre(lines, width), height - 1)

    def size_needed(self, width: int, height: int) -> tuple[int, int]:
        """A window that fits the game, and is no smaller either way than this one."""

        def fits(wide: int, high: int) -> bool:
            return bool(self._pane(wide, high - 2 - _usual_lines(high)))

        widest, highest = max(width, _LARGEST_WINDOW[0]), max(height, _LARGEST_WINDOW[1])
        # The least width at which an ordinary height will do, and then the least height for it.
        usual = next((high for high in (max(height, 16), 24) if fits(widest, high)), highest)
        wide = bisect_left(range(widest), True, width, key=lambda wide: fits(wide, usual))
        return wide, next((high for high in range(height, usual) if fits(wide, high)), usual)


def _usual_lines(height: int) -> int:
    return _TEXT_LINES if height > 20 else _TEXT_LINES - 1
