"""`numberplay class`. These work while the server runs."""

import asyncio
import json
import secrets
from collections.abc import Coroutine
from contextlib import closing
from datetime import date
from typing import Annotated, TypeAlias, TypeVar

import typer

from numberplay.classroom.refusals import ClassReason
from numberplay.cli.databases import DatabaseOption, database_place, existing_reader, open_store
from numberplay.cli.output import Failure, print_table, say
from numberplay.engine.refusals import Cause, Reason, Refused
from numberplay.live.classes.stored import class_codes, erase_class, load_class, replace_key
from numberplay.rooms.codes import read_code
from numberplay.storage.store import Reader

T = TypeVar("T")
Code: TypeAlias = Annotated[str, typer.Argument(help="The class code, as `class list` shows it.")]

app = typer.Typer(help="Look after the classes on this server.")

_WORDS: dict[Cause, str] = {
    ClassReason.UNKNOWN_CLASS: "There is no class with that code. See `numberplay class list`.",
    ClassReason.CLASS_UNREADABLE: "That class is damaged. Restore it from a backup.",
    Reason.NEWER_FORMAT: "That class was written by a newer numberplay. Upgrade to open it.",
}


@app.command("list")
def list_classes(
    database: DatabaseOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON line a class.")] = False,
) -> None:
    """List the classes, without the children's names."""
    with existing_reader(database) as store:
        rows = [_run(_describe(store, code)) for code in _run(class_codes(store))]
    if as_json:
        for row in rows:
            print(json.dumps(row))
    elif rows:
        cells = (["-" if value is None else str(value) for value in row.values()] for row in rows)
        print_table(["Code", "Name", "Children", "Lessons", "Made", "Last lesson"], cells)
    else:
        say("There are no classes in this database.")


@app.command()
def new_key(code: Code, database: DatabaseOption = None) -> None:
    """Print a new teacher's key for a class. The old one stops working."""
    with existing_reader(
        database
    ) as reader:  # First, as opening a store to write changes its file.
        _run(load_class(reader, read_code(code)))
    with closing(open_store(database_place(database))) as store:
        say(_run(replace_key(store, secrets.SystemRandom(), read_code(code))))


@app.command()
def delete(
    code: Code,
    database: DatabaseOption = None,
    yes: Annotated[bool, typer.Option("--yes", help="Confirm it. It cannot be undone.")] = False,
) -> None:
    """Erase a class, with its names and results."""
    with existing_reader(database) as reader:
        _, found = _run(load_class(reader, read_code(code)))
    if not yes:
        raise Failure(f"This erases class {found.code} for good. Add --yes to do it.")
    with closing(open_store(database_place(database))) as store:
        _, latest = _run(load_class(store, read_code(code)))
        _run(erase_class(store, latest))
    say(f"Class {read_code(code)} is erased.")


async def _describe(store: Reader, code: str) -> dict[str, object]:
    row = dict.fromkeys(["code", "name", "children", "lessons", "made", "last_lesson"])
    try:
        _, found = await load_class(store, code)
    except Refused as refused:
        if refused.reason not in _WORDS:
            raise
        return row | {"code": code}  # One unreadable class must not hide the others.
    last = _day(found.lessons[-1].started_ms) if found.lessons else None
    sizes = len(found.children), len(found.lessons)
    values = found.join_code, found.title, *sizes, _day(found.created_ms)
    return dict(zip(row, (*values, last), strict=True))


def _day(ms: int) -> str:
    return date.fromtimestamp(ms / 1000).isoformat()


def _run(work: Coroutine[object, object, T]) -> T:
    try:
        return asyncio.run(work)
    except Refused as refused:
        raise Failure(_WORDS.get(refused.reason) or refused.__cause__) from refused
