"""The `--database` option: which store it names, and opening it."""

import asyncio
import logging
from collections.abc import Coroutine, Iterator, Mapping
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from typing import Annotated, TypeAlias, TypeVar

import platformdirs
import typer

from numberplay.cli.output import Failure
from numberplay.engine.refusals import Cause, Refused
from numberplay.storage.postgres.url import PostgresUrl
from numberplay.storage.sql import SqlStore
from numberplay.storage.sqlite.lock import usual_name
from numberplay.storage.sqlite.reading import open_reader
from numberplay.storage.sqlite.store import SqliteStore
from numberplay.storage.store import Reader, Store

DatabaseOption: TypeAlias = Annotated[
    str | None,
    typer.Option(
        metavar="PATH or URL",
        help="An SQLite file or a postgresql:// URL. By default, a file in your data folder.",
    ),
]
YesOption: TypeAlias = Annotated[
    bool, typer.Option("--yes", help="Confirm it. It cannot be undone.")
]
T = TypeVar("T")
Place: TypeAlias = Path | PostgresUrl
"""Safe to print: a URL is shown without its password."""


def database_place(option: str | None) -> Place:
    if option is None:
        folder = platformdirs.user_data_path("numberplay", appauthor=False)
        return usual_name(folder / "numberplay.sqlite3")
    option = option.removeprefix("sqlite:///")
    scheme, is_url, _ = option.strip().partition("://")
    if is_url and scheme in ("postgresql", "postgres"):
        return PostgresUrl(option.strip())
    takes = "--database takes the path of an SQLite file or a postgresql:// URL"
    if "password=" in scheme or option.startswith(("postgresql:/", "postgres:/")):
        raise Failure(f"{takes}, such as postgresql://user@host/database.")
    if is_url:
        # Only the scheme is repeated, as the rest may hold a password.
        raise Failure(f"{takes}, not a {scheme}:// URL.")
    return usual_name(with_home(Path(option)))


def with_home(path: Path) -> Path:
    """As in a shell, a leading ~ that names nobody's home is part of the name."""
    try:
        return path.expanduser()
    except RuntimeError:
        return path


def open_store(place: Place) -> Store:
    """The caller closes it."""
    if isinstance(place, Path):
        return SqliteStore(place)
    with _needing_the_driver():
        from numberplay.storage.postgres.store import PostgresStore
    return PostgresStore(place)


def reader_of(place: Place) -> AbstractContextManager[Reader]:
    """It makes nothing, migrates nothing and changes nothing."""
    if isinstance(place, Path):
        return open_reader(place)
    with _needing_the_driver():
        from numberplay.storage.postgres import store
    return store.open_reader(place)


@contextmanager
def _needing_the_driver() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise Failure(
            'PostgreSQL needs its driver. Install it with: pip install "numberplay[postgres]"'
        ) from error


def existing_reader(database: str | None) -> AbstractContextManager[Reader]:
    place = database_place(database)
    with suppress(OSError):  # The reader says what is wrong.
        if isinstance(place, Path) and not place.exists():
            raise Failure(f"There is no database at {place}. Name the server's with --database.")
    return reader_of(place)


def store_to_change(database: str | None) -> AbstractContextManager[Store]:
    # A command says by itself why it failed, and has no moves to refuse.
    logging.getLogger(SqlStore.__module__).addHandler(logging.NullHandler())
    return closing(open_store(database_place(database)))


def finished(work: Coroutine[object, object, T], words: Mapping[Cause, str] = {}) -> T:
    """A refusal becomes a Failure: in these words, or else in the store's own."""
    try:
        return asyncio.run(work)
    except Refused as refused:
        cause = words.get(refused.reason) or refused.__cause__ or refused.reason
        raise Failure(cause) from refused
