"""What the SQLite and PostgreSQL stores have in common."""

import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from numberplay.storage.followers import Followers
from numberplay.storage.store import Conflict, Saved, StoreError
from numberplay.storage.wiping import Wiping
from numberplay.storage.worker import Write

Select: TypeAlias = Callable[[str, Sequence[object]], Awaitable[list[Any]]]

logger = logging.getLogger(__name__)


class Queries(NamedTuple):
    load: str
    keys: str
    events: str


class SqlReader:
    def __init__(self, queries: Queries, select: Select) -> None:
        self._queries, self._select = queries, select

    async def load(self, key: str) -> Saved | None:
        # PostgreSQL's text cannot hold a zero byte, so no key has one.
        rows = [] if "\0" in key else await self._select(self._queries.load, [key])
        return Saved(*rows[0]) if rows else None

    async def keys(self, prefix: str) -> list[str]:
        return [key for (key,) in await self._select(self._queries.keys, [prefix, prefix])]

    async def events(self, key: str, skip: int = 0) -> list[bytes]:
        return [body for (body,) in await self._select(self._queries.events, [key, skip])]


class SqlStore(SqlReader, ABC):
    def __init__(self, queries: Queries, select: Select, wiping: Wiping) -> None:
        super().__init__(queries, select)
        self._followers, self._wiping = Followers(), wiping
        self._outage: str | None = None
        self._written_at = 0.0

    @abstractmethod
    def _write(self, write: Write) -> Awaitable[bool]:
        """Whether it found the version that it expected."""

    async def save(
        self, key: str, saved: Saved, events: Sequence[bytes], log: str | None = None
    ) -> None:
        self._wiping.note_save()
        if not await self._write(Write(key, saved.version, saved.snapshot, events, log or key)):
            raise Conflict(key)

    def follow(self, key: str, changed: Callable[[], None]) -> Callable[[], None]:
        return self._followers.add(key, changed)

    def _needs_probe(self) -> bool:
        """However often /health is asked, it costs a working disk one write a second."""
        return bool(self._outage) or time.monotonic() - self._written_at > 1

    def _note_failure(self, error: StoreError) -> StoreError:
        """The log is told when writes fail and when they work again, not at every move between."""
        if self._outage != str(error):
            self._outage = str(error)
            logger.error("%s Moves are refused until it works again.", error)
        return error

    def _note_success(self) -> None:
        self._written_at = time.monotonic()
        if self._outage:
            self._outage = None
            logger.warning("The database works again.")
