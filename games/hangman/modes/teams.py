"""Teams: they take turns at one word, and score its letters."""

from collections import Counter
from collections.abc import Mapping
from itertools import pairwise

from games.core.record import Outcome
from games.core.rules import Situation
from games.core.seats import Seat
from games.core.view import Message, View
from games.core.wording import all_of, sentences, tr, trn
from games.hangman import view
from games.hangman.dealing import ClassicRound, ClassicStart
from games.hangman.deck import Deck
from games.hangman.modes.classic import WHOLE_LIST, ClassicRules
from games.hangman.options import HangmanOptions
from games.hangman.state import HangmanState


class TeamRules(ClassicRules):
    plays_series = True
    how_to_play = tr(
        "Teams take turns at one word. A hit scores a point for each letter shown and keeps the "
        "turn, and the whole word scores the letters still hidden. A miss, a wrong word or a "
        "bought letter costs one of the shared lives and passes the turn. The most points at the "
        "end of the list win."
    )

    def __init__(self, options: HangmanOptions, deck: Deck, today: str) -> None:
        super().__init__(options, deck, today)
        self.seats = [Seat(f"team-{at}", name) for at, name in enumerate(options.team_names, 1)]
        self.columns = {seat.key: seat.label for seat in self.seats}

    def to_move(self, round: ClassicRound) -> str:
        return self._team_at(round.start, round.state)

    def points(self, round: ClassicRound) -> Mapping[str, int]:
        points: Counter[str] = Counter()
        for before, after in pairwise(round.states):
            points[self._team_at(round.start, before)] += _scored(before, after)
        return points

    def ends_series(self, round: ClassicRound) -> bool:
        return round.start.is_last

    def describe(self, round: ClassicRound, seats: Mapping[str, Seat]) -> Message:
        said, (before, after) = super().describe(round, seats), round.states[-2:]
        if not (scored := _scored(before, after)):
            return said
        team = seats[self._team_at(round.start, before)].name
        return said._replace(text=sentences(said.text, view.points_text(scored, team)))

    def outcome(self, round: ClassicRound) -> Outcome | None:
        """It is nobody's own game, so it counts in no statistics and no progress."""
        outcome = self.result(round)
        return outcome and outcome._replace(credits=(), point="")

    def view(self, now: Situation[ClassicStart, HangmanState]) -> View[view.Board]:
        shown, round = super().view(now), now.round
        mover = now.seats[self.to_move(round)]
        finished = now.over and round.start.is_last
        leaders = [key for key, points in now.score.items() if points == max(now.score.values())]
        lit = leaders if finished else [] if now.over else [mover.key]
        teams = [view.Team(s.name, now.score[s.key], s.key in lit) for s in self.seats]
        shown = shown._replace(board=shown.board._replace(teams=tuple(teams)))
        if not now.over:
            status = Message(tr("{name}, guess a letter.", name=mover.name))
            return shown._replace(status=status, prompt=tr("Guess for {team}", team=mover.name))
        status = view.ending(round.state, mover.name if round.state.won else "")
        epilogue = (sentences(WHOLE_LIST, _verdict(teams)),) if finished else ()
        return shown._replace(status=status, epilogue=epilogue)

    def _team_at(self, start: ClassicStart, state: HangmanState) -> str:
        """Each word has the next team open, and each life spent passes the turn."""
        return self.seats[(start.turn + start.lives - state.lives) % len(self.seats)].key


def _scored(before: HangmanState, after: HangmanState) -> int:
    shown = len(before.hidden_letters) - len(after.hidden_letters)
    return shown if after.lives == before.lives else 0


def _verdict(teams: list[view.Team]) -> str:
    winners = [team for team in teams if team.lit]
    points, names = winners[0].points, all_of(team.name for team in winners)
    if len(winners) > 1:
        return trn(
            "{teams} tie, with {count} point each.",
            "{teams} tie, with {count} points each.",
            points,
            teams=names,
        )
    return trn(
        "{team} wins, with {count} point!", "{team} wins, with {count} points!", points, team=names
    )
