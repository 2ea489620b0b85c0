"""`numberplay class`. These work while the server runs."""

import json
import secrets
from typing import Annotated, TypeAlias

import typer

from numberplay.classroom.refusals import ClassReason
from numberplay.classroom.school_class import SchoolClass
from numberplay.cli.databases import (
    DatabaseOption,
    YesOption,
    existing_reader,
    finished,
    store_to_change,
)
from numberplay.cli.output import Failure, day_of, print_table, say
from numberplay.engine.refusals import Cause, Reason, Refused
from numberplay.live.classes.stored import class_codes, erase_class, load_class, replace_key
from numberplay.rooms.codes import read_code
from numberplay.storage.store import Reader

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
        rows = [finished(_describe(store, code)) for code in finished(class_codes(store))]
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
    _named(code, database)
    with store_to_change(database) as store:
        say(finished(replace_key(store, secrets.SystemRandom(), read_code(code)), _WORDS))


@app.command()
def delete(code: Code, database: DatabaseOption = None, yes: YesOption = False) -> None:
    """Erase a class, with its names and results."""
    found = _named(code, database)
    if not yes:
        raise Failure(f"This erases class {found.code} for good. Add --yes to do it.")
    with store_to_change(database) as store:
        _, latest = finished(load_class(store, found.code), _WORDS)
        finished(erase_class(store, latest))
    say(f"Class {read_code(code)} is erased.")


def _named(code: str, database: str | None) -> SchoolClass:
    """With a reader, as opening a store to write changes its file."""
    with existing_reader(database) as reader:
        return finished(load_class(reader, read_code(code)), _WORDS)[1]


async def _describe(store: Reader, code: str) -> dict[str, object]:
    row = dict.fromkeys(["code", "name", "children", "lessons", "made", "last_lesson"])
    try:
        _, found = await load_class(store, code)
    except Refused as refused:
        if refused.reason not in _WORDS:
            raise
        return row | {"code": code}  # One unreadable class must not hide the others.
    last = day_of(found.lessons[-1].started_ms) if found.lessons else None
    sizes = len(found.children), len(found.lessons)
    values = found.join_code, found.title, *sizes, day_of(found.created_ms)
    return dict(zip(row, (*values, last), strict=True))
