"""A node among others: its heartbeat, their notices, and the poll that backs the notices up."""

import logging
import secrets
import time
from collections.abc import Collection, Iterable
from contextlib import suppress
from threading import Event, Thread

from numberplay.storage.followers import Followers
from numberplay.storage.postgres import statements as sql
from numberplay.storage.postgres.session import RECONNECT_S, Connection, Session
from numberplay.storage.postgres.url import PostgresUrl
from numberplay.storage.sql import Select
from numberplay.storage.store import StoreError

BEAT_S = 1.0
DEAD_AFTER_S = 5.0
ERASED = 0
"""The version of a key that is not there."""
_CHANNEL = "numberplay"
_NOTICE_BYTES = 7000
_SLACK_MS = 100

logger = logging.getLogger(__name__)


class Heartbeat:
    def __init__(self, url: PostgresUrl, followers: Followers, select: Select) -> None:
        self.own = secrets.token_hex(6)
        self._followers, self._select = followers, select
        self.session = Session(url, self._listen)
        self._known: dict[str, int] = {}
        """The version of each followed key that its followers have written or been told of."""
        self._alive: frozenset[str] = frozenset()
        self._beaten_at: float | None = None
        self._forgiving_until = 0.0
        self.offset_ms = 0
        self._stopping = Event()
        self._thread = Thread(target=self._serve, name="postgres heartbeat", daemon=True)

    def start(self) -> None:
        self.session.start(self._beat)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join(2 * BEAT_S)
        else:
            self.session.close()

    async def alive(self, names: Collection[str]) -> frozenset[str]:
        alive = self._alive | {self.own}
        if not alive.issuperset(names):  # One may have started since the last beat.
            alive |= {name for (name,) in await self._select(sql.ALIVE, [DEAD_AFTER_S])}
            self._alive |= alive  # So that its death will be noticed.
        return alive.intersection(names)

    def wrote(self, versions: Iterable[tuple[str, int]]) -> list[str]:
        """Notes this node's own changes, and returns the notices that tell the others."""
        notices = [self.own]
        for key, version in versions:
            if key in self._followers:
                self._known[key] = version
            if len(notices[-1].encode()) > _NOTICE_BYTES:
                notices.append(self.own)
            notices[-1] += f"\n{version} {key}"
        return [notice for notice in notices if notice != self.own]

    @staticmethod
    def notify(db: Connection, notices: list[str]) -> None:
        for notice in notices:
            db.execute("SELECT pg_notify(%s, %s)", [_CHANNEL, notice])

    def _listen(self, db: Connection) -> None:
        db.execute(f"SET synchronous_commit = off; LISTEN {_CHANNEL}")
        self._followers.tell_all()

    def _serve(self) -> None:
        while not self._stopping.is_set():
            try:
                self.session.run(self._round)
            except StoreError:
                self._stopping.wait(RECONNECT_S)
        with suppress(StoreError):
            self.session.run(lambda db: db.execute(sql.RETIRE, [self.own]))
        self.session.close()

    def _round(self, db: Connection) -> None:
        self._beat(db)
        until = time.monotonic() + BEAT_S
        while time.monotonic() < until:
            if self._stopping.is_set():
                return
            for notice in db.notifies(timeout=BEAT_S / 10):
                sender, *lines = notice.payload.split("\n")
                if sender != self.own:
                    pairs = (line.partition(" ") for line in lines)
                    self._heard({key: int(n) for n, _, key in pairs if n.isdecimal()})
        if keys := self._followers.followed():
            self._heard(dict.fromkeys(keys, ERASED) | dict(db.execute(sql.VERSIONS, [keys])))
        for key in list(self._known):
            if key not in self._followers:
                del self._known[key]

    def _heard(self, versions: dict[str, int]) -> None:
        news = {
            key: version
            for key, version in versions.items()
            if key in self._followers and self._known.get(key) != version
        }
        self._known.update(news)
        self._followers.tell(news)

    def _beat(self, db: Connection) -> None:
        asked_s = time.time()
        [(their_s,)] = db.execute(sql.BEAT, [self.own]).fetchall()
        # It is corrected only when it cannot be right, so that a slow answer moves no clock.
        least_ms, most_ms = (their_s - time.time()) * 1000, (their_s - asked_s) * 1000
        if not least_ms - _SLACK_MS <= self.offset_ms <= most_ms + _SLACK_MS:
            self.offset_ms = round((least_ms + most_ms) / 2)
        now = time.monotonic()
        if self._beaten_at is not None and now - self._beaten_at > 2 * BEAT_S:
            # What stopped this heart may have stopped them all: give the others time to resume.
            self._forgiving_until = now + DEAD_AFTER_S
        self._beaten_at, before = now, self._alive
        alive = frozenset(name for (name,) in db.execute(sql.ALIVE, [DEAD_AFTER_S]))
        dead = frozenset() if now < self._forgiving_until else before - alive
        self._alive = (self._alive | alive) - dead
        if dead:
            logger.info("Nodes gone: %s.", ", ".join(sorted(dead)))
            self._followers.tell_all()
