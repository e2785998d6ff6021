"""A match told in short sentences, for someone who listens to it.

It is made from views alone, so it can say nothing that their seat may not know.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import ClassVar, Generic

from games.core.rules import parse_command
from games.core.view import Board, View
from games.core.wording import full_stop, listed, tr


class Narrator(ABC, Generic[Board]):
    """It remembers what it has said, so each listener has their own. A game adds its sentences."""

    # What may be asked besides /status, with what each tells.
    asks: ClassVar[Mapping[str, str]]

    def __init__(self) -> None:
        self._last: View[Board] | None = None
        self._advice_given: set[str] = set()

    @abstractmethod
    def opening(self, board: Board) -> list[str]:
        """The position to someone who has heard nothing of this round."""

    @abstractmethod
    def news(self, before: Board, view: View[Board]) -> list[str]:
        """What the last line did: the view's message, or something better."""

    @abstractmethod
    def recite(self, command: str, argument: str, board: Board) -> list[str]:
        """The answer to one of `asks`."""

    def reply(self, board: Board) -> str:
        """The line to send for a listener, at a step that only the eye needs."""
        return ""

    def standing(self, board: Board) -> list[str]:
        """What /status adds to whose turn it is and the score."""
        return []

    @property
    def questions(self) -> Mapping[str, str]:
        return {**self.asks, "/status": tr("say whose turn it is, and the score")}

    def tell(
        self, view: View[Board], notes: Iterable[str] = (), waiting: bool = False
    ) -> list[str]:
        """What has changed, the news first. While `waiting` for a computer, only what has moved."""
        last, self._last = self._last, view
        # Only a new round leaves a finished one with no word of what happened.
        if last is None or (last.over and not view.over and not view.message.text):
            said = [
                *self._heading(last, view),
                *notes,
                *self.opening(view.board),
                view.message.text,
            ]
            last = None
        elif waiting and view.board == last.board:
            return list(notes)
        else:
            said = [*self.news(last.board, view), *notes]
        if not waiting and (
            last is None or view.status != last.status or view.speech != last.speech
        ):
            said.append(view.status.text)
        if not waiting and not view.over and (last is None or view.board != last.board):
            said.append(_clocks(view))
        if view.over and not (last and last.over):
            said += [*view.epilogue, _score(view)]
        elif not view.over and not waiting:
            said += view.epilogue
        return [sentence for sentence in said if sentence]

    def advice(self, view: View[Board]) -> list[str]:
        """How to type a move, the first time that it is needed."""
        names = listed(name for name in self.questions if " " not in name)
        texts = (view.how_to, tr("To hear things again: {commands}.", commands=names), view.tip)
        fresh = [text for text in texts if text and text not in self._advice_given]
        self._advice_given.update(fresh)
        return fresh

    def answer(self, line: str, view: View[Board]) -> list[str] | None:
        """None if the line is none of `questions`."""
        command, argument = parse_command(line.strip())
        if command == "/status":
            said = (
                *self.standing(view.board),
                _clocks(view),
                _score(view),
                full_stop(view.subtitle),
            )
            return [view.status.text, *filter(None, said)]
        return self.recite(command, argument, view.board) if command in self.asks else None

    def _heading(self, last: View[Board] | None, view: View[Board]) -> list[str]:
        if last is None:
            return [full_stop(listed((view.title, view.subtitle)))]
        if view.subtitle == last.subtitle:
            return [tr("New game.")]
        return [tr("New game, {about}.", about=view.subtitle)]


def _clocks(view: View[Board]) -> str:
    return view.clock_line and full_stop(view.clock_line)


def _score(view: View[Board]) -> str:
    return full_stop(tr("Score - {score}", score=view.score))
