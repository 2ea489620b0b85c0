"""One connection to PostgreSQL, made again whenever it is lost."""

import os
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeAlias, TypeVar

import psycopg
from psycopg.conninfo import conninfo_to_dict

from numberplay.storage.postgres.url import MALFORMED, PostgresUrl
from numberplay.storage.store import OutcomeUnknown, StoreError

T = TypeVar("T")
Connection: TypeAlias = psycopg.Connection[tuple[Any, ...]]

PATIENCE_S = 4.0
"""For an answer, even from a PostgreSQL that is frozen and keeps its connections open."""
RECONNECT_S = 0.25
NO_ANSWER = "PostgreSQL does not answer."
_DEFAULTS = {
    "application_name": "numberplay",
    "connect_timeout": "3",
    "target_session_attrs": "read-write",
    # A host that has vanished sends no goodbye.
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
_VARIABLES = {"application_name": "PGAPPNAME", "connect_timeout": "PGCONNECT_TIMEOUT"}
_SESSION = """
SET lock_timeout = '1s';
SET default_transaction_isolation = 'read committed';
SET idle_in_transaction_session_timeout = '2s';
SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';
SELECT set_config(name, 'lz4', false) FROM pg_settings  -- pglz doubles what a move costs.
    WHERE name = 'default_toast_compression' AND 'lz4' = ANY(enumvals)
"""
_CAUSES = {
    "53100": "The database's disk is full.",
    "55P03": "Another program has locked the database.",
}


class Session:
    """For one thread at a time. Each statement commits by itself, inside PostgreSQL.

    So no lock is ever held while PostgreSQL waits for this process, which may be frozen.
    """

    def __init__(self, url: PostgresUrl, on_connect: Callable[[Connection], object]) -> None:
        self._url, self._on_connect = url, on_connect
        self._db: Connection | None = None
        self._socket: socket.socket | None = None
        self._reconnect_at = 0.0
        self._due_at: float | None = None
        self._refusal = ""
        """Why the last call did not get through. It names hosts, so it is not for /health."""
        try:
            given = conninfo_to_dict(url.secret_text)
        except (psycopg.Error, UnicodeError):
            raise StoreError(MALFORMED) from None  # libpq's own words quote the URL.
        unset = {name for name in _DEFAULTS if _VARIABLES.get(name, "") not in os.environ}
        self._options: dict[str, Any] = {name: _DEFAULTS[name] for name in unset} | given

    def start(self, work: Callable[[Connection], T], patience_s: float | None = None) -> T:
        """As `run`, but an error is for the command line, and says where and why."""
        try:
            return self.run(work, patience_s)
        except StoreError as error:
            cause = self._refusal or str(error)
            raise StoreError(f"Cannot use {self._url}: {cause.rstrip('.')}.") from None

    def run(self, work: Callable[[Connection], T], patience_s: float | None = None) -> T:
        db = self._connection()
        self._due_at = time.monotonic() + (patience_s or PATIENCE_S)
        try:
            return work(db)
        except psycopg.Error as error:
            if db.closed:
                self.close()
                raise OutcomeUnknown(NO_ANSWER) from None
            # The primary message alone: the details can quote a row.
            cause = error.diag.message_primary or type(error).__name__
            if error.sqlstate == "25006":  # It has become a standby.
                self.close()
            raise StoreError(
                _CAUSES.get(error.sqlstate or "", f"The database failed: {cause}.")
            ) from None
        finally:
            self._due_at = None

    def cut_if_overdue(self) -> None:
        """From another thread: libpq would wait for ever on a connection that has gone silent."""
        due_at, held = self._due_at, self._socket
        if held and due_at and time.monotonic() > due_at:
            with suppress(OSError):
                held.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        if self._socket:
            self._socket.close()
            self._socket = None
        if self._db:
            self._db.close()
            self._db = None

    def _connection(self) -> Connection:
        if self._db and _has_hung_up(self._db):
            self.close()
        if not self._db and time.monotonic() >= self._reconnect_at:
            self._connect()
        if not self._db:
            raise StoreError(NO_ANSWER)
        return self._db

    def _connect(self) -> None:
        try:
            self._db = psycopg.connect(autocommit=True, client_encoding="utf8", **self._options)
            self._socket = socket.socket(fileno=socket.dup(self._db.fileno()))
            self._due_at = time.monotonic() + PATIENCE_S
            self._db.execute(_SESSION)
            self._on_connect(self._db)
        except (psycopg.Error, OSError, UnicodeError) as error:
            self.close()
            self._reconnect_at = time.monotonic() + RECONNECT_S
            cause = str(error).partition("\n")[0].removeprefix("connection failed: ")
            self._refusal = self._url.without_password(" ".join(cause.split()))


def _has_hung_up(db: Connection) -> bool:
    """Found out before a write is sent, this makes for a plain refusal and no doubt."""
    try:
        # Neither waits. The first may find PostgreSQL's last words, and the second the end.
        db.pgconn.consume_input()
        db.pgconn.consume_input()
    except psycopg.Error:
        return True
    return False
