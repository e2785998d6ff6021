"""Moves that are the same move on a turned or mirrored board."""

from games.tictactoe.state import TicTacToeState


def twin_cells(state: TicTacToeState) -> dict[int, set[int]]:
    """For each free cell, its images under the symmetries of the position, itself included."""
    rows = [range(row * state.cols, (row + 1) * state.cols) for row in range(state.rows)]
    layouts = [[list(row) for row in rows]]
    if state.rows == state.cols:
        layouts.append([list(column) for column in zip(*rows, strict=True)])
    mappings = [
        [cell for row in layout[::down] for cell in row[::across]]
        for layout in layouts
        for down in (1, -1)
        for across in (1, -1)
    ]
    symmetries = [
        mapping
        for mapping in mappings
        if all(state.board[cell] == mark for cell, mark in zip(mapping, state.board, strict=True))
    ]
    return {
        cell: {mapping[cell] for mapping in symmetries}
        for cell, mark in enumerate(state.board)
        if not mark
    }
