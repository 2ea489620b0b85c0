"""`numberplay backup` and `numberplay restore`."""

from os.path import realpath
from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from numberplay.cli.databases import database_place, with_home
from numberplay.cli.output import Failure, say
from numberplay.storage.sqlite import backup as sqlite_backup
from numberplay.storage.sqlite.lock import InUse, held
from numberplay.storage.sqlite.reading import reading

_OWN_ENDINGS = ("", "-wal", "-shm", "-journal", "-lock", "-url")
SqliteOption: TypeAlias = Annotated[
    str | None,
    typer.Option(metavar="PATH", help="The SQLite file. By default, in your data folder."),
]


def backup(
    file: Annotated[Path, typer.Argument(help="The copy to write.")],
    database: SqliteOption = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace the copy if it exists.")
    ] = False,
) -> None:
    """Copy the database, also while a server is using it."""
    source, target = database_place(database), with_home(file)
    if not isinstance(source, Path):
        raise Failure(
            "backup copies SQLite files. For PostgreSQL, which can also stay running, use:"
            " pg_dump --format=custom --file=FILE URL"
        )
    _check_target(source, target, overwrite=overwrite)
    sqlite_backup.back_up(source, target)
    say(f"Copied {source} to {target} ({target.stat().st_size // 1024:,} kB).")


def restore(
    file: Annotated[Path, typer.Argument(help="A copy that `numberplay backup` wrote.")],
    database: SqliteOption = None,
) -> None:
    """Put a backup in the database's place. What was there is kept beside it."""
    source, target = with_home(file), database_place(database)
    if not isinstance(target, Path):
        raise Failure(
            "restore puts back SQLite files. For PostgreSQL, stop every node, make an empty"
            " database, fill it from a pg_dump with: pg_restore --dbname=URL FILE"
            " and then start the nodes with that URL."
        )
    try:
        with reading(source):  # Before any folder is made for it.
            if _is_same(source, target):
                raise Failure(f"{source} is the database itself. Name a backup of it.")
        with held(target):
            kept = sqlite_backup.restore(source, target)
    except InUse as error:
        raise Failure(f"{error} Stop it, and restore again. Nothing was changed.") from error
    say(f"Restored {source} to {target}.")
    if kept:
        say(f"What was there is now {kept}. It holds names, so delete it once all is well.")


def _is_same(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False


def _check_target(source: Path, target: Path, *, overwrite: bool) -> None:
    try:
        # Not `resolve`, which raises RuntimeError for a loop of links before Python 3.13.
        own_files = [f"{realpath(source)}{ending}" for ending in _OWN_ENDINGS]
        if realpath(target) in own_files or _is_same(source, target):
            raise Failure(f"{target} is the database itself. Name another file.")
        if target.is_dir():
            raise Failure(f"{target} is a folder. Name a file in it.")
        if Path(f"{target}-wal").exists():
            raise Failure(f"{target} has been used as a database and may be in use. Name another.")
        if target.exists() and not overwrite:
            raise Failure(f"{target} exists. Name another file, or add --overwrite.")
    except OSError as error:
        raise Failure(f"Cannot write {target}: {error.strerror}.") from error
