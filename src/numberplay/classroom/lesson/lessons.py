"""Opening, starting, timing and ending a lesson."""

from msgspec.structs import replace

from numberplay.classroom.lesson.remembering import to_remember
from numberplay.classroom.refusals import ClassReason
from numberplay.classroom.school_class import Activity, CurrentLesson, Lesson, SchoolClass, Stage
from numberplay.engine.refusals import Refused, require_between

LONGEST_LESSON_MS = 6 * 3_600_000
"""An open lesson shows the names to anybody with the code, so a forgotten one ends by itself."""
PULSE_MS = 15_000
"""While the time limit runs, it is counted this often."""
UNATTENDED_MS = 5000
"""A count that is this late was not being run: a closed lid, or a stopped server."""
SLACK_MS = 2000
"""Clocks drift, and those of two nodes never quite agree."""


def open_lesson(school_class: SchoolClass, activity: Activity, now_ms: int) -> CurrentLesson:
    if school_class.open_lesson:
        raise Refused(ClassReason.LESSON_OPEN)
    last, number = school_class.today, len(school_class.lessons) + 1
    # A lesson that was never started passes on its number, and with it its rooms.
    used = last.tables_used if last and last.number == number else 0
    expected = last.expected if last else ()
    today = CurrentLesson(number, now_ms, activity, tables_used=used, expected=expected)
    return limit_time(today, last.minutes if last else None, now_ms)


def can_start(school_class: SchoolClass) -> bool:
    """Where nobody waits for anybody else, tablets that are still asleep can join as they wake."""
    today = school_class.require_lesson()
    return bool(today.tablets or (today.expected and today.activity.offer.lessons.side_by_side))


def start(school_class: SchoolClass, now_ms: int) -> SchoolClass:
    today = school_class.require_lesson()
    if today.started:
        return school_class
    if not can_start(school_class):
        raise Refused(ClassReason.NOBODY_IN)
    lessons = (*school_class.lessons, Lesson(today.number, now_ms, today.activity.topic))
    today = replace(today, stage=Stage.PLAYING, eyes_on_me=False, counted_ms=now_ms)
    return replace(school_class, lessons=lessons, today=today)


def limit_time(today: CurrentLesson, minutes: int | None, now_ms: int) -> CurrentLesson:
    require_between("time_limit_min", minutes, 1, 180)
    stage = Stage.PLAYING if today.started else today.stage
    left_ms = minutes and minutes * 60_000
    return replace(today, stage=stage, minutes=minutes, left_ms=left_ms, counted_ms=now_ms)


def end(today: CurrentLesson) -> CurrentLesson:
    today = replace(today, expected=to_remember(today), assumed=(), groups=())
    today = replace(today, tablets=(), tables=(), decks=(), absences=(), joining=(), removed=())
    return replace(today, stage=Stage.ENDED, eyes_on_me=False)


def advance(today: CurrentLesson, now_ms: int) -> CurrentLesson:
    if now_ms >= today.opened_ms + LONGEST_LESSON_MS:
        return end(today)
    if not today.counting_down or today.left_ms is None:
        return today
    elapsed_ms = max(0, now_ms - today.counted_ms)
    left_ms = today.left_ms - (elapsed_ms if elapsed_ms <= PULSE_MS + UNATTENDED_MS else 0)
    stage = today.stage if left_ms > 0 else Stage.LAST_ROUND
    return replace(today, stage=stage, left_ms=max(0, left_ms), counted_ms=now_ms)


def wake_at(school_class: SchoolClass) -> int | None:
    if not (today := school_class.open_lesson):
        return None
    if today.counting_down and today.left_ms is not None:
        return today.counted_ms + min(today.left_ms, PULSE_MS)
    return today.opened_ms + LONGEST_LESSON_MS


def after_clock_change(school_class: SchoolClass, now_ms: int, set_by_ms: int) -> SchoolClass:
    """The very same class if its times still hold.

    `set_by_ms` is as much of the change as the server saw. One that it missed shows if the lesson
    was last counted in the future.
    """
    if not (today := school_class.open_lesson):
        return school_class
    shift_ms = min(set_by_ms, now_ms - today.counted_ms)
    if abs(shift_ms) < SLACK_MS:
        return school_class
    opened_ms, counted_ms = today.opened_ms + shift_ms, today.counted_ms + shift_ms
    return replace(school_class, today=replace(today, opened_ms=opened_ms, counted_ms=counted_ms))
