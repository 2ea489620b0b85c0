"""The one way that a class changes."""

from msgspec.structs import replace

from numberplay.board.course import STARTERS
from numberplay.classroom import children, commands
from numberplay.classroom.commands import Asked, Pupils, Teacher
from numberplay.classroom.keys import require_key
from numberplay.classroom.lesson import lessons, own_decks, remembering, starters, tables, teams
from numberplay.classroom.lesson.state import CurrentLesson
from numberplay.classroom.refusals import ClassReason
from numberplay.classroom.school_class import CoursePlace, SchoolClass
from numberplay.engine.refusals import Reason, Refused
from numberplay.engine.resends import is_resend, with_number

TABS_REMEMBERED = 96


def step(before: SchoolClass, happening: commands.ClassInput, now_ms: int) -> SchoolClass:
    """The next class, or the very same one if nothing changed. Raises Refused."""
    if isinstance(happening, commands.Learnt):  # No table needs to hear of it.
        return children.learn(before, happening)
    now = before
    if lesson := now.open_lesson:
        now = replace(now, latest_lesson=lessons.advance(lesson, now_ms))
    match happening:
        case commands.Tidied(revision) if revision == now.revision:
            now = replace(now, unwiped=False)
            if before.latest_lesson and not before.open_lesson:
                now = replace(now, latest_lesson=replace(before.latest_lesson, tables_used=0))
        case commands.Returned(here):
            now = remembering.welcome(now, here)
        case Asked():
            now = _answer(now, happening, now_ms)
    return before if now == before else replace(now, revision=before.revision + 1)


def _answer(school_class: SchoolClass, asked: Asked, now_ms: int) -> SchoolClass:
    if isinstance(asked.by, Teacher):
        require_key(school_class, asked.by.key_hash)
    if is_resend(school_class.tabs, asked.tab, asked.number):
        return school_class
    if isinstance(asked.by, Teacher):
        after = _obey_teacher(school_class, asked, now_ms)
    elif isinstance(asked.command, commands.NoteAge):
        after = _note_age(school_class, asked.by, asked.command)
    else:
        after = replace(school_class, latest_lesson=_obey_pupils(school_class, asked.by, asked))
    if after == school_class:
        return school_class
    return replace(after, tabs=with_number(after.tabs, asked.tab, asked.number, TABS_REMEMBERED))


def _obey_teacher(school_class: SchoolClass, asked: Asked, now_ms: int) -> SchoolClass:
    match command := asked.command:
        case commands.RenameClass(title):
            return children.entitle(school_class, title)
        case commands.AddChildren(names, marks, known):
            return children.add(children.remember(school_class, known), names, marks)
        case commands.EditChild():
            return children.edit(school_class, command)
        case commands.DeleteChild(child):
            return children.delete(_unseated(school_class, child), child)
        case commands.MergeChildren(kept, other):
            return children.merge(_unseated(school_class, other, kept), kept, other)
        case commands.OpenLesson():
            return _open(school_class, command, asked, now_ms)
        case commands.OpenStarter(year, starter, on_tablets):
            moved_on = replace(school_class, course=CoursePlace(year, (starter + 1) % STARTERS))
            opening = commands.OpenLesson(starters.activity_for(command), start=True)
            return _open(moved_on, opening, asked, now_ms) if on_tablets else moved_on
        case commands.StartAll():
            return lessons.start(school_class, now_ms)
    return replace(school_class, latest_lesson=_run_lesson(school_class, command, now_ms))


def _open(
    school_class: SchoolClass, opening: commands.OpenLesson, asked: Asked, now_ms: int
) -> SchoolClass:
    activity = opening.activity
    lesson = replace(lessons.open_lesson(school_class, activity, now_ms), groups=opening.groups)
    opened = replace(school_class, latest_lesson=own_decks.stock(lesson, activity, opening.deck))
    opened = remembering.welcome(opened, asked.here)
    return lessons.start(opened, now_ms) if opening.start and lessons.can_start(opened) else opened


def _unseated(school_class: SchoolClass, child: int, heir: int | None = None) -> SchoolClass:
    if not (lesson := school_class.latest_lesson):
        return school_class
    if school_class.open_lesson:
        lesson = tables.take_out(lesson, child, school_class.revision + 1)
    return replace(school_class, latest_lesson=remembering.without(lesson, child, heir))


def _run_lesson(
    school_class: SchoolClass, command: commands.ClassCommand, now_ms: int
) -> CurrentLesson:
    lesson, deal = school_class.require_lesson(), school_class.revision + 1
    match command:
        case commands.ChooseActivity(activity, _, deck):
            return own_decks.stock(tables.choose(lesson, command, deal), activity, deck)
        case commands.ChooseTeams():
            return teams.choose(lesson, command, deal)
        case commands.LimitTime(minutes):
            return lessons.limit_time(lesson, minutes, now_ms)
        case commands.EyesOnMe(on):
            return replace(lesson, eyes_on_me=on, counted_ms=now_ms)
        case commands.EndLesson():
            return lessons.end(lesson)
        case commands.MoveChild(child):
            return tables.move(lesson, school_class.child(child), command, deal)
        case commands.TakeOut(child):
            return tables.mark_absent(lesson, child, deal)
        case commands.RemoveDevice(child):
            return tables.remove_tablet(lesson, school_class.child(child), deal)
        case commands.AllowDevices():
            return replace(lesson, removed=())
        case commands.DealAgain(table, replaced):
            return tables.deal_again(lesson, table, replaced, deal)
    raise Refused(Reason.NOT_YOUR_SEAT)


def _note_age(school_class: SchoolClass, by: Pupils, told: commands.NoteAge) -> SchoolClass:
    tablet = school_class.require_lesson().tablet_with(by.token_hash)
    if not tablet or told.child not in tablet.children:
        raise Refused(Reason.NOT_YOUR_SEAT)
    child = school_class.child(told.child)
    return school_class if child.age else school_class.with_child(child.aged(told.age))


def _obey_pupils(school_class: SchoolClass, by: Pupils, asked: Asked) -> CurrentLesson:
    command, deal = asked.command, school_class.revision + 1
    if isinstance(command, commands.TeacherCommand):
        raise Refused(ClassReason.TEACHER_ONLY)
    lesson = school_class.require_lesson()
    if by.token_hash in lesson.removed:
        raise Refused(ClassReason.DEVICE_REMOVED)
    tablet = lesson.tablet_with(by.token_hash)
    here = tablet.children if tablet else ()
    match command:
        case commands.TapName(child):
            name = school_class.child(child).name
            if child not in here and child in asked.status.connected and lesson.tablet_of(child):
                raise Refused(ClassReason.NAME_IN_USE, name=name)
            lesson = replace(
                lesson, assumed=tuple(each for each in lesson.assumed if each != child)
            )
            return tables.tap(lesson, by.token_hash, child, deal)
        case commands.TabletReady():
            return tables.place(lesson, by.token_hash, deal)
        case commands.TakeOut(child) if child in here:
            return tables.mark_absent(lesson, child, deal)
        case commands.DealAgain(table, replaced) if tablet and tablet.table == table:
            if table in asked.status.finished or replaced != lesson.table(table).deal:
                return tables.deal_again(lesson, table, replaced, deal)
    raise Refused(ClassReason.TEACHER_ONLY)
