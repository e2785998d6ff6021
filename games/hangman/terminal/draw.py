"""The parts of a hangman board, and their layout in line mode."""

from collections.abc import Collection, Sequence
from itertools import groupby

from rich.cells import cell_len
from rich.segment import Segment

from games.core.view import View
from games.core.wording import labelled
from games.hangman.terminal.ascii_art import sketch
from games.hangman.view import CAPTIONS, Board, Slot, Team
from games.terminal.confetti import is_cheered
from games.terminal.language import worded
from games.terminal.render import (
    Block,
    Line,
    beside,
    centre_text,
    flow,
    gap,
    indent,
    paragraph,
    span,
)
from games.terminal.themes import Theme
from games.words.letters import is_right_to_left

# More hearts than this would not fit beside the picture on a small screen.
_MAX_HEARTS = 12
# Some terminals reverse a run of Hebrew or Arabic letters, and some do not. This blank counts as a
# left-to-right letter, so between two of them it keeps our order in both kinds.
HOLD_ORDER = "\N{BRAILLE PATTERN BLANK}"


def line_board(view: View[Board], theme: Theme, width: int) -> Block:
    board = view.board
    facts = [[], lives(board, theme), []]
    if board.category:
        facts.append([_caption("category", theme), span(board.category)])
    if board.slots:
        facts.append([_caption("misses", theme), span(board.misses_text, theme.bad)])
    picture = sketch(board.picture, board.parts_drawn, is_cheered(view), theme)
    block = [[], *indent(beside(picture, facts, 4), 2)]
    if board.teams:
        block += flow(([_team(team, theme)] for team in board.teams), width, 2)
    if board.slots:
        pitch = 3 if board.asking else 2
        block += [[], *indent(word(board, theme, width - 2, pitch, numbered=bool(board.asking)), 2)]
        free = " ".join(key.letter for key in board.keys if key.state == "free")
        block += [[], [_caption("keys", theme), span(free)]]
    if board.clue:
        block.append([_caption("clue", theme), span(board.clue, "italic")])
    return block


def _team(team: Team, theme: Theme) -> Segment:
    text = f"{worded(team.name)} {team.points}"
    return span(f"[{text}]", f"bold {theme.accent}") if team.lit else span(text)


def _caption(part: str, theme: Theme) -> Segment:
    return span(labelled(CAPTIONS[part], ""), theme.muted)


def lives(board: Board, theme: Theme) -> Line:
    text = span(board.lives_text, f"bold {theme.text}")
    if board.starting_lives > _MAX_HEARTS:
        return [text]
    spent = board.starting_lives - board.lives
    return [span("♥" * board.lives, theme.bad), span("♡" * spent, theme.muted), gap(1), text]


def clue(board: Board, theme: Theme, width: int) -> Block:
    return (
        paragraph(labelled(CAPTIONS["clue"], board.clue), width, f"italic {theme.text}")
        if board.clue
        else []
    )


def word(
    board: Board,
    theme: Theme,
    width: int,
    pitch: int,
    *,
    numbered: bool = False,
    underlined: bool = False,
    lit: Collection[int] = (),
) -> Block:
    """The masked word, `pitch` columns to a letter, wrapped between words.

    `lit` holds the indexes of the slots to draw in reverse. A click on a blank reports its index.
    """
    pitch += max(cell_len(slot.text) for slot in board.slots) > 1
    size = max(1, pitch - 1)
    positions = letter_positions(board.slots)
    block: Block = []
    for row in rows_of(board.slots, (width + pitch - size) // pitch):
        letters: Line = []
        bars: Line = []
        numbers: Line = []
        order = _from_the_right(row, board.slots) if board.right_to_left else row
        for place, index in enumerate(order, 1):
            slot = board.slots[index]
            style = f"bold {slot_colour(slot, theme)}" + (" reverse" if index in lit else "")
            target = f"slot {index}" if slot.kind == "hidden" else ""
            text = slot.text or (" " if underlined else "_")
            bar = " " if slot.kind == "given" else "┅" if slot.kind == "missed" else "━"
            space = after = gap(pitch - size if place < len(order) else 0)
            if is_right_to_left(text) and any(board.slots[at].text.strip() for at in order[place:]):
                after = span(HOLD_ORDER + space.text[1:])
            letters += [span(centre_text(text, size), style, target), after]
            bars += [span(bar * size, theme.muted, target), space]
            numbers += [
                span(centre_text(str(positions.get(index, "")), size), theme.muted, target),
                space,
            ]
        block += [letters, *([bars] if underlined else []), *([numbers] if numbered else [])]
    return block


def _from_the_right(row: range, slots: tuple[Slot, ...]) -> Sequence[int]:
    """The row's indexes from left to right. A number still runs to the right."""
    runs = groupby(reversed(row), lambda at: slots[at].text.isdigit())
    return [at for is_number, run in runs for at in (sorted(run) if is_number else run)]


def letter_positions(slots: tuple[Slot, ...]) -> dict[int, int]:
    """For each slot that takes a letter, its number as the player counts it."""
    indexes = (index for index, slot in enumerate(slots) if slot.kind != "given")
    return {index: position for position, index in enumerate(indexes, 1)}


def slot_colour(slot: Slot, theme: Theme) -> str:
    colours = {"fresh": theme.good, "missed": theme.bad, "hidden": theme.accent}
    return colours.get(slot.kind, theme.text)


def longest_word(board: Board) -> int:
    shape = "".join(" " if slot.text == " " else "x" for slot in board.slots)
    return max(map(len, shape.split()), default=0)


def rows_of(slots: tuple[Slot, ...], per_row: int) -> list[range]:
    """Runs of slot indexes. Only a word that is longer than a whole row is broken."""
    per_row = max(1, per_row)
    rows, start = [], 0
    while len(slots) - start > per_row:
        spaces = [at for at in range(start + 1, start + per_row + 1) if slots[at].text == " "]
        end = spaces[-1] if spaces else start + per_row
        rows.append(range(start, end))
        start = end + bool(spaces)
    return [*rows, range(start, len(slots))]
