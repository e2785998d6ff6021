"""A proven win, played out move by move so that it can be shown."""

from collections.abc import Iterator

from games.tictactoe.engine.forcing import LONGEST_RUN, forcing_run
from games.tictactoe.engine.grid import Position, Win, bits, passed
from games.tictactoe.engine.misere import safe_cells
from games.tictactoe.engine.promise import promise
from games.tictactoe.engine.solver import DEEPEST_CHAIN, Solver

# Every reply loses, so the line shows the most stubborn of the few that a person would try.
REPLIES = 3


def forced_line(solver: Solver, cell: int) -> Iterator[int]:
    """The cells from this winning one to the end of the game. The clock may cut it short."""
    grid, position = solver.grid, solver.position
    while True:
        yield cell
        if grid.finishers(position[0], position[2]) >> cell & 1:
            return
        position = grid.play(position, cell)
        if solver.misere and not safe_cells(grid, position):
            yield bits(position[2])[0]
            return
        if not (replies := _natural_replies(solver, position)):
            return
        wins = {reply: _find_win(solver, grid.play(position, reply)) for reply in replies}
        reply = max(wins, key=lambda reply: wins[reply].turns)
        yield reply
        position, cell = grid.play(position, reply), wins[reply].cell


def _natural_replies(solver: Solver, position: Position) -> list[int]:
    grid = solver.grid
    mover, rival, free = position
    if solver.misere:
        cells = safe_cells(grid, position)
    elif not (cells := grid.finishers(rival, free)):
        run = forcing_run(grid, solver.clock, passed(position), LONGEST_RUN)
        cells = run.answers if run else free
        # A check that only puts off the end makes the line longer and teaches nothing.
        idle = grid.gaps(mover & grid.lacking[2], free) & ~grid.gaps(rival & grid.lacking[2], free)
        cells = cells & ~idle or cells
    cells = grid.legal(position, cells) or grid.legal(position, free)
    return sorted(bits(cells), key=promise(grid, position).__getitem__, reverse=True)[:REPLIES]


def _find_win(solver: Solver, position: Position) -> Win:
    """The mover's win, which is known to exist: a short one, and from the tables if it is there."""
    by_threats = () if solver.misere or solver.exhaustible else range(DEEPEST_CHAIN + 1)
    for depth in by_threats:
        if win := solver.threats.attack(position, depth):
            return win
    wins = (solver.prover.attack(position, turns) for turns in range(1, solver.grid.size))
    return next(win for win in wins if win)
