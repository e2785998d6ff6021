"""Hangman in sentences. Letters are capitals, which a screen reader spells: "a" is a word."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from types import MappingProxyType

from games.core.narration import Narrator
from games.core.text import counted, either
from games.core.view import View
from games.hangman.view import CAPTIONS, Board, Slot, label

# A screen reader passes over most punctuation. Any other mark goes by its name in Unicode.
_MARKS = {" ": "space", "-": "hyphen", "’": "apostrophe"}


class HangmanNarrator(Narrator[Board]):
    asks = MappingProxyType(
        {
            "/word": "spell the word so far, with its clue",
            "/moves": "list the hits, the misses and the letters left",
            "/board": "say both, and the lives",
        }
    )

    # The word that was last given to the listener's own screen reader.
    _told = ""

    def reply(self, board: Board) -> str:
        return "/cover" if board.writing and board.writing.cue == "look" else ""

    def opening(self, board: Board) -> list[str]:
        if writing := board.writing:
            if writing.cue == "look":
                self._told = f"The word is: {''.join(slot.text for slot in board.slots)}"
            told = [self._told] if writing.cue in ("look", "covered") else []
            return [*told, *(_correction(board) if writing.cue == "copy" else _captions(board))]
        if not board.slots:
            return []
        begun = any(key.state != "free" for key in board.keys) or board.misses
        progress = [_spelt(board), _misses(board)] if begun else []
        return [_shape(board), *_captions(board), *progress, _lives(board)]

    def news(self, before: Board, view: View[Board]) -> list[str]:
        board, message = view.board, view.message.text
        if board.writing or before.writing:
            is_covering = board.writing and board.writing.cue == "covered"
            return [message, *([] if board == before or is_covering else self.opening(board))]
        # The word has just been set or taken back, or a host has moved on to the next one.
        if not board.slots or _outline(board) != _outline(before):
            return [*self.opening(board), message]
        keys = [key for key, was in zip(board.keys, before.keys, strict=True) if key != was]
        if any(key.state == "free" for key in keys):  # A move was taken back.
            return [message, _spelt(board), _lives(board)]
        if not keys:
            clue = [_caption("clue", board.clue)] if board.clue != before.clue else []
            lives = [_lives(board)] if board.lives != before.lives or board.won else []
            return [*([] if view.over else clue), " ".join([message, *lives]).strip()]
        found = _found(before, board)
        missed = [f"{key.label} is not in the word." for key in keys if key.state == "miss"]
        cost = ["That hint cost a life."] if not missed and board.lives < before.lives else []
        return [" ".join([*found, *missed, *cost, _lives(board)]), *_points(before, board)]

    def recite(self, command: str, argument: str, board: Board) -> list[str]:
        if board.writing:
            return [*filter(None, self.opening(board))] or ["There is nothing to read."]
        if not board.slots:
            return ["There is no word yet."]
        word = [_spelt(board), _shape(board), *_captions(board)]
        if command == "/word":
            return word
        hits, free = ([k.label for k in board.keys if k.state == s] for s in ("hit", "free"))
        moves = [_listed("Hits", hits), _misses(board), _listed(CAPTIONS["keys"], free)]
        return moves if command == "/moves" else [*word, *moves, _lives(board)]

    def standing(self, board: Board) -> list[str]:
        return [] if board.writing else [_lives(board)]


def _correction(board: Board) -> list[str]:
    def spelt(letters: Iterable[str]) -> str:
        return ", ".join(_MARKS.get(each) or label(each.lower()) for each in letters if each)

    pairs = board.writing.pairs if board.writing else ()
    word = [pair.right for pair in pairs] or [slot.text for slot in board.slots]
    faults = [
        f"{spelt([right])} in place of {spelt([typed])}"
        if typed and right
        else f"no {spelt([typed])}"
        if typed
        else f"{spelt([right])} was missing"
        for typed, right in pairs
        if typed != right
    ]
    said = [f"The word is {''.join(word)}: {spelt(word)}."]
    wrote = [f"You wrote {spelt(pair.typed for pair in pairs)}."] * bool(pairs)
    return [*wrote, *said, *[f"So: {'; '.join(faults)}."] * (0 < len(faults) <= 3)]


def _outline(board: Board) -> tuple[int, list[str]]:
    return len(board.slots), [key.letter for key in board.keys]


def _lives(board: Board) -> str:
    return f"{'The computer has ' if board.reverse else ''}{board.lives_text}."


def _misses(board: Board) -> str:
    misses = (_capital(miss, board) if len(miss) == 1 else miss for miss in board.misses)
    return _listed(CAPTIONS["misses"], misses)


def _listed(caption: str, items: Iterable[str]) -> str:
    return f"{caption}: {', '.join(items) or 'none'}."


def _captions(board: Board) -> list[str]:
    parts = {"category": board.category, "clue": board.clue}
    return [_caption(part, text) for part, text in parts.items() if text]


def _caption(part: str, text: str) -> str:
    return f"{CAPTIONS[part]}: {text.replace('___', 'blank')}"


def _points(before: Board, board: Board) -> list[str]:
    return [
        f"{counted(team.points - was.points, 'point')} to {team.name}."
        for team, was in zip(board.teams, before.teams, strict=True)
        if team.points > was.points
    ]


def _capital(letter: str, board: Board) -> str:
    """As on its key, where the Turkish i keeps its dot."""
    return next((k.label for k in board.keys if k.letter == letter), label(letter.lower()[0]))


def _name(slot: Slot, board: Board) -> str:
    if slot.kind != "given" or slot.text.isdecimal():
        return "".join(_capital(char, board) for char in slot.text) or "blank"
    return _MARKS.get(slot.text) or unicodedata.name(slot.text[0], "mark").lower()


def _spelt(board: Board) -> str:
    return ", ".join(_name(slot, board) for slot in board.slots) + "."


def _shape(board: Board) -> str:
    """The word's length and its breaks. In reverse play, the numbers to answer with."""
    pieces: list[str] = []
    passed = 0
    for given, run in groupby(board.slots, lambda slot: slot.kind == "given"):
        slots = list(run)
        if given:
            pieces += (_name(slot, board) for slot in slots)
            continue
        first, passed = passed + 1, passed + len(slots)
        numbers = f"letters {first} to {passed}" if passed > first else f"letter {first}"
        is_part = board.reverse and len(slots) < len(board.slots)
        pieces.append(numbers if is_part else counted(len(slots), "letter"))
    words = 1 + sum(slot.text == " " for slot in board.slots)
    subject = f"The phrase has {words} words:" if words > 1 else "The word has"
    return f"{subject} {', '.join(pieces)}."


def _found(before: Board, board: Board) -> list[str]:
    """Where the new letters are, counted within each word. Reverse play counts straight through."""
    places: dict[str, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    word, number = 1, 0
    for slot, was in zip(board.slots, before.slots, strict=True):
        if slot.text == " " and not board.reverse:
            word, number = word + 1, 0
        number += slot.kind != "given"
        if was.kind == "hidden" and slot.kind in ("fresh", "found"):
            places[_name(slot, board)][word].append(str(number))

    def where(at: int, numbers: list[str]) -> str:
        return f"letter {either(numbers, 'and')}{f' of word {at}' if word > 1 else ''}"

    return [
        f"{letter} is {', and '.join(where(*place) for place in words.items())}."
        for letter, words in places.items()
    ]
