"""Tables with headings: which row is the header, and which columns hold the children's names."""

from collections.abc import Sequence

from msgspec import Struct

from numberplay.rosters.layout.headings import (
    NAMING,
    Heading,
    Holds,
    is_a_heading,
    is_plain,
    read_heading,
    senses_of,
)
from numberplay.rosters.names.cells import label_of, name_in
from numberplay.rosters.names.people import is_common_first_name
from numberplay.rosters.vocabulary import words_of

Row = Sequence[str]
HEADER_WITHIN_ROWS = 60
SAMPLE_ROWS = 100
WIDEST_HEADER = 300
_MOST_TITLES = 2


class Layout(Struct, frozen=True):
    """Columns count from 0."""

    given: int | None = None
    surname: int | None = None
    preferred: int | None = None
    whole: int | None = None
    surname_first: bool | None = None
    with_middle: bool = False
    """The column of first names holds the middle names too."""
    rivals: tuple[int, ...] = ()
    """Columns with an equal claim, between which the teacher has to choose."""

    @property
    def main(self) -> int | None:
        return next((at for at in (self.given, self.whole, self.preferred) if at is not None), None)


def cell_at(row: Row, column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def headings_of(row: Row) -> list[Heading]:
    return [read_heading(cell) for cell in row[:WIDEST_HEADER]]


def header_score(row: Row) -> int:
    """0 unless it heads a column of names. The more kinds of column it names, the higher."""
    headings = headings_of(row)
    naming = [heading for heading in headings if heading.holds in NAMING]
    known = {heading.holds for heading in headings} - {Holds.UNKNOWN}
    if not naming or any("@" in cell for cell in row):
        return 0
    if all(heading.rank < 0 for heading in naming) and sum(map(bool, row)) < 2:
        return 0
    return len(known) + len({heading.holds for heading in naming if heading.rank > 2})


def find_header(rows: Sequence[Row]) -> int | None:
    best, found = (0, 0), None
    filled = [at for at, row in enumerate(rows) if any(row)][:HEADER_WITHIN_ROWS]
    for at in filled:
        row = rows[at]
        score = header_score(row), sum(map(bool, row))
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
        if sum(map(bool, other)) == len(cells) and (name := name_in(cell_at(other, column)))
    ]
    if plain:
        is_among_children = any(map(is_common_first_name, (*above, *cells)))
        return len(above) <= _MOST_TITLES and not is_among_children
    below = [other for other in rows[at + 1 : at + SAMPLE_ROWS] if any(other)]
    return not above and _is_unlike_those_below(row, below, column)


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


def layout_of(header: Row, above: Row, body: Sequence[Row], chosen: int | None) -> Layout:
    headings = headings_of(header)
    sample = [row for row in body if any(row)][:SAMPLE_ROWS]
    columns = [
        at
        for at, heading in enumerate(headings)
        if heading.holds in NAMING and _holds_names(sample, at, heading.holds is Holds.SURNAME)
    ]
    columns = [at for at in columns if not _under_adults(above, at)] or columns
    sure = [at for at in columns if headings[at].rank > 0]
    if any(headings[at].holds is not Holds.SURNAME for at in sure):
        # A lone "Nom" is the surname beside any sort of "Prénom", even one with a strange word.
        is_lone = len(sure) == 1 and headings[sure[0]].holds is Holds.NAME
        columns = [
            at
            for at in columns
            if at in sure
            or (
                is_lone
                and headings[at].holds is Holds.GIVEN
                and _is_half_of_a_name(sample, sure[0], at)
            )
        ]

    def best(*kinds: Holds) -> list[int]:
        found = [at for at in columns if headings[at].holds in kinds]
        top = max((headings[at].rank for at in found), default=0)
        # Columns that say the same are no rivals.
        distinct = {
            tuple(cell_at(row, at) for row in sample): at
            for at in reversed(found)
            if headings[at].rank == top
        }
        return sorted(distinct.values())

    givens, surnames = best(Holds.GIVEN), best(Holds.SURNAME)
    wholes = best(Holds.WHOLE, Holds.NAME)
    plain = [
        at
        for at in best(Holds.NAME)
        if not any(_repeats(sample, at, part) for part in (*givens, *surnames))
    ]
    if givens and not surnames:
        surnames = plain
    elif surnames and not givens and plain:
        givens = plain
    if surnames:
        givens = _without_middle_names(givens, header, sample)
    rivals = givens or wholes
    if len({headings[at].surname_first for at in rivals}) > 1 or all(
        _repeats(sample, at, rivals[0]) for at in rivals[1:]
    ):
        rivals = rivals[:1]
    main = chosen if chosen is not None else next(iter(rivals), None)
    if chosen is None and len(rivals) > 1:
        return Layout(rivals=tuple(rivals))

    def nearest(found: list[int]) -> int | None:
        return min(found, key=lambda at: abs(at - (main or 0)), default=None)

    preferred = nearest(best(Holds.PREFERRED))
    if main is None or main in givens:
        whole = nearest([at for at in wholes if at not in (*givens, *surnames)])
        with_middle = main is not None and headings[main].with_middle
        return Layout(main, nearest(surnames), preferred, whole, with_middle=with_middle)
    order = headings[main].surname_first if main < len(headings) else None
    if main not in rivals:
        return Layout(whole=main, surname_first=order)
    return Layout(None, nearest(surnames), preferred, main, order)


def _without_middle_names(givens: list[int], header: Row, sample: Sequence[Row]) -> list[int]:
    """Of given names side by side, the first has the lowest number, or else the fewest gaps."""
    if len(givens) < 2 or givens[-1] - givens[0] >= len(givens):
        return givens

    def place(column: int) -> tuple[str, int]:
        number = next(filter(str.isdigit, header[column]), "1")
        return number, sum(not cell_at(row, column) for row in sample)

    first = min(map(place, givens))
    return [at for at in givens if place(at) == first]


def _is_half_of_a_name(sample: Sequence[Row], column: int, other: int) -> bool:
    """Whether each row has one word in this column, and something in the other."""
    filled = [row for row in sample if cell_at(row, column)]
    halves = sum(" " not in cell_at(row, column) and bool(cell_at(row, other)) for row in filled)
    return halves * 4 > len(filled) * 3


def _holds_names(sample: Sequence[Row], column: int, expected: bool) -> bool:
    return any(name_in(cell_at(row, column), expected) for row in sample)


def _under_adults(above: Row, column: int) -> bool:
    """Whether a heading over several columns, in the row above, says Parent or the like."""
    spanning = next((cell for cell in reversed(above[: column + 1]) if cell), "")
    return read_heading(spanning).holds is Holds.ADULT and sum(map(bool, above)) > 1


def _repeats(sample: Sequence[Row], column: int, other: int) -> bool:
    """Whether one column mostly holds the other's words, as a whole name holds a first name."""
    pairs = [
        ({*words_of(cell_at(row, column))}, {*words_of(cell_at(row, other))}) for row in sample
    ]
    held = [part <= whole for whole, part in pairs if whole and part]
    return sum(held) * 2 > len(held)
