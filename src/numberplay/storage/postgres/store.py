"""The PostgreSQL store, for many nodes. A version check on every write decides every race."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from threading import Event, Thread
from typing import Any, TypeVar

from numberplay.storage.followers import Followers
from numberplay.storage.outages import Outage
from numberplay.storage.postgres import statements as sql
from numberplay.storage.postgres.connection import Connection
from numberplay.storage.postgres.heartbeat import ERASED, Pulse
from numberplay.storage.postgres.pool import Desk, within
from numberplay.storage.postgres.schema import migrate
from numberplay.storage.postgres.url import PostgresUrl
from numberplay.storage.store import Conflict, Saved, StoreError
from numberplay.storage.wiping import Wiping
from numberplay.storage.worker import Write

T = TypeVar("T")

SLOW_WORK_S = 60.0
LARGEST_REWRITE = 64 << 20
"""In bytes. Every node's moves wait while a table is rewritten."""
_TABLES = ("numberplay_snapshots", "numberplay_events")


class PostgresStore:
    def __init__(self, url: PostgresUrl, now_s: Callable[[], float] = time.time) -> None:
        self._now_s = now_s
        self._followers = Followers()
        self._outage = Outage()
        self._committed_at = 0.0
        self._erased_by: str | None = None
        self._notices: list[str] = []
        self._wiping = Wiping(lambda: self._slow.run(self._wipe, SLOW_WORK_S))
        self.nodes = Pulse(url, self._followers, self._read)
        # Apart, so that neither a commit nor a long report holds up the loading of a room.
        self._writes = Desk(
            "writes", url, self._followers, commit=self._commit, after_commit=self._ring
        )
        self._reads = Desk("reads", url, self._followers)
        self._slow = Desk("slow work", url, self._followers)
        self._closed = Event()
        Thread(target=self._cut_silent_lines, name="postgres watch", daemon=True).start()
        try:
            self._writes.line.run(migrate, SLOW_WORK_S)
            self.nodes.start()
        except StoreError as error:
            self.close()
            cause = self._writes.line.refusal or str(error)
            raise StoreError(f"Cannot use {url}: {cause.rstrip('.')}.") from None

    async def load(self, key: str) -> Saved | None:
        rows = [] if "\0" in key else await self._read(sql.LOAD, key)
        return Saved(*rows[0]) if rows else None

    async def save(
        self, key: str, saved: Saved, events: Sequence[bytes], log: str | None = None
    ) -> None:
        if not await within(self._writes.worker.write(Write(key, *saved, events, log or key))):
            raise Conflict(key)

    async def events(self, key: str) -> list[bytes]:
        return [body for (body,) in await self._slow.run(_rows(sql.EVENTS, key), SLOW_WORK_S)]

    async def keys(self, prefix: str) -> list[str]:
        rows = await self._slow.run(_rows(sql.KEYS, prefix, prefix), SLOW_WORK_S)
        return [key for (key,) in rows]

    async def erase(self, keys: Sequence[str]) -> None:
        def delete(db: Connection) -> None:
            db.execute(sql.ERASE, {"keys": list(keys)})
            self._owe_wipe(db)
            self._announce_deleted(db, keys)

        await self._slow.run(delete, SLOW_WORK_S)
        await self._wiping.ask()

    async def wipe(self) -> None:
        def measure(db: Connection) -> int:
            self._owe_wipe(db)
            return sum(db.execute(sql.SIZE, [table]).fetchall()[0][0] for table in _TABLES)

        await self._wiping.ask_politely(await self._slow.run(measure, SLOW_WORK_S))

    async def expire(self, prefix: str, idle_s: int) -> int:
        now_s = self._shared_s()
        in_use = {"keys": self._followers.followed(), "now_s": now_s}
        await self._slow.run(lambda db: db.execute(sql.REFRESH, in_use), SLOW_WORK_S)

        def delete_some(db: Connection) -> int:
            keys = [key for (key,) in db.execute(sql.EXPIRE, [prefix, now_s - idle_s])]
            self._announce_deleted(db, keys)
            return len(keys)

        count = 0
        while deleted := await self._slow.run(delete_some, SLOW_WORK_S):
            count += deleted
        if count:
            await self.wipe()
        return count

    def follow(self, key: str, changed: Callable[[], None]) -> Callable[[], None]:
        return self._followers.add(key, changed)

    async def check(self) -> None:
        def probe(db: Connection) -> None:
            # However often /health is asked, it costs the disk one write a second.
            if self._outage.cause or time.monotonic() - self._committed_at > 1:
                db.execute(sql.PROBE)
                self._committed_at = time.monotonic()

        await within(self._writes.worker.call(partial(self._writing, probe)))

    def close(self) -> None:
        for desk in (self._writes, self._reads, self._slow):
            desk.close()
        self.nodes.stop()
        self._closed.set()

    def _shared_s(self) -> int:
        """By PostgreSQL's clock, so that one node with a wrong date ages nobody's rooms."""
        return int(self._now_s() + self.nodes.offset_ms / 1000)

    def _cut_silent_lines(self) -> None:
        while not self._closed.wait(0.5):
            for each in (self._writes, self._reads, self._slow, self.nodes):
                each.line.cut_if_overdue()

    async def _read(self, statement: str, *values: object) -> list[Any]:
        return await self._reads.run(_rows(statement, *values))

    def _writing(self, work: Callable[[Connection], T]) -> T:
        try:
            result = self._writes.line.run(work)
        except StoreError as error:
            raise self._outage.note(error) from None
        self._outage.end()
        return result

    def _commit(self, writes: list[Write]) -> list[bool]:
        # A statement changes a row once. Of two writers of one key, the later reloads and retries.
        firsts = {write.key: write for write in reversed(writes)}
        batch = [write for write in writes if firsts[write.key] is write]
        values = {
            "keys": [write.key for write in batch],
            "versions": [write.version for write in batch],
            "bodies": [write.snapshot for write in batch],
            "sources": [write.key for write in batch for _ in write.events],
            "logs": [write.log for write in batch for _ in write.events],
            "events": [event for write in batch for event in write.events],
            "now_s": self._shared_s(),
        }
        written = self._writing(lambda db: {key for (key,) in db.execute(sql.SAVE, values)})
        self._committed_at = time.monotonic()
        self._wiping.note_save()
        self._notices = self.nodes.wrote((key, firsts[key].version) for key in written)
        return [write.key in written and firsts[write.key] is write for write in writes]

    def _ring(self) -> None:
        """After the commit: inside it, NOTIFY would make all nodes' commits queue for one lock."""
        if self._notices:
            with suppress(StoreError):  # The poll makes up for it.
                self._writes.line.run(partial(Pulse.ring, notices=self._notices))

    def _announce_deleted(self, db: Connection, keys: Sequence[str]) -> None:
        self._followers.ring(keys)
        Pulse.ring(db, self.nodes.wrote((key, ERASED) for key in keys))

    def _owe_wipe(self, db: Connection) -> None:
        self._erased_by = db.execute(sql.NEW_TRANSACTION).fetchall()[0][0]

    def _wipe(self, db: Connection) -> bool:
        if db.execute(sql.OLDER_READERS, [self._erased_by]).fetchall()[0][0]:
            return False
        # Moves queue behind a rewrite that waits for its lock, so it does not wait long.
        db.execute("SET lock_timeout = '100ms'")
        try:
            for table in _TABLES:
                [(size,)] = db.execute(sql.SIZE, [table])
                db.execute(f"VACUUM (FULL {size <= LARGEST_REWRITE}) {table}")
        finally:
            db.execute("SET lock_timeout = '1s'")
        return True


def _rows(statement: str, *values: object) -> Callable[[Connection], list[Any]]:
    return lambda db: db.execute(statement, values, binary=True).fetchall()
