"""One sheet, or one pasted text, as tables of children."""

from collections.abc import Sequence

from msgspec import Struct

from numberplay.rosters.files.grid import Line, Row, cell_at, one_cell_each, width_of
from numberplay.rosters.layout.bare_tables import guess_layout, is_a_seating_plan, split_off_header
from numberplay.rosters.layout.columns import Layout, layout_of
from numberplay.rosters.layout.header_row import find_header, header_score
from numberplay.rosters.layout.headings import NAMING, columns_of, is_plain, read_heading, senses_of
from numberplay.rosters.names.cells import NUMBERING, name_in
from numberplay.rosters.roster import Omission
from numberplay.rosters.vocabulary import ROWS, terms_of

MOST_TABLES = 50


class Table(Struct, frozen=True):
    header: Row
    body: Sequence[Line]
    layout: Layout


class Sheet:
    """Every filled row ends up in a table's body or among those set aside, so none goes unseen."""

    def __init__(self, lines: Sequence[Line], chosen: int | None) -> None:
        self.aside = [(line, line.omission) for line in lines if line.omission]
        self._rows: Sequence[Line] = [line for line in lines if not line.omission]
        self._keep(_without_staff(self._rows), Omission.ADULT)
        at = find_header(self._rows)
        tables = [] if at is None else _headed_tables(self._rows, at, chosen)
        self.headed = bool(tables)
        """Whether headings say where the names are."""
        self.tables = tables or [self._bare_table(at, chosen)]
        headers = [table.header for table in self.tables if _needs_no_mention(table)]
        self._rows = [row for row in self._rows if row not in headers]
        self._keep([row for table in self.tables for row in table.body], Omission.HEADING)

    def _bare_table(self, at: int | None, chosen: int | None) -> Table:
        if at is None and (groups := _below_group_titles(self._rows)) is not None:
            self._keep(groups, Omission.HEADING)
            self._rows = one_cell_each(groups)
        rows = self._rows
        header, body = split_off_header(rows) if at is None else (rows[at], rows[at + 1 :])
        filled = [row for row in body if any(row)]
        if not header and chosen is None and (len(filled) == 1 or is_a_seating_plan(filled)):
            body = self._rows = one_cell_each(filled)
        elif not header:
            body = _from_first_number(body)
        return Table(header, body, guess_layout(header, body, chosen))

    def _keep(self, kept: Sequence[Line], why: Omission) -> None:
        """Sets the other rows aside."""
        ids = {*map(id, kept)}
        self.aside += [(row, why) for row in self._rows if id(row) not in ids and any(row)]
        self._rows = kept


def _needs_no_mention(table: Table) -> bool:
    """Nobody looks for a child in "First name, Surname"."""
    headings = (cell_at(table.header, at) for at in table.layout.columns)
    return width_of(table.header) > 1 and any(map(is_plain, headings))


def _headed_tables(rows: Sequence[Line], start: int, chosen: int | None) -> list[Table]:
    """A report may repeat its header on each page, or go on to a table with other columns."""
    header = rows[start]
    column = columns_of(header, *NAMING)[0]
    later = (at for at in range(start, len(rows)) if rows[at] != header)
    starts = [start, *(at for at in later if _starts_a_table(rows[at], column))][:MOST_TABLES]
    tables = []
    for at, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        body = [row for row in rows[at + 1 : end] if row != header]
        layout = layout_of(rows[at], rows[at - 1] if at else (), body, chosen)
        tables.append(Table(rows[at], body, layout))
    return [each for each in tables if each.layout.main is not None or each.layout.rivals]


def _starts_a_table(row: Row, column: int) -> bool:
    if width_of(row) < 2 or any(cell[:1].isdigit() for cell in row):
        return False
    heading = read_heading(cell_at(row, column))
    names = heading.holds in NAMING and heading.rank > 2
    return names and header_score(row) > 2 and any(map(is_plain, row))


def _without_staff(rows: Sequence[Line]) -> Sequence[Line]:
    """Without what stands under a title such as Teachers, up to one such as Students."""
    titles = {
        at: senses == ["adult"]
        for at, row in enumerate(rows)
        if width_of(row) == 1
        and (senses := senses_of(max(row))) in (["adult"], ["pupil"])
        and is_plain(max(row))
    }
    last_pupils = max((at for at, adults in titles.items() if not adults), default=-1)
    kept, staff = [], False
    for at, row in enumerate(rows):
        if at in titles:
            # With no pupils' title to end it, a title at the top would take the whole list.
            staff = titles[at] and (at < last_pupils or at * 2 > len(rows))
        if not staff:
            kept.append(row)
    return kept


def _below_group_titles(rows: Sequence[Line]) -> Sequence[Line] | None:
    """Under "Table 1" and "Table 2", or "Boys" and "Girls", every column lists children."""
    for at, row in enumerate(rows):
        if width_of(row) > 1:
            are_groups = all(ROWS["groups"].intersection(terms_of(cell)) for cell in row if cell)
            return rows[at + 1 :] if are_groups else None
    return None


def _from_first_number(rows: Sequence[Line]) -> Sequence[Line]:
    """Whatever stands above a numbered list is its title."""
    numbered = [
        at
        for at, row in enumerate(rows)
        if row and NUMBERING.match(f"{row[0]} ") and any(map(name_in, row[:3]))
    ]
    starts_at_one = numbered and rows[numbered[0]][0].lstrip("(#0").startswith("1")
    is_most = starts_at_one and len(numbered) > max(1, numbered[0] - 2)
    return rows[numbered[0] :] if is_most else rows
