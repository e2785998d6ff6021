"""Line mode: show a turn, read a line. The match may also change while nobody types."""

import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from threading import Condition

from games.core.rules import parse_command
from games.core.view import NO, YES
from games.core.wording import reword, tr, trc
from games.store.database import SAVING_AGAIN
from games.terminal.keys import as_command
from games.terminal.language import worded
from games.terminal.playable import Playable, Turn
from games.terminal.presenters import Drawn, Presenter, Spoken
from games.terminal.prompts import ANSWER_YES_OR_NO, ask, with_answers, yes_or_no
from games.terminal.streams import say, warn
from games.terminal.themes import Theme

# How long a game's takeaway may hold up the question that follows it. At a keyboard a later one
# is still printed; a script, whose answer is already waiting, would get none.
_TAKEAWAY_SECONDS = 0.25
_PIPED_TAKEAWAY_SECONDS = 2.0


class LineMode:
    def __init__(
        self, match: Playable, theme: Theme, spoken: bool = False, labels: Mapping[str, str] = {}
    ) -> None:
        """`labels` are the menu's for the settings. A game begun by a command names flags."""
        self._match, self._labels = match, labels
        self._drawn = Drawn(match.game, theme)
        self._presenter: Presenter = Spoken(match.game) if spoken else self._drawn
        # Held while the match or the screen is in use, but not while waiting for either side.
        self._screen = Condition()
        self._is_reading = False
        # The latest turn, the last that was shown whole, and the notes that have been given.
        self._turn = self._now()
        self._shown: Turn | None = None
        self._noted: Sequence[str] = ()

    def play(self) -> None:
        """Until the player quits, the input ends or there is nothing more to play."""
        with self._screen:
            self._match.start(self._on_change)
            try:
                while self._wait_to_ask() and self._obey(self._read()):
                    pass
            finally:
                score = self._match.stop()
        if self._match.failure:
            raise self._match.failure
        if score:
            say(tr("Final score - {score}.", score=score))

    def print_position(self) -> None:
        self._drawn.position(self._turn.view, [*self._turn.notes])

    def _now(self) -> Turn:
        turn = self._match.now()
        view = turn.view.reworded(self._labels, takes_commands=True) if self._labels else turn.view
        return turn._replace(view=view, notes=[*map(self._worded, turn.notes)])

    def _worded(self, text: str) -> str:
        return reword(text, self._labels, takes_commands=True) if self._labels else text

    def _wait_to_ask(self) -> bool:
        """A script's next line is its next move. At a keyboard, one may also speak out of turn."""
        match, is_typed = self._match, sys.stdin.isatty()
        while not match.failure:
            self._show()
            if self._turn.asks == "again":
                sys.stdout.flush()
                if match.catch_up(_TAKEAWAY_SECONDS if is_typed else _PIPED_TAKEAWAY_SECONDS):
                    self._show()
            turn = self._turn
            may_interrupt = is_typed and "/undo" in turn.commands and not turn.view.over
            if not turn.busy and (turn.finished or turn.asks or may_interrupt):
                return not turn.finished
            sys.stdout.flush()
            self._screen.wait(0.2)  # In steps, or Windows would not heed Ctrl-C.
            match.catch_up()
        return False

    def _read(self) -> str | None:
        view = self._turn.view
        if self._turn.asks == "move":
            if reply := self._presenter.reply(view):
                return reply
            self._presenter.advice(view)
        prompt, self._is_reading = self._prompt(), True
        self._screen.release()
        try:
            return ask(prompt, secret=view.typing == "secret")
        finally:
            self._screen.acquire()
            self._is_reading = False

    def _prompt(self) -> str:
        turn = self._turn
        if turn.finished:
            return tr("Press Enter to leave.")
        prompts = {
            "move": trc("before something is typed", "{prompt}:", prompt=turn.view.prompt),
            "again": with_answers(turn.view.question),
            "consent": with_answers(""),
        }
        return prompts.get(turn.asks, tr("Waiting..."))

    def _obey(self, line: str | None) -> bool:
        """False to leave. A line answers what is asked now, which may have changed meanwhile."""
        match, turn = self._match, self._turn
        if line is None or turn.finished:
            return False
        own = {"/help": trc("what /help does", "show this"), "/quit": self._worded(match.leaving)}
        line = as_command(line, (*turn.commands, *own, *self._presenter.questions))
        command, answer = parse_command(line.strip())[0], yes_or_no(line)
        if command == "/quit" or (turn.asks == "again" and answer is False):
            return False
        if command == "/help":
            self._presenter.help(turn.how_to_play, {**turn.commands, **own})
        elif self._presenter.answer(line, turn.view):
            pass
        elif command or turn.asks not in ("again", "consent"):
            match.send(line)
        elif answer is None:
            say(ANSWER_YES_OR_NO)
        elif turn.asks == "again":
            match.next_round()
        else:
            match.send(YES if answer else NO)
        return True

    def _on_change(self) -> None:
        """On another thread. The main one meets a closed pipe too, and ends the program."""
        with self._screen, suppress(BrokenPipeError):
            self._screen.notify()
            if self._is_reading and self._match.catch_up() and self._show():
                print(worded(self._prompt()), end=" " if sys.stdin.isatty() else "\n", flush=True)

    def _show(self) -> bool:
        """The whole turn if the game has changed, and otherwise only what is new to say."""
        before, shown, turn = self._turn, self._shown, self._now()
        self._turn, view = turn, turn.view
        fresh = [note for note in turn.notes if note not in self._noted]
        if turn.busy:
            if (not shown or view.timeless != before.view.timeless) and self._presenter.waiting(
                view, fresh
            ):
                self._noted = turn.notes
            return False
        self._shown, self._noted = turn, turn.notes
        is_whole = True
        if shown and not before.busy:
            was, is_answer = shown.view, turn.done > shown.done
            said = [view.message.text] * (is_answer and view.over)
            said += [ANSWER_YES_OR_NO] * (bool(said) and view.message.tone == "error")
            said += [line for line in view.epilogue if line not in was.epilogue]
            was = was._replace(epilogue=view.epilogue, message=(view if view.over else was).message)
            if was.timeless == view.timeless and (view.over or not is_answer or fresh):
                is_whole, fresh = False, [*filter(None, (*fresh, *said))]
        if (is_whole or fresh) and self._is_reading and sys.stdin.isatty():
            print()
        if is_whole:
            self._presenter.turn(view, fresh)
        else:
            self._presenter.say(fresh)
        if turn.fault != (shown.fault if shown else ""):
            warn(turn.fault or SAVING_AGAIN)
        if turn.warning and turn.warning != (shown and shown.warning):
            warn(turn.warning)
        return is_whole or bool(fresh)
