"""Who sits where. `deal` is the class's next revision, for any table that gets a new game."""

from collections.abc import Container
from itertools import count

from msgspec.structs import replace

from numberplay.classroom.commands import ChooseActivity, MoveChild
from numberplay.classroom.lesson.grouping import group
from numberplay.classroom.lesson.state import Absence, CurrentLesson, Table, Tablet
from numberplay.classroom.refusals import ClassReason
from numberplay.engine.refusals import Refused
from numberplay.games.catalogue import ENTRIES
from numberplay.rooms.learner import Learner

MOST_ON_TABLET = min(entry.most_players for entry in ENTRIES if entry.most_players)
"""So that a tablet's children fit at one table, whatever the game."""


def tap(lesson: CurrentLesson, token_hash: str, child: int, deal: int) -> CurrentLesson:
    before, tablet = lesson.tablet_of(child), lesson.tablet_with(token_hash)
    if before and before is tablet:
        return lesson
    own_table = _table_of(lesson, child, token_hash)
    # A tablet that replaces a flat one takes its table, and the child keeps their score.
    tablet = tablet or Tablet(token_hash, (), own_table)
    if len(tablet.children) == MOST_ON_TABLET:
        raise Refused(ClassReason.TABLET_FULL, most=MOST_ON_TABLET)
    tablet = replace(tablet, children=(*tablet.children, child))
    lesson = _put(_without(lesson, child), tablet)
    if lesson.started:
        if tablet.table is not None and own_table is None:
            lesson = replace(lesson, joining=(*lesson.joining, child))
        return _checked(_tidy(lesson), tablet.table)
    if not lesson.arranged:
        return _form(lesson, deal)
    if tablet.table is None or not _has_room(lesson, tablet.table, 0):
        lesson = place(_put(lesson, replace(tablet, table=None)), token_hash, deal)
    return _tidy(lesson)


def _table_of(lesson: CurrentLesson, child: int, token_hash: str) -> int | None:
    """Where they are playing, or were until they left this very tablet."""
    tablet, absence = lesson.tablet_of(child), lesson.absence_of(child)
    if tablet and tablet.table and child not in lesson.joining:
        # A child who plays by themselves does not bring another tablet to this one's table.
        apart = lesson.activity_at(tablet.table).offer.lessons.side_by_side
        replaces = tablet.children == (child,) and not lesson.tablet_with(token_hash)
        return None if apart and not replaces else tablet.table
    if absence and absence.token_hash == token_hash and _has_room(lesson, absence.table, 1):
        return absence.table
    return None


def take_out(lesson: CurrentLesson, child: int, deal: int) -> CurrentLesson:
    lesson = _without(lesson, child)
    return _tidy(lesson) if lesson.started or lesson.arranged else _form(lesson, deal)


def mark_absent(lesson: CurrentLesson, child: int, deal: int) -> CurrentLesson:
    tablet = lesson.tablet_of(child)
    if lesson.started and tablet and tablet.table and child not in lesson.joining:
        absence = Absence(child, tablet.token_hash, tablet.table)
        lesson = replace(lesson, absences=(*lesson.absences, absence))
    return take_out(lesson, child, deal)


def remove_tablet(lesson: CurrentLesson, child: Learner, deal: int) -> CurrentLesson:
    """Its children keep their seats, and can tap their names on another."""
    if not (tablet := lesson.tablet_of(child.id)):
        raise Refused(ClassReason.NOT_IN_YET, name=child.name)
    for each in tablet.children:
        lesson = mark_absent(lesson, each, deal)
    return replace(lesson, removed=(*lesson.removed, tablet.token_hash))


def place(lesson: CurrentLesson, token_hash: str, deal: int) -> CurrentLesson:
    """Lets a tablet's children play. If it has no table it gets one, and disturbs no other."""
    tablet, size = lesson.tablet_with(token_hash), lesson.activity.table_size
    if tablet is None:
        return lesson
    if tablet.table is not None:
        return _let_in(lesson, tablet.children)
    load = len(tablet.children)
    kept = [each.table for each in lesson.absences if each.child in tablet.children]
    roomy = [table.number for table in lesson.occupied if _has_room(lesson, table.number, load)]
    if kept and _has_room(lesson, kept[0], load):
        number = kept[0]
    elif roomy and load < size.apart:
        number = min(roomy, key=lambda each: len(lesson.children_at(each)))
    else:
        lesson, number = _new_table(lesson, deal)
    return _tidy(_put(lesson, replace(tablet, table=number)))


