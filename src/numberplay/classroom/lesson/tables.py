"""Who sits where. `deal` is the class's next revision, for any table that gets a new game."""

from collections.abc import Container
from itertools import count

from msgspec.structs import replace

from numberplay.classroom.commands import ChooseActivity, MoveChild
from numberplay.classroom.lesson.grouping import group
from numberplay.classroom.refusals import ClassReason
from numberplay.classroom.school_class import Absence, CurrentLesson, Table, Tablet
from numberplay.engine.refusals import Refused
from numberplay.games.catalogue import ENTRIES
from numberplay.rooms.learner import Learner

MOST_ON_TABLET = min(entry.most_players for entry in ENTRIES if entry.most_players)
"""So that a tablet's children fit at one table, whatever the game."""


def tap(today: CurrentLesson, token_hash: str, child: int, deal: int) -> CurrentLesson:
    before, tablet = today.tablet_of(child), today.tablet_with(token_hash)
    if before and before is tablet:
        return today
    own_table = _table_of(today, child, token_hash)
    # A tablet that replaces a flat one takes its table, and the child keeps their score.
    tablet = tablet or Tablet(token_hash, (), own_table)
    if len(tablet.children) == MOST_ON_TABLET:
        raise Refused(ClassReason.TABLET_FULL, most=MOST_ON_TABLET)
    tablet = replace(tablet, children=(*tablet.children, child))
    today = _put(_without(today, child), tablet)
    if today.started:
        if tablet.table is not None and own_table is None:
            today = replace(today, joining=(*today.joining, child))
        return _checked(_tidy(today), tablet.table)
    if not today.arranged:
        return _form(today, deal)
    if tablet.table is None or not _has_room(today, tablet.table, 0):
        today = place(_put(today, replace(tablet, table=None)), token_hash, deal)
    return _tidy(today)


def _table_of(today: CurrentLesson, child: int, token_hash: str) -> int | None:
    """Where they are playing, or were until they left this very tablet."""
    tablet, absence = today.tablet_of(child), today.absence_of(child)
    if tablet and tablet.table and child not in today.joining:
        # A child who plays by themselves does not bring another tablet to this one's table.
        return None if today.activity_at(tablet.table).offer.lessons.side_by_side else tablet.table
    if absence and absence.token_hash == token_hash and _has_room(today, absence.table, 1):
        return absence.table
    return None


def take_out(today: CurrentLesson, child: int, deal: int) -> CurrentLesson:
    today = _without(today, child)
    return _tidy(today) if today.started or today.arranged else _form(today, deal)


def mark_absent(today: CurrentLesson, child: int, deal: int) -> CurrentLesson:
    tablet = today.tablet_of(child)
    if today.started and tablet and tablet.table and child not in today.joining:
        absence = Absence(child, tablet.token_hash, tablet.table)
        today = replace(today, absences=(*today.absences, absence))
    return take_out(today, child, deal)


def remove_tablet(today: CurrentLesson, child: Learner, deal: int) -> CurrentLesson:
    """Its children keep their seats, and can tap their names on another."""
    if not (tablet := today.tablet_of(child.id)):
        raise Refused(ClassReason.NOT_IN_YET, name=child.name)
    for each in tablet.children:
        today = mark_absent(today, each, deal)
    return replace(today, removed=(*today.removed, tablet.token_hash))


def place(today: CurrentLesson, token_hash: str, deal: int) -> CurrentLesson:
    """Lets a tablet's children play. If it has no table it gets one, and disturbs no other."""
    tablet, size = today.tablet_with(token_hash), today.activity.table_size
    if tablet is None:
        return today
    if tablet.table is not None:
        return _let_in(today, tablet.children)
    load = len(tablet.children)
    kept = [each.table for each in today.absences if each.child in tablet.children]
    roomy = [table.number for table in today.occupied if _has_room(today, table.number, load)]
    if kept and _has_room(today, kept[0], load):
        number = kept[0]
    elif roomy and load < size.apart:
        number = min(roomy, key=lambda each: len(today.children_at(each)))
    else:
        today, number = _new_table(today, deal)
    return _tidy(_put(today, replace(tablet, table=number)))


