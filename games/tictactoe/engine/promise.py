"""How good each cell looks at a glance, with no looking ahead."""

from games.tictactoe.engine.grid import Grid, Position, bits
from games.tictactoe.engine.misere import safe_cells

# A line counts this much more with each mark: enough to put answering an open three first.
GROWTH = 4


def promise(grid: Grid, position: Position) -> list[tuple[int, int]]:
    """A sort key for each cell, higher for better.

    A cell is as good as the open lines through it, the mover's to build on and the rival's to
    spoil, and of equal cells the more central has more room. Misère turns both round.
    """
    mover, rival, _ = position
    sign = -1 if grid.variant.line_loses else 1
    heats = grid.heat(grid.weights(GROWTH), mover, rival)
    return [(sign * heat, -sign * far) for heat, far in zip(heats, grid.remoteness, strict=True)]


def obvious_cells(grid: Grid, position: Position) -> list[int]:
    """Win, else block, else the most promising of the position's free cells.

    Under misère: make no line.
    """
    mover, rival, free = position
    if grid.variant.line_loses:
        cells = bits(safe_cells(grid, position) or free)
    else:
        cells = bits(grid.finishers(mover, free) or grid.finishers(rival, free) or free)
    appeal = promise(grid, position)
    most = max(appeal[cell] for cell in cells)
    return [cell for cell in cells if appeal[cell] == most]
