"""A game as it travels in a link. The format is in docs/saved-data.md."""

import json
from typing import Any, NamedTuple, Self

from games.core.errors import GamesError
from games.core.names import parse_name
from games.core.wording import tr
from games.web.packing import DAMAGED, pack, unpack

TOO_NEW = tr("That link was made by a newer version of this page. Reload, and open it again.")
_VERSION = "1"
_MOST_BYTES = 2**15
# Long names give way, so that a full 15x15 board and its route stay within 500 characters.
_ROOM_FOR_A_BOARD, _SHORT_NAME = 480, 10
_MOST_SQUARES = _MOST_LINES = 400


class Postcard(NamedTuple):
    id: int
    # Those that differ from the defaults.
    options: dict[str, Any]
    # By seat. Empty for someone who has given none.
    names: tuple[str, str] = ("", "")
    sender: int = 0
    # Each move as it is typed, so that a link is checked just as a player is.
    lines: tuple[str, ...] = ()

    def code(self) -> str:
        """Each square is a digit of one large number: its place among those still free."""
        on_board = self.lines if self.lines and self.lines[0].isdecimal() else ()
        squares = [int(line) for line in on_board if line.isdecimal()]
        others = [line for line in self.lines if not (on_board and line.isdecimal())]
        highest, number, scale = max(squares, default=0), 0, 1
        free = list(range(1, highest + 1))
        for square in squares:
            number, scale = number + free.index(square) * scale, scale * len(free)
            free.remove(square)
        head: list[object] = [*self[:4], highest, len(squares), others]
        if not all(map(str.isdecimal, self.lines[: len(squares)])):
            head.append([at for at, line in enumerate(on_board) if not line.isdecimal()])
        text = json.dumps(head, ensure_ascii=False, separators=(",", ":"))
        digits = number.to_bytes((number.bit_length() + 7) // 8)
        code = _VERSION + pack(_masked(f"{text}\n".encode()), _masked(digits))
        short = self.names[0][:_SHORT_NAME], self.names[1][:_SHORT_NAME]
        if squares and len(code) > _ROOM_FOR_A_BOARD and short != self.names:
            return self._replace(names=short).code()
        return code

    @classmethod
    def read(cls, code: str) -> Self:
        if code[:1] != _VERSION:
            raise GamesError(TOO_NEW if code[:1].isdecimal() else DAMAGED)
        text, _, digits = _masked(unpack(code[1:], _MOST_BYTES)).partition(b"\n")
        try:
            id, options, (first, second), sender, highest, count, others, *places = json.loads(text)
            if not (
                type(id) is type(sender) is int
                and sender in (0, 1)
                and 0 <= count <= highest <= _MOST_SQUARES
                and len(others) <= _MOST_LINES
                and all(isinstance(each, str) for each in (first, second, *others))
            ):
                raise GamesError(DAMAGED)
            free, number, squares = list(range(1, highest + 1)), int.from_bytes(digits), []
            for _ in range(count):
                number, place = divmod(number, len(free))
                squares.append(str(free.pop(place)))
            names = first and parse_name(first), second and parse_name(second)
            for at, line in zip(
                places[0] if places else [_MOST_LINES * 2] * len(others), others, strict=True
            ):
                squares.insert(at, line)
            return cls(id, dict(options), names, sender, tuple(squares))
        except (ValueError, TypeError, OverflowError, RecursionError, GamesError):
            raise GamesError(DAMAGED) from None


def _masked(data: bytes) -> bytes:
    """So that no secret word stands in a link, even unpacked. Doing it twice undoes it."""
    return bytes(byte ^ 21 for byte in data)
