"""A run of rounds: the score, undo, and the computer's turn. Every front end drives one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, Generic, NamedTuple

from games.core.errors import InvalidMove
from games.core.record import Move, Outcome, Record, Round, Start, State
from games.core.rules import Rules, parse_command
from games.core.text import printable
from games.core.view import Message, View

MAX_LINE_LENGTH = 200

# Told of every change before it is shown. It may answer with a warning for the player.
Journal = Callable[[Record], str | None]


class Job(NamedTuple):
    """Slow work that the match waits for. `run` changes nothing, so any thread may call it."""

    # "move", "advice" or "review".
    kind: str
    run: Callable[[], Any]


class Match(Generic[State]):
    def __init__(
        self,
        rules: Rules[State],
        rng: Random,
        journal: Journal | None = None,
        saved: Record | None = None,
    ) -> None:
        self.rules = rules
        self.notes = list(rules.notes)
        self.warning = ""
        self.message = Message()
        self.review = ""
        self.job: Job | None = None
        self._rng = rng
        self._journal = journal
        # What the last restart wiped, so that one stray key costs no game.
        self._cleared: Round[State] | None = None
        self._earlier_score = dict.fromkeys(rules.sides, 0) | (saved.score if saved else {})
        self.round = self._begin(saved.start if saved else rules.deal(rng, None))
        if saved:
            for move in saved.moves:
                self.round = self._after(move)
        self._enter(replace(self.round, helped=bool(saved and saved.helped)))

    @property
    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self.round)

    @property
    def score(self) -> dict[str, int]:
        point = outcome.point if (outcome := self.outcome) else None
        return {side: count + (side == point) for side, count in self._earlier_score.items()}

    @property
    def score_line(self) -> str:
        return ", ".join(f"{side}: {count}" for side, count in self.score.items())

    @property
    def thinking(self) -> bool:
        return self.job is not None and self.job.kind != "review"

    @property
    def record(self) -> Record:
        rules, round = self.rules, self.round
        return Record(
            rules.game,
            rules.options.as_dict(),
            round.start,
            round.moves,
            round.helped,
            self._earlier_score,
            self.outcome,
        )

    def view(self) -> View:
        return self.rules.view(self)

    def send(self, line: str) -> bool:
        """Act on a typed line; keys and clicks are sent as the line that does the same.

        A line that is refused changes only `message`, and gives False.
        """
        try:
            if len(line) > MAX_LINE_LENGTH:
                raise InvalidMove(f"That is longer than {MAX_LINE_LENGTH} characters.")
            self._act(printable(" ".join(line.split())))
        except InvalidMove as refusal:
            self.message = Message(str(refusal), "error")
            return False
        return True

    def finish(self, job: Job, result: Any) -> None:
        """Take what `job.run` returned, unless the game has moved on since."""
        if job is not self.job:
            return
        self.job = None
        if job.kind == "move":
            self._change(self._after(result))
        elif job.kind == "advice":
            self._change(replace(self.round, helped=True))
            self.message = result
        else:
            self.review = result

    def settle(self) -> None:
        """Do all waiting work here and now, for a caller with nothing to draw meanwhile."""
        while job := self.job:
            self.finish(job, job.run())

    def next_round(self) -> None:
        self._earlier_score = self.score
        self._cleared = None
        self.notes = []
        self._change(self._begin(self.rules.deal(self._rng, self.round)))

    def _act(self, line: str) -> None:
        command, _ = parse_command(line)
        if command == "/undo" and command in self.rules.commands:
            self._undo()
        elif command == "/restart" and command in self.rules.commands:
            self._restart()
        elif self.outcome:
            raise InvalidMove("The game is over.")
        elif self.rules.computer_to_move(self.round):
            raise InvalidMove("Wait for the computer's move.")
        elif self.rules.wants_advice(line):
            self.job = self.job or Job("advice", partial(self.rules.advise, self.round))
        else:
            move = self.rules.read(self.round, line)
            after = self._after(move)
            self.notes, self.warning = [], ""
            self._change(after)

    def _undo(self) -> None:
        if earlier := self._before_last_move():
            self._change(replace(earlier, helped=True))
            self.message = Message("Took it back.")
        elif cleared := self._cleared:
            self._cleared = None
            self._change(replace(cleared, helped=cleared.helped or self.round.helped))
            self.message = Message("Brought the game back.")
        else:
            raise InvalidMove("There is no move to take back.")

    def _restart(self) -> None:
        if self.outcome:
            self.next_round()
            return
        if self._before_last_move():
            self._cleared = self.round
        self._change(replace(self._rewound(0), helped=False))
        self.message = Message("Started again.")

    def _before_last_move(self) -> Round[State] | None:
        """The round as it stood before a person's last move."""
        earlier = map(self._rewound, reversed(range(len(self.round.moves))))
        return next((each for each in earlier if not self.rules.computer_to_move(each)), None)

    def _rewound(self, count: int) -> Round[State]:
        round = self.round
        return replace(round, moves=round.moves[:count], states=round.states[: count + 1])

    def _begin(self, start: Start) -> Round[State]:
        return Round(start, (), (self.rules.begin(start),))

    def _after(self, move: Move) -> Round[State]:
        round = self.round
        state = self.rules.apply(round.state, move)
        return replace(round, moves=(*round.moves, move), states=(*round.states, state))

    def _change(self, round: Round[State]) -> None:
        self._enter(round)
        if self._journal:
            self.warning = self._journal(self.record) or self.warning

    def _enter(self, round: Round[State]) -> None:
        self.round = round
        self.message = self.rules.describe(round) if round.moves else Message()
        self.review = ""
        self.job = None
        if self.outcome:
            self.job = Job("review", partial(self.rules.review, round))
        elif self.rules.computer_to_move(round):
            rng = Random(self._rng.random())
            self.job = Job("move", partial(self.rules.computer_move, round, rng))
