"""Runs of fours, read from the survey's layers. A four is what the proofs call a check."""

from games.tictactoe.engine.clock import Clock
from games.tictactoe.engine.grid import bits
from games.tictactoe.engine.opinion.shapes import FIVE, FOUR, OPEN_FOUR, THREE
from games.tictactoe.engine.opinion.survey import Scene, Survey

# Longer runs hardly occur, and looking for them can take without end on a crowded board.
LONGEST_RUN = 10
ANYWHERE = -1


class Tactics:
    def __init__(self, survey: Survey, clock: Clock) -> None:
        self.survey = survey
        self.clock = clock
        self.shifts = [
            [survey.shift(side, shape) for shape in (FIVE, OPEN_FOUR, FOUR, THREE)]
            + [survey.shift(1 - side, shape) for shape in (FIVE, FOUR)]
            for side in (0, 1)
        ]

    def run(
        self,
        scene: Scene,
        side: int,
        once: int,
        twice: int,
        near: int = ANYWHERE,
        turns: int = LONGEST_RUN,
    ) -> int:
        """If `side` could win by fours alone, the cells where the rival might upset that; else 0.

        It follows only fours that make a three as well, each in line with the one before.
        """
        five, open_four, four, three, rival_five, rival_four = self.shifts[side]
        survey = self.survey
        every_cell = survey.every_cell
        if not (fours := once >> four & every_cell):
            return 0
        if blocks := once >> rival_five & every_cell:
            fours &= blocks if blocks.bit_count() == 1 else 0
        if forks := fours & (once >> open_four | twice >> four):
            cell = forks.bit_length() - 1
            after, _ = survey.crossings(survey.play(scene, side, cell))
            return 1 << cell | (after >> five | once >> rival_four) & every_cell

        is_against_fouls = side and survey.variant.has_fouls
        if not blocks and not is_against_fouls:
            fours &= near & twice >> three
        for cell in bits(fours if turns else 0):
            self.clock.check()
            _, a, b, c, d, _ = checked = survey.play(scene, side, cell)
            block = ((a | b | c | d) >> five & every_cell).bit_length() - 1
            if is_against_fouls:
                if survey.fouls(checked) >> block & 1:
                    return (
                        1 << cell
                        | survey.star[block] & ~survey.taken(scene)
                        | once >> rival_four & every_cell
                    )
                if not (blocks or (near & twice >> three) >> cell & 1):
                    continue
            blocked = survey.play(checked, 1 - side, block)
            reach = survey.star[cell] | (near if blocks else 0)
            if rest := self.run(blocked, side, *survey.crossings(blocked), reach, turns - 1):
                return rest | 1 << cell | 1 << block | once >> rival_four & every_cell
        return 0
