"""Copying the SQLite file while a server writes to it, and putting a copy back."""

import os
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from os.path import realpath
from pathlib import Path

from numberplay.storage.sqlite.file import our_header
from numberplay.storage.sqlite.reading import reading
from numberplay.storage.store import StoreError


def back_up(source: Path, target: Path) -> None:
    """The target is the database of one instant, checked and on disk, or it is left as it was."""
    with _draft_of(source, target) as draft:
        draft.replace(target)


def restore(backup: Path, database: Path) -> Path | None:
    """Returns where the database that was there is kept, if any. The caller holds its lock."""
    database, kept = Path(realpath(database)), None
    with _draft_of(backup, database) as draft:
        if database.exists() and (before := database.stat()).st_size:
            try:
                our_header(database)
            except StoreError as error:
                raise StoreError(f"{error} To restore there, move it away first.") from error
            kept = _keep(database)
            if _is_open(database):
                _remove(kept, "", "-wal")
                raise StoreError(f"Another program has {database} open. Close it, and try again.")
            if sys.platform != "win32":
                with suppress(PermissionError):  # Root may be doing this for a service's account.
                    os.chown(draft, before.st_uid, before.st_gid)
        # First, or SQLite would play the old file's last moves into the new one.
        _remove(database, "-wal", "-shm", "-journal")
        draft.replace(database)
    return kept


@contextmanager
def _draft_of(source: Path, target: Path) -> Iterator[Path]:
    """A checked copy beside the target, on disk, which is removed unless it is given a name."""
    draft = None
    try:
        with reading(source) as db:
            # mkstemp keeps other accounts out, as for the database itself.
            handle, name = tempfile.mkstemp(".partial", f"{target.name}.", target.parent)
            os.close(handle)
            draft = Path(name).resolve()
            # One read transaction, which holds up no writer. It leaves out all that was deleted.
            db.execute("VACUUM INTO ?", [str(draft)])
        with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
            if (verdict := copy.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(f"the copy is damaged ({verdict})")
        _flush(draft)
        yield draft
    except OSError as error:
        raise StoreError(f"Cannot write {target}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise StoreError(f"Cannot copy {source} to {target}: {error}.") from error
    finally:
        if draft:
            draft.unlink(missing_ok=True)


def _flush(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file)
        if sys.platform == "darwin":  # There, fsync leaves it in the drive's cache.
            import fcntl

            with suppress(OSError):  # Network drives do not know it.
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)


def _keep(database: Path) -> Path:
    names = (f"{database.stem}.before-restore-{number}{database.suffix}" for number in count(1))
    kept = next(path for path in map(database.with_name, names) if not path.exists())
    try:
        back_up(database, kept)
    except StoreError:  # It is damaged, so it is kept byte for byte.
        try:
            for ending in ("", "-wal"):
                if Path(f"{database}{ending}").exists():
                    shutil.copy(f"{database}{ending}", f"{kept}{ending}")
                    _flush(Path(f"{kept}{ending}"))
        except OSError:
            _remove(kept, "", "-wal")
            raise
    return kept


def _is_open(database: Path) -> bool:
    """In a program that takes no lock of ours."""
    try:
        with closing(sqlite3.connect(database, timeout=1, isolation_level=None)) as db:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            db.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
    return False


def _remove(path: Path, *endings: str) -> None:
    for ending in endings:
        Path(f"{path}{ending}").unlink(missing_ok=True)
