"""A run of rounds: the seats, whose turn it is, the score, the clocks and undo."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, Generic

from games.core.deadline import Clocks
from games.core.errors import Damaged, InvalidMove, InvalidOption
from games.core.jobs import Job, Result, legal_move
from games.core.record import Outcome, Record
from games.core.review import Review, Shelf
from games.core.round import CONCEDE, OUT_OF_TIME, Move, Round, StartT, State
from games.core.rules import Rules, Situation, parse_command
from games.core.score import Score
from games.core.seats import seated
from games.core.takeback import Takeback
from games.core.text import printable
from games.core.view import Board, Clock, Message, View
from games.core.wording import listed, tr, trn

MAX_LINE_LENGTH = 200
# The clocks are saved among a game's facts, under this name.
SECONDS_LEFT = "seconds_left"

# Told of every change before it is shown. It may answer with a warning for the player.
Save = Callable[[Record], str | None]


class Match(Generic[StartT, State, Board]):
    """Where a method takes a seat, None means whoever is at the one keyboard."""

    def __init__(
        self,
        rules: Rules[StartT, State, Board],
        rng: Random,
        save: Save | None = None,
        saved: Record | None = None,
        names: Sequence[str] = (),
        fault: Callable[[], str] = str,
    ) -> None:
        """`fault` says what keeps the match from being saved now, if anything does."""
        self.rules = rules
        self.seats = seated(rules.seats, names)
        self.notes = list(rules.notes)
        self.warning, self.fault = "", fault
        self.takeaway = ""
        self.outcome: Outcome | None = None
        self.job: Job[Any] | None = None
        # While there is one, it takes the lines and gives the view.
        self.review: Review[StartT, State, Board] | None = None
        self.shelf: Shelf | None = None
        self.clocks = self._new_clocks(saved.facts.get(SECONDS_LEFT) if saved else None)
        self._is_attended = False
        self._switched: dict[str | None, set[str]] = {}
        self._rng = rng
        self._deal = rules.dealer(rng)
        self._save = save
        self._number = 0
        # What every seat is told, and the refusal or the hint that one seat is told in its place.
        self._news = Message()
        self._private: dict[str, Message] = {}
        self._takeback = Takeback(self._is_persons_turn)
        # The score before this round, and with it.
        self._earlier = Score.nil(rules.columns)
        if saved:
            self._earlier = self._earlier.after(saved.score, None)._replace(run=saved.run)
        self._score = self._earlier
        self.round = self._replay(saved) if saved else self._begin(self._deal(None))
        self._enter(self.round)

    @property
    def score(self) -> dict[str, int]:
        return self._score.points

    @property
    def score_line(self) -> str:
        return self._score.line(self._headings())

    @property
    def thinking(self) -> bool:
        return self.job is not None and self.job.kind in ("move", "advice")

    @property
    def at_keyboard(self) -> str:
        """The person whose turn it is or, during a computer's turn, the first."""
        people = [key for key, seat in self.seats.items() if seat.player is None]
        mover = self.rules.to_move(self.round)
        return mover if mover in people or not people else people[0]

    @property
    def message(self) -> Message:
        return self._private.get(self.at_keyboard, self._news)

    @property
    def record(self) -> Record:
        rules, round = self.rules, self.round
        return Record(
            rules.game,
            rules.options.as_dict(),
            round.start.facts()
            | ({SECONDS_LEFT: left} if (left := self.clocks.seconds_left) else {}),
            round.start.pool,
            round.moves,
            round.helped,
            self._earlier.points,
            self._earlier.run,
            self.outcome,
            self._number,
            bool(self.outcome) and rules.plays_series and not rules.ends_series(round),
        )

    def view(self, seat: str | None = None) -> View[Board]:
        switched = tuple(sorted(self._switched.get(seat, ())))
        seat, over = self.at_keyboard if seat is None else seat, self.outcome is not None
        if self.review:
            shown = self.review.view()
            return shown._replace(message=self._private.get(seat, shown.message), switched=switched)
        to_move = not over and seat == self.rules.to_move(self.round)
        headings = self._headings()
        now = Situation(
            round=self.round,
            seats=self.seats,
            seat=seat,
            to_move=to_move,
            over=over,
            advising=to_move and self.thinking,
            message=self._private.get(seat, self._news),
            takeaway=self.takeaway,
            score=self.score,
            score_line=listed(
                (self._score.line(headings), self._score.streak(headings, self.seats))
            ),
            run=self._score.run,
        )
        clocks = tuple(
            Clock(headings[key], left, key == self.clocks.running)
            for key, left in self.clocks.seconds_left.items()
        )
        return self.rules.view(now)._replace(clocks=clocks, switched=switched)

    def send(self, line: str, seat: str | None = None) -> bool:
        """Act on a typed line; keys and clicks are sent as the line that does the same.

        A line that is refused changes only that seat's message, and gives False.
        """
        if (switch := line.strip().lower()) in self.rules.switches:
            self._switched[seat] = self._switched.get(seat, set()) ^ {switch}
            return True
        if self._has_run_out():
            return False
        seat = self.at_keyboard if seat is None else seat
        try:
            if len(line) > MAX_LINE_LENGTH:
                raise InvalidMove(
                    trn(
                        "That is longer than {count} character.",
                        "That is longer than {count} characters.",
                        MAX_LINE_LENGTH,
                    )
                )
            self._act(printable(" ".join(line.split())), seat)
        except InvalidMove as refusal:
            self.tell(seat, refusal.sentence)
            return False
        return True

    def finish(self, job: Job[Result], result: Result | None) -> None:
        """Take what `job.run` returned, unless it was cut short or the game has moved on."""
        if not self._has_run_out() and job is self.job and result is not None:
            self.job = None
            job.then(result)

    def settle(self) -> None:
        """Do all waiting work here and now, for a caller with nothing to draw meanwhile."""
        while job := self.job:
            self.finish(job, job.run())

    def attend(self, is_attended: bool) -> None:
        """A clock runs only while the match is attended."""
        if self._is_attended and not is_attended:
            self.tick()
        self._is_attended = is_attended
        self._run_clocks()

    def tick(self) -> bool:
        """Save a running clock, or end the game if it has run out. True if it has."""
        if not (has_run_out := self._has_run_out()) and self.clocks.running and self.round.moves:
            self.save()
        return has_run_out

    def stop(self) -> None:
        """End any search. Whoever leaves a match calls this."""
        if self.job:
            self.job.stopped, self.job = True, None

    def begin_review(self, review: Review[StartT, State, Board]) -> None:
        def judge_next() -> None:
            self.job = None if review.is_judged else Job("review", review.judge, take)

        def take(finding: Any) -> None:
            review.take(finding)
            judge_next()

        self.stop()
        self.review, self._private = review, {}
        self._run_clocks()
        if self.shelf:
            review.keep_on(self.shelf)
        judge_next()

    def next_round(
        self, change_seats: bool = False, begun: Round[StartT, State] | None = None
    ) -> None:
        """If the two people `change_seats`, each takes their name and their score along."""
        is_last = self.rules.ends_series(self.round)
        self._earlier = Score.nil(self.rules.columns) if is_last else self._score
        if change_seats:
            other = dict(zip(self.seats, reversed(self.seats), strict=True))
            self._earlier = self._earlier.swapped(other)
            self.name_seats([self.seats[key].person for key in other.values()])
        self._takeback = Takeback(self._is_persons_turn)
        self.notes, self.clocks = [], self._new_clocks()
        self._number += 1
        self._change(begun or self._begin(self._deal(self.round)))

    def change_rules(self, rules: Rules[StartT, State, Board]) -> None:
        """Carry on under rules that differ only in options which are `live`."""
        before, settings, round = self.rules.options.as_dict(), rules.options.settings(), self.round
        live = {key: value for key, value in rules.options.as_dict().items() if settings[key].live}
        facts = {k: live[k] for k, fact in round.start.facts().items() if live.get(k, fact) != fact}
        if facts and not self.outcome:
            round = self._begin(replace(round.start, **facts))
            for move in self.round.moves:
                if self.rules.outcome(round := self._after(round, move)):
                    label = settings[next(iter(facts))].label
                    raise InvalidOption(
                        tr("That would end this game. Change {setting} after it.", setting=label)
                    )
            self._takeback = Takeback(self._is_persons_turn)
        self.rules, self._deal = rules, rules.dealer(self._rng)
        if not self.outcome:
            # Until a move is made, another start is only another game.
            changed = [k for k in live if live[k] != before[k] and (round.moves or k not in facts)]
            helps = any(settings[key].helps for key in changed)
            self._change(replace(round, helped=self.round.helped or helps))

    def save(self) -> None:
        if self._save:
            self.warning = self._save(self.record) or self.warning

    def add_notes(self, *notes: str) -> None:
        self.notes[:0] = notes

    def warn(self, warning: str) -> None:
        """It is shown until the next move."""
        self.warning = warning

    def name_seats(self, names: Sequence[str]) -> None:
        self.seats = seated(self.rules.seats, names)
        self._news = self._describe(self.round)

    def tell(self, seat: str, refusal: str) -> None:
        """Give one seat a message from outside the rules."""
        self._private[seat] = Message(refusal, "error")

    def _headings(self) -> dict[str, str]:
        named = {key: seat.person for key, seat in self.seats.items() if seat.person}
        return {**self.rules.columns, **named}

    def _act(self, line: str, seat: str) -> None:
        command, _ = parse_command(line)
        listed = command if command in self.rules.commands else ""
        mover = self.seats[self.rules.to_move(self.round)]
        if seat not in self.seats:
            raise InvalidMove(tr("You are watching this game."))
        if self.review:
            self._follow_review(self.review.act(line))
        elif listed == "/review":
            if not self.outcome:
                raise InvalidMove(tr("A game can be reviewed once it is over."))
            self.begin_review(self.rules.review(self.round, self.seats))
        elif listed == "/undo":
            if not all(self.clocks.seconds_left.values()):
                raise InvalidMove(tr("A game that was lost on time cannot be taken back."))
            self._change(*self._takeback.undo(self.round))
        elif listed == "/redo":
            self._change(self._takeback.redo())
        elif listed == "/restart":
            self._restart()
        elif told := self.rules.tell(self.round, listed):
            self._private[seat] = told
        elif self.outcome:
            raise InvalidMove(tr("The game is over."))
        elif move := self.rules.interject(self.round, seat, listed):
            self._play(move)
        elif mover.key != seat:
            raise InvalidMove(
                tr("Wait for the computer's move.")
                if mover.player
                else tr("Wait for {name}'s move.", name=mover.name)
            )
        elif self.rules.wants_advice(line):
            advise = partial(self.rules.advise, self.round)
            self.job = self.job or Job("advice", advise, partial(self._take_advice, seat))
        else:
            after = self._after(self.round, self.rules.read(self.round, line))
            self.notes, self.warning = [], ""
            self._move_on(after)

    def _follow_review(self, round: Round[StartT, State] | None) -> None:
        self.notes, self._private = [], {}
        if round is self.round:
            self._enter(round)
        elif round:
            self.next_round(begun=round)
            self._news = Message(tr("Playing on from here, as a new game."))

    def _play(self, move: Move) -> None:
        self._move_on(self._after(self.round, move))

    def _move_on(self, after: Round[StartT, State]) -> None:
        mover = self.rules.to_move(self.round)
        if after.state is not self.round.state and self.rules.to_move(after) != mover:
            self.clocks.reward(mover)
        self._takeback.moved_on()
        self._change(after)

    def _new_clocks(self, saved: object = None) -> Clocks:
        if not self.rules.time_control:
            return Clocks()
        seconds, increment = self.rules.time_control
        kept = saved if isinstance(saved, dict) else {}
        left = {k: v for k, v in kept.items() if isinstance(v, int | float) and 0 <= v < 10**9}
        return Clocks({seat: left.get(seat, seconds) for seat in self.seats}, increment)

    def _run_clocks(self) -> None:
        is_on = self._is_attended and not (self.outcome or self.review)
        self.clocks.run(self.rules.to_move(self.round) if is_on else None)

    def _has_run_out(self) -> bool:
        """If so, the game has now ended."""
        seat = self.clocks.running
        if seat is None or self.clocks.seconds_left[seat]:
            return False
        self._play((CONCEDE, seat, OUT_OF_TIME))
        return True

    def _take_advice(self, seat: str, advice: Message) -> None:
        self._change(replace(self.round, helped=True))
        self._private[seat] = advice

    def _take_takeaway(self, lesson: str) -> None:
        self.takeaway = lesson

    def _restart(self) -> None:
        if self.outcome:
            self.next_round()
        else:
            self.clocks = self._new_clocks()
            self._change(self._takeback.restart(self.round), tr("Started again."))

    def _is_persons_turn(self, round: Round[StartT, State]) -> bool:
        return self.seats[self.rules.to_move(round)].player is None

    def _begin(self, start: StartT) -> Round[StartT, State]:
        return Round(start, (), (start.state(),))

    def _after(self, round: Round[StartT, State], move: Move) -> Round[StartT, State]:
        state = round.state if move[0] == CONCEDE else self.rules.apply(round.state, move)
        return replace(round, moves=(*round.moves, move), states=(*round.states, state))

    def _replay(self, saved: Record) -> Round[StartT, State]:
        """Each position is put to the rules, so that damage shows here and not in play."""
        broken = tr("its start breaks the rules")
        try:
            round = self._begin(self.rules.restore(saved.facts, saved.pool))
            self.seats[self.rules.to_move(round)]
            for number, move in enumerate(saved.moves, 1):
                broken = tr("its move {number} breaks the rules", number=number)
                round = self._after(round, move)
            self.round = round = replace(round, helped=saved.helped)
            self._news, self.outcome = self._describe(round), self.rules.outcome(round)
            self.view()
        except Damaged:
            raise
        except (ValueError, LookupError, TypeError):
            raise Damaged(broken) from None
        return round

    def _describe(self, round: Round[StartT, State]) -> Message:
        if conceded := round.concession:
            return self.seats[conceded.seat].conceding(conceded.reason)
        return self.rules.describe(round, self.seats) if round.moves else Message()

    def _change(self, round: Round[StartT, State], news: str = "") -> None:
        """`news` is told in place of what the last move did."""
        self._enter(round)
        if news:
            self._news = Message(news)
        self.save()
        if self.outcome and self.rules.runs_on(round):
            self.next_round()

    def _enter(self, round: Round[StartT, State]) -> None:
        self.stop()
        self.round, self.outcome, self.takeaway = round, self.rules.outcome(round), ""
        self._score = self._earlier.after(self.rules.points(round), self.outcome)
        self._news, self._private, self.review = self._describe(round), {}, None
        self._run_clocks()
        mover = self.seats[self.rules.to_move(round)]
        if self.outcome:
            self.job = Job("takeaway", partial(self.rules.takeaway, round), self._take_takeaway)
        elif mover.player:
            rng, left = Random(self._rng.random()), self.clocks.seconds_left.get(mover.key)
            asked = round if left is None else replace(round, seconds_left=left)
            ask = partial(legal_move, mover.player, mover.key, asked, self.rules.apply, rng)
            self.job = Job("move", ask, self._play)


AnyMatch = Match[Any, Any, Any]
