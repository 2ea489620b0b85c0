"""`numberplay backup`."""

from os.path import realpath
from pathlib import Path
from typing import Annotated

import typer

from numberplay.cli.databases import database_place, with_home
from numberplay.cli.failure import Failure
from numberplay.cli.output import say
from numberplay.storage.sqlite_backup import back_up
from numberplay.storage.store import StoreError


def backup(
    file: Annotated[Path, typer.Argument(help="The copy to write.")],
    database: Annotated[
        str | None,
        typer.Option(metavar="PATH", help="The SQLite file. By default, in your data folder."),
    ] = None,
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
    try:
        back_up(source, target)
    except StoreError as error:
        raise Failure(error) from error
    say(f"Copied {source} to {target} ({target.stat().st_size // 1024:,} kB).")


def _check_target(source: Path, target: Path, *, overwrite: bool) -> None:
    try:
        # Not `resolve`, which raises RuntimeError for a loop of links before Python 3.13.
        own_files = [f"{realpath(source)}{ending}" for ending in ("", "-wal", "-shm")]
        if realpath(target) in own_files:
            raise Failure(f"{target} is the database itself. Name another file.")
        if target.is_dir():
            raise Failure(f"{target} is a folder. Name a file in it.")
        if Path(f"{target}-wal").exists():
            raise Failure(f"{target} has been used as a database and may be in use. Name another.")
        if target.exists() and not overwrite:
            raise Failure(f"{target} exists. Name another file, or add --overwrite.")
    except OSError as error:
        raise Failure(f"Cannot write {target}: {error.strerror}.") from error
