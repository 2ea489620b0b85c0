"""`numberplay roster check`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from numberplay.cli.output import Failure, say
from numberplay.engine.refusals import Cause, Refused
from numberplay.rosters.roster import (
    LARGEST_ROSTER,
    LeftOut,
    Omission,
    Roster,
    RosterFault,
    RosterWishes,
)

FAULTS: dict[Cause, str] = {
    RosterFault.ROSTER_TOO_LARGE: "the file is over the limit of {most} MB.",
    RosterFault.ROSTER_UNPACKS_TOO_LARGE: "unpacked, the file is over the limit of {most} MB.",
    RosterFault.ROSTER_TOO_MANY_CELLS: "it is over the limit of {rows} rows or {cells} cells.",
    RosterFault.ROSTER_TOO_MANY_NAMES: "the list is over the limit of {most} names.",
    RosterFault.ROSTER_NOT_A_LIST: "this is not text, CSV, TSV, XLSX, XLS or ODS.",
    RosterFault.ROSTER_DAMAGED: "the spreadsheet is damaged. Export it again.",
    RosterFault.ROSTER_LOCKED: "the spreadsheet has a password. Save a copy without one.",
    RosterFault.ROSTER_LOST_LETTERS: 'the names were saved as "???". Save the list as CSV UTF-8.',
    RosterFault.ROSTER_NO_NAMES: 'no children\'s names were found. Head their column "Name".',
    RosterFault.ROSTER_NO_SUCH_COLUMN: "column {column} holds no names.",
    RosterFault.ROSTER_NO_SUCH_SHEET: "sheet {sheet} holds no names.",
    RosterFault.ROSTER_WRONG_SEAL: "it was encrypted for another server.",
}
OMISSIONS = {
    Omission.HEADING: "a heading or a title",
    Omission.NOT_A_NAME: "no child's name",
    Omission.ADULT: "an adult",
    Omission.OTHER_ROLE: "not listed as a pupil",
    Omission.LEFT_SCHOOL: "listed as having left the school",
    Omission.REPEAT: "listed already",
}

app = typer.Typer(help="Check class lists.")


@app.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Text, CSV, TSV, XLSX, XLS or ODS.")],
    as_json: Annotated[bool, typer.Option("--json", help='Print {"names": [...]}.')] = False,
    column: Annotated[int | None, typer.Option(min=1, help="The column of names, from 1.")] = None,
    sheet: Annotated[int | None, typer.Option(min=1, help="The sheet to read, from 1.")] = None,
    surname_first: Annotated[
        bool | None,
        typer.Option("--surname-first/--surname-last", help='How to read a name such as "Wu Lin".'),
    ] = None,
) -> None:
    """Print the names that importing a class list would yield, and the rows left out."""
    roster = _load(file, RosterWishes(sheet, column, surname_first))
    if roster.columns:
        choices = ", ".join(
            f'{each.number} ("{each.heading}")' if each.heading else str(each.number)
            for each in roster.columns
        )
        raise Failure(
            f"{file}: more than one column could hold the children's names: {choices}. "
            "Choose one with --column."
        )
    if roster.sheets and sheet is None:
        others = ", ".join(
            str(each.number) for each in roster.sheets if each.number != roster.sheet
        )
        print(f"Read sheet {roster.sheet}. For another, use --sheet: {others}.", file=sys.stderr)
    for each in roster.left_out:
        print(_account_of(each), file=sys.stderr)
    if not roster.names:
        raise Failure(f"{file}: {FAULTS[RosterFault.ROSTER_NO_NAMES]}")
    say(json.dumps({"names": roster.names}) if as_json else "\n".join(roster.names))


def _account_of(left_out: LeftOut) -> str:
    rows = f"row{'s' * (len(left_out.rows) > 1)} {', '.join(map(str, left_out.rows))}"
    text = f' ("{left_out.text}")' if left_out.text else ""
    return f"Left out {rows}{text}: {OMISSIONS[left_out.why]}."


def _load(path: Path, wishes: RosterWishes) -> Roster:
    # Imported here, as its word lists would slow the start of every other command.
    from numberplay.rosters.reader import read_roster

    try:
        with path.open("rb") as file:
            return read_roster(file.read(LARGEST_ROSTER + 1), wishes)
    except OSError as error:
        raise Failure(f"Cannot read {path}: {error.strerror}.") from error
    except Refused as refused:
        raise Failure(f"{path}: {FAULTS[refused.reason].format(**refused.details)}") from refused
