"""Who on a list is a pupil, by its roles and statuses. In doubt, a child stays."""

import re
from collections.abc import Iterable, Sequence

from numberplay.rosters.files.grid import Line
from numberplay.rosters.layout.headings import Holds, is_plain, senses_of
from numberplay.rosters.layout.tables import (
    SAMPLE_ROWS,
    WIDEST_HEADER,
    Layout,
    Row,
    cell_at,
    find_header,
    headings_of,
)
from numberplay.rosters.names.cells import names_an_adult
from numberplay.rosters.roster import Omission
from numberplay.rosters.vocabulary import ROWS, terms_of, words_of

_STEM = 3
_TIME_OF_DAY = re.compile(r"\d:\d\d")
_DATE = re.compile(r"\d[-/.]\d\d?[-/.]\d")
_REFERS = re.compile("user|person|student", re.IGNORECASE)
_NO_ROLE = "none"


class Enrolment:
    """Reads one table's columns of roles and statuses."""

    def __init__(self, header: Row, body: Sequence[Row], layout: Layout) -> None:
        holds = dict(enumerate(heading.holds for heading in headings_of(header)))
        named = {layout.given, layout.surname, layout.preferred, layout.whole}
        self._roles: dict[int, set[str]] = {}
        """For each column of roles, how its words for a pupil begin, if all others are left out."""
        self._statuses: dict[int, bool] = {}
        """For each column of statuses, whether it tells who came today."""
        for at in {*range(min(max(map(len, body), default=0), WIDEST_HEADER))} - named:
            kind = holds.get(at, Holds.UNKNOWN)
            rows = body if kind in (Holds.ROLE, Holds.STATUS) else body[:SAMPLE_ROWS]
            cells = [cell for row in rows if (cell := cell_at(row, at))]
            values = {*cells}
            pupils = {cell for cell in values if len(cell) < 30 and _says_pupil(cell)}
            # No list has every word for an adult. Where pupils are called so, others are not.
            is_mostly_pupils = sum(cell in pupils for cell in cells) * 2 >= len(cells)
            if pupils and (kind is Holds.ROLE or (kind is Holds.UNKNOWN and is_mostly_pupils)):
                self._roles[at] = {*map(_stem, pupils)}
            elif pupils or kind is Holds.ROLE:
                self._roles[at] = set()
            if kind is Holds.STATUS and _is_about_enrolment(header[at]):
                self._statuses[at] = Holds.LOG in holds.values() or any(
                    map(_tells_attendance, values)
                )

    def objection(self, row: Row) -> Omission | None:
        for at, pupils in self._roles.items():
            role = cell_at(row, at)
            if names_an_adult(role):
                return Omission.ADULT
            # Uczennica is a pupil as much as uczeń.
            is_pupil = {"pupil", "person"} & {*senses_of(role)} or _stem(role) in pupils
            if pupils and _stem(role) and not is_pupil:
                return Omission.OTHER_ROLE
        for at, in_a_register in self._statuses.items():
            if {*senses_of(status := cell_at(row, at))} == {"adult"} and not in_a_register:
                return Omission.ADULT
            if _says_gone(status, in_a_register):
                return Omission.LEFT_SCHOOL
        return None


def _says_pupil(cell: str) -> bool:
    return senses_of(cell) == ["pupil"] and is_plain(cell)


def _stem(role: str) -> str:
    return "".join(words_of(role))[:_STEM]


def _tells_attendance(status: str) -> bool:
    return not ROWS["attending"].isdisjoint(terms_of(status))


def _is_about_enrolment(heading: str) -> bool:
    """Not so "Lunch status"."""
    terms = terms_of(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading))
    return all("" not in senses_of(term) or term in ROWS["gone_from"] for term in terms)


def _says_gone(status: str, in_a_register: bool) -> bool:
    """The whole status has to say so: "Left school" does, and "Left early" does not."""
    first, *rest = terms_of(status) or [""]
    if first in ROWS["gone"]:
        return not (rest and _tells_attendance(status))
    if first not in ROWS["gone_or_not"] or not ROWS["gone_from"].issuperset(rest):
        return False
    # Beside "Present" and "Late", or with a time of day, "Left" says that a child went home.
    went_home = in_a_register or _TIME_OF_DAY.search(status)
    return bool(_DATE.search(status)) or not (went_home and not rest)


def with_roles(people: Sequence[Line], others: Iterable[Sequence[Row]]) -> Sequence[Line]:
    """An export may keep the roles in a table of their own. They become one more column."""
    at = find_header(people)
    if at is None or _columns_of(people[at], Holds.ROLE):
        return people
    header, body = people[at], people[at + 1 :]
    for other in others:
        if roles := _roles_by_row(header, body, other):
            width = max(map(len, people))
            return [
                *people[:at],
                *(
                    Line([*line, *[""] * (width - len(line)), role], line.number)
                    for line, role in zip(people[at:], ["Role", *roles], strict=True)
                ),
            ]
    return people


def _columns_of(header: Row, holds: Holds) -> list[int]:
    return [at for at, each in enumerate(headings_of(header)) if each.holds is holds]


def _roles_by_row(header: Row, body: Sequence[Row], other: Sequence[Row]) -> list[str]:
    top, *rows = [row for row in other if any(row)] or [()]
    columns = _columns_of(top, Holds.ROLE)
    column = next((at for at in columns if any(_says_pupil(cell_at(r, at)) for r in rows)), None)
    if column is None:
        return []
    # The table has IDs of its own as well, which may be the very same numbers.
    refers = [at for at in _columns_of(top, Holds.IDENTITY) if _REFERS.search(top[at])]
    pairs = [(own, theirs) for own in _columns_of(header, Holds.IDENTITY) for theirs in refers]

    def shared(pair: tuple[int, int]) -> int:
        own, theirs = pair
        return len({cell_at(r, own) for r in body} & {cell_at(r, theirs) for r in rows} - {""})

    if not pairs or not shared(best := max(pairs, key=shared)):
        return []
    roles: dict[str, str] = {}
    for row in rows:
        if not _says_pupil(roles.get(person := cell_at(row, best[1]), "")):
            roles[person] = cell_at(row, column)
    return [roles.get(cell_at(row, best[0]), _NO_ROLE) if any(row) else "" for row in body]
