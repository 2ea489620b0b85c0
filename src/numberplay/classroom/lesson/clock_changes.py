"""Keeping a lesson's times true when the computer's clock is set."""

from msgspec.structs import replace

from numberplay.classroom.school_class import SchoolClass

SLACK_MS = 2000
"""Clocks drift, and those of two nodes never quite agree."""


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
