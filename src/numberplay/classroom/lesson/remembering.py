"""Tablets that have the same children as last time. Both are known by id, never by name."""

from collections.abc import Container

from msgspec.structs import replace

from numberplay.classroom.lesson import tables
from numberplay.classroom.lesson.state import CurrentLesson, Tablet
from numberplay.classroom.school_class import SchoolClass


def to_remember(lesson: CurrentLesson) -> tuple[Tablet, ...]:
    """Today's tablets, and those that stayed in the trolley, without any child who has moved."""
    seated = {child for each in lesson.tablets for child in each.children}
    unused = (
        Tablet(each.token_hash, tuple(child for child in each.children if child not in seated))
        for each in lesson.expected
    )
    used = (Tablet(each.token_hash, each.children) for each in lesson.tablets)
    return tuple(each for each in (*used, *unused) if each.children)


def without(lesson: CurrentLesson, child: int, heir: int | None) -> CurrentLesson:
    """For a record that goes. A tablet that expected a merged one expects the one that is kept."""
    expected = []
    for tablet in lesson.expected:
        renamed = (heir if each == child else each for each in tablet.children)
        if children := tuple(each for each in dict.fromkeys(renamed) if each is not None):
            expected.append(replace(tablet, children=children))
    return replace(lesson, expected=tuple(expected))


def welcome(school_class: SchoolClass, here: Container[str]) -> SchoolClass:
    """Taps the names for each expected tablet that is here. Once play is on, they say "Ready"."""
    if not (lesson := school_class.open_lesson):
        return school_class
    enrolled, deal = {child.id for child in school_class.children}, school_class.revision + 1
    back = [each for each in lesson.expected if each.token_hash in here]
    lesson = replace(lesson, expected=tuple(each for each in lesson.expected if each not in back))
    for tablet in back:
        if lesson.tablet_with(tablet.token_hash):
            continue
        for child in tablet.children:
            if child in enrolled and not (lesson.tablet_of(child) or lesson.absence_of(child)):
                lesson = tables.tap(lesson, tablet.token_hash, child, deal)
                lesson = replace(lesson, assumed=(*lesson.assumed, child))
    return replace(school_class, latest_lesson=lesson)
