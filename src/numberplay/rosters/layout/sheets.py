"""One sheet, or one pasted text, as tables of children."""

from collections.abc import Sequence

from numberplay.rosters.files.grid import Line, one_cell_each
from numberplay.rosters.layout.bare_tables import guess_layout, is_a_seating_plan, split_off_header
from numberplay.rosters.layout.headings import NAMING, is_plain, read_heading
from numberplay.rosters.layout.rows import Table
from numberplay.rosters.layout.tables import (
    Row,
    cell_at,
    find_header,
    header_score,
    layout_of,
)
from numberplay.rosters.layout.titles import (
    below_group_titles,
    below_title,
    without_counts,
    without_staff,
)
from numberplay.rosters.roster import Omission

MOST_TABLES = 50


class Sheet:
    """Every filled row ends up in a table's body or among those set aside, so none goes unseen."""

    def __init__(self, lines: Sequence[Line], chosen: int | None) -> None:
        self.aside = [(line, line.omission) for line in lines if line.omission]
        self._rows: Sequence[Line] = [line for line in lines if not line.omission]
        self._keep(without_staff(self._rows), Omission.ADULT)
        self._keep(without_counts(self._rows), Omission.NOT_A_NAME)
        at = find_header(self._rows)
        tables = [] if at is None else _headed_tables(self._rows, at, chosen)
        self.headed = any(each.layout.main is not None or each.layout.rivals for each in tables)
        """Whether headings say where the names are."""
        self.tables = tables if self.headed else [self._bare_table(at, chosen)]
        headers = [table.header for table in self.tables if _needs_no_mention(table)]
        self._rows = [row for row in self._rows if row not in headers]
        self._keep([row for table in self.tables for row in table.body], Omission.HEADING)

    def _bare_table(self, at: int | None, chosen: int | None) -> Table:
        if at is None and (groups := below_group_titles(self._rows)) is not None:
            self._keep(groups, Omission.HEADING)
            self._rows = one_cell_each(groups)
        rows = self._rows
        header, body = split_off_header(rows) if at is None else (rows[at], rows[at + 1 :])
        filled = [row for row in body if any(row)]
        if not header and chosen is None and (len(filled) == 1 or is_a_seating_plan(filled)):
            body = self._rows = one_cell_each(filled)
        elif not header:
            body = below_title(body)
        return Table(header, body, guess_layout(header, body, chosen))

    def _keep(self, kept: Sequence[Line], why: Omission) -> None:
        """Sets the other rows aside."""
        ids = {*map(id, kept)}
        self.aside += [(row, why) for row in self._rows if id(row) not in ids and any(row)]
        self._rows = kept


def _needs_no_mention(table: Table) -> bool:
    """Nobody looks for a child in "First name, Surname"."""
    headings = (cell_at(table.header, at) for at in (table.layout.main, table.layout.surname))
    return sum(map(bool, table.header)) > 1 and any(map(is_plain, headings))


def _headed_tables(rows: Sequence[Line], start: int, chosen: int | None) -> list[Table]:
    """A report may repeat its header on each page, or go on to a table with other columns."""
    header = rows[start]
    column = next(at for at, cell in enumerate(header) if read_heading(cell).holds in NAMING)
    starts = [start]
    for at in range(start + 1, len(rows)):
        row = rows[at]
        if row != header and len(starts) < MOST_TABLES and _starts_a_table(row, column):
            starts.append(at)
    tables = []
    for at, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        body = [row for row in rows[at + 1 : end] if row != header]
        layout = layout_of(rows[at], rows[at - 1] if at else (), body, chosen)
        tables.append(Table(rows[at], body, layout))
    return [each for each in tables if each.layout.main is not None or each.layout.rivals] or tables


def _starts_a_table(row: Row, column: int) -> bool:
    heading = read_heading(cell_at(row, column))
    return (
        heading.holds in NAMING
        and heading.rank > 2
        and header_score(row) > 2
        and any(map(is_plain, row))
        and not any(cell[:1].isdigit() for cell in row)
    )