def move(today: CurrentLesson, child: Learner, command: MoveChild, deal: int) -> CurrentLesson:
    """Both tables keep their games."""
    tablet, number = today.tablet_of(child.id), command.table
    if number is not None and not today.tablets_at(number):
        raise Refused(ClassReason.NO_SUCH_TABLE)
    if tablet and number is not None and tablet.table == number:
        return _let_in(today, {child.id})
    if tablet and (command.with_tablet or tablet.children == (child.id,)):
        if number is None:
            today, number = _new_table(today, deal)
        today = _put(today, replace(tablet, table=number))
    elif number is None:
        reason = ClassReason.SHARES_TABLET if tablet else ClassReason.NOT_IN_YET
        raise Refused(reason, name=child.name)
    else:
        host = min(today.tablets_at(number), key=lambda each: len(each.children))
        if len(host.children) == MOST_ON_TABLET:
            raise Refused(ClassReason.TABLET_FULL, most=MOST_ON_TABLET)
        today = _put(_without(today, child.id), replace(host, children=(*host.children, child.id)))
    return _checked(replace(_let_in(today, {child.id}), arranged=True), number)


def deal_again(today: CurrentLesson, number: int, replaced: int, deal: int) -> CurrentLesson:
    table = today.table(number)
    today.require_time_left()
    if table.deal != replaced:
        return today
    return _let_in(today.with_table(replace(table, deal=deal)), today.children_at(number))


def choose(today: CurrentLesson, command: ChooseActivity, deal: int) -> CurrentLesson:
    activity, number = command.activity, command.table
    today.require_time_left()
    if number is not None:
        table = replace(today.table(number), activity=activity, deal=deal)
        return _checked(replace(today.with_table(table), arranged=True), number)
    same_game = activity.table_size is today.activity.table_size
    tables = tuple(replace(table, deal=deal, activity=None) for table in today.tables)
    today = replace(today, activity=activity, tables=tables)
    if same_game and all(_has_room(today, table.number, 0) for table in tables):
        return today
    return _form(replace(today, arranged=False), deal)


def _form(today: CurrentLesson, deal: int) -> CurrentLesson:
    groups = group([len(each.children) for each in today.tablets], today.activity.table_size)
    numbers = {index: number for number, each in enumerate(groups, 1) for index in each}
    return replace(
        today,
        tablets=tuple(replace(each, table=numbers[at]) for at, each in enumerate(today.tablets)),
        tables=tuple(Table(n, deal if today.started else 0) for n in range(1, len(groups) + 1)),
        tables_used=max(today.tables_used, len(groups)),
        absences=(),
        joining=(),
    )


def _new_table(today: CurrentLesson, deal: int) -> tuple[CurrentLesson, int]:
    taken = {table.number for table in today.tables}
    number = next(each for each in count(1) if each not in taken)
    tables = sorted((*today.tables, Table(number, deal)), key=lambda table: table.number)
    return replace(today, tables=tuple(tables), tables_used=max(today.tables_used, number)), number


def _has_room(today: CurrentLesson, number: int, more: int) -> bool:
    return len(today.children_at(number)) + more <= today.activity_at(number).table_size.most


def _checked(today: CurrentLesson, number: int | None) -> CurrentLesson:
    if number is not None and not _has_room(today, number, 0):
        raise Refused(ClassReason.TABLE_FULL, most=today.activity_at(number).table_size.most)
    return today


def _put(today: CurrentLesson, tablet: Tablet) -> CurrentLesson:
    tablets = {each.token_hash: each for each in (*today.tablets, tablet)}
    return replace(today, tablets=tuple(tablets.values()))


def _without(today: CurrentLesson, child: int) -> CurrentLesson:
    tablets = (
        replace(each, children=tuple(other for other in each.children if other != child))
        for each in today.tablets
    )
    joining = tuple(each for each in today.joining if each != child)
    return replace(today, tablets=tuple(each for each in tablets if each.children), joining=joining)


def _let_in(today: CurrentLesson, children: Container[int]) -> CurrentLesson:
    joining = tuple(child for child in today.joining if child not in children)
    return _tidy(replace(today, joining=joining))


def _tidy(today: CurrentLesson) -> CurrentLesson:
    """Without the absences of those who are back, or the tables that nobody needs."""
    back = {child for each in today.tablets if each.table for child in each.children}
    back.difference_update(today.joining)
    today = replace(today, absences=tuple(a for a in today.absences if a.child not in back))
    needed = (t for t in today.tables if today.tablets_at(t.number) or today.is_kept(t.number))
    return replace(today, tables=tuple(needed))
