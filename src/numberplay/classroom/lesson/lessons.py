"""Opening, starting, timing and ending a lesson."""

from msgspec.structs import replace

from numberplay.classroom.lesson.remembering import to_remember
from numberplay.classroom.lesson.state import Activity, CurrentLesson, Stage
from numberplay.classroom.refusals import ClassReason
from numberplay.classroom.school_class import Lesson, SchoolClass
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
    last, number = school_class.latest_lesson, len(school_class.lessons) + 1
    # A lesson that was never started passes on its number, and with it its rooms.
    used = last.tables_used if last and last.number == number else 0
    expected = last.expected if last else ()
    lesson = CurrentLesson(number, now_ms, activity, tables_used=used, expected=expected)
    return limit_time(lesson, last.minutes if last else None, now_ms)


def can_start(school_class: SchoolClass) -> bool:
    """Where nobody waits for anybody else, tablets that are still asleep can join as they wake."""
    lesson = school_class.require_lesson()
    return bool(lesson.tablets or (lesson.expected and lesson.activity.offer.lessons.side_by_side))


def start(school_class: SchoolClass, now_ms: int) -> SchoolClass:
    lesson = school_class.require_lesson()
    if lesson.started:
        return school_class
    if not can_start(school_class):
        raise Refused(ClassReason.NOBODY_IN)
    lessons = (*school_class.lessons, Lesson(lesson.number, now_ms, lesson.activity.topic))
    lesson = replace(lesson, stage=Stage.PLAYING, eyes_on_me=False, counted_ms=now_ms)
    return replace(school_class, lessons=lessons, latest_lesson=lesson)


def limit_time(lesson: CurrentLesson, minutes: int | None, now_ms: int) -> CurrentLesson:
    require_between("time_limit_min", minutes, 1, 180)
    stage = Stage.PLAYING if lesson.started else lesson.stage
    left_ms = minutes and minutes * 60_000
    if lesson.stage is Stage.LAST_ROUND:  # A few more minutes must not shorten the next lesson.
        minutes = minutes and max(minutes, lesson.minutes or 0)
    return replace(lesson, stage=stage, minutes=minutes, left_ms=left_ms, counted_ms=now_ms)


def end(lesson: CurrentLesson) -> CurrentLesson:
    lesson = replace(lesson, expected=to_remember(lesson), assumed=(), groups=())
    lesson = replace(lesson, tablets=(), tables=(), decks=(), absences=(), joining=(), removed=())
    return replace(lesson, stage=Stage.ENDED, eyes_on_me=False)


def advance(lesson: CurrentLesson, now_ms: int) -> CurrentLesson:
    if now_ms >= lesson.opened_ms + LONGEST_LESSON_MS:
        return end(lesson)
    if not lesson.counting_down or lesson.left_ms is None:
        return lesson
    elapsed_ms = max(0, now_ms - lesson.counted_ms)
    left_ms = lesson.left_ms - (elapsed_ms if elapsed_ms <= PULSE_MS + UNATTENDED_MS else 0)
    stage = lesson.stage if left_ms > 0 else Stage.LAST_ROUND
    return replace(lesson, stage=stage, left_ms=max(0, left_ms), counted_ms=now_ms)


def wake_at(school_class: SchoolClass) -> int | None:
    if not (lesson := school_class.open_lesson):
        return None
    if lesson.counting_down and lesson.left_ms is not None:
        return lesson.counted_ms + min(lesson.left_ms, PULSE_MS)
    return lesson.opened_ms + LONGEST_LESSON_MS


def after_clock_change(school_class: SchoolClass, now_ms: int, set_by_ms: int) -> SchoolClass:
    """The very same class if its times still hold.

    `set_by_ms` is as much of the change as the server saw. One that it missed shows if the lesson
    was last counted in the future.
    """
    if not (lesson := school_class.open_lesson):
        return school_class
    shift_ms = min(set_by_ms, now_ms - lesson.counted_ms)
    if abs(shift_ms) < SLACK_MS:
        return school_class
    opened_ms, counted_ms = lesson.opened_ms + shift_ms, lesson.counted_ms + shift_ms
    return replace(
        school_class, latest_lesson=replace(lesson, opened_ms=opened_ms, counted_ms=counted_ms)
    )
