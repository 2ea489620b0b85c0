"""One server to a file. Two would each take the other's devices for gone."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from os.path import realpath
from pathlib import Path

from filelock import FileLock, Timeout

from numberplay.storage.sqlite.file import explaining
from numberplay.storage.sqlite.reading import connect_with
from numberplay.storage.store import StoreError

_STARTING_S = 3.0
"""A server that was started a moment ago gets this long to say where it is."""


class InUse(StoreError):
    def __init__(self, path: Path, url: str | None) -> None:
        where = f" at {url}" if url else ""
        super().__init__(f"numberplay is already running{where} with the games in {path}.")
        self.url = url


@contextmanager
def held(path: Path) -> Iterator[Path]:
    """Yields a file in which to write where the holder can be found. Raises InUse.

    The system frees the lock however its holder ends. Commands that only visit do not take it.
    """
    lock, sign = Path(f"{realpath(path)}-lock"), Path(f"{realpath(path)}-url")
    with ExitStack() as stack:
        with explaining(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            lock.touch(mode=0o600)  # filelock would take some failures for a lock that is held.
            try:
                stack.enter_context(FileLock(lock, timeout=0, mode=0o600))
            except Timeout:
                raise InUse(path, _read(sign)) from None
            stack.callback(_remove, sign, lock)
            sign.touch(mode=0o600)
            sign.write_bytes(b"")
        yield sign


def _read(sign: Path) -> str | None:
    until = time.monotonic() + _STARTING_S
    while time.monotonic() < until:
        with suppress(OSError, UnicodeError):
            if (url := sign.read_text(encoding="utf-8")).startswith("http://"):
                return url
        time.sleep(0.05)
    return None


def _remove(*files: Path) -> None:
    for file in files:
        with suppress(OSError):  # Windows keeps a file that is open.
            file.unlink()


def usual_name(path: Path) -> Path:
    """Of a file with hard links, the one that it was last opened by: its log and lock are there."""
    with suppress(OSError, sqlite3.Error):
        if path.is_file() and path.stat().st_nlink > 1:
            with closing(connect_with(path.resolve(), "immutable=1")) as db:
                for (name,) in db.execute("SELECT value FROM upkeep WHERE name = 'path'"):
                    if path.samefile(usual := Path(os.fsdecode(name))):
                        return usual
    return path
