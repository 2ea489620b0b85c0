"""Asking PostgreSQL from the event loop, and not waiting for ever.

With threads, because psycopg's own asyncio support does not run on Windows' default loop.
"""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from numberplay.storage.postgres import session
from numberplay.storage.postgres.session import NO_ANSWER, Connection, Session
from numberplay.storage.store import OutcomeUnknown
from numberplay.storage.worker import Worker

T = TypeVar("T")


class SessionThread:
    def __init__(self, session: Session, worker: Worker, patience_s: float | None = None) -> None:
        self.session, self.worker, self._patience_s = session, worker, patience_s

    async def run(self, work: Callable[[Connection], T]) -> T:
        return await self.wait(self.worker.call(partial(self.session.run, work, self._patience_s)))

    async def wait(self, answer: asyncio.Future[T]) -> T:
        try:
            async with asyncio.timeout(self._patience_s or session.PATIENCE_S):
                return await answer
        except TimeoutError:
            raise OutcomeUnknown(NO_ANSWER) from None

    def close(self) -> None:
        if self.worker.stop(1):
            self.session.close()
