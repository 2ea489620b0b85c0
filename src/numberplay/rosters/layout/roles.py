"""Who on a list is a pupil, by its roles and statuses. In doubt, a child stays."""

import re
from collections.abc import Collection, Iterable, Sequence

from numberplay.rosters.files.grid import WIDEST_HEADER, Line, Row, cell_at, sample_of
from numberplay.rosters.layout.columns import Layout
from numberplay.rosters.layout.header_row import find_header
from numberplay.rosters.layout.headings import Holds, columns_of, is_plain, senses_of
from numberplay.rosters.names.cells import names_an_adult
from numberplay.rosters.roster import Omission
from numberplay.rosters.vocabulary import ROWS, terms_of

_TIME_OF_DAY = re.compile(r"\d:\d\d")
_DATE = re.compile(r"\d[-/.]\d\d?[-/.]\d")
_REFERS = re.compile("user|person|student", re.IGNORECASE)
_NO_ROLE = "none"


def objections(header: Row, body: Sequence[Row], layout: Layout) -> dict[int, dict[str, Omission]]:
    """For each column of roles or statuses, the values that rule a row out."""
    roles, statuses = columns_of(header, Holds.ROLE), columns_of(header, Holds.STATUS)
    known = columns_of(header, *{*Holds} - {Holds.UNKNOWN})
    found = {}
    for at in range(min(max(map(len, body), default=0), WIDEST_HEADER)):
        if at in layout.columns:
            continue
        sample = [cell for row in sample_of(body) if (cell := cell_at(row, at))]
        values = {cell_at(row, at) for row in body}
        if at in statuses and _is_about_enrolment(header[at]):
            found[at] = _leavers(values, is_a_log=bool(columns_of(header, Holds.LOG)))
        elif at in roles:
            heading = senses_of(header[at])
            if "" in heading:  # "Parent pickup", under "Transport type", is no role.
                values = {each for each in values if not {"", "adult"} <= {*senses_of(each)}}
            # Under "Student type" there are only kinds of pupil.
            found[at] = _others(values, lists_all="pupil" not in heading)
        elif pupils := sum(map(sample.count, filter(_says_pupil, {*sample}))):
            found[at] = _others(values, at not in known and pupils * 2 >= len(sample))
    return found


def _others(roles: Collection[str], lists_all: bool) -> dict[str, Omission]:
    """No list has every word for an adult. Where pupils are called so, others are not."""
    senses = {role: senses_of(role) for role in roles if terms_of(role)}
    # Uczennica is a pupil as much as uczeń.
    stems = tuple({terms_of(role)[0][:-1] for role, its in senses.items() if its == ["pupil"]})
    found = {}
    for role, its in senses.items():
        if names_an_adult(role):
            found[role] = Omission.ADULT
        elif {"pupil", "person"} & {*its} or terms_of(role)[0].startswith(stems):
            continue
        elif stems and lists_all:
            found[role] = Omission.OTHER_ROLE
    return found


def _says_pupil(cell: str) -> bool:
    return len(cell) < 30 and senses_of(cell) == ["pupil"] and is_plain(cell)


def _is_about_enrolment(heading: str) -> bool:
    """Not so "Lunch status"."""
    return all("" not in senses_of(term) or term in ROWS["gone_from"] for term in terms_of(heading))


def _leavers(statuses: Collection[str], is_a_log: bool) -> dict[str, Omission]:
    in_a_register = is_a_log or any(ROWS["attending"].intersection(terms_of(x)) for x in statuses)
    found = {status: Omission.LEFT_SCHOOL for status in statuses if _is_gone(status, in_a_register)}
    adults = (each for each in statuses if {*senses_of(each)} == {"adult"} and not in_a_register)
    return found | dict.fromkeys(adults, Omission.ADULT)


def _is_gone(status: str, in_a_register: bool) -> bool:
    """The whole status has to say so: "Left school" does, and "Left early" does not."""
    first, *rest = terms_of(status) or [""]
    if first in ROWS["gone"] and not (rest and in_a_register):
        return True
    if first not in ROWS["gone"] | ROWS["gone_or_not"] or not ROWS["gone_from"].issuperset(rest):
        return False
    # Beside "Present" and "Late", or with a time of day, "Left" says that a child went home.
    went_home = in_a_register or _TIME_OF_DAY.search(status)
    return bool(_DATE.search(status) or rest or not went_home)


def with_roles(people: Sequence[Line], others: Iterable[Sequence[Row]]) -> Sequence[Line]:
    """An export may keep the roles in a table of their own. They become one more column."""
    at = find_header(people)
    if at is None or columns_of(people[at], Holds.ROLE):
        return people
    for other in others:
        if roles := _roles_by_row(people[at], people[at + 1 :], other):
            width = max(map(len, people))
            for line, role in zip(people[at:], ["Role", *roles], strict=True):
                line.extend([*[""] * (width - len(line)), role])
            break
    return people


def _roles_by_row(header: Row, body: Sequence[Row], other: Sequence[Row]) -> list[str]:
    top, *rows = [row for row in other if any(row)] or [()]
    columns = [
        at
        for at in columns_of(top, Holds.ROLE)
        if any(_says_pupil(x) or names_an_adult(x) for x in {cell_at(row, at) for row in rows})
    ]
    # The table has IDs of its own as well, which may be the very same numbers.
    refers = [at for at in columns_of(top, Holds.IDENTITY) if _REFERS.search(top[at])]
    shared = {
        (own, theirs): len({cell_at(r, own) for r in body} & {cell_at(r, theirs) for r in rows})
        for own in columns_of(header, Holds.IDENTITY)
        for theirs in refers
    }
    if not columns or not any(shared.values()):
        return []
    own, theirs = max(shared, key=shared.__getitem__)
    roles: dict[str, str] = {}
    for row in rows:
        if not _says_pupil(roles.get(person := cell_at(row, theirs), "")):
            roles[person] = cell_at(row, columns[0])
    return [roles.get(cell_at(row, own), _NO_ROLE) if any(row) else "" for row in body]
