"""Which row of a table is its header."""

from collections.abc import Sequence

from numberplay.rosters.files.grid import WIDEST_HEADER, Row, cell_at, sample_of, width_of
from numberplay.rosters.layout.headings import (
    NAMING,
    Holds,
    columns_of,
    headings_of,
    is_a_heading,
    is_plain,
    read_heading,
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
    # Alone on its row, neither "Names for Tuesday" nor "28 children" heads anything.
    if width_of(row) < 2 and (naming[0].rank < 0 or is_figure(max(row))):
        return 0
    return len(known) + len({heading.holds for heading in naming if heading.rank > 2})


def find_header(rows: Sequence[Row]) -> int | None:
    filled = [at for at, row in enumerate(rows) if any(row)][:HEADER_WITHIN_ROWS]
    scores = {at: (score, width_of(rows[at])) for at in filled if (score := header_score(rows[at]))}
    likeliest = sorted(scores, key=scores.__getitem__, reverse=True)
    return next((at for at in likeliest if _is_a_header(rows, at)), None)


def _is_a_header(rows: Sequence[Row], at: int) -> bool:
    """Its words are not enough: Zak and Nino are headings too."""
    row, below = rows[at], sample_of(rows[at + 1 :])
    naming = columns_of(row, *NAMING)
    plain = [column for column in naming if is_plain(row[column])]
    if all(_is_a_value(rows, at, column) for column in plain or naming):
        return False
    cells = [cell for cell in row[:WIDEST_HEADER] if cell]
    column = (plain or naming)[0]
    alike = (other for other in rows[:at] if width_of(other) == len(cells))
    above = [name.text for other in alike if (name := name_in(cell_at(other, column)))]
    if not plain:
        return not above and _is_unlike_those_below(row, below, column)
    if sum(is_a_heading(cell) and is_plain(cell) for cell in cells) > 1:
        above = []
    is_among_children = any(map(is_common_first_name, (*above, *cells)))
    return not is_among_children and len(above) <= (_MOST_TITLES if len(cells) > 1 else 0)


def _is_a_value(rows: Sequence[Row], at: int, column: int) -> bool:
    """So is "student" in a column of roles, and "Participants" over a count of them."""
    row, below = rows[at], rows[at + 1] if at + 1 < len(rows) else ()
    around = (other for other in rows[max(0, at - 3) : at + 4] if other != row)
    recurs = any(cell_at(other, column) == row[column] for other in around)
    is_weak = read_heading(row[column]).rank in (1, 2)
    return is_weak and (recurs or row[0].isdigit() or cell_at(below, column).isdigit())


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
