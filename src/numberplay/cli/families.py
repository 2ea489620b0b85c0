"""`numberplay family`. These work while the server runs."""

import secrets
from contextlib import suppress
from typing import Annotated, TypeAlias

import typer

from numberplay.cli.databases import (
    DatabaseOption,
    YesOption,
    existing_reader,
    finished,
    store_to_change,
)
from numberplay.cli.output import Failure, day_of, print_table, say
from numberplay.engine.refusals import Refused
from numberplay.family.keys import PAIRING_MINUTES
from numberplay.live.clock import SystemClock
from numberplay.live.families.pairing import new_pairing
from numberplay.live.families.stored import Found, family_ids, find
from numberplay.live.service import Service
from numberplay.storage.store import Reader

ID_LENGTH = 8
Id: TypeAlias = Annotated[str, typer.Argument(help="The family's id, as `family list` shows it.")]

app = typer.Typer(help="Look after the families on this server.")


@app.command("list")
def list_families(database: DatabaseOption = None) -> None:
    """List the families, with their children's names."""
    with existing_reader(database) as store:
        families = finished(_every_family(store))
    if families:
        print_table(["Id", "Children", "Last played"], map(_describe, families))
    else:
        say("There are no families in this database.")


@app.command()
def pair(family: Id, database: DatabaseOption = None) -> None:
    """Print a code that leads a browser back to a family whose key is lost."""
    found, random = _named(family, database), secrets.SystemRandom()
    with store_to_change(database) as store:
        code = finished(new_pairing(store, random, SystemClock().now_ms(), found.key_ids[0]))
    say(code)
    say(f"Within {PAIRING_MINUTES} minutes, type it under Grown-ups, then Find my family.")


@app.command()
def delete(family: Id, database: DatabaseOption = None, yes: YesOption = False) -> None:
    """Erase a family, with its children's names and records."""
    found = _named(family, database)
    if not yes:
        raise Failure(f"This erases family {family} for good. Add --yes to do it.")
    with store_to_change(database) as store:
        finished(Service(store, SystemClock()).families.delete(found.family))
    say(f"Family {family} is erased.")


async def _every_family(store: Reader) -> list[Found]:
    families = []
    for family in await family_ids(store):
        with suppress(Refused):  # One unreadable family must not hide the others.
            if (found := await find(store, family)).family == family:
                families.append(found)
    return families


def _named(family: str, database: str | None) -> Found:
    with existing_reader(database) as store:
        families = finished(_every_family(store))
    for found in families:
        if len(family) >= ID_LENGTH and found.family.startswith(family.lower()):
            return found
    raise Failure("There is no family with that id. See `numberplay family list`.")


def _describe(found: Found) -> list[str]:
    children = found.household.children
    last_ms = max((each.last_ms for each in children), default=0)
    day = day_of(last_ms) if last_ms else "-"
    return [found.family[:ID_LENGTH], ", ".join(each.name for each in children) or "-", day]
