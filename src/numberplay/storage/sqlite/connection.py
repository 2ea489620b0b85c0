"""The server's connection, which refuses to work once its file is no longer at its path.

SQLite itself goes on writing to a file that was deleted or replaced, and reports success.
"""

import os
import sqlite3
from pathlib import Path

from numberplay.storage.sqlite.file import HEADER_BYTES, connect, keeps_a_log, open_database
from numberplay.storage.store import StoreError

_GONE = "The database file is gone. Put it back, or restart the server to begin a new one."
_REPLACED = "The database file was replaced. Restart the server to use the one that is there now."


class CheckedConnection:
    def __init__(self, path: Path) -> None:
        self._db: sqlite3.Connection | None = open_database(path)
        self._path, self._log = str(path.resolve()), f"{path.resolve()}-wal"
        # Kept open: on POSIX, closing any handle to a file would drop SQLite's locks on it.
        self._handle = path.open("rb", buffering=0)
        self._file, self._log_file = path.stat(), _stat(self._log)
        self._overwritten = False

    def get(self, *, quickly: bool = False) -> sqlite3.Connection:
        """Raises StoreError, OSError or sqlite3.Error.

        `quickly` asks only whether the log exists: after a stat, Linux makes its next sync dearer.
        """
        if self._handle.closed:
            raise StoreError("The database is closed.")
        file = _stat(self._path)
        if not (file and _is_same(file, self._file)) or self._is_overwritten(file):
            self._disconnect()
            raise StoreError(_REPLACED if file else _GONE)
        if not (os.access(self._log, os.F_OK) if quickly else self._log_is_ours()):
            self._disconnect()
        if not self._db:
            self._db = connect(Path(self._path))
            self._log_file = _stat(self._log)
        return self._db

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._handle.close()

    def _is_overwritten(self, file: os.stat_result) -> bool:
        """As by a backup that was copied onto it. Checkpoints change the file too."""
        if file.st_mtime_ns != self._file.st_mtime_ns:
            self._file = file
            self._handle.seek(0)
            self._overwritten |= not keeps_a_log(self._handle.read(HEADER_BYTES))
        return self._overwritten

    def _disconnect(self) -> None:
        """Leaves the log empty, so that it is never played into another file."""
        if not self._db:
            return
        if self._overwritten:
            if self._log_is_ours():
                os.truncate(self._log, 0)
        # A file that was only moved gets its latest moves, and so is whole wherever it is.
        elif self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
            raise StoreError("The database file has moved while another program is reading it.")
        self._db.close()
        self._db = None

    def _log_is_ours(self) -> bool:
        return _is_same(_stat(self._log), self._log_file)


def _is_same(one: os.stat_result | None, other: os.stat_result | None) -> bool:
    return one is not None and other is not None and os.path.samestat(one, other)


def _stat(path: str) -> os.stat_result | None:
    try:
        return os.stat(path)  # noqa: PTH116 - for every commit
    except (FileNotFoundError, NotADirectoryError):
        return None
