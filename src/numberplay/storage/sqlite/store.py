"""The SQLite store: one thread, and one commit for all the writes that are waiting."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from numberplay.storage.sql import SqlStore
from numberplay.storage.sqlite import upkeep
from numberplay.storage.sqlite.connection import CheckedConnection
from numberplay.storage.sqlite.file import FAILURES, LOCK_WAIT_MS, explained
from numberplay.storage.sqlite.reading import QUERIES
from numberplay.storage.sqlite.schema import transaction
from numberplay.storage.wiping import Wiping
from numberplay.storage.worker import Worker, Write

T = TypeVar("T")

# Values go by position: Python lets go of the interpreter's lock for each one that has a name.
_INSERT = (
    "INSERT OR IGNORE INTO snapshots (body, saved_s, key, version)"
    " VALUES (CAST(? AS TEXT), ?, ?, ?)"
)
_UPDATE = (
    "UPDATE snapshots SET body = CAST(? AS TEXT), saved_s = ?, version = version + 1"
    " WHERE key = ? AND version = ? - 1"
)
_LOG = "INSERT INTO events (key, body) VALUES (?, CAST(? AS TEXT))"


class SqliteStore(SqlStore):
    nodes = None

    def __init__(self, path: Path, now_s: Callable[[], float] = time.time) -> None:
        super().__init__(QUERIES, self._rows, Wiping(partial(self._run, upkeep.wipe)))
        self._now_s = now_s
        self._connection = CheckedConnection(path)
        self._seen = self._outside_changes()
        self._worker = Worker("sqlite", self._commit, each_second=self._look_for_changes)

    async def erase(self, keys: Sequence[str]) -> None:
        await self._run(lambda db: upkeep.erase(db, keys))
        self._followers.tell(keys)
        await self._wiping.ask()

    async def wipe(self) -> None:
        await self._run(upkeep.owe)
        await self._run(upkeep.empty_log)
        await self._wiping.ask_at_lull(await self._run(upkeep.size_of))

    async def expire(self, prefix: str, idle_s: int) -> int:
        now_s, after, count = int(self._now_s()), prefix, 0
        await self._run(partial(upkeep.refresh, keys=self._followers.followed(), now_s=now_s))
        while keys := [key for (key,) in await self._rows(upkeep.SOME_KEYS, [after, prefix])]:
            gone = await self._run(partial(upkeep.expire, keys=keys, now_s=now_s, idle_s=idle_s))
            self._followers.tell(gone)
            after, count = keys[-1], count + len(gone)
        if await self._run(upkeep.owed):  # Also if a server stopped before it had wiped.
            await self.wipe()
        return count

    async def check(self) -> None:
        await self._worker.call(self._probe)

    def close(self) -> None:
        self._worker.stop()
        with suppress(*FAILURES):
            db = self._connection.get()
            if self._wiping.put_off:
                upkeep.wipe(db)
            upkeep.shut(db)
        self._connection.close()

    def _rows(self, query: str, values: Sequence[object]) -> asyncio.Future[list[Any]]:
        return self._run(lambda db: db.execute(query, values).fetchall())

    def _run(self, work: Callable[[sqlite3.Connection], T]) -> asyncio.Future[T]:
        def guarded() -> T:
            try:
                return work(self._connection.get())
            except FAILURES as error:
                raise explained(error) from None

        return self._worker.call(guarded)

    def _write(self, write: Write) -> asyncio.Future[bool]:
        return self._worker.write(write)

    def _commit(self, writes: list[Write]) -> list[bool]:
        return self._writing(partial(_save_all, writes, int(self._now_s())))

    def _probe(self) -> None:
        if self._needs_probe():
            return self._writing(upkeep.probe)
        try:
            upkeep.try_lock(self._connection.get())
        except FAILURES as error:
            raise self._note_failure(explained(error)) from None

    def _writing(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            db = self._connection.get(quickly=True)
            if self._outage:
                # Or each of the moves in a room's queue would wait its own second to be refused.
                with upkeep.lock_wait(db, LOCK_WAIT_MS // 50):
                    result = work(db)
            else:
                result = work(db)
        except FAILURES as error:
            raise self._note_failure(explained(error)) from None
        self._note_success()
        return result

    def _outside_changes(self) -> object:
        """Each connection counts them afresh."""
        db = self._connection.get()
        return db, db.execute("PRAGMA data_version").fetchall()

    def _look_for_changes(self) -> None:
        """By another process, such as a command that gives a class a new key."""
        with suppress(*FAILURES):
            if (changes := self._outside_changes()) != self._seen:
                self._seen = changes
                self._followers.tell_all()


def _save_all(writes: list[Write], now_s: int, db: sqlite3.Connection) -> list[bool]:
    if len(writes) == 1 and not writes[0].events:  # One statement is a transaction by itself.
        return [_save(db, writes[0], now_s)]
    with transaction(db):
        return [_save(db, write, now_s) for write in writes]


def _save(db: sqlite3.Connection, write: Write, now_s: int) -> bool:
    key, version, snapshot, events, log = write
    values = snapshot, now_s, key, version
    if not db.execute(_UPDATE if version > 1 else _INSERT, values).rowcount:
        return False
    for event in events:
        db.execute(_LOG, (log, event))
    return True
