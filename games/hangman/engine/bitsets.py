"""Sets of numbers kept in one integer: bit `n` is set when `n` is a member.

`&` and `bit_count` then intersect and count thousands of members in a microsecond.
"""

from collections.abc import Sequence
from functools import cache
from itertools import compress
from typing import TypeVar

Item = TypeVar("Item")

# A code point has 21 bits, so the last of its four bytes in UTF-32 is always zero.
_CODE_POINT_BYTES = 3


def positions_by_character(text: str) -> dict[str, int]:
    """Where each character occurs: "abb" gives {"a": 0b001, "b": 0b110}.

    A loop over the characters would take seconds on a large dictionary. This divides all the
    positions at once by each bit of their code points, until each group holds one character.
    """
    if not text:
        return {}
    # Reversed, because the first digit of a binary numeral is its highest bit.
    encoding, width = ("ascii", 1) if text.isascii() else ("utf-32-le", 4)
    encoded = text[::-1].encode(encoding, "surrogatepass")
    groups = {0: (1 << len(text)) - 1}
    for byte in range(min(width, _CODE_POINT_BYTES)):
        values = encoded[byte::width]
        if values.count(0) == len(values):
            continue
        for bit in range(8):
            digits = values.translate(_digit_table(bit))
            if b"1" in digits:
                groups = _divide(groups, int(digits, 2), 1 << (8 * byte + bit))
    return {chr(code): positions for code, positions in groups.items()}


def select(items: Sequence[Item], chosen: int) -> list[Item]:
    """The items whose index is in the set `chosen`, in order."""
    flags = f"{chosen:b}"[::-1].encode().replace(b"0", b"\0")
    return list(compress(items, flags))


def _divide(groups: dict[int, int], ones: int, weight: int) -> dict[int, int]:
    """Move the positions in `ones` to a group whose code point is higher by `weight`."""
    divided = {}
    for code, positions in groups.items():
        if moved := positions & ones:
            divided[code + weight] = moved
        if moved != positions:
            divided[code] = positions ^ moved
    return divided


@cache
def _digit_table(bit: int) -> bytes:
    """For `bytes.translate`: turns each byte into the digit, 0 or 1, that it has at `bit`."""
    return bytes(b"01"[value >> bit & 1] for value in range(256))
