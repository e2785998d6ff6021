"""Levels 1 to 7: a player who glances at the board, and sometimes stops to think.

A glance misses whole lines, as a person's does, and the slanting ones most. Thinking is the hard
player's search, cut off by a count of steps. So a level plays alike on any machine.
"""

import math
import random
from typing import NamedTuple

from games.tictactoe.engine.clock import UNTIMED_SQUARES, Clock, StepClock
from games.tictactoe.engine.grid import Grid, grid_for
from games.tictactoe.engine.hard import hard_cell
from games.tictactoe.engine.promise import obvious_cells
from games.tictactoe.state import TicTacToeState


class Level(NamedTuple):
    # The chance that a glance takes in the rival's rows, and likewise the columns.
    sight: float
    # The share of moves that get some thought, and how much.
    care: float = 0.0
    steps: int = 0


# Spaced so that each takes three quarters of the points or more from the one before, on 15x15.
NUMBERED = {
    "1": Level(sight=0.5),
    "2": Level(sight=0.75),
    "3": Level(sight=0.93),
    "4": Level(sight=0.97, care=0.4, steps=100),
    "5": Level(sight=0.98, care=0.7, steps=250),
    "6": Level(sight=1.0, care=0.87, steps=800),
    "7": Level(sight=1.0, care=0.97, steps=3000),
}


def level_cell(state: TicTacToeState, level: Level, clock: Clock, rng: random.Random) -> int:
    if rng.random() < level.care:
        steps = math.inf if len(state.board) <= UNTIMED_SQUARES else level.steps
        return hard_cell(state, StepClock(steps, clock.stop), rng)
    grid = grid_for(state)
    mover, rival, free = position = grid.position(state)
    free = grid.legal(position, free)
    # People follow their own plans more closely than the other side's.
    mover &= _noticed(grid, math.sqrt(level.sight), rng)
    rival &= _noticed(grid, level.sight, rng)
    return rng.choice(obvious_cells(grid, (mover, rival, free)))


def _noticed(grid: Grid, sight: float, rng: random.Random) -> int:
    """The lines that one glance takes in. A slant is like two chances to miss."""
    chances = sight, sight, sight**2, sight**2
    return sum(
        lines
        for lines, chance in zip(grid.directions, chances, strict=True)
        if rng.random() < chance
    )
