"""The best guess where nothing can be proven: an alpha-beta search that follows likely moves.

Depth is a budget, and a move costs more of it the further down the list it stands. So the main
lines and forcing play are read far ahead, while an unlikely move gets a short look, and a full
one only if it surprises.
"""

import math
from collections.abc import Iterable, Iterator, Sequence

from games.tictactoe.engine.clock import Clock, StepClock
from games.tictactoe.engine.grid import bits
from games.tictactoe.engine.memo import Memo
from games.tictactoe.engine.opinion.shapes import FIVE
from games.tictactoe.engine.opinion.survey import Scene, survey_for
from games.tictactoe.engine.opinion.tactics import Tactics
from games.tictactoe.engine.opinion.worth import SURE, UNIT, WON, Guess, Worth
from games.tictactoe.state import MAX_SIDE, TicTacToeState

# The cost of the first move on a list, and what each doubling of the place adds to it.
# The block of a four is free. These, the overdraft and the safe lead were tuned by self-play.
FREE_COST = 0.85, 1.0
ANSWER_COST = 0.8, 0.9
ROOT_COST = 1.0, 0.4
# A free move is still tried when it overdraws the budget by this much.
OVERDRAFT = 1.8
# The most moves tried, and the most when all so far lose.
WIDTH = 20
DESPERATE_WIDTH = 40
# A player who is this far ahead, plus so much for each unit of depth, is trusted to stay ahead.
SAFE_LEAD = 0.08 * UNIT, 0.41 * UNIT
# The best move is first searched on the bet that its score stays this close to its last.
DRIFT = 4 * UNIT // 10
# Where this much depth takes no time, the board is nearly full and more adds nothing.
DEEPEST = 30
# A run of fours counts as a win this many marks away.
RUN_MARKS = 8

# The depth searched, the least and the most that the score can be, and the best cell or -1.
Finding = tuple[float, int, int, int]
NOTHING_KNOWN: Finding = -math.inf, -WON, WON, -1


def _costs(first: float, doubling: float) -> list[float]:
    return [first + doubling * math.log2(place) for place in range(1, MAX_SIDE**2 + 1)]


