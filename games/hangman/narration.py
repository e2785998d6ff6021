"""Hangman in sentences. Letters are capitals, which a screen reader spells: "a" is a word."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import reduce
from itertools import groupby
from types import MappingProxyType

from games.core.narration import Narrator
from games.core.view import View
from games.core.wording import all_of, full_stop, labelled, listed, sentences, tr, trc, trn
from games.hangman.view import CAPTIONS, NO_LETTERS, Board, Slot, label, points_text

# A screen reader passes over most punctuation. Any other mark goes by its name in Unicode.
_MARKS = {
    " ": trc("the name of a mark", "space"),
    "-": trc("the name of a mark", "hyphen"),
    **dict.fromkeys("'’", trc("the name of a mark", "apostrophe")),
    ",": trc("the name of a mark", "comma"),
    ".": trc("the name of a mark", "full stop"),
    "?": trc("the name of a mark", "question mark"),
    "!": trc("the name of a mark", "exclamation mark"),
}
_BLANK = trc("said in place of a hidden letter or word", "blank")


class HangmanNarrator(Narrator[Board]):
    asks = MappingProxyType(
        {
            "/word": tr("spell the word so far, with its clue"),
            "/moves": tr("list the hits, the misses and the letters left"),
            "/board": tr("say both, and the lives"),
        }
    )

    # The word that was last given to the listener's own screen reader.
    _told = ""

    def reply(self, board: Board) -> str:
        return "/cover" if board.writing and board.writing.cue == "look" else ""

    def opening(self, board: Board) -> list[str]:
        if writing := board.writing:
            if writing.cue == "look":
                self._told = tr("The word is: {word}", word="".join(s.text for s in board.slots))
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
            return [*([] if view.over else clue), sentences(message, *lives)]
        found = _found(before, board)
        missed = [
            tr("{letter} is not in the word.", letter=key.label)
            for key in keys
            if key.state == "miss"
        ]
        cost = [tr("That hint cost a life.")] if not missed and board.lives < before.lives else []
        return [sentences(*found, *missed, *cost, _lives(board)), *_points(before, board)]

    def recite(self, command: str, argument: str, board: Board) -> list[str]:
        if board.writing:
            return [*filter(None, self.opening(board))] or [tr("There is nothing to read.")]
        if not board.slots:
            return [tr("There is no word yet.")]
        word = [_spelt(board), _shape(board), *_captions(board)]
        if command == "/word":
            return word
        hits, free = ([k.label for k in board.keys if k.state == s] for s in ("hit", "free"))
        moves = [
            _listed(trc("the right guesses so far", "Hits"), hits),
            _misses(board),
            _listed(CAPTIONS["keys"], free),
        ]
        return moves if command == "/moves" else [*word, *moves, _lives(board)]

    def standing(self, board: Board) -> list[str]:
        return [] if board.writing else [_lives(board)]


def _correction(board: Board) -> list[str]:
    def spelt(letters: Iterable[str]) -> str:
        return listed(_MARKS.get(each) or label(each.lower()) for each in letters if each)

    def fault(typed: str, right: str) -> str:
        if typed and right:
            return tr("{right} in place of {typed}", right=right, typed=typed)
        if typed:
            return trc("a letter that should be left out", "no {letter}", letter=typed)
        return tr("{letter} was missing", letter=right)

    pairs = board.writing.pairs if board.writing else ()
    word = [pair.right for pair in pairs] or [slot.text for slot in board.slots]
    faults = [fault(spelt([typed]), spelt([right])) for typed, right in pairs if typed != right]
    said = tr("The word is {word}: {letters}.", word="".join(word), letters=spelt(word))
    wrote = [tr("You wrote {letters}.", letters=spelt(pair.typed for pair in pairs))] * bool(pairs)
    return [
        *wrote,
        said,
        *[tr("So: {corrections}.", corrections=listed(faults))] * (0 < len(faults) <= 3),
    ]


def _outline(board: Board) -> tuple[int, list[str]]:
    return len(board.slots), [key.letter for key in board.keys]


def _lives(board: Board) -> str:
    if not board.reverse:
        return full_stop(board.lives_text)
    return trn(
        "The computer has {count} life left.", "The computer has {count} lives left.", board.lives
    )


def _misses(board: Board) -> str:
    misses = (_capital(miss, board) if len(miss) == 1 else miss for miss in board.misses)
    return _listed(CAPTIONS["misses"], misses)


def _listed(caption: str, items: Iterable[str]) -> str:
    return full_stop(labelled(caption, listed(items) or NO_LETTERS))


def _captions(board: Board) -> list[str]:
    parts = {"category": board.category, "clue": board.clue}
    return [_caption(part, text) for part, text in parts.items() if text]


def _caption(part: str, text: str) -> str:
    def around_blank(before: str, after: str) -> str:
        return tr("{before}{blank}{after}", before=before, blank=_BLANK, after=after)

    return labelled(CAPTIONS[part], reduce(around_blank, text.split("___")))


def _points(before: Board, board: Board) -> list[str]:
    return [
        points_text(team.points - was.points, team.name)
        for team, was in zip(board.teams, before.teams, strict=True)
        if team.points > was.points
    ]


def _capital(letter: str, board: Board) -> str:
    """As on its key, where the Turkish i keeps its dot."""
    return next((k.label for k in board.keys if k.letter == letter), label(letter.lower()[0]))


def _name(slot: Slot, board: Board) -> str:
    if slot.kind != "given" or slot.text.isdecimal():
        return "".join(_capital(char, board) for char in slot.text) or _BLANK
    return _MARKS.get(slot.text) or unicodedata.name(slot.text[0], "mark").lower()


def _spelt(board: Board) -> str:
    return full_stop(listed(_name(slot, board) for slot in board.slots))


def _shape(board: Board) -> str:
    """The word's length and its breaks. In reverse play, the numbers to answer with."""
    if all(slot.kind != "given" for slot in board.slots):
        return trn(
            "The word has {count} letter.", "The word has {count} letters.", len(board.slots)
        )
    pieces: list[str] = []
    passed = 0
    for given, run in groupby(board.slots, lambda slot: slot.kind == "given"):
        slots = list(run)
        if given:
            pieces += (_name(slot, board) for slot in slots)
            continue
        first, passed = passed + 1, passed + len(slots)
        if not board.reverse:
            pieces.append(trn("{count} letter", "{count} letters", len(slots)))
        elif passed > first:
            pieces.append(tr("letters {first} to {last}", first=first, last=passed))
        else:
            pieces.append(tr("letter {position}", position=first))
    if (words := 1 + sum(slot.text == " " for slot in board.slots)) == 1:
        return tr("The word has {parts}.", parts=listed(pieces))
    return trn(
        "The phrase has {count} word: {parts}.",
        "The phrase has {count} words: {parts}.",
        words,
        parts=listed(pieces),
    )


def _found(before: Board, board: Board) -> list[str]:
    """Where the new letters are, counted within each word. Reverse play counts straight through."""
    places: dict[tuple[str, int], list[str]] = defaultdict(list)
    word, number = 1, 0
    for slot, was in zip(board.slots, before.slots, strict=True):
        if slot.text == " " and not board.reverse:
            word, number = word + 1, 0
        number += slot.kind != "given"
        if was.kind == "hidden" and slot.kind in ("fresh", "found"):
            places[_name(slot, board), word].append(str(number))

    def where(letter: str, at: int, numbers: list[str]) -> str:
        count, values = len(numbers), {"letter": letter, "positions": all_of(numbers)}
        if word == 1:
            return trn(
                "{letter} is letter {positions}.",
                "{letter} is letter {positions}.",
                count,
                **values,
            )
        return trn(
            "{letter} is letter {positions} of word {word}.",
            "{letter} is letter {positions} of word {word}.",
            count,
            word=at,
            **values,
        )

    return [where(*place, numbers) for place, numbers in places.items()]
