"""From a file to its names: every sheet is read, and the likeliest is chosen."""

from collections.abc import Sequence

from msgspec.structs import replace

from numberplay.engine.refusals import Refused
from numberplay.engine.text import LONGEST_NAME, tidy
from numberplay.rosters.files.grid import Row, cell_at, sample_of
from numberplay.rosters.files.text import rows_in_text
from numberplay.rosters.files.workbooks import OLE, ZIP, sheets_in
from numberplay.rosters.layout.headings import senses_of
from numberplay.rosters.layout.rows import roster_of
from numberplay.rosters.layout.sheets import Sheet, Table
from numberplay.rosters.names.cells import name_in
from numberplay.rosters.roster import (
    Omission,
    Roster,
    RosterColumn,
    RosterFault,
    RosterSheet,
    RosterWishes,
)

MOST_CHOICES = 8
EXAMPLES = 2
_LONGEST_LABEL = 40
_LAST_RESORT = -10
"""The claim of a sheet on which everybody is left out."""
_NOBODY = (Omission.HEADING, Omission.NOT_A_NAME)


def sift(file: bytes, wishes: RosterWishes) -> Roster:
    sheets = sheets_in(file) if file.startswith((ZIP, OLE)) else [("", rows_in_text(file))]
    found: dict[int, tuple[Roster | Refused, int]] = {}
    for number, (title, rows) in enumerate(sheets, 1):
        own = wishes if wishes.sheet in (None, number) else RosterWishes()
        sheet = Sheet(rows, None if own.column is None else own.column - 1)
        senses = senses_of(title)
        claim = 2 * sheet.headed + (1 if "pupil" in senses else -3 * ("adult" in senses))
        try:
            roster = _roster_in(sheet, own)
        except Refused as refused:
            # The whole school on one sheet must not keep a teacher from the class on another.
            found[number] = refused, claim - 1
            continue
        if roster.names or roster.columns:
            found[number] = roster, claim
        elif any(each.name and each.why not in _NOBODY for each in roster.left_out):
            found[number] = roster, _LAST_RESORT
    number = wishes.sheet or max(found, key=lambda each: found[each][1], default=0)
    if number not in found:
        raise _nothing_found(sheets, wishes)
    if isinstance(chosen := found[number][0], Refused):
        raise chosen
    listed = tuple(
        RosterSheet(each, tidy(sheets[each - 1][0])[:_LONGEST_LABEL])
        for each, (roster, _) in found.items()
        if isinstance(roster, Roster)
    )
    return replace(chosen, sheet=number, sheets=listed if len(listed) > 1 else ())


def _roster_in(sheet: Sheet, wishes: RosterWishes) -> Roster:
    table = sheet.tables[0]
    if rivals := table.layout.rivals:
        return Roster(columns=tuple(_offered(table, at) for at in rivals[:MOST_CHOICES]))
    return roster_of(sheet, wishes.surname_first)


def _offered(table: Table, column: int) -> RosterColumn:
    cells = (name_in(cell_at(row, column)) for row in sample_of(table.body))
    examples = [name.text[:LONGEST_NAME] for name in cells if name][:EXAMPLES]
    return RosterColumn(column + 1, cell_at(table.header, column)[:_LONGEST_LABEL], tuple(examples))


def _nothing_found(sheets: Sequence[tuple[str, Sequence[Row]]], wishes: RosterWishes) -> Refused:
    if wishes.column is not None:
        return Refused(RosterFault.ROSTER_NO_SUCH_COLUMN, column=wishes.column)
    if wishes.sheet is not None:
        return Refused(RosterFault.ROSTER_NO_SUCH_SHEET, sheet=wishes.sheet)
    if any("???" in cell for _, rows in sheets for row in rows for cell in row):
        return Refused(RosterFault.ROSTER_LOST_LETTERS)
    return Refused(RosterFault.ROSTER_NO_NAMES)
