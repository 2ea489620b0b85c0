"""Keeping a connection tied to the file at its path.

SQLite goes on writing to a file that was deleted or replaced, and reports success.
"""

import os
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from numberplay.storage.sqlite.file import (
    HEADER_BYTES,
    check_header,
    connect,
    is_ours,
    keeps_a_log,
    open_database,
)
from numberplay.storage.store import StoreError

_GONE = "The database file is gone. Put it back, or restart the server to begin a new one."


class Tether:
    _file: os.stat_result
    _log_file: os.stat_result

    def __init__(self, path: Path, on_reopening: Callable[[], None]) -> None:
        db = open_database(path)
        self._path = str(path.resolve())
        self._log, self._index = f"{self._path}-wal", f"{self._path}-shm"
        self._on_reopening = on_reopening
        self._db: sqlite3.Connection | None = None
        self._hold(db)

    def connection(self) -> sqlite3.Connection:
        """To the file that is there now. Raises StoreError, OSError or sqlite3.Error."""
        if self._db is None:
            return self._reopen()
        file, log = _stat(self._path), _stat(self._log)
        if not (file and os.path.samestat(file, self._file)):
            self._let_go(self._db, keep_log=True)
            raise StoreError("The database file was replaced." if file else _GONE)
        if file.st_mtime_ns != self._file.st_mtime_ns:
            if self._overwritten():
                self._let_go(self._db, keep_log=False)
                raise StoreError("The database file was overwritten.")
            self._file = file
        if not (log and os.path.samestat(log, self._log_file)):
            self._let_go(self._db, keep_log=True)
            return self._reopen()
        return self._db

    def close(self, last_work: Callable[[sqlite3.Connection], None]) -> None:
        with suppress(StoreError, OSError, sqlite3.Error):
            if self._db:
                last_work(self.connection())
        self._disconnect()

    def _hold(self, db: sqlite3.Connection) -> None:
        try:
            db.execute("SELECT 1 FROM snapshots LIMIT 1").fetchall()  # This makes the log.
            self._file, self._log_file = Path(self._path).stat(), Path(self._log).stat()
            # Kept open: on POSIX, closing any handle to a file would drop SQLite's locks on it.
            self._handle = Path(self._path).open("rb", buffering=0)  # noqa: SIM115
        except BaseException:
            db.close()
            raise
        self._db = db

    def _overwritten(self) -> bool:
        """As by a backup that was copied onto it. Checkpoints change the file too."""
        self._handle.seek(0)
        header = self._handle.read(HEADER_BYTES)
        return not (is_ours(header) and keeps_a_log(header))

    def _let_go(self, db: sqlite3.Connection, *, keep_log: bool) -> None:
        """The old file's log must never be played into the next file."""
        if keep_log:
            # A file that was only moved gets its latest moves, and so is whole if it comes back.
            if db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                raise StoreError("The database file has moved while another program is reading it.")
        elif self._log_is_ours():
            os.truncate(self._log, 0)
        leftovers = [self._log, self._index] if self._log_is_ours() else []
        self._disconnect()
        for leftover in leftovers:
            Path(leftover).unlink(missing_ok=True)

    def _log_is_ours(self) -> bool:
        log = _stat(self._log)
        return log is not None and os.path.samestat(log, self._log_file)

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
            self._handle.close()
            self._db = None

    def _reopen(self) -> sqlite3.Connection:
        path = Path(self._path)
        if not path.exists():
            raise StoreError(_GONE)
        try:
            check_header(path)
        except StoreError as error:  # Without its path, as /health shows this to anybody.
            raise StoreError(str(error).replace(self._path, "The database file")) from error
        db = connect(path)
        self._hold(db)
        self._on_reopening()
        return db


def _stat(path: str) -> os.stat_result | None:
    try:
        return os.stat(path)  # noqa: PTH116 - twice for every commit
    except (FileNotFoundError, NotADirectoryError):
        return None
