"""Keeping strangers from trying every code, without locking out a school.

An address that has got too many codes wrong is told nothing about any code, or it could go on
telling right from wrong. The codes that it has already found stay open to it, so one child's
guessing does not keep the rest of the class from their room.
"""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress

from starlette.requests import HTTPConnection

from numberplay.engine.refusals import Refused
from numberplay.web.limits.allowances import Rate, RatePerAddress, Recent, address_of
from numberplay.web.limits.settings import ADDRESSES_REMEMBERED, CODES_REMEMBERED, Barred


def is_miss(refused: Refused) -> bool:
    return refused.reason.startswith("unknown_")


class Codes:
    def __init__(self, misses: Rate) -> None:
        self._misses = RatePerAddress(misses, ADDRESSES_REMEMBERED)
        self._found = Recent[bool](CODES_REMEMBERED)

    def found(self, connection: HTTPConnection, code: str) -> None:
        self._found.set(hash((address_of(connection), code)), True)

    async def vouch_for(
        self, connection: HTTPConnection, code: str, is_member: Callable[[], Awaitable[bool]]
    ) -> None:
        """A device that its room or class knows is not guessing, whatever its neighbours do."""
        if not self._may_try(connection, code):
            with suppress(Refused):
                if await is_member():
                    self.found(connection, code)

    @contextmanager
    def trying(self, connection: HTTPConnection, code: str) -> Iterator[None]:
        """Around a look-up. It asks again after, as guesses sent together all pass at first."""
        self._require(connection, code)
        try:
            yield
        except Refused as refused:
            self._require(connection, code)
            address = address_of(connection)
            if is_miss(refused) and not self._knows(address, code):
                self._misses.spend(address)
            raise
        self._require(connection, code)
        self.found(connection, code)

    def _may_try(self, connection: HTTPConnection, code: str) -> bool:
        address = address_of(connection)
        return self._knows(address, code) or self._misses.has_some(address)

    def _knows(self, address: str, code: str) -> bool:
        return bool(self._found.get(hash((address, code))))

    def _require(self, connection: HTTPConnection, code: str) -> None:
        if not self._may_try(connection, code):
            raise Refused(Barred.TOO_MANY_WRONG_CODES)
