"""Wins by an unbroken run of checks.

A *check* is a move that threatens to complete a line at once, so it leaves only one reply.
A *fork* threatens two cells at once, and wins. So does a check that X may not block, under renju.
"""

from typing import NamedTuple

from games.tictactoe.engine.clock import Clock
from games.tictactoe.engine.grid import Grid, Position, bits

# For searches with no limit of their own. Longer runs hardly occur.
LONGEST_RUN = 12
# The mask with every bit set.
EVERY_LINE = -1


class Run(NamedTuple):
    """A winning run of checks.

    `answers` holds every cell where one more defending mark could upset it: those that the run
    uses, and those that would give the defender a check along the way. If the run is only
    threatened, every other reply is proven to lose, which keeps proofs small on any board.
    """

    cell: int
    turns: int
    answers: int


def forcing_run(
    grid: Grid, clock: Clock, position: Position, turns: int, lines: int = EVERY_LINE
) -> Run | None:
    """A run that wins within `turns` for the mover, who must have no line to complete yet.

    The first check is made on one of `lines`, and each later one builds on the one before.
    That misses a few runs, and saves trying unrelated checks in every order.
    """
    mover, rival, free = position
    one_short, two_short = grid.lacking[1], grid.lacking[2]
    if turns < 2 or not mover & two_short & lines:
        return None
    clock.check()
    checks = grid.gaps(mover & two_short & lines, free)
    if rival & one_short:
        blocks = grid.finishers(rival, free)
        checks &= blocks if blocks.bit_count() == 1 else 0
    # No further mark of O's can turn such a move into a foul, so `answers` need not allow for that.
    checks = grid.legal(position, checks, plainly=True)
    has_fouls = grid.variant.has_fouls

    # Look at every check for a fork before following any, so that short runs are found first.
    promising = []
    for cell in bits(checks):
        through = grid.through[cell]
        threatened = grid.gaps(mover & two_short & through, free) ^ (1 << cell)
        if threatened.bit_count() > 1:
            counters = grid.gaps(rival & two_short & grid.avoiding[cell], free)
            return Run(cell, 2, 1 << cell | threatened | counters)
        if has_fouls and not grid.legal(grid.play(position, cell), threatened):
            # A mark of X's far away can lift a foul.
            return Run(cell, 2, free)
        if mover & grid.lacking[3] & through:
            promising.append((cell, threatened))

    for cell, threatened in promising:
        blocked = grid.play(grid.play(position, cell), threatened.bit_length() - 1)
        rest = forcing_run(grid, clock, blocked, turns - 1, grid.through[cell])
        if rest:
            counters = grid.gaps(rival & two_short & grid.avoiding[cell], free)
            return Run(cell, rest.turns + 1, 1 << cell | threatened | counters | rest.answers)
    return None
