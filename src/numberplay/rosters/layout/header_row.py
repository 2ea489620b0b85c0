"""Which row of a table is its header."""

from collections.abc import Sequence

from numberplay.rosters.files.grid import WIDEST_HEADER, Row, cell_at, sample_of, width_of
from numberplay.rosters.layout.headings import (
    NAMING,
    Holds,
    headings_of,
    is_a_heading,
    is_plain,
    senses_of,
)
from numberplay.rosters.names.cells import label_of, name_in
from numberplay.rosters.names.people import is_common_first_name

HEADER_WITHIN_ROWS = 60
_MOST_TITLES = 2


def header_score(row: Row) -> int:
    """0 unless it heads a column of names. The more kinds of column it names, the higher."""
    headings = headings_of(row)
    naming = [heading for heading in headings if heading.holds in NAMING]
    known = {heading.holds for heading in headings} - {Holds.UNKNOWN}
    if not naming or any("@" in cell for cell in row):
        return 0
    if all(heading.rank < 0 for heading in naming) and width_of(row) < 2:
        return 0
    if width_of(row) < 2 and any(map(str.isdigit, max(row))):
        return 0  # 28 children
    return len(known) + len({heading.holds for heading in naming if heading.rank > 2})


def find_header(rows: Sequence[Row]) -> int | None:
    best, found = (0, 0), None
    filled = [at for at, row in enumerate(rows) if any(row)][:HEADER_WITHIN_ROWS]
    for at in filled:
        row = rows[at]
        score = header_score(row), width_of(row)
        if score[0] and score > best and _is_a_header(rows, at) and not _heads_counts(rows, at):
            best, found = score, at
    return found


def _heads_counts(rows: Sequence[Row], at: int) -> bool:
    """A summary above the list may have a column "Participants" that only says how many."""
    below = rows[at + 1] if at + 1 < len(rows) else ()
    naming = [each for each in enumerate(headings_of(rows[at])) if each[1].holds in NAMING]
    return all(heading.rank < 3 and cell_at(below, column).isdigit() for column, heading in naming)


def _is_a_header(rows: Sequence[Row], at: int) -> bool:
    """Its words are not enough: Zak and Nino are headings too, and "student" may be a role."""
    row = rows[at]
    naming = {column: each for column, each in enumerate(headings_of(row)) if each.holds in NAMING}
    plain = [column for column in naming if is_plain(row[column])]
    around = [other for other in rows[max(0, at - 3) : at + 4] if other != row]
    if plain and all(
        naming[column].rank in (1, 2)
        and (row[0].isdigit() or any(cell_at(other, column) == row[column] for other in around))
        for column in plain
    ):
        return False
    cells = [cell for cell in row[:WIDEST_HEADER] if cell]
    if plain and _is_beyond_doubt(row):
        return True
    column = (plain or [*naming])[0]
    above = [
        name.text
        for other in rows[:at]
        if width_of(other) == len(cells) and (name := name_in(cell_at(other, column)))
    ]
    if plain and not any(map(is_common_first_name, (*above, *cells))):
        return len(above) <= _MOST_TITLES * (len(cells) > 1)
    below = sample_of(rows[at + 1 :])
    return not (plain or above) and _is_unlike_those_below(row, below, column)


def _is_beyond_doubt(header: Row) -> bool:
    known = [cell for cell in header[:WIDEST_HEADER] if is_a_heading(cell) and is_plain(cell)]
    return len(known) > 1 and not any(map(is_common_first_name, header[:WIDEST_HEADER]))


def _is_unlike_those_below(row: Row, below: Sequence[Row], column: int) -> bool:
    cells = {at: cell for at, cell in enumerate(row[:WIDEST_HEADER]) if cell}
    if any(stands_over_figures(cell, at, below) for at, cell in cells.items()):
        return True
    if len(cells) > 1 and all(map(is_a_heading, cells.values())):
        return not any(cell_at(other, at) == cells[at] for other in below for at in cells)
    are_whole = all(" " in label_of(cell_at(each, column)) for each in below)
    says_name = is_a_heading(row[column]) and "name" in senses_of(row[column])
    return says_name and len(below) > 1 and are_whole


def stands_over_figures(cell: str, column: int, below: Sequence[Row]) -> bool:
    cells = [each for row in below if (each := cell_at(row, column))]
    # "3. Ada" and "Ada, 7" are no figures.
    figures = cells and all(is_figure(each) and not name_in(each) for each in cells)
    return bool(figures and cell and not is_figure(cell))


def is_figure(cell: str) -> bool:
    return "@" in cell or any(char.isdigit() for char in cell)
