"""A memory of searched positions that cannot outgrow its allowance."""

from typing import TypeVar

Key = TypeVar("Key")
Entry = TypeVar("Entry")

# A search holds at most six tables, so it stays well inside what a browser tab allows.
TABLE_BYTES = 48_000_000
# The dictionary slot, the tuples, and the headers of their numbers.
ENTRY_OVERHEAD_BYTES = 280


class Memo(dict[Key, Entry]):
    """Starts afresh when full. Forgetting costs time, never a right answer."""

    def __init__(self, key_bytes: int) -> None:
        super().__init__()
        self.capacity = TABLE_BYTES // (ENTRY_OVERHEAD_BYTES + key_bytes)

    def store(self, key: Key, entry: Entry) -> None:
        if len(self) >= self.capacity:
            self.clear()
        self[key] = entry
