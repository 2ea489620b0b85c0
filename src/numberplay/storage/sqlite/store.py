"""The SQLite store: one thread, and one commit for all the writes that are waiting."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from numberplay.storage.followers import Followers
from numberplay.storage.outages import Outage
from numberplay.storage.sqlite import upkeep
from numberplay.storage.sqlite.file import LOCK_WAIT_MS
from numberplay.storage.sqlite.reading import KEYS, LOAD
from numberplay.storage.sqlite.tether import Tether
from numberplay.storage.store import Conflict, OutcomeUnknown, Saved, StoreError, key_range
from numberplay.storage.wiping import Wiping
from numberplay.storage.worker import Worker, Write

T = TypeVar("T")

_INSERT = (
    "INSERT OR IGNORE INTO snapshots (key, version, body, saved_s)"
    " VALUES (:key, :version, CAST(:body AS TEXT), :now_s)"
)
_UPDATE = (
    "UPDATE snapshots SET version = :version, body = CAST(:body AS TEXT), saved_s = :now_s"
    " WHERE key = :key AND version = :version - 1"
)
_LOG = "INSERT INTO events (key, body) VALUES (?, CAST(? AS TEXT))"
_CAUSES = {
    sqlite3.SQLITE_FULL: "The database's disk is full.",
    sqlite3.SQLITE_BUSY: "Another program has locked the database.",
}


class SqliteStore:
    nodes = None

    def __init__(self, path: Path, now_s: Callable[[], float] = time.time) -> None:
        self._now_s = now_s
        self._followers = Followers()
        self._tether = Tether(path, self._followers.ring_all)
        self._outage = Outage()
        self._committed_at = 0.0
        self._outside_changes = self._count_outside_changes()
        self._worker = Worker("sqlite", self._commit, each_second=self._look_for_changes)
        self._wiping = Wiping(partial(self._run, upkeep.wipe))

    async def load(self, key: str) -> Saved | None:
        rows = await self._read(LOAD, key)
        return Saved(*rows[0]) if rows else None

    async def save(
        self, key: str, saved: Saved, events: Sequence[bytes], log: str | None = None
    ) -> None:
        if not await self._worker.write(Write(key, *saved, events, log or key)):
            raise Conflict(key)

    async def events(self, key: str) -> list[bytes]:
        sql = "SELECT CAST(body AS BLOB) FROM events WHERE key = ? ORDER BY id"
        return [body for (body,) in await self._read(sql, key)]

    async def keys(self, prefix: str) -> list[str]:
        return [key for (key,) in await self._read(KEYS, *key_range(prefix))]

    async def erase(self, keys: Sequence[str]) -> None:
        await self._run(lambda db: upkeep.erase(db, keys))
        self._followers.ring(keys)
        await self._wiping.ask()

    async def wipe(self) -> None:
        await self._run(upkeep.owe)
        await self._run(upkeep.empty_log)
        await self._wiping.ask_politely(await self._run(upkeep.size_of))

    async def expire(self, prefix: str, idle_s: int) -> int:
        now_s, after, count = int(self._now_s()), prefix, 0
        await self._run(partial(upkeep.refresh, keys=self._followers.followed(), now_s=now_s))
        while keys := await self._read(upkeep.SOME_KEYS, after, key_range(prefix)[1]):
            some = [key for (key,) in keys]
            gone = await self._run(partial(upkeep.expire, keys=some, now_s=now_s, idle_s=idle_s))
            self._followers.ring(gone)
            after, count = some[-1], count + len(gone)
        if await self._run(upkeep.owed):  # Also if a server stopped before it had wiped.
            await self.wipe()
        return count

    def follow(self, key: str, changed: Callable[[], None]) -> Callable[[], None]:
        return self._followers.add(key, changed)

    async def check(self) -> None:
        await self._worker.call(self._probe)

    def close(self) -> None:
        self._worker.stop()
        self._tether.close(self._tidy)

    def _tidy(self, db: sqlite3.Connection) -> None:
        if self._wiping.put_off:
            upkeep.wipe(db)
        upkeep.shut(db)

    def _read(self, sql: str, *values: str) -> asyncio.Future[list[Any]]:
        return self._run(lambda db: db.execute(sql, values).fetchall())

    def _run(self, work: Callable[[sqlite3.Connection], T]) -> asyncio.Future[T]:
        def guarded() -> T:
            try:
                return work(self._tether.connection())
            except (sqlite3.Error, OSError, UnicodeError) as error:
                raise _explained(error) from error

        return self._worker.call(guarded)

    def _commit(self, writes: list[Write]) -> list[bool]:
        now_s = int(self._now_s())
        self._wiping.note_save()
        if len(writes) == 1 and not writes[0].events:
            # One statement is a transaction by itself.
            return self._writing(lambda db: [_write(db, writes[0], now_s)])

        def together(db: sqlite3.Connection) -> list[bool]:
            with db:
                db.execute("BEGIN IMMEDIATE")
                return [_write(db, write, now_s) for write in writes]

        return self._writing(together)

    def _count_outside_changes(self) -> object:
        return self._tether.connection().execute("PRAGMA data_version").fetchall()

    def _look_for_changes(self) -> None:
        """By another process, such as a command that gives a class a new key."""
        with suppress(StoreError, sqlite3.Error, OSError):
            if (count := self._count_outside_changes()) != self._outside_changes:
                self._outside_changes = count
                self._followers.ring_all()

    def _probe(self) -> None:
        # However often /health is asked, it costs the disk one write a second.
        if self._outage.cause or time.monotonic() - self._committed_at > 1:
            self._writing(upkeep.probe)
        else:
            self._writing(upkeep.try_lock, commits=False)

    def _writing(self, work: Callable[[sqlite3.Connection], T], *, commits: bool = True) -> T:
        try:
            db = self._tether.connection()
            if self._outage.cause:
                # Or each of the moves in a room's queue would wait its own second to be refused.
                with upkeep.lock_wait(db, LOCK_WAIT_MS // 50):
                    result = work(db)
                self._outage.end()
            else:
                result = work(db)
        except (StoreError, sqlite3.Error, OSError, UnicodeError) as error:
            raise self._outage.note(_explained(error)) from None
        if commits:
            self._committed_at = time.monotonic()
        return result


def _write(db: sqlite3.Connection, write: Write, now_s: int) -> bool:
    key, version, snapshot, events, log = write
    values = {"key": key, "version": version, "body": snapshot, "now_s": now_s}
    if not db.execute(_UPDATE if version > 1 else _INSERT, values).rowcount:
        return False
    for event in events:
        db.execute(_LOG, (log, event))
    return True


def _explained(error: Exception) -> StoreError:
    if isinstance(error, StoreError):
        return error
    code = getattr(error, "sqlite_errorcode", 0)
    cause = f"The database failed: {getattr(error, 'strerror', error)}."
    kind = OutcomeUnknown if code == sqlite3.SQLITE_IOERR_FSYNC else StoreError
    return kind(_CAUSES.get(code & 0xFF, cause))
