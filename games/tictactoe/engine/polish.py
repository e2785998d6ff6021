"""Choosing among moves of the same proven value.

Each function works for at most `seconds`, and then answers with what it has learned.
"""

from collections.abc import Sequence

from games.tictactoe.engine.grid import bits, passed
from games.tictactoe.engine.misere import safe_cells
from games.tictactoe.engine.solver import DRAW, WIN, Solver
from games.tictactoe.variants import FREESTYLE


def quickest_win(solver: Solver, preference: Sequence[int], seconds: float) -> int:
    """Ask for a win in one turn, then in two, up to the length of the one already found."""
    winning = [cell for cell in preference if solver.floor[cell] == WIN]
    best = min(winning, key=solver.turns.__getitem__)
    if solver.turns[best] == 1 and not solver.misere:
        return best
    with solver.clock.share(at_most=seconds):
        for turns in range(1, solver.turns[best] + 1):
            if win := solver.prover.attack(solver.position, turns):
                best = win.cell
                solver.record_win(best, turns)
                return next(cell for cell in preference if solver.wins_within(cell, turns))
    return best


def slowest_loss(solver: Solver, preference: Sequence[int], seconds: float) -> int:
    """Strike out the moves that lose in one turn, then in two, until none would be left."""
    grid = solver.grid
    _, rival, free = solver.position
    # Block a line, or under misère avoid making one, even when that cannot save the game.
    sensible = safe_cells(grid, solver.position) if solver.misere else grid.finishers(rival, free)
    if solver.misere and not sensible:
        return preference[0]
    sensible = grid.legal(solver.position, sensible) or grid.legal(solver.position, free)
    cells = [cell for cell in preference if sensible >> cell & 1]
    with solver.clock.share(at_most=seconds):
        for turns in range(1, grid.size):
            lasting = [cell for cell in cells if not solver.loses_within(cell, turns)]
            if len(lasting) < 2:
                return (lasting or cells)[0]
            cells = lasting
    return max(cells, key=lambda cell: (solver.turns[cell], solver.promise[cell]))


def trickiest_draw(solver: Solver, preference: Sequence[int], seconds: float) -> int:
    """The drawing move that leaves the most losing replies; of those, the most promising."""
    cells = [cell for cell in preference if solver.ceiling[cell] == DRAW]
    if len(cells) == 1:
        return cells[0]
    cells.sort(key=solver.promise.__getitem__, reverse=True)
    traps: dict[int, int] = {}
    with solver.clock.share(at_most=seconds):
        for cell in cells:
            if cell not in traps and not solver.loses(cell):
                traps.update(dict.fromkeys(solver.twins[cell], _losing_replies(solver, cell)))
    drawing = [cell for cell in cells if solver.floor[cell] == DRAW]
    return max(drawing, key=lambda cell: traps.get(cell, 0))


def _losing_replies(solver: Solver, cell: int) -> int:
    grid, prover = solver.grid, solver.prover
    solver.clock.check()
    _, _, free = position = solver.after(cell)
    if grid.variant == FREESTYLE and not prover.attack(passed(position), grid.size):
        # A mark never hurts here, so no reply is worse than passing, and even that would not lose.
        return 0
    replies = safe_cells(grid, position) if solver.misere else grid.legal(position, free)
    losing = (free ^ replies).bit_count()
    for reply in bits(replies):
        solver.clock.check()
        losing += bool(prover.attack(grid.play(position, reply), grid.size))
    return losing
