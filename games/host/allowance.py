"""How often something may happen: a burst at once, and then a steady rate."""

from collections.abc import Callable
from time import monotonic

from games.core.wording import tr
from games.host.protocol import Refusal

# Enough for a whole class, at one address, to mistype the code twice each.
_WRONG_CODES_AT_ONCE = 100
_WRONG_CODES_A_SECOND = 1
# And from all addresses together. Trying half of the 887 million codes then takes years.
_SHARE_OF_ONE_ADDRESS = 1 / 5


class Allowance:
    def __init__(self, burst: float, rate: float, clock: Callable[[], float] = monotonic) -> None:
        self._burst, self._rate, self._clock = burst, rate, clock
        self._left, self._at = burst, clock()

    @property
    def left(self) -> float:
        now = self._clock()
        self._left = min(self._burst, self._left + (now - self._at) * self._rate)
        self._at = now
        return self._left

    def take(self) -> bool:
        if allowed := self.left >= 1:
            self._left -= 1
        return allowed


class Gate:
    """Slows guessing. Once an address has used up its wrong tries, a right one has to wait too,
    or the answer would tell them apart. A guest who is in has a token, and never comes here.
    """

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._everyone = self._allowance(_SHARE_OF_ONE_ADDRESS)
        self._addresses: dict[str, Allowance] = {}

    def lets_in(self, address: str, is_right: bool) -> bool:
        own = self._addresses.get(address) or self._allowance()
        if min(own.left, self._everyone.left) < 1:
            raise Refusal(
                "wait", tr("Too many wrong codes have been tried. Try again in a moment.")
            )
        if not is_right:
            own.take()
            self._everyone.take()
            recent = {at: a for at, a in self._addresses.items() if a.left < _WRONG_CODES_AT_ONCE}
            self._addresses = recent | {address: own}
        return is_right

    def _allowance(self, share: float = 1) -> Allowance:
        return Allowance(_WRONG_CODES_AT_ONCE / share, _WRONG_CODES_A_SECOND / share, self._clock)
