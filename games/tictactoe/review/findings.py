"""The verdicts of one review as they come: from the shelf, from a search, and from an analyst."""

from collections.abc import Iterator
from contextlib import suppress
from hashlib import blake2s
from typing import NamedTuple

from games.core.plain import typed
from games.core.review import Shelf
from games.core.seats import Forfeit
from games.core.stopping import Stop, never
from games.core.wording import sentences, tr
from games.tictactoe.review.analyst import Analyst
from games.tictactoe.review.transcript import Transcript
from games.tictactoe.review.verdicts import MoveReview, review_moves
from games.tictactoe.stats import board_key


class Finding(NamedTuple):
    own: MoveReview
    shown: MoveReview
    # Why the analyst has no more to say.
    failure: str = ""


class Findings:
    """From the last move back, in the order that they are judged."""

    def __init__(self, game: Transcript, seconds: float) -> None:
        self.shown: list[MoveReview] = []
        self.analyst: Analyst | None = None
        # Whether kept verdicts give way if they had less time, and whether any are kept at all.
        self.insists, self.is_kept = False, True
        self.note = ""
        self._game, self._seconds = game, seconds
        self._own: list[MoveReview] = []
        self._shelf: Shelf | None = None
        self._judging: Iterator[MoveReview] = iter(())
        self._stop: Stop = never
        moves = f"{board_key(game.empty)} {game.squares}"
        # English: a key.
        self._name = f"review {blake2s(moves.encode(), digest_size=10).hexdigest()}"

    def keep_on(self, shelf: Shelf) -> None:
        if self._shelf or not self.is_kept:
            return
        self._shelf = shelf
        # Whatever cannot be read is judged again.
        with suppress(TypeError, ValueError):
            seconds, rows = shelf.recall(self._name)
            if seconds >= self._seconds or not self.insists:
                named = (dict(zip(MoveReview._fields, row, strict=False)) for row in rows)
                self._own, self._seconds = [typed(MoveReview, each) for each in named], seconds
        while not self.analyst and len(self.shown) < len(self._own):
            self.take(self.judge(never))

    def judge(self, stop: Stop) -> Finding:
        number = len(self._game.squares) - len(self.shown)
        own = (
            self._own[len(self.shown)]
            if self._own[len(self.shown) :]
            else self._search(number, stop)
        )
        if number <= self._game.laid:
            unjudged = own._replace(verdict="good", better=None, proven=False)
            return Finding(own, unjudged._replace(punishment=(), missed=()))
        if not self.analyst:
            return Finding(own, own)
        state, played = self._game.states()[number - 1], self._game.squares[: number - 1]
        try:
            return Finding(own, self.analyst.advised(own, state, played, stop))
        except Forfeit as failure:
            note = tr(
                "{analyst} gave up at move {number}.", analyst=self.analyst.name, number=number
            )
            return Finding(own, own, sentences(note, str(failure)))

    def take(self, finding: Finding) -> None:
        self.shown.append(finding.shown)
        if finding.failure:
            self.analyst, self.note = None, finding.failure
        if len(self._own) < len(self.shown):
            self._own.append(finding.own)
            if self._shelf:
                self._shelf.remember(self._name, (self._seconds, self._own))

    def _search(self, number: int, stop: Stop) -> MoveReview:
        """One search runs through the whole game. If it is stopped, another takes up the rest."""
        self._stop, rest = stop, self._game.states()[: number + 1]
        while (finding := next(self._judging, None)) is None or finding.number != number:
            self._judging = review_moves(rest, self._seconds, lambda: self._stop())
        return finding
