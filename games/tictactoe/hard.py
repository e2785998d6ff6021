"""The hard player: proof where there is time for it, and a search by threats where there is not."""

from collections.abc import Sequence

from games.tictactoe.grid import bits, passed
from games.tictactoe.misere import safe_cells
from games.tictactoe.search import Search
from games.tictactoe.solver import DRAW, LOSS, Solver

# Shares of the time left. Most winning chains show up early, so looking for one gets little.
ATTACK_SHARE = 0.2
# Where an exhaustive search may end it gets most of the time. Elsewhere it gets a glance, which
# is enough when the lines are so long that nobody can finish one.
EXHAUST_SHARE = 0.75
GLANCE_SHARE = 0.03
# Once the result is known, finding the quickest or slowest way to it should not keep anyone
# waiting. Small boards need a fraction of this.
POLISH_SHARE = 0.25


def best_cell(solver: Solver, preference: Sequence[int]) -> int:
    """The move to play. Of equal moves, the one that comes first in `preference`."""
    if not solver.turns_to_win and len(_unrefuted(solver, preference)) > 1:
        _prove(solver)
    if solver.turns_to_win:
        return _quickest_win(solver, preference)
    cells = _unrefuted(solver, preference)
    if len(cells) == 1:
        return cells[0]
    if solver.value() == "draw":
        return _trickiest_draw(solver, cells)
    if cells:
        guess = _best_guess(solver, cells)
        if guess is not None:
            return guess
    return _slowest_loss(solver, preference)


def _unrefuted(solver: Solver, cells: Sequence[int]) -> list[int]:
    return [cell for cell in cells if solver.ceiling[cell] > LOSS]


def _prove(solver: Solver) -> None:
    with solver.clock.share(ATTACK_SHARE):
        solver.seek_win_by_threats()
    with solver.clock.share(EXHAUST_SHARE if solver.exhaustible or solver.misere else GLANCE_SHARE):
        solver.exhaust()


def _quickest_win(solver: Solver, preference: Sequence[int]) -> int:
    known = [cell for cell in preference if cell in solver.turns_to_win]
    best = min(known, key=solver.turns_to_win.__getitem__)
    turns = solver.turns_to_win[best]
    # Normal rules count the winner's turns, so this move uses one. Misère counts the loser's.
    used = 0 if solver.misere else 1
    if turns == used:
        return best
    with solver.clock.share(POLISH_SHARE):
        for limit in range(1, turns + 1):
            if win := solver.prover.attack(solver.position, limit):
                best = win.cell
                solver._record_win(best, limit)
                for cell in _unrefuted(solver, preference):
                    solver.clock.check()
                    if solver.prover.defend(solver.after(cell), limit - used):
                        solver._record_win(cell, limit)
                        return cell
    return best


def _slowest_loss(solver: Solver, preference: Sequence[int]) -> int:
    """Strike out the moves that lose in one turn, then in two, until none would be left."""
    grid = solver.grid
    _, rival, free = solver.position
    sensible = safe_cells(grid, solver.position) if solver.misere else grid.finishers(rival, free)
    cells = [cell for cell in preference if (sensible or free) >> cell & 1]
    if not solver.misere or sensible:
        with solver.clock.share(POLISH_SHARE):
            for turns in range(1, grid.size):
                lasting = []
                for cell in cells:
                    solver.clock.check()
                    if not solver.prover.attack(solver.after(cell), turns):
                        lasting.append(cell)
                cells = lasting or cells
                if len(lasting) < 2:
                    break
    return max(cells, key=solver.promise.__getitem__)


def _trickiest_draw(solver: Solver, cells: list[int]) -> int:
    """The drawing move that leaves the rival the most losing replies."""
    cells = sorted(cells, key=solver.promise.__getitem__, reverse=True)
    traps: dict[int, int] = {}
    with solver.clock.share():
        for cell in cells:
            if cell not in traps and not solver.loses(cell):
                traps.update(dict.fromkeys(solver.twins[cell], _losing_replies(solver, cell)))
    drawing = [cell for cell in cells if solver.floor[cell] == DRAW]
    return max(drawing, key=lambda cell: traps.get(cell, 0))


def _losing_replies(solver: Solver, cell: int) -> int:
    grid, prover = solver.grid, solver.prover
    position = solver.after(cell)
    free = position[2]
    if solver.misere:
        replies = safe_cells(grid, position)
    elif prover.attack(passed(position), grid.size):
        replies = free
    else:
        # No reply is worse than no move at all, and even that does not lose.
        return 0
    losing = (free ^ replies).bit_count()
    for reply in bits(replies):
        solver.clock.check()
        losing += bool(prover.attack(grid.play(position, reply), grid.size))
    return losing


def _best_guess(solver: Solver, cells: list[int]) -> int | None:
    """The most promising move that is not proven to lose; None if all turn out to be."""
    cells = [cell for cell in cells if solver.floor[cell] == DRAW] or cells
    cells = sorted(cells, key=solver.promise.__getitem__, reverse=True)
    guesses = []
    if not solver.misere:
        with solver.clock.share():
            for cell in Search(solver).improving_moves(cells):
                guesses.append(cell)
    return next(iter(_unrefuted(solver, [*reversed(guesses), *cells])), None)
