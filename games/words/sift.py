"""Keeping the entries that a player can win, once each.

Until the duplicates are known, the words wait packed into a few long strings.
"""

from array import array
from collections.abc import Iterable, Sequence
from itertools import compress, count, repeat
from typing import NamedTuple

from games.core.wording import tr, trc, trn
from games.words.lines import visible
from games.words.model import MAX_CATEGORIES, Batch, Guess, WordList, WordListError
from games.words.playable import one_line, playable
from games.words.repeats import Repeats

# After these, 's is short for "is" or "us".
_CONTRACTED = {"it", "let", "he", "she", "that", "there", "here"}
_CONTRACTED |= {"what", "who", "where", "when", "why", "how"}
POSSESSIVE = trc("why a line was skipped", "possessive of a listed word")
_DUPLICATE = trc("why a line was skipped", "duplicate")
_POSSESSIVES = Guess(
    lambda line: tr("Skipped possessives of listed words, first on line {line}", line=line)
)


def sift(batches: Iterable[Batch], found: WordList, size: int, *, drop_possessives: bool) -> None:
    """Fill `found` with the usable entries, and the reason for each other. `size` is the file's."""
    sieve = _Sieve(found, drop_possessives)
    waiting = sieve.pack_all(batches, Repeats(size))
    for packed in waiting:
        sieve.pass_on(packed)
    while waiting:
        sieve.unpack(waiting.pop(0))
    found.categories = {name: words for name, words in found.categories.items() if words}


class _Packed(NamedTuple):
    """A batch, with a line of `words` and `hints` for each entry. A skipped word's is empty."""

    lines: Sequence[int]
    # Words in lower case are their own keys, so while those are held, packing saves nothing.
    words: str | list[str]
    hints: str
    categories: list[str]
    duplicates: "array[int]"
    # The places of the words in 's that have no owner in this batch, and a line for each owner.
    possessives: "array[int]"
    owners: str

    def keys(self) -> list[str]:
        return self.words if isinstance(self.words, list) else self.words.lower().split("\n")

    def unpacked(self) -> list[str]:
        return self.words if isinstance(self.words, list) else self.words.split("\n")


