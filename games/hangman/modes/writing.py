"""A word that is written whole, and a wrong one that is then copied out. Each is one round."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from games.core.errors import InvalidMove, UnreadableMove
from games.core.record import Outcome
from games.core.round import Move
from games.core.rules import Situation, parse_command, unknown_command
from games.core.view import Message, View
from games.core.wording import Mention, advice, listed, tr, trc, trn
from games.hangman import view
from games.hangman.clues import without_answer
from games.hangman.dealing import ClassicRound, ClassicStart
from games.hangman.learning import COVERED, SPELLING, checking
from games.hangman.modes.classic import SAY_AGAIN, DealtRules
from games.hangman.options import HangmanOptions
from games.hangman.state import HangmanState
from games.hangman.view import Board
from games.words.letters import cells, is_letter, is_right_to_left
from games.words.model import MAX_ENTRY_LENGTH

_STATUS = {
    "heard": tr("Listen, and write the word."),
    "clue": tr("Write the word for this clue."),
    "look": tr("Look at the word. Press Enter to cover it."),
    COVERED: tr("Now write it from memory."),
    "copy": tr("Copy it out once."),
}
_PROMPTS = {"look": tr("Ready?"), "copy": trc("the prompt for writing a word out again", "Copy")}
_HOW_TO = advice(tr("Type the whole word, or /skip, /look, /help or /quit."))
# A start's news is saved as this and a word.
RIGHT = "Right: "


@dataclass(frozen=True, kw_only=True)
class TaskStart(ClassicStart):
    # "write", "copy", or "guess" for a game of hangman.
    task: str = "write"
    # The letters that a keyboard may lack.
    special: str = ""
    # It was dealt with neither a voice nor a clue, so it opened on show.
    on_show: bool = False
    # For a copy, the wrong answer; otherwise, what the round before came to.
    tried: str = ""
    news: str = ""


def is_right(round: ClassicRound) -> bool | None:
    """None if the round has no written try."""
    match round.moves[-1:]:
        case [("write", typed, *_)]:
            return checking.is_right(typed, round.start.word, round.start.keys)
    return None


def praise(word: str) -> Message:
    return Message(word and tr("Right: {word}", word=word), "good")


class WritingRules(DealtRules):
    """A subclass deals the tasks. A skipped word is a try with nothing typed."""

    start: type[TaskStart] = TaskStart
    how_to_play: str = tr(
        "Write each word whole, from its sound or its clue. Case and spaces do not matter, and "
        "accents do. A wrong answer is shown against the right one, which you then copy out once. "
        "With no voice and no clue, look at the word, cover it and write it: that is practice, and "
        "only a word that is written before it has been shown that day becomes learnt."
    )

    def __init__(self, options: HangmanOptions, today: Callable[[], str]) -> None:
        super().__init__(options)
        self.today = today
        self.columns = {
            "right": trc("a column of the score", "right"),
            "wrong": trc("a column of the score", "wrong"),
        }
        self.commands = {
            "/skip": tr("give this word up, as a wrong answer"),
            "/look": tr("see the word and then write it, as practice"),
            "/say": SAY_AGAIN,
        }

    def has_cue(self, start: TaskStart) -> bool:
        return bool(self.voice.speech(start, "", "") or _clue(start))

    def cue(self, round: ClassicRound) -> str:
        start = _task(round)
        if start.task == "copy":
            return "copy"
        if looks := [move[0] for move in round.moves if move[0] in ("look", "cover")]:
            return "look" if looks[-1] == "look" else COVERED
        if start.on_show or not self.has_cue(start):
            return "look"
        return "heard" if self.voice.speech(start, "", "") else "clue"

    def read(self, round: ClassicRound, line: str) -> Move:
        start, (command, text) = _task(round), parse_command(line)
        if start.task == "guess":
            return super().read(round, line)
        cue = self.cue(round)
        if command == "/skip":
            return ("copy",) if cue == "copy" else ("write", "", self.today(), cue)
        if command == "/look" and cue not in ("look", "copy"):
            return ("look",)
        if command in ("/look", "/hint"):
            raise InvalidMove(
                tr("There is no more to show.") if command == "/look" else _STATUS[cue]
            )
        if command not in ("", "/solve", "/cover"):
            raise unknown_command(command)
        if cue == "look" and text:
            raise InvalidMove(tr("Cover the word first: press Enter with nothing typed."))
        if cue == "look":
            return ("cover",)
        if len(text) > MAX_ENTRY_LENGTH:
            raise UnreadableMove(
                trn(
                    "No word here is longer than {count} character.",
                    "No word here is longer than {count} characters.",
                    MAX_ENTRY_LENGTH,
                )
            )
        if not any(map(is_letter, text)):
            raise UnreadableMove(tr("Type the word."))
        if cue != "copy":
            return ("write", text, self.today(), cue)
        if not checking.is_right(text, start.word, start.keys):
            raise InvalidMove(tr("Not quite. Copy it letter by letter."))
        return ("copy",)

    def apply(self, state: HangmanState, move: Move) -> HangmanState:
        match move:
            case ("write", _, _, _) | ("copy" | "look" | "cover",):
                return state
        return super().apply(state, move)

    def describe(self, round: ClassicRound, seats: Any) -> Message:
        if is_right(round):
            return praise(round.start.word)
        return super().describe(round, seats)

    def outcome(self, round: ClassicRound) -> Outcome | None:
        start = _task(round)
        if start.task == "guess":
            return super().outcome(round)
        match round.moves[-1:]:
            case [("write", typed, day, cue)]:
                right = bool(is_right(round))
                result, point = ("won", "right") if right else ("lost", "wrong")
                return Outcome(
                    result,
                    (result,),
                    point,
                    cue,
                    day,
                    helped=False,
                    subject=start.word,
                    flawless=right,
                    wrong_answers=(typed,) if typed and not right else (),
                    ledger=SPELLING,
                )
            case [("copy",)]:
                return Outcome("", (None,), "", "copy", "", helped=False)
        return None

    def may_say(self, round: ClassicRound) -> bool:
        return _task(round).task != "guess" or round.state.game_over

    def subtitle(self, start: TaskStart) -> str:
        return listed((start.list, view.place_text(start.number, start.total)))

    def view(self, now: Situation[ClassicStart, HangmanState]) -> View[Board]:
        start = _task(now.round)
        subtitle = view.subtitle_for(now.seats["you"].person, self.subtitle(start))
        shown = super().view(now) if start.task == "guess" else self._writing_view(now, start)
        message = now.message if now.message.text or now.round.moves else _opening(start)
        return shown._replace(subtitle=subtitle, message=message, epilogue=())

    def _writing_view(self, now: Situation[Any, Any], start: TaskStart) -> View[Board]:
        cue, word = "" if now.over else self.cue(now.round), start.word
        board = view.empty_board(start.lives, self.options.picture)._replace(
            slots=tuple(view.Slot(c, "found") for c in cells(word) if cue in ("look", "copy")),
            keys=tuple(view.Key(letter, letter, "free") for letter in start.special if cue),
            clue=_clue(start) if cue else "",
            right_to_left=is_right_to_left(word),
            language=start.language or "",
            writing=view.Writing(
                cue, checking.compared(start.tried, word, start.keys) if cue and start.tried else ()
            ),
        )
        shown = now.view(view.SPELLING_TITLE, "", Message(_STATUS.get(cue, "")), board)
        if now.over:
            return shown
        occasion = (start.task, sum(now.score.values()))
        is_practice = cue in ("look", COVERED) and not self.has_cue(start)
        return shown._replace(
            prompt=_PROMPTS.get(cue, tr("Word")),
            typing="text",
            how_to=self._real_test() if is_practice else _HOW_TO,
            speech=self.voice.speech(start, checking.ways_to_write(word)[0], occasion),
        )

    def _real_test(self) -> str:
        if self.voice.is_on:
            return tr(
                "This is only practice. A real test needs a clue in the list, or a voice for its "
                "language."
            )
        return tr(
            "This is only practice. A real test needs a clue in the list, or {setting}.",
            setting=Mention("aloud"),
        )


def _task(round: ClassicRound) -> TaskStart:
    assert isinstance(round.start, TaskStart)
    return round.start


def _clue(start: TaskStart) -> str:
    """One that is only the word itself is none."""
    clue = without_answer(start.clue[:600], start.word, start.keys)[:150]
    return clue if any(char.isalnum() or ord(char) > 0xFF for char in clue) else ""


def _opening(start: TaskStart) -> Message:
    if start.task != "copy":
        return praise(start.news.removeprefix(RIGHT))
    if not start.tried:
        return Message(tr("Skipped."))
    if checking.has_only_accents_wrong(start.tried, start.word, start.keys):
        return Message(tr("Nearly: only an accent is wrong."), "bad")
    return Message(tr("Not right."), "bad")
