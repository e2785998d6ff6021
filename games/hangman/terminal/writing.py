"""A word that is to be written: its cue, a wrong answer against the right one, special letters."""

from rich.cells import cell_len, set_cell_size

from games.core.wording import tr, trc
from games.hangman.terminal import draw
from games.hangman.terminal.keyboard import Caps, keyboard
from games.hangman.terminal.lettering import large_word, sizes_for
from games.hangman.view import Board, Pair
from games.terminal.language import worded
from games.terminal.render import Block, centre, centre_text, gap, indent, paragraph, span
from games.terminal.themes import Theme

_CUES = {"heard": tr("((( listen )))"), "covered": trc("the word is hidden", "[ covered ]")}
_CAPTIONS = (tr("You wrote"), trc("before the right spelling", "It is"), "")
_WIDEST = 60


def for_lines(board: Board, theme: Theme, width: int) -> Block:
    letters = " ".join(key.letter for key in board.keys)
    special = (
        paragraph(tr("Special letters: {letters}", letters=letters), width, theme.muted)
        if letters
        else []
    )
    return [[], *_word(board, theme, width), *draw.clue(board, theme, width), *special]


def for_screen(board: Board, theme: Theme, width: int, height: int, hovered: str) -> Block | None:
    """The keys give way if there is no room, and then the clue."""
    assert board.writing
    room = min(width - 2, _WIDEST)
    word, clue = _word(board, theme, width - 2), centre(draw.clue(board, theme, room), width - 2)
    if cue := _CUES.get(board.writing.cue):
        word = [[span(cue, f"bold {theme.accent}")]]
    is_latin = all(slot.text < "ɐ" for slot in board.slots)
    if board.writing.cue == "look" and is_latin:
        sizes = sizes_for(board, width - 2, min(height // 2, 8))
        word = large_word(board, theme, width - 2, sizes[0], ()) if sizes else word
    # The air between the parts keeps the whole as wide as what each is centred in.
    word, air = centre(word, width - 2), [gap(width - 2)]
    for caps in (Caps.WIDE, Caps.TIGHT):
        keys = indent(keyboard(board.keys, theme, room, caps, hovered), (width - 2 - room) // 2)
        if len(block := [*word, air, *clue, air, *keys]) <= height:
            return block
    return next((block for block in ([*word, *clue], word or clue) if len(block) <= height), None)


def _word(board: Board, theme: Theme, width: int) -> Block:
    if board.writing and board.writing.pairs:
        return _compared(board.writing.pairs, board.right_to_left, theme, width)
    return paragraph("".join(slot.text for slot in board.slots), width, f"bold {theme.accent}")


def _compared(pairs: tuple[Pair, ...], right_to_left: bool, theme: Theme, width: int) -> Block:
    """A caret stands under each place that differs, and a _ for a letter that is not there."""
    size = max(cell_len(text) for pair in pairs for text in pair) + 1
    captions = worded(_CAPTIONS)
    edge = max(map(cell_len, captions)) + 2
    per_row, block = max(1, (width - edge) // size), []
    after = draw.HOLD_ORDER if right_to_left else " "
    for start in range(0, len(pairs), per_row):
        lines = [[span(set_cell_size(caption, edge), theme.muted)] for caption in captions]
        for typed, right in pairs[start : start + per_row][:: -1 if right_to_left else 1]:
            cells = (typed or "_", right or "_", " " if typed == right else "^")
            colours = (theme.text,) * 3 if typed == right else (theme.bad, theme.good, theme.accent)
            for line, text, colour in zip(lines, cells, colours, strict=True):
                line.append(span(centre_text(text, size - 1) + after, f"bold {colour}"))
        block += lines
    return block
