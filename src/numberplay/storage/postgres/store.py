"""The PostgreSQL store, for many nodes. A version check on every write decides every race."""

import itertools
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from threading import Event, Thread
from typing import Any, TypeVar

from numberplay.storage.postgres import statements as sql
from numberplay.storage.postgres.heartbeat import ERASED, Heartbeat
from numberplay.storage.postgres.schema import migrate, version_of
from numberplay.storage.postgres.session import Connection, Session
from numberplay.storage.postgres.threads import SessionThread
from numberplay.storage.postgres.url import PostgresUrl
from numberplay.storage.sql import SqlReader, SqlStore
from numberplay.storage.store import Reader, StoreError
from numberplay.storage.wiping import Wiping
from numberplay.storage.worker import Worker, Write

T = TypeVar("T")

SLOW_WORK_S = 60.0
LARGEST_REWRITE = 64 << 20
"""In bytes. Every node's moves wait while a table is rewritten."""
_TABLES = ("numberplay_snapshots", "numberplay_events")


@contextmanager
def open_reader(url: PostgresUrl) -> Iterator[Reader]:
    """It makes no tables, and does not join the nodes."""

    def check_tables(db: Connection) -> None:
        if not version_of(db):
            raise StoreError("No numberplay server has used it.")

    async def select(query: str, values: Sequence[object]) -> list[Any]:
        return session.run(partial(_fetch, query, values))

    with closing(Session(url, lambda db: db.execute(sql.READ_ONLY))) as session:
        session.start(check_tables)
        yield SqlReader(sql.QUERIES, select)


class PostgresStore(SqlStore):
    def __init__(self, url: PostgresUrl, now_s: Callable[[], float] = time.time) -> None:
        super().__init__(sql.QUERIES, self._rows, Wiping(lambda: self._slow.run(self._wipe)))
        self._now_s = now_s
        self._erased_by: str | None = None
        self._notices: list[str] = []
        self.nodes = Heartbeat(url, self._followers, self._rows)
        # Apart, so that neither a commit nor a long report holds up the loading of a room.
        writer = Worker("postgres writes", self._commit, after_commit=self._notify)
        self._writes = SessionThread(self._session(url), writer)
        self._reads = SessionThread(self._session(url), Worker("postgres reads"))
        self._slow = SessionThread(self._session(url), Worker("postgres slow work"), SLOW_WORK_S)
        self._closed = Event()
        Thread(target=self._cut_silent_sessions, name="postgres watch", daemon=True).start()
        try:
            self._writes.session.start(migrate, SLOW_WORK_S)
            self.nodes.start()
        except StoreError:
            self.close()
            raise

    async def erase(self, keys: Sequence[str]) -> None:
        def delete(db: Connection) -> None:
            db.execute(sql.ERASE, {"keys": list(keys)})
            self._owe_wipe(db)
            self._announce_deleted(db, keys)

        await self._slow.run(delete)
        await self._wiping.ask()

    async def wipe(self) -> None:
        def measure(db: Connection) -> int:
            self._owe_wipe(db)
            return sum(db.execute(sql.SIZE, [table]).fetchall()[0][0] for table in _TABLES)

        await self._wiping.ask_at_lull(await self._slow.run(measure))

    async def expire(self, prefix: str, idle_s: int) -> int:
        now_s = self._shared_s()
        in_use = {"keys": self._followers.followed(), "now_s": now_s}
        await self._slow.run(lambda db: db.execute(sql.REFRESH, in_use))

        def delete_some(db: Connection) -> int:
            keys = [key for (key,) in db.execute(sql.EXPIRE, [prefix, now_s - idle_s])]
            self._announce_deleted(db, keys)
            return len(keys)

        count = 0
        while deleted := await self._slow.run(delete_some):
            count += deleted
        if count:
            await self.wipe()
        return count

    async def check(self) -> None:
        def probe() -> None:
            if self._needs_probe():
                self._writing(lambda db: db.execute(sql.PROBE))
            else:
                self._writes.session.run(lambda _: None)

        await self._writes.wait(self._writes.worker.call(probe))

    def close(self) -> None:
        for thread in (self._writes, self._reads, self._slow):
            thread.close()
        self.nodes.stop()
        self._closed.set()

    def _session(self, url: PostgresUrl) -> Session:
        connections = itertools.count()
        # What answers a reconnection may be a standby that took over, with older versions.
        return Session(url, lambda _: self._followers.tell_all() if next(connections) else None)

    def _shared_s(self) -> int:
        """By PostgreSQL's clock, so that one node with a wrong date ages nobody's rooms."""
        return int(self._now_s() + self.nodes.offset_ms / 1000)

    def _cut_silent_sessions(self) -> None:
        while not self._closed.wait(0.5):
            for each in (self._writes, self._reads, self._slow, self.nodes):
                each.session.cut_if_overdue()

    def _rows(self, query: str, values: Sequence[object]) -> Awaitable[list[Any]]:
        thread = self._reads if query in (sql.QUERIES.load, sql.ALIVE) else self._slow
        return thread.run(partial(_fetch, query, values))

    def _write(self, write: Write) -> Awaitable[bool]:
        return self._writes.wait(self._writes.worker.write(write))

    def _writing(self, work: Callable[[Connection], T]) -> T:
        try:
            result = self._writes.session.run(work)
        except StoreError as error:
            raise self._note_failure(error) from None
        self._note_success()
        return result

    def _commit(self, writes: list[Write]) -> list[bool]:
        # A statement changes a row once. Of two writers of one key, the later reloads and retries.
        firsts = {write.key: write for write in reversed(writes)}
        batch = [write for write in writes if firsts[write.key] is write]
        written = self._writing(partial(_save_all, batch, self._shared_s()))
        self._notices = self.nodes.wrote((key, firsts[key].version) for key in written)
        return [write.key in written and firsts[write.key] is write for write in writes]

    def _notify(self) -> None:
        """After the commit: inside it, NOTIFY would make all nodes' commits queue for one lock."""
        if self._notices:
            with suppress(StoreError):  # The poll makes up for it.
                self._writes.session.run(partial(Heartbeat.notify, notices=self._notices))

    def _announce_deleted(self, db: Connection, keys: Sequence[str]) -> None:
        self._followers.tell(keys)
        Heartbeat.notify(db, self.nodes.wrote((key, ERASED) for key in keys))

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


def _save_all(writes: list[Write], now_s: int, db: Connection) -> set[str]:
    """The keys that were written."""
    first = writes[0]
    if len(writes) == 1 and first.version > 1 and not first.events:
        rows = db.execute(sql.UPDATE, (first.snapshot, now_s, first.key, first.version))
    else:
        values = {
            "keys": [write.key for write in writes],
            "versions": [write.version for write in writes],
            "bodies": [write.snapshot for write in writes],
            "sources": [write.key for write in writes for _ in write.events],
            "logs": [write.log for write in writes for _ in write.events],
            "events": [event for write in writes for event in write.events],
            "now_s": now_s,
        }
        rows = db.execute(sql.SAVE, values)
    return {key for (key,) in rows}


def _fetch(query: str, values: Sequence[object], db: Connection) -> list[Any]:
    return db.execute(query, values, binary=True).fetchall()
