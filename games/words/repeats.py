"""Finding the keys that come twice, within a bound on memory.

A set of every key is quickest, but for short words it takes thirty times their file. Once it would
grow too large it gives way to a byte for each key, chosen by its hash. A key whose byte was marked
already may be a repeat, and a second pass watches just those.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import compress, count

# A set takes up to 150 bytes a key. It may have one for this many of the file, and a few more.
_FILE_BYTES_A_KEY = 10
_SPARE_KEYS = 10_000


class Repeats:
    """The key "" stands for an entry that was skipped, and is never a repeat."""

    def __init__(self, file_size: int) -> None:
        self._size = file_size
        self._seen: set[str] = set()
        self._marks = bytearray()
        # For each key that is watched, whether the second pass has come to it.
        self._met: dict[str, bool] = {}

    @property
    def holds_all(self) -> bool:
        """Otherwise a second pass is needed."""
        return not self._marks

    def first_pass(self, keys: Sequence[str], distinct: set[str]) -> list[int]:
        """The places of the keys that have come before, for as long as it `holds_all`."""
        if len(self._seen) > self._size // _FILE_BYTES_A_KEY + _SPARE_KEYS:
            self._marks = bytearray(self._size)
            self._mark(self._seen)
            self._seen.clear()
        if self._marks:
            self._mark(filter(None, keys))
            return []
        earlier = distinct & self._seen
        self._seen |= distinct
        if len(distinct) + keys.count("") == len(keys):
            return list(compress(count(), map(earlier.__contains__, keys))) if earlier else []
        add: Callable[[str], object] = earlier.add
        return [at for at, key in enumerate(keys) if key and (key in earlier or add(key))]

    def watch(self, keys: Iterable[str]) -> None:
        """Before a second pass: the keys that `holds` will be asked about."""
        marks = self._marks
        self._met.update((key, False) for key in keys if marks[hash(key) % len(marks)])

    def second_pass(self, keys: Sequence[str]) -> list[int]:
        """Given every key again, the places that the first pass missed, and some that it gave."""
        met, places = self._met, []
        for at in compress(count(), map(met.__contains__, keys)):
            if met[keys[at]]:
                places.append(at)
            met[keys[at]] = True
        return places

    def holds(self, key: str) -> bool:
        return key in self._seen or self._met.get(key, False)

    def _mark(self, keys: Iterable[str]) -> None:
        marks, met = self._marks, self._met
        for key in keys:
            if marks[slot := hash(key) % self._size]:
                met[key] = False
            marks[slot] = 1
