"""From a sheet's rows to its children, and to the reason for each row that gives none."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache

from msgspec import Struct

from numberplay.engine.refusals import Refused
from numberplay.rosters.files.grid import Line, cell_at, width_of
from numberplay.rosters.layout.columns import Layout
from numberplay.rosters.layout.headings import Holds, columns_of, heads_names
from numberplay.rosters.layout.roles import objections
from numberplay.rosters.layout.sheets import Sheet, Table
from numberplay.rosters.names.cells import Written, is_marked_as_adult, label_of, name_in
from numberplay.rosters.names.people import Parts, child_of, order_in_doubt, surnames_seem_first
from numberplay.rosters.names.short_names import short_names
from numberplay.rosters.roster import MOST_NAMES, Child, LeftOut, Omission, Roster, RosterFault
from numberplay.rosters.vocabulary import ROWS, terms_of, words_of


class _Entry(Struct):
    row: Line
    layout: Layout
    why: Omission | None = None
    parts: Parts = Parts()


def roster_of(sheet: Sheet, surname_first: bool | None) -> Roster:
    first = sheet.tables[0]
    entries = [*_without_repeats(sheet.tables)]
    _leave_out_the_titled([entry for entry in entries if not entry.why])
    for row, why in sheet.aside:
        # Above a header, the cell in the names' column may hold anything.
        is_foreign = why is Omission.HEADING and width_of(row) > 1 and first.header not in ((), row)
        entries.append(_Entry(row, Layout() if is_foreign else first.layout, why))
    kept = [entry for entry in entries if not entry.why]
    wholes = [each.parts.whole for each in kept if each.parts.whole and not each.parts.given]
    if surname_first is None:
        surname_first = first.layout.surname_first
    if surname_first is None:
        surname_first = surnames_seem_first(wholes)
    children = tuple(child_of(e.parts, surname_first, e.layout.with_middle) for e in kept)
    return Roster(
        short_names(children),
        children,
        _left_out(entries, children, surname_first),
        surname_first=surname_first if any(map(order_in_doubt, wholes)) else None,
    )


def _without_repeats(tables: Iterable[Table]) -> Iterator[_Entry]:
    """Two plain Mias are two children. Two Mia Lunds are one, unless their IDs differ."""
    seen: dict[str, list[dict[str, str]]] = {}
    kept = 0
    for table in tables:
        identities = columns_of(table.header, Holds.IDENTITY)
        is_a_log = bool(columns_of(table.header, Holds.LOG))
        for entry in _entries(table):
            if not entry.why:
                cells = ((table.header[at], cell_at(entry.row, at)) for at in identities)
                ids = {heading: cell.casefold() for heading, cell in cells if cell}
                name = entry.parts.text.casefold()
                namesakes = seen.setdefault(name, [])
                could_repeat = " " in name or ids or is_a_log
                if could_repeat and any(ids | other == other | ids for other in namesakes):
                    entry.why = Omission.REPEAT
                elif (kept := kept + 1) > MOST_NAMES:
                    raise Refused(RosterFault.ROSTER_TOO_MANY_NAMES, most=MOST_NAMES)
                else:
                    namesakes.append(ids)
            yield entry


def _entries(table: Table) -> Iterator[_Entry]:
    identities = columns_of(table.header, Holds.IDENTITY)
    ruled_out = objections(table.header, table.body, table.layout)
    # For this table alone: a lasting cache would keep the list in memory.
    read = cache(name_in)
    narrowest, apart = 0, False
    for row in table.body:
        # A lone cell below a gap is a footnote, if every child so far has had more.
        width = width_of(row)
        apart = not width or (apart and width == 1 < narrowest)
        if not width:
            continue
        objected = (values.get(cell_at(row, at)) for at, values in ruled_out.items())
        found = (
            Omission.NOT_A_NAME
            if apart
            else next(filter(None, objected), None)
            or _names_in(row, table.layout, read, any(cell_at(row, at) for at in identities))
        )
        if isinstance(found, Omission):
            yield _Entry(row, table.layout, found)
        else:
            narrowest = min(narrowest or width, width)
            yield _Entry(row, table.layout, None, found)


def _names_in(
    row: Line, layout: Layout, read: Callable[[str, bool], Written | None], has_id: bool
) -> Parts | Omission:
    main, beside = cell_at(row, layout.main), cell_at(row, layout.surname)
    if width_of(row) == 1 and heads_names(main):
        is_a_count = any(map(str.isdigit, main))
        return Omission.NOT_A_NAME if is_a_count else Omission.HEADING
    sure_surname, surname = read(beside, False), read(beside, True)
    given = read(cell_at(row, layout.given), bool(sure_surname))
    preferred, whole = (read(cell_at(row, at), False) for at in (layout.preferred, layout.whole))
    if main and not (given or whole):
        if is_marked_as_adult(main):
            return Omission.ADULT
        if layout.main != layout.preferred:
            return Omission.NOT_A_NAME
    if given and not surname and _is_label(beside, given):
        return Omission.NOT_A_NAME
    if given or whole or preferred:
        return Parts(given, surname, preferred, whole)
    return Parts(sure_surname) if sure_surname and has_id else Omission.NOT_A_NAME


def _is_label(surname: str, given: Written) -> bool:
    """Whether "Teacher" or "Printed by" stands where the surname should. Sam Staff is a child."""
    is_a_phrase = len(words_of(f"{given.text} {surname}")) > 2
    return surname.endswith(":") or (is_a_phrase and bool(ROWS["never"] & {*terms_of(surname)}))


def _leave_out_the_titled(entries: Sequence[_Entry]) -> None:
    titled = [entry for entry in entries if any(part and part.titled for part in entry.parts)]
    # Some schools call every child Miss or Mr.
    if len(titled) < len(entries) or len(entries) < 3:
        for entry in titled:
            entry.why = Omission.ADULT


def _left_out(
    entries: Iterable[_Entry], kept: Sequence[Child], surname_first: bool
) -> tuple[LeftOut, ...]:
    """Rows that say the same go together. Past the limit on names, so do all with one reason."""
    label = cache(label_of)
    rows: dict[tuple[Omission, str], list[int]] = {}
    children: dict[tuple[Omission, str], Child] = {}
    for entry in sorted(entries, key=lambda each: each.row.number):
        if entry.why:
            # Only the columns of names are looked at, and whatever is there is taken for one.
            columns = entry.layout.columns if len(children) < MOST_NAMES else (None,) * 4
            labels = [label(cell_at(entry.row, at)) for at in columns]
            given, surname, preferred, whole = labels
            text = f"{given} {surname}".strip() if given else whole or preferred or surname
            if text and (entry.why, text) not in children:
                parts = Parts(*(name_in(x, True) or Written(x) if x else None for x in labels))
                parts = parts if given or whole or preferred else Parts(parts.surname)
                children[entry.why, text] = child_of(parts, surname_first, entry.layout.with_middle)
            rows.setdefault((entry.why, text), []).append(entry.row.number)
    names = dict(zip(children, short_names([*kept, *children.values()])[len(kept) :], strict=True))
    return tuple(
        LeftOut(tuple(dict.fromkeys(numbers)), *key, names.get(key, ""), children.get(key))
        for key, numbers in rows.items()
    )