def move(lesson: CurrentLesson, child: Learner, command: MoveChild, deal: int) -> CurrentLesson:
    """Both tables keep their games."""
    tablet, number = lesson.tablet_of(child.id), command.table
    if number is not None and not lesson.tablets_at(number):
        raise Refused(ClassReason.NO_SUCH_TABLE)
    if tablet and number is not None and tablet.table == number:
        return _let_in(lesson, {child.id})
    if tablet and (command.with_tablet or tablet.children == (child.id,)):
        if number is None:
            lesson, number = _new_table(lesson, deal)
        lesson = _put(lesson, replace(tablet, table=number))
    elif number is None:
        reason = ClassReason.SHARES_TABLET if tablet else ClassReason.NOT_IN_YET
        raise Refused(reason, name=child.name)
    else:
        host = min(lesson.tablets_at(number), key=lambda each: len(each.children))
        if len(host.children) == MOST_ON_TABLET:
            raise Refused(ClassReason.TABLET_FULL, most=MOST_ON_TABLET)
        lesson = _put(
            _without(lesson, child.id), replace(host, children=(*host.children, child.id))
        )
    return _checked(replace(_let_in(lesson, {child.id}), arranged=True), number)


def deal_again(lesson: CurrentLesson, number: int, replaced: int, deal: int) -> CurrentLesson:
    table = lesson.table(number)
    lesson.require_time_left()
    if table.deal != replaced:
        return lesson
    return _let_in(lesson.with_table(replace(table, deal=deal)), lesson.children_at(number))


def choose(lesson: CurrentLesson, command: ChooseActivity, deal: int) -> CurrentLesson:
    activity, number = command.activity, command.table
    lesson.require_time_left()
    if number is not None:
        table = replace(lesson.table(number), activity=activity, deal=deal)
        return _checked(replace(lesson.with_table(table), arranged=True), number)
    same_game = activity.table_size is lesson.activity.table_size
    tables = tuple(replace(table, deal=deal, activity=None) for table in lesson.tables)
    lesson = replace(lesson, activity=activity, tables=tables)
    if same_game and all(_has_room(lesson, table.number, 0) for table in tables):
        return lesson
    return _form(replace(lesson, arranged=False), deal)


def _form(lesson: CurrentLesson, deal: int) -> CurrentLesson:
    groups = group([len(each.children) for each in lesson.tablets], lesson.activity.table_size)
    numbers = {index: number for number, each in enumerate(groups, 1) for index in each}
    return replace(
        lesson,
        tablets=tuple(replace(each, table=numbers[at]) for at, each in enumerate(lesson.tablets)),
        tables=tuple(Table(n, deal if lesson.started else 0) for n in range(1, len(groups) + 1)),
        tables_used=max(lesson.tables_used, len(groups)),
        absences=(),
        joining=(),
    )


def _new_table(lesson: CurrentLesson, deal: int) -> tuple[CurrentLesson, int]:
    taken = {table.number for table in lesson.tables}
    number = next(each for each in count(1) if each not in taken)
    tables = sorted((*lesson.tables, Table(number, deal)), key=lambda table: table.number)
    return replace(
        lesson, tables=tuple(tables), tables_used=max(lesson.tables_used, number)
    ), number


def _has_room(lesson: CurrentLesson, number: int, more: int) -> bool:
    return len(lesson.children_at(number)) + more <= lesson.activity_at(number).table_size.most


def _checked(lesson: CurrentLesson, number: int | None) -> CurrentLesson:
    if number is not None and not _has_room(lesson, number, 0):
        raise Refused(ClassReason.TABLE_FULL, most=lesson.activity_at(number).table_size.most)
    return lesson


def _put(lesson: CurrentLesson, tablet: Tablet) -> CurrentLesson:
    tablets = {each.token_hash: each for each in (*lesson.tablets, tablet)}
    return replace(lesson, tablets=tuple(tablets.values()))


def _without(lesson: CurrentLesson, child: int) -> CurrentLesson:
    tablets = (
        replace(each, children=tuple(other for other in each.children if other != child))
        for each in lesson.tablets
    )
    joining = tuple(each for each in lesson.joining if each != child)
    return replace(
        lesson, tablets=tuple(each for each in tablets if each.children), joining=joining
    )


def _let_in(lesson: CurrentLesson, children: Container[int]) -> CurrentLesson:
    joining = tuple(child for child in lesson.joining if child not in children)
    return _tidy(replace(lesson, joining=joining))


def _tidy(lesson: CurrentLesson) -> CurrentLesson:
    """Without the absences of those who are back, or the tables that nobody needs."""
    back = {child for each in lesson.tablets if each.table for child in each.children}
    back.difference_update(lesson.joining)
    lesson = replace(lesson, absences=tuple(a for a in lesson.absences if a.child not in back))
    needed = (t for t in lesson.tables if lesson.tablets_at(t.number) or lesson.is_kept(t.number))
    return replace(lesson, tables=tuple(needed))
