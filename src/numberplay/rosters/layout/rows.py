"""From a sheet's rows to its children, and to the reason for each row that gives none."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from numberplay.engine.refusals import Refused
from numberplay.rosters.faults import MOST_NAMES, RosterFault
from numberplay.rosters.files.grid import Line
from numberplay.rosters.layout.headings import Holds, is_a_heading, is_plain, senses_of
from numberplay.rosters.layout.roles import Enrolment
from numberplay.rosters.layout.tables import Layout, Row, cell_at, headings_of
from numberplay.rosters.names.cells import Written, is_marked_as_adult, label_of, name_in
from numberplay.rosters.names.people import (
    first_of,
    order_in_doubt,
    split_name,
    surnames_seem_first,
    without_initials,
)
from numberplay.rosters.roster import Child, Omission
from numberplay.rosters.vocabulary import ROWS, terms_of, words_of


class Table(Struct, frozen=True):
    header: Row
    body: Sequence[Line]
    layout: Layout


class Omitted(Struct, frozen=True):
    row: int
    why: Omission
    text: str
    child: Child | None


class Found(Struct, frozen=True):
    children: list[Child]
    omitted: list[Omitted]
    surname_first: bool | None
    """Which way round whole names were read, if that was in doubt."""


class _Entry(Struct):
    row: Line
    layout: Layout
    why: Omission | None = None
    given: Written | None = None
    surname: Written | None = None
    preferred: Written | None = None
    whole: Written | None = None
    marks: dict[str, str] = {}
    """Identifying cells by heading. They only tell namesakes from repeats, and go no further."""
    in_log: bool = False

    @property
    def parts(self) -> list[Written]:
        return [part for part in (self.given, self.surname, self.whole) if part]


def children_in(
    tables: Sequence[Table], aside: Sequence[tuple[Line, Omission]], surname_first: bool | None
) -> Found:
    entries = [entry for table in tables for entry in _entries(table)]
    _leave_out_repeats([entry for entry in entries if not entry.why])
    _leave_out_the_titled([entry for entry in entries if not entry.why])
    kept = [entry for entry in entries if not entry.why]
    wholes = [entry.whole for entry in kept if entry.whole and not entry.given]
    if surname_first is None:
        surname_first = tables[0].layout.surname_first
    if surname_first is None:
        surname_first = surnames_seem_first(wholes)
    omitted = [_omitted(e.row, e.layout, e.why, surname_first) for e in entries if e.why]
    for row, why in aside:
        # Above a header, the cell in the names' column may hold anything.
        is_foreign = why is Omission.HEADING and sum(map(bool, row)) > 1 and tables[0].header
        layout = Layout() if is_foreign and row != tables[0].header else tables[0].layout
        omitted.append(_omitted(row, layout, why, surname_first))
    return Found(
        [_child(entry, surname_first) for entry in kept],
        sorted(omitted, key=lambda each: each.row),
        surname_first if any(map(order_in_doubt, wholes)) else None,
    )


def _entries(table: Table) -> Iterator[_Entry]:
    holds = [heading.holds for heading in headings_of(table.header)]
    identities = [at for at, each in enumerate(holds) if each is Holds.IDENTITY]
    enrolment = Enrolment(table.header, table.body, table.layout)
    narrowest, apart = 0, False
    for row in table.body:
        # A lone cell below a gap is a footnote, if every child so far has had more.
        width = sum(map(bool, row))
        apart = not width or (apart and width == 1 < narrowest)
        if not width:
            continue
        marks = {
            table.header[at]: cell.casefold() for at in identities if (cell := cell_at(row, at))
        }
        entry = _entry(row, table.layout, marks, Holds.LOG in holds)
        entry.why = Omission.NOT_A_NAME if apart else enrolment.objection(row) or entry.why
        if not entry.why:
            narrowest = min(narrowest or width, width)
        yield entry


def _entry(row: Line, layout: Layout, marks: dict[str, str], in_log: bool) -> _Entry:
    main, beside = cell_at(row, layout.main), cell_at(row, layout.surname)
    surname = name_in(beside, expected=True)
    given = name_in(cell_at(row, layout.given), bool(name_in(beside)))
    preferred, whole = (name_in(cell_at(row, at)) for at in (layout.preferred, layout.whole))
    if is_marked_as_adult(main):
        return _Entry(row, layout, Omission.ADULT)
    if sum(map(bool, row)) == 1 and _is_a_heading_of_names(main):
        return _Entry(row, layout, Omission.HEADING)
    unreadable = main and not (given or whole or layout.main == layout.preferred)
    if unreadable or (given and not surname and _is_label(beside)):
        return _Entry(row, layout, Omission.NOT_A_NAME)
    if marks and not (given or whole or preferred):
        given, surname = name_in(beside), None  # A child with one name.
    why = None if given or whole or preferred else Omission.NOT_A_NAME
    return _Entry(row, layout, why, given, surname, preferred, whole, marks, in_log)


def _is_a_heading_of_names(cell: str) -> bool:
    senses = senses_of(cell)
    # Christian Child is a child.
    is_one = senses == ["pupil"] or bool({"name", "given", "surname"} & {*senses})
    return is_one and is_a_heading(cell) and is_plain(cell)


def _is_label(surname: str) -> bool:
    """Whether "Teacher" or "Printed by" stands where the surname should."""
    return surname.endswith(":") or bool(ROWS["never"].intersection(terms_of(surname)))


def _omitted(row: Line, layout: Layout, why: Omission, surname_first: bool) -> Omitted:
    """Only the columns of names are looked at, and whatever is there is taken for one."""
    columns = layout.given, layout.surname, layout.preferred, layout.whole
    labels = [label_of(cell_at(row, at)) for at in columns]
    given, surname, preferred, whole = (
        name_in(label, expected=True) or Written(label) if label else None for label in labels
    )
    if not (given or whole or preferred):
        given, surname = surname, None
    text = " ".join(filter(None, labels[:2])) if labels[0] else labels[3] or labels[2] or labels[1]
    entry = _Entry(row, layout, why, given, surname, preferred, whole)
    return Omitted(row.number, why, text, _child(entry, surname_first) if text else None)


def _leave_out_repeats(entries: Sequence[_Entry]) -> None:
    seen: dict[tuple[str, ...], list[_Entry]] = {}
    kept = 0
    for entry in entries:
        parts = entry.parts or (entry.preferred,)
        words = tuple(word for part in parts if part for word in part.text.casefold().split())
        namesakes = seen.setdefault(words, [])
        # Two plain Mias are two children. Two Mia Lunds are one, unless the list says otherwise.
        could_repeat = len(words) > 1 or entry.marks or entry.in_log
        if could_repeat and any(_agree(entry.marks, other.marks) for other in namesakes):
            entry.why = Omission.REPEAT
            continue
        namesakes.append(entry)
        if (kept := kept + 1) > MOST_NAMES:
            raise Refused(RosterFault.ROSTER_TOO_MANY_NAMES, most=MOST_NAMES)


def _leave_out_the_titled(entries: Sequence[_Entry]) -> None:
    titled = [entry for entry in entries if any(part.titled for part in entry.parts)]
    # Some schools call every child Miss or Mr.
    if len(titled) < len(entries) or len(entries) < 3:
        for entry in titled:
            entry.why = Omission.ADULT


def _agree(marks: dict[str, str], others: dict[str, str]) -> bool:
    return all(others.get(heading, mark) == mark for heading, mark in marks.items())


def _child(entry: _Entry, surname_first: bool) -> Child:
    surname = entry.surname.text if entry.surname else ""
    if entry.given:
        given, middle = first_of(without_initials(entry.given.text), entry.layout.with_middle)
        surname = surname or (_without(entry.whole.text, given) if entry.whole else "")
        child = Child(given, surname, middle, entry.given.nickname)
    elif entry.whole:
        if surname:
            surname_first = entry.whole.text.casefold().startswith(surname.casefold())
        child = split_name(entry.whole, surname_first)
    else:
        child = Child("", surname)
    preferred = child.preferred
    if entry.preferred:
        # A preferred name may come with the surname.
        preferred = _without(entry.preferred.text, child.surname) or entry.preferred.text
    return Child(child.given, child.surname, child.middle, preferred)


def _without(name: str, part: str) -> str:
    unwanted = [words_of(word) for word in part.split()]
    return " ".join(
        word for word in name.replace(",", " ").split() if words_of(word) not in unwanted
    )
