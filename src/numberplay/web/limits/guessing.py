"""Keeping strangers from trying every code, without locking out a school.

An address that has got too many codes wrong is told nothing about any code, or it could go on
telling right from wrong. The codes that it has already found stay open to it, so one child's
guessing does not keep the rest of the class from their room.
"""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress

from aiohttp import web

from numberplay.engine.refusals import Refused
from numberplay.web.limits.allowances import RatePerAddress, Recent, address_of
from numberplay.web.limits.settings import CODES_REMEMBERED, Barred


def is_miss(refused: Refused) -> bool:
    return refused.reason.startswith("unknown_")


class Codes:
    def __init__(self, misses: RatePerAddress) -> None:
        self._misses = misses
        self._found = Recent[bool](CODES_REMEMBERED)

    def found(self, request: web.Request, code: str) -> None:
        self._found.set(hash((address_of(request), code)), True)

    async def vouch_for(
        self, request: web.Request, code: str, is_member: Callable[[], Awaitable[bool]]
    ) -> None:
        """A device that its room or class knows is not guessing, whatever its neighbours do."""
        if not self._may_try(request, code):
            with suppress(Refused):
                if await is_member():
                    self.found(request, code)

    @contextmanager
    def trying(self, request: web.Request, code: str) -> Iterator[None]:
        """Around a look-up. It asks again after, as guesses sent together all pass at first."""
        self._require(request, code)
        try:
            yield
        except Refused as refused:
            self._require(request, code)
            address = address_of(request)
            if is_miss(refused) and not self._knows(address, code):
                self._misses.spend(address)
            raise
        self._require(request, code)
        self.found(request, code)

    def _may_try(self, request: web.Request, code: str) -> bool:
        address = address_of(request)
        return self._knows(address, code) or self._misses.has_some(address)

    def _knows(self, address: str, code: str) -> bool:
        return bool(self._found.get(hash((address, code))))

    def _require(self, request: web.Request, code: str) -> None:
        if not self._may_try(request, code):
            raise Refused(Barred.TOO_MANY_WRONG_CODES)
