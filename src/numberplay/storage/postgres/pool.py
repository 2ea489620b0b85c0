"""Asking PostgreSQL from the event loop, and not waiting for ever.

With threads, because psycopg's own asyncio support does not run on Windows' default loop.
"""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from numberplay.storage.followers import Followers
from numberplay.storage.postgres.connection import PATIENCE_S, Connection, PostgresLine
from numberplay.storage.postgres.url import PostgresUrl
from numberplay.storage.store import OutcomeUnknown
from numberplay.storage.worker import Commit, Worker

T = TypeVar("T")


class Desk:
    """A connection, and the thread that uses it."""

    def __init__(
        self,
        name: str,
        url: PostgresUrl,
        followers: Followers,
        commit: Commit | None = None,
        after_commit: Callable[[], None] = lambda: None,
    ) -> None:
        self._followers, self._dialled = followers, False
        self.line = PostgresLine(url, self._connected)
        self.worker = Worker(f"postgres {name}", commit, after_commit)

    async def run(self, work: Callable[[Connection], T], patience_s: float | None = None) -> T:
        return await within(self.worker.call(partial(self.line.run, work, patience_s)), patience_s)

    def close(self) -> None:
        if self.worker.stop(1):
            self.line.close()

    def _connected(self, _db: Connection) -> None:
        # The database that answers now may be a standby that took over, with older versions.
        if self._dialled:
            self._followers.ring_all()
        self._dialled = True


async def within(answer: asyncio.Future[T], patience_s: float | None = None) -> T:
    try:
        async with asyncio.timeout(patience_s or PATIENCE_S):
            return await answer
    except TimeoutError:
        raise OutcomeUnknown("PostgreSQL does not answer.") from None
