"""Where the picture, the word and the keyboard go in full screen."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import product

from rich.cells import chop_cells

from games.core.wording import labelled
from games.hangman.terminal import draw
from games.hangman.terminal.ascii_art import sketch
from games.hangman.terminal.keyboard import Caps, keyboard
from games.hangman.terminal.lettering import large_word, sizes_for
from games.hangman.terminal.pixel_art import SIZE, scene
from games.hangman.terminal.scoreboard import score_lines, scoreboards
from games.hangman.view import CAPTIONS, Board
from games.terminal.language import worded
from games.terminal.render import Block, beside, centre, gap, indent, middle, span, width_of
from games.terminal.themes import Theme

# The least that holds a keyboard, and the most that a keyboard or a clue reads well at.
_NARROWEST_PANEL = 36
_WIDEST_TEXT = 60
# Kept for a clue, so that asking for it moves nothing.
_CLUE_LINES = 2


@dataclass(frozen=True)
class Layout:
    board: Board
    theme: Theme
    width: int
    height: int
    cheering: bool
    tick: int
    # The indexes of the slots that flash, and the key under the mouse.
    lit: Collection[int]
    hovered: str

    def best(self) -> Block | None:
        fitting = (b for b in self._all() if len(b) <= self.height and width_of(b) <= self.width)
        return next(fitting, None)

    def _all(self) -> Iterator[Block]:
        """From the grandest to the most cramped. Large letters count for more than a large
        picture, but a phrase that cannot have them beside it does not cost the colour."""
        for least_down in (2, 1, 0):
            for scale in (2, 1):
                yield from self._painted(scale, least_down)
        yield from self._sketched()

    def _painted(self, scale: int, least_down: int) -> Iterator[Block]:
        """The colour picture, and a panel beside it. Letters are at least `least_down` times
        the font's height, or ordinary ones for 0."""
        board, room = self.board, self.width - SIZE * scale - 4
        if self.theme.colourless or room < _NARROWEST_PANEL or self.height < SIZE * scale // 2:
            return
        clue = self._clue(room)
        clue += [[]] * (_CLUE_LINES - len(clue))
        # Keys give up their room for letters that are large, but not for the largest.
        roomy = [Caps.TALL, Caps.WIDE] if scale > 1 else [Caps.WIDE]
        every = roomy if least_down > 1 else [*roomy, Caps.TIGHT]
        for facts, caps in product(self._headings(room, modest=least_down < 2), every):
            keys = self._keys(room, caps)
            spare = self.height - len(facts) - len(clue) - len(keys)
            if least_down:
                word = self._large_word(room, spare, least_down)
            else:
                word = self._spaced_word(room, squeezed=caps is Caps.TIGHT)
            if word is not None and len(word) <= spare:
                air = [[gap(room)]] if spare - len(word) >= 2 else []
                panel = [*facts, *word, *clue, *air, *keys]
                tick = self.tick * self.cheering
                picture = scene(board.picture, board.parts_drawn, self.cheering, tick, scale)
                tall = max(len(panel), len(picture))
                yield beside(middle(picture, tall), middle(panel, tall), 2)

    def _sketched(self) -> Iterator[Block]:
        board, theme = self.board, self.theme
        picture = sketch(board.picture, board.parts_drawn, self.cheering, theme)
        room = min(self.width, 2 * _WIDEST_TEXT)
        side = room - width_of(picture) - 1
        clue = self._clue(room)

        def with_picture(panel: Block) -> Block:
            tall = max(len(panel), len(picture))
            return beside(middle(picture, tall), middle(panel, tall), 1)

        for facts, caps in product(self._headings(side), (Caps.WIDE, Caps.TIGHT)):
            below = [*clue, *self._keys(room, caps)]
            if word := self._large_word(side, self.height - len(facts) - len(below)):
                yield [*with_picture([*facts, *word]), *below]
            if word := self._large_word(room, self.height - len(picture) - len(below)):
                yield [*with_picture(facts), *word, *below]
        pitch = 3 if board.asking else 2
        facts, keys = self._facts(side), self._keys(room, Caps.TIGHT)
        if pitch * draw.longest_word(board) - 1 <= side:
            for air in ([[gap(room)]], []):
                yield [*with_picture([*facts, [], *self._word(side, pitch)]), *clue, *air, *keys]
        for heading in (with_picture(facts), self._facts(room)):
            yield [*heading, *self._word(room, pitch), *clue, *keys]
        # Without the keyboard, which in some scripts has hundreds of keys.
        missed = worded(labelled(CAPTIONS["misses"], board.misses_text))
        misses = [span(chop_cells(missed, room)[0], theme.bad)]
        for pitch in (2, 1):
            yield [
                *centre([draw.lives(board, theme), misses], room),
                *self._word(room, pitch),
                *clue,
            ]

    def _large_word(self, room: int, lines: int, least_down: int = 1) -> Block | None:
        for size in sizes_for(self.board, room, lines):
            if size.down >= least_down:
                return _centred(large_word(self.board, self.theme, room, size, self.lit), room)
        return None

    def _spaced_word(self, room: int, squeezed: bool) -> Block | None:
        """Ordinary letters over their bars. Only a `squeezed` word may be broken."""
        for pitch in (4, 2):
            if pitch * draw.longest_word(self.board) - 1 <= room or (squeezed and pitch == 2):
                return [[gap(room)], *self._word(room, pitch, underlined=True)]
        return None

    def _word(self, room: int, pitch: int, underlined: bool = False) -> Block:
        board = self.board
        if not board.slots:
            return []
        style = {"numbered": bool(board.asking), "underlined": underlined}
        return centre(draw.word(board, self.theme, room, pitch, lit=self.lit, **style), room)

    def _headings(self, room: int, modest: bool = True) -> list[Block]:
        """The facts with each large scoreboard that fits and, if `modest` will do, without."""
        if not (teams := worded(self.board.teams)):
            return [self._facts(room)]
        large = [self._facts(room, cards) for cards in scoreboards(teams, self.theme, room)]
        return [*large, self._facts(room)] if modest else large

    def _facts(self, room: int, scoreboard: Block | None = None) -> Block:
        board, theme = self.board, self.theme
        teams = worded(board.teams)
        scores = _centred(scoreboard, room) if scoreboard else score_lines(teams, theme, room)
        category = [span(board.category, f"bold {theme.accent}")]
        lives = draw.lives(board, theme)
        facts = [category, lives] if board.category else [lives]
        if board.category and width_of([category + lives]) + 2 <= room:
            facts = [[*category, gap(2), *lives]]
        return [*scores, *_centred(facts, room)]

    def _clue(self, room: int) -> Block:
        return centre(draw.clue(self.board, self.theme, min(room, _WIDEST_TEXT)), room)

    def _keys(self, room: int, caps: Caps) -> Block:
        width = min(room, _WIDEST_TEXT)
        keys = keyboard(self.board.keys, self.theme, width, caps, self.hovered)
        return indent(keys, (room - width) // 2)


def _centred(block: Block, room: int) -> Block:
    """Padded on the right too, so that the whole keeps its width whatever the line holds."""
    return [[*line, gap(room - width_of([line]))] for line in centre(block, room)]