class _Sieve:
    """Each step is a pass over a batch that picks out the few entries that need a closer look."""

    def __init__(self, found: WordList, drop_possessives: bool) -> None:
        self._found, self._drop_possessives = found, drop_possessives
        self._late_hints: dict[str, str] = {}
        # Most words have only one, which then costs no list.
        self._late_category: dict[str, str] = {}
        self._further_categories: dict[str, list[str]] = {}
        self._category_names = {"": ""}

    def pack_all(self, batches: Iterable[Batch], repeats: Repeats) -> list[_Packed]:
        """Each knows its duplicates and the possessives that have an owner."""
        waiting = [self._pack(batch, repeats) for batch in batches]
        if not repeats.holds_all:
            for packed in waiting:
                repeats.watch(packed.owners.splitlines())
            for packed in waiting:
                places = {*packed.duplicates, *repeats.second_pass(packed.keys())}
                packed.duplicates[:] = array("I", sorted(places))
        for packed in waiting:
            is_owned = map(repeats.holds, packed.owners.splitlines())
            packed.possessives[:] = array("I", compress(packed.possessives, is_owned))
        return waiting

    def _pack(self, batch: Batch, repeats: Repeats) -> _Packed:
        words = playable(batch, self._found)
        text = "\n".join(words)
        keys = words.copy() if (lowered := text.lower()) == text else lowered.split("\n")
        hints = [h if h.isprintable() and "  " not in h else one_line(h) for h in batch.hints]
        distinct, ownerless = set(keys), []
        distinct.discard("")
        if self._drop_possessives and "'s" in lowered:
            ownerless = self._skip_possessives(batch.lines, words, keys, hints, distinct)
        duplicates = repeats.first_pass(keys, distinct)
        are_held = lowered == text and len(duplicates) * 2 < len(words) and repeats.holds_all
        return _Packed(
            batch.lines if isinstance(batch.lines, range) else array("I", batch.lines),
            words if are_held else "\n".join(words),
            visible("\n".join(hints)) if any(hints) else "",
            self._named(batch.categories),
            array("I", duplicates),
            array("I", ownerless),
            "".join(f"{keys[at][:-2]}\n" for at in ownerless),
        )

    def pass_on(self, packed: _Packed) -> None:
        """A duplicate is no second entry, but its hint and its category go to the first."""
        if packed.duplicates and (packed.hints or packed.categories):
            keys, hints = packed.keys(), packed.hints.split("\n")
            for at in packed.duplicates:
                if packed.hints and hints[at]:
                    self._late_hints.setdefault(keys[at], hints[at])
                name = packed.categories[at] if packed.categories else ""
                if name and self._late_category.setdefault(keys[at], name) != name:
                    self._further_categories.setdefault(keys[at], []).append(name)

    def _named(self, categories: Sequence[str]) -> list[str]:
        names = self._category_names
        for category in dict.fromkeys(categories):
            if category not in names:
                names[category] = one_line(category)
                self._found.categories.setdefault(names[category], [])
        if len(names) > MAX_CATEGORIES + 1:
            raise WordListError(
                trn(
                    "{name} has more than {count} category.",
                    "{name} has more than {count} categories.",
                    MAX_CATEGORIES,
                    name=self._found.name,
                )
            )
        return list(map(names.__getitem__, categories)) if any(categories) else []

    def _skip_possessives(
        self,
        lines: Sequence[int],
        words: list[str],
        keys: list[str],
        hints: list[str],
        distinct: set[str],
    ) -> list[int]:
        """As "apple's" beside "apple", unless it has a hint. Gives the places of the others."""
        ending = list(compress(count(), map(str.endswith, keys, repeat("'s"))))
        ending = [at for at in ending if not hints[at]] if hints else ending
        owned = [
            at for at in ending if (key := keys[at][:-2]) in distinct and key not in _CONTRACTED
        ]
        distinct.difference_update(map(keys.__getitem__, owned))
        for at in owned:
            keys[at] = ""
        if hints:  # The same possessive may be here again, with a hint.
            distinct.update(filter(None, keys))
        self._skip(owned, lines, words, POSSESSIVE)
        return [at for at in ending if keys[at] and keys[at][:-2] not in _CONTRACTED]

    def _skip(
        self, places: Sequence[int], lines: Sequence[int], words: list[str], why: str
    ) -> None:
        if places := list(compress(places, map(words.__getitem__, places))):
            texts = [words[at] for at in places]
            self._found.skipped.extend([lines[at] for at in places], texts, why)
            if why == POSSESSIVE:
                self._found.guessed(_POSSESSIVES, lines[places[0]])
        for at in places:
            words[at] = ""

    def unpack(self, packed: _Packed) -> None:
        found, words = self._found, packed.unpacked()
        self._skip(packed.duplicates, packed.lines, words, _DUPLICATE)
        self._skip(packed.possessives, packed.lines, words, POSSESSIVE)
        found.words += filter(None, words)
        has_late = bool(self._late_hints or self._late_category)
        if not (packed.hints or packed.categories or has_late):
            return
        hints = packed.hints.split("\n") if packed.hints else [""] * len(words)
        entries = zip(words, hints, packed.categories or [""] * len(words), strict=True)
        for word, hint, name in compress(entries, words):
            if name:
                found.categories[name].append(word)
            if has_late:
                key = word.lower()
                hint = hint or self._late_hints.pop(key, "")
                late = {self._late_category.pop(key, ""), *self._further_categories.pop(key, ())}
                for other in late - {name, ""}:
                    found.categories[other].append(word)
            if hint := hint.strip():
                found.hints[word] = hint
