"""Line mode: show a turn, read a line."""

import sys
from collections.abc import Mapping
from threading import Lock
from typing import Any

from games.core.match import AnyMatch
from games.core.rules import parse_command
from games.core.view import View
from games.core.wording import Aside, Sentence, reword
from games.terminal.game import AnyGame
from games.terminal.presenters import Drawn, Presenter, Spoken
from games.terminal.prompts import ANSWER_YES_OR_NO, REPLAY_PROMPT, ask, yes_or_no
from games.terminal.streams import warn
from games.terminal.themes import Theme
from games.terminal.worker import Worker

# How long a review may hold up the question that follows it. At a keyboard a later one is still
# printed; a script, whose answer is already waiting, would get none.
_REVIEW_SECONDS = 0.25
_PIPED_REVIEW_SECONDS = 2.0
_QUIT = Sentence("leave; ", Aside("--resume", "Continue"), " carries on later")


class LineMode:
    def __init__(
        self,
        game: AnyGame,
        match: AnyMatch,
        theme: Theme,
        spoken: bool = False,
        labels: Mapping[str, str] | None = None,
    ) -> None:
        """`labels` are the menu's for the settings. A game begun by a command names flags."""
        self._match = match
        self._labels = labels
        self._drawn = Drawn(game, theme)
        self._presenter: Presenter = Spoken(game) if spoken else self._drawn
        # Held while the match or the screen is in use, but not while waiting for an answer.
        self._busy = Lock()
        self._reviewer = Worker(match, self._print_late_review)

    def play(self) -> None:
        """Rounds until the player quits or the input ends."""
        playing = True
        with self._busy:
            while playing:
                self._let_computer_work()
                self._show_turn()
                playing = self._ask_replay() if self._view().over else self._ask_move()
            self._match.stop()
            if self._match.outcome or not self._match.review:
                print(f"Final score - {self._match.score_line}.")

    def print_position(self) -> None:
        self._drawn.position(self._view(), self._notes())

    def _view(self) -> View[Any]:
        view = self._match.view()
        return view.reworded(self._labels, takes_commands=True) if self._labels else view

    def _notes(self) -> list[str]:
        return list(map(self._worded, self._match.notes))

    def _worded(self, text: str) -> str:
        return reword(text, self._labels, takes_commands=True) if self._labels else text

    def _let_computer_work(self) -> None:
        match = self._match
        while (job := match.job) and job.kind != "takeaway":
            if self._presenter.waiting(self._view(), self._notes()):
                match.notes = []
            match.finish(job, job.run())

    def _show_turn(self) -> None:
        self._presenter.turn(self._view(), self._notes())
        self._match.notes = []
        if self._match.warning:
            warn(self._match.warning)
            self._match.warning = ""

    def _ask_move(self) -> bool:
        view = self._view()
        self._presenter.advice(view)
        line = self._ask(f"{view.prompt}:", secret=view.typing == "secret")
        if line is not None:
            self._match.send(line)
        return line is not None

    def _print_review(self, patience: float = 0, before: str = "") -> bool:
        shown = self._view().epilogue
        self._reviewer.collect(patience)
        if fresh := [line for line in self._view().epilogue if line not in shown]:
            print(before, end="")
            self._presenter.say(fresh)
        return bool(fresh)

    def _print_late_review(self) -> None:
        """On the review's own thread, while the question waits for its answer."""
        with self._busy:
            if self._print_review(before="\n"):
                print(REPLAY_PROMPT, end=" " if sys.stdin.isatty() else "\n", flush=True)

    def _ask_replay(self) -> bool:
        sys.stdout.flush()
        self._reviewer.start()
        self._print_review(_REVIEW_SECONDS if sys.stdin.isatty() else _PIPED_REVIEW_SECONDS)
        while (line := self._ask(REPLAY_PROMPT)) is not None:
            if (again := yes_or_no(line)) is not None:
                if again:
                    self._match.next_round()
                return again
            if line.strip().startswith("/"):
                if self._match.send(line):
                    return True
                self._presenter.say([self._view().message.text])
            print(ANSWER_YES_OR_NO)
        return False

    def _ask(self, prompt: str, secret: bool = False) -> str | None:
        """A line for the match, or None to quit. What changes nothing is answered here."""
        while (line := self._wait_for_line(prompt, secret)) is not None:
            command = parse_command(line.strip())[0]
            if command == "/quit":
                break
            if command == "/help":
                guide = self._match.review or self._match.rules
                own = {"/help": "show this", "/quit": self._worded(_QUIT)}
                self._presenter.help(guide.how_to_play, {**guide.commands, **own})
            elif not self._presenter.answer(line, self._view()):
                return line
        return None

    def _wait_for_line(self, prompt: str, secret: bool) -> str | None:
        self._busy.release()
        try:
            return ask(prompt, secret)
        finally:
            self._busy.acquire()
