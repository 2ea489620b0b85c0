"""Which columns under a header hold the children's names."""

from collections.abc import Sequence

from msgspec import Struct

from numberplay.rosters.files.grid import Row, cell_at, sample_of, width_of
from numberplay.rosters.layout.headings import NAMING, Heading, Holds, headings_of, read_heading
from numberplay.rosters.names.cells import name_in
from numberplay.rosters.vocabulary import words_of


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
    def columns(self) -> tuple[int | None, ...]:
        return self.given, self.surname, self.preferred, self.whole

    @property
    def main(self) -> int | None:
        return next((at for at in (self.given, self.whole, self.preferred) if at is not None), None)


def layout_of(header: Row, above: Row, body: Sequence[Row], chosen: int | None) -> Layout:
    headings = headings_of(header)
    sample = sample_of(body)
    columns = _columns_of_names(headings, above, sample)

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


def _columns_of_names(headings: Sequence[Heading], above: Row, sample: Sequence[Row]) -> list[int]:
    columns = [
        at
        for at, each in enumerate(headings)
        if each.holds in NAMING
        and any(name_in(cell_at(row, at), each.holds is Holds.SURNAME) for row in sample)
    ]
    columns = [at for at in columns if not _under_adults(above, at)] or columns
    sure = [at for at in columns if headings[at].rank > 0]
    if all(headings[at].holds is Holds.SURNAME for at in sure):
        return columns
    if [headings[at].holds for at in sure] != [Holds.NAME]:
        return sure
    # A lone "Nom" is the surname beside any sort of "Prénom", even one with a strange word.
    givens = (at for at in columns if headings[at].holds is Holds.GIVEN)
    return sorted([*sure, *(at for at in givens if _is_half_of_a_name(sample, sure[0], at))])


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


def _under_adults(above: Row, column: int) -> bool:
    """Whether a heading over several columns, in the row above, says Parent or the like."""
    spanning = next((cell for cell in reversed(above[: column + 1]) if cell), "")
    return read_heading(spanning).holds is Holds.ADULT and width_of(above) > 1


def _repeats(sample: Sequence[Row], column: int, other: int) -> bool:
    """Whether one column mostly holds the other's words, as a whole name holds a first name."""
    pairs = [
        ({*words_of(cell_at(row, column))}, {*words_of(cell_at(row, other))}) for row in sample
    ]
    held = [part <= whole for whole, part in pairs if whole and part]
    return sum(held) * 2 > len(held)
