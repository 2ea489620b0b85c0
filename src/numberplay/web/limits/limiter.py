"""What the operator allows, and how much of it is in use."""

import asyncio
import hmac
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from urllib.parse import unquote

from aiohttp import web

from numberplay.engine.refusals import Refused
from numberplay.live.clock import Clock, SteadyClock
from numberplay.web.counters import Counters
from numberplay.web.limits.allowances import (
    HOUR_MS,
    MINUTE_MS,
    Places,
    Rate,
    RatePerAddress,
    address_of,
)
from numberplay.web.limits.guessing import Codes
from numberplay.web.limits.proxies import Proxies
from numberplay.web.limits.settings import ADDRESSES_REMEMBERED, Barred, Limits

KEY_HEADER = "Numberplay-Key"
_PINGS_A_MINUTE = 1000


class Limiter:
    def __init__(
        self,
        limits: Limits | None = None,
        clock: Clock | None = None,
        key: str | None = None,
        proxies: Sequence[str] = (),
    ) -> None:
        self.limits = limits = limits or Limits()
        self.proxies = Proxies(proxies)
        self._clock = clock = clock or SteadyClock()
        self._key = key
        self.counters = Counters(clock)
        self.sockets = Places(limits.sockets, limits.sockets_per_address)
        self.rooms = Counter[str]()
        """The sockets in each room or class."""
        self.uploads = Places(limits.uploads, limits.uploads_per_address)
        self.codes = Codes(self._per_address(limits.wrong_codes_per_hour, HOUR_MS))
        self.messages = Rate(limits.messages_per_minute, MINUTE_MS, clock)
        self.pings = Rate(_PINGS_A_MINUTE, MINUTE_MS, clock)
        self._devices = Places(limits.sockets, limits.sockets_per_device)
        self._writes = self._per_address(limits.writes_per_minute, MINUTE_MS)
        self._openings = self._per_address(limits.new_rooms_per_hour, HOUR_MS)

    def _per_address(self, most: int, period_ms: int) -> RatePerAddress:
        return RatePerAddress(Rate(most, period_ms, self._clock), ADDRESSES_REMEMBERED)

    def admit_write(self, request: web.Request) -> None:
        if not self._writes.spend(address_of(request)):
            raise Refused(Barred.TOO_FAST)

    def admit_opening(self, request: web.Request) -> None:
        """Before a room or a class is made."""
        if self._key is not None:
            # Percent-encoded, as a header cannot hold every letter.
            offered = unquote(header_text(request, KEY_HEADER))
            if not hmac.compare_digest(offered.encode(), self._key.encode()):
                raise Refused(Barred.WRONG_OPERATOR_KEY if offered else Barred.OPERATOR_KEY_NEEDED)
        if len(self.rooms) >= self.limits.rooms:
            raise Refused(Barred.SERVER_FULL)
        if not self._openings.spend(address_of(request)):
            raise Refused(Barred.TOO_MANY_NEW_ROOMS)
        self.counters.opened += 1

    @contextmanager
    def device(self, code: str, token_hash: str | None) -> Iterator[None]:
        """Around a socket's stay. A room's watching screens count as one device."""
        if code not in self.rooms and len(self.rooms) >= self.limits.rooms:
            raise Refused(Barred.SERVER_FULL)
        holder = token_hash or code
        if not self._devices.take(holder):
            raise Refused(Barred.TOO_MANY_TABS, most=self.limits.sockets_per_device)
        self.rooms[code] += 1
        try:
            yield
        finally:
            self.rooms[code] -= 1
            if not self.rooms[code]:
                del self.rooms[code]
            self._devices.give_back(holder)

    @asynccontextmanager
    async def within(self, seconds: int) -> AsyncIterator[None]:
        """Refuses whatever has not finished in that time."""

        async def ring() -> None:
            if waiting:
                timeout.reschedule(0)

        waiting = True
        cancel = self._clock.call_at(self._clock.now_ms() + seconds * 1000, ring)
        try:
            async with asyncio.timeout(None) as timeout:
                yield
        except TimeoutError as error:
            raise Refused(Barred.TOO_SLOW) from error
        finally:
            waiting = False
            cancel()


def header_text(request: web.Request, name: str) -> str:
    """Without the surrogates that aiohttp makes of bytes that are no UTF-8."""
    return request.headers.get(name, "").encode(errors="replace").decode()
