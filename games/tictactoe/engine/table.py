"""A memory of searched positions that cannot outgrow its allowance."""

from typing import TypeVar

from games.tictactoe.engine.grid import Grid, Position

Entry = TypeVar("Entry")

# A search holds at most five tables, so it stays well inside what a browser tab allows.
TABLE_BYTES = 48_000_000
# The dictionary slot, the key tuple, the headers of its integers, and the entry.
ENTRY_OVERHEAD_BYTES = 280


class Table(dict[Position, Entry]):
    """Starts afresh when full. Forgetting costs time, never a right answer."""

    def __init__(self, grid: Grid) -> None:
        super().__init__()
        tally_bytes = (grid.connect + 1) * grid.band_width // 8
        self.capacity = TABLE_BYTES // (ENTRY_OVERHEAD_BYTES + 2 * tally_bytes)

    def store(self, position: Position, entry: Entry) -> None:
        if len(self) >= self.capacity:
            self.clear()
        self[position] = entry
