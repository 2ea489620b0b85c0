"""Tables whose headings are missing or unknown. The cells have to show where the names are."""

from collections.abc import Sequence
from itertools import zip_longest

from numberplay.rosters.files.grid import WIDEST_HEADER, Line, Row, cell_at, sample_of, width_of
from numberplay.rosters.layout.columns import Layout
from numberplay.rosters.layout.header_row import is_figure, stands_over_figures
from numberplay.rosters.layout.headings import Holds, headings_of, is_a_heading, is_plain, senses_of
from numberplay.rosters.names.cells import name_in
from numberplay.rosters.names.people import is_common_first_name, is_patronymic


def split_off_header(rows: Sequence[Line]) -> tuple[Row, Sequence[Line]]:
    """The header, if there seems to be one, and the rows below it and below any titles."""
    widths = sorted(width_of(row) for row in rows if any(row))
    if not widths or widths[len(widths) // 2] < 2:
        return (), rows
    start = next(at for at, row in enumerate(rows) if width_of(row) > 1)
    first, below = rows[start], sample_of(rows[start + 1 :])
    cells = first[:WIDEST_HEADER]

    def is_known(column: int, cell: str) -> bool:
        under = [each for row in below if (each := cell_at(row, column))]
        if is_figure(cell) or cell in under or any(map(_is_role, under[:1])):
            return False
        return is_a_heading(cell) and is_plain(cell)

    # One known word may be a surname, such as Parent or Street.
    known = [column for column, cell in enumerate(cells) if is_known(column, cell)]
    is_header = len(known) > 1 or (known and not any(map(is_common_first_name, cells)))
    if is_header or any(stands_over_figures(cell, at, below) for at, cell in enumerate(cells)):
        return first, rows[start + 1 :]
    return (), rows


def _is_role(cell: str) -> bool:
    return senses_of(cell) in (["pupil"], ["adult"])


def guess_layout(header: Row, body: Sequence[Row], chosen: int | None) -> Layout:
    sample = sample_of(body)
    width = min(max(map(len, sample), default=0), WIDEST_HEADER)
    ruled_out = {
        at
        for at, each in enumerate(headings_of(header))
        if each.holds is not Holds.UNKNOWN and not _shows_user_names(header, sample, at)
    }
    names = {at: _names_down(sample, at) for at in range(width) if at not in ruled_out}
    most = max(map(len, names.values()), default=0)
    columns = [at for at, found in names.items() if len(found) * 2 > most]
    # A class or a house is the same for many children, and names are not.
    columns = [at for at in columns if len({*names[at]}) * 2 > len(names[at])] or columns
    columns = [at for at in columns if not all(map(is_patronymic, names[at]))] or columns
    if chosen is None and len(columns) == 2 and _is_a_classroom_sheet(sample):
        return Layout(given=columns[1], surname=columns[0])
    if chosen is None and len(columns) == 2:
        chosen = _first_names({at: names[at] for at in columns})
    if chosen is None and len(columns) != 1:
        return Layout(rivals=tuple(columns))
    main = columns[0] if chosen is None else chosen
    beside = [at for at in (main + 1, main - 1) if at in columns]
    if beside and sum(" " in name for name in names.get(main, ())) * 2 < most:
        return Layout(given=main, surname=beside[0])
    return Layout(whole=main)


def _shows_user_names(header: Row, sample: Sequence[Row], column: int) -> bool:
    """Under "User Name" a video call lists Ada Okafor, where a school lists aokafor."""
    cells = [cell for row in sample if (cell := cell_at(row, column))]
    spelt_out = sum(cell.istitle() or " " in cell or not cell.isascii() for cell in cells)
    return spelt_out * 2 > len(cells) and sorted(senses_of(header[column])) == ["identity", "name"]


def is_a_seating_plan(rows: Sequence[Row]) -> bool:
    """First names all over, as no column of surnames has so many well-known ones."""
    cells = [cell for row in sample_of(rows) for cell in row[:WIDEST_HEADER] if cell]
    if len({*cells}) * 4 < len(cells) * 3 or not all(" " not in c and name_in(c) for c in cells):
        return False
    columns = [[*filter(None, column)] for column in zip_longest(*sample_of(rows))]
    known = [sum(map(is_common_first_name, each)) / len(each) for each in columns if each]
    return len(known) > 2 and min(known) >= 0.25


def _first_names(columns: dict[int, list[str]]) -> int | None:
    """The column that plainly holds first names, if the other plainly holds surnames."""
    common = {at: sum(map(is_common_first_name, names)) for at, names in columns.items()}
    surnames, firsts = sorted(common, key=common.__getitem__)
    single = sum(" " in name for names in columns.values() for name in names) * 2 < len(
        columns[firsts]
    )
    return firsts if single and common[firsts] >= max(3, 5 * common[surnames]) else None


def _is_a_classroom_sheet(sample: Sequence[Row]) -> bool:
    """Google Classroom's sheet of grades has no headings over its surnames and first names."""
    return any(
        cell.lower() in ("open classroom", "class average") for row in sample for cell in row
    )


def _names_down(sample: Sequence[Row], column: int) -> list[str]:
    cells = [cell for row in sample if (cell := cell_at(row, column))]
    names = [name.text for cell in cells if (name := name_in(cell))]
    return names if len(names) * 3 > len(cells) or max(map(len, sample)) == 1 else []
