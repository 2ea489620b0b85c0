"""Counting what each caller uses, in bounded memory."""

from collections import OrderedDict
from collections.abc import Hashable
from ipaddress import IPv6Address, ip_network
from typing import Generic, TypeVar

from aiohttp import web

from numberplay.live.clock import Clock

MINUTE_MS = 60_000
HOUR_MS = 60 * MINUTE_MS

Value = TypeVar("Value")


def address_of(request: web.Request) -> str:
    """One IPv6 network counts as one address, for a device may pick any address within it."""
    host = request.remote or ""
    if ":" not in host:
        return host
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))


class Recent(Generic[Value]):
    """A mapping that forgets the key that was set longest ago."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._values = OrderedDict[Hashable, Value]()

    def get(self, key: Hashable) -> Value | None:
        return self._values.get(key)

    def set(self, key: Hashable, value: Value) -> None:
        self._values[key] = value
        self._values.move_to_end(key)
        if len(self._values) > self._most:
            self._values.popitem(last=False)


class Rate:
    """A token bucket: a period's worth may be spent at once, and comes back evenly.

    A bucket is one whole number, which its user keeps: the time at which it will be full again,
    in ticks of 1/most of a millisecond. Zero is a full bucket.
    """

    def __init__(self, most: int, period_ms: int, clock: Clock) -> None:
        self._most, self._period_ms, self._clock = most, period_ms, clock
        self._size = most * period_ms

    def after(self, bucket: int, spent: int = 1) -> int | None:
        """The bucket after spending, or None if it does not hold that much."""
        now = self._clock.now_ms() * self._most
        owed = bucket - now
        if not 0 < owed <= self._size:  # More than that means that the clock was put back.
            owed = 0
        owed += spent * self._period_ms
        return now + owed if owed <= self._size else None


class RatePerAddress:
    def __init__(self, rate: Rate, addresses: int) -> None:
        self._rate = rate
        self._buckets = Recent[int](addresses)

    def has_some(self, address: str) -> bool:
        return self._rate.after(self._buckets.get(address) or 0) is not None

    def spend(self, address: str) -> bool:
        bucket = self._rate.after(self._buckets.get(address) or 0)
        if bucket is not None:
            self._buckets.set(address, bucket)
        return bucket is not None


class Places:
    """Things held at the same time: so many in all, and so many by each holder."""

    def __init__(self, most: int, most_each: int) -> None:
        self._most, self._most_each = most, most_each
        self._held: dict[str, int] = {}
        self.taken = 0

    def take(self, holder: str) -> bool:
        held = self._held.get(holder, 0)
        if self.taken >= self._most or held >= self._most_each:
            return False
        self._held[holder] = held + 1
        self.taken += 1
        return True

    def give_back(self, holder: str) -> None:
        self.taken -= 1
        self._held[holder] -= 1
        if not self._held[holder]:
            del self._held[holder]