class Search:
    def __init__(self, state: TicTacToeState, clock: Clock) -> None:
        self.clock = clock
        self.survey = survey = survey_for(state)
        self.tactics = Tactics(survey, clock)
        self.worth = Worth(survey)
        self.root = survey.scene(state.board), int(state.current_player == "O")
        self.found: Memo[int, Finding] = Memo(survey.size // 4)
        if not isinstance(clock, StepClock):  # That has to end alike, whatever came before.
            root, earlier = self.root[0][0], survey.last_found.copy()
            self.found.update({marks: f for marks, f in earlier.items() if marks & root == root})
            survey.last_found = self.found
        self.free_costs, self.answer_costs = _costs(*FREE_COST), _costs(*ANSWER_COST)
        self.can_foul = state.renju, False
        self.fives = [survey.every_cell << survey.shift(side, FIVE) for side in (0, 1)]

    def guesses(self, cells: Sequence[int], fewest: int) -> Iterator[Guess]:
        """Better and better choices among `cells`, while `fewest` of them do not seem to lose."""
        scene, side = self.root
        answers = self.tactics.run(scene, 1 - side, *self.survey.crossings(scene))
        cells = [cell for cell in cells if answers >> cell & 1] or list(cells)
        cells.sort(key=self.survey.appeal(scene, side).__getitem__, reverse=True)
        costs, lost = _costs(*ROOT_COST), []
        guess = Guess(cells[0], self.worth.of(scene, side, *self.survey.crossings(scene)))
        yield guess
        for depth in range(1, DEEPEST):
            best, place = -WON, 0
            for cell in cells.copy():
                after = self.survey.play(scene, side, cell)
                low, high = int(guess.score) - DRIFT, int(guess.score) + DRIFT
                bets = not place and depth > 2
                score = self._try(after, side, depth, costs, 0, low, high) if bets else low
                if not low < score < high:
                    score = self._try(after, side, depth, costs, place, best, WON)
                if score < -SURE:
                    lost.append(Guess(cell, score))
                    cells.remove(cell)
                    if not place:
                        slowest = max(lost, key=lambda loss: loss.score)
                        yield Guess(cells[0], guess.score) if cells else slowest
                    continue
                if score > best:
                    best, guess = score, Guess(cell, score)
                    cells.insert(0, cells.pop(cells.index(cell)))
                    yield guess
                place += 1
                if best > SURE or place > WIDTH:
                    break
            if best > SURE or len(cells) < fewest:
                return

    def _try(
        self,
        after: Scene,
        side: int,
        depth: float,
        costs: list[float],
        place: int,
        alpha: int,
        beta: int,
    ) -> int:
        """The score of a move. After the first, a cheap look asks only whether it beats `alpha`."""
        if place:
            score = -self._score(after, 1 - side, depth - costs[place], -alpha - 1, -alpha)
            if score <= alpha or (score >= beta and depth <= costs[0]):
                return score
        return -self._score(after, 1 - side, depth - costs[0], -beta, -alpha)

    def _score(self, scene: Scene, side: int, depth: float, alpha: int, beta: int) -> int:
        """How good the scene looks for `side`, who is to move. A sooner win scores more."""
        self.clock.check()
        marks = scene[0]
        known = self.found.get(marks, NOTHING_KNOWN)
        searched, least, most, first = known
        if searched >= depth or least > SURE or most < -SURE:
            if least >= beta or least == most:
                return least
            if most <= alpha:
                return most

        once, twice = self.survey.crossings(scene)
        if known is NOTHING_KNOWN:
            if once & self.fives[side]:
                return WON - marks.bit_count()
            if blocks := once & self.fives[1 - side]:
                block = (blocks.bit_length() - 1) % self.survey.size
                if self.can_foul[side] and self.survey.fouls(scene) >> block & 1:
                    return marks.bit_count() + 1 - WON
                after = self.survey.play(scene, side, block)
                return -self._score(after, 1 - side, depth, -beta, -alpha)
            if self.tactics.run(scene, side, once, twice):
                score = WON - marks.bit_count() - RUN_MARKS
                self.found.store(marks, (depth, score, score, -1))
                return score

        if depth <= 0:
            score = self.worth.of(scene, side, once, twice)
            self.found.store(marks, (depth, score, score, first))
            return score

        if answers := self.tactics.run(scene, 1 - side, once, twice):
            appeal = self.survey.appeal(scene, side)
            cells = sorted(bits(answers), key=appeal.__getitem__, reverse=True)
            return self._best(scene, side, depth, alpha, beta, first, cells, self.answer_costs)
        if beta > -SURE:
            score = self.worth.of(scene, side, once, twice) - int(
                SAFE_LEAD[0] + SAFE_LEAD[1] * depth
            )
            if score >= beta:
                self.found.store(marks, (depth, score, WON, first))
                return score
        inviting = _by_appeal(self.survey.appeal(scene, side))
        return self._best(scene, side, depth, alpha, beta, first, inviting, self.free_costs)

    def _best(
        self,
        scene: Scene,
        side: int,
        depth: float,
        alpha: int,
        beta: int,
        first: int,
        cells: Iterable[int],
        costs: list[float],
    ) -> int:
        """The best score among `cells`, starting with the one that was best before."""
        budget = depth + OVERDRAFT if costs is self.free_costs else math.inf
        best, floor = -WON, alpha
        if fouls := self.can_foul[side] and self.survey.fouls(scene):
            cells = (cell for cell in cells if not fouls >> cell & 1)
        for place, cell in enumerate(_starting_with(first, cells)):
            if place >= (WIDTH if best > -SURE else DESPERATE_WIDTH):
                break
            if costs[place] > budget and best > -SURE:
                break
            score = self._try(
                self.survey.play(scene, side, cell), side, depth, costs, place, alpha, beta
            )
            best = max(best, score)
            if score > alpha:
                alpha, first = score, cell
                if score >= beta:
                    break
        if best == -WON:
            # No cell is of use to either side, or X may not answer a threat.
            return 0 if costs is self.free_costs else scene[0].bit_count() + RUN_MARKS - WON
        least, most = best if best > floor else -WON, best if best < beta else WON
        self.found.store(scene[0], (depth, least, most, first))
        return best


def _by_appeal(appeal: bytes) -> Iterator[int]:
    """The cells with any appeal, most first. A search seldom needs more than a few."""
    for level in sorted(set(appeal) - {0}, reverse=True):
        cell = appeal.find(level)
        while cell >= 0:
            yield cell
            cell = appeal.find(level, cell + 1)


def _starting_with(first: int, cells: Iterable[int]) -> Iterator[int]:
    if first >= 0:
        yield first
    for cell in cells:
        if cell != first:
            yield cell
