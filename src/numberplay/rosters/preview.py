"""What the teacher's page is told of a class list: names, and nothing else that it held."""

from collections.abc import Sequence

from msgspec import Struct

from numberplay.classroom.school_class import SchoolClass
from numberplay.rosters.matching import Enrolled, Listed, matches
from numberplay.rosters.names.short_names import name_beside
from numberplay.rosters.roster import Omission, Roster, RosterColumn, RosterSheet


class RosterEntry(Struct, frozen=True):
    name: str
    """As a new child, so it is no name that the class has."""
    mark: str
    same_as: int | None
    may_be: tuple[int, ...]
    """The children about whom the teacher has to be asked."""


class RowsLeftOut(Struct, frozen=True):
    rows: tuple[int, ...]
    why: Omission
    text: str
    entry: RosterEntry | None
    """What putting them back adds. None if they hold no name."""


class Preview(Struct, frozen=True):
    names: tuple[str, ...]
    """As the list yields them by itself."""
    entries: tuple[RosterEntry, ...]
    """One for each name."""
    left_out: tuple[RowsLeftOut, ...]
    columns: tuple[RosterColumn, ...]
    sheets: tuple[RosterSheet, ...]
    sheet: int
    surname_first: bool | None


def preview_of(roster: Roster, school_class: SchoolClass | None) -> Preview:
    children, marks = (school_class.children, school_class.marks) if school_class else ((), ())
    enrolled = [Enrolled(child.id, child.name, marks) for child in children]
    taken = [each.name for each in enrolled]
    entries = _entries([*map(Listed, roster.names, roster.children)], enrolled, taken)
    found = {entry.same_as for entry in entries}
    missing = [each for each in enrolled if each.id not in found]
    left_out = tuple(
        RowsLeftOut(
            each.rows,
            each.why,
            each.text,
            _entries([Listed(each.name, each.child)], missing, taken)[0] if each.child else None,
        )
        for each in roster.left_out
    )
    doubts = roster.columns, roster.sheets, roster.sheet, roster.surname_first
    return Preview(roster.names, entries, left_out, *doubts)


def _entries(
    listed: Sequence[Listed], enrolled: Sequence[Enrolled], taken: Sequence[str]
) -> tuple[RosterEntry, ...]:
    sure, maybe = matches(listed, enrolled)
    return tuple(
        RosterEntry(
            name_beside(taken, each.name, each.child), each.mark, sure.get(at), maybe.get(at, ())
        )
        for at, each in enumerate(listed)
    )
