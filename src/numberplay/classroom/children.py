"""The list of children."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from numberplay.classroom.commands import EditChild, Learnt
from numberplay.classroom.marks import ChildMark, mark_of
from numberplay.classroom.refusals import ClassReason
from numberplay.classroom.school_class import SchoolClass
from numberplay.engine.refusals import Reason, Refused
from numberplay.engine.text import tidy
from numberplay.rooms import learner
from numberplay.rooms.catalogue import GameSettings
from numberplay.rooms.learner import Learner
from numberplay.rooms.players import Creature, checked_name

MOST_CHILDREN = 60
LONGEST_TITLE = 40
MOST_MARKS = 6


def entitle(school_class: SchoolClass, typed: str) -> SchoolClass:
    if len(title := tidy(typed)) > LONGEST_TITLE:
        raise Refused(ClassReason.TITLE_TOO_LONG, most=LONGEST_TITLE)
    return replace(school_class, title=title)


def add(school_class: SchoolClass, names: Iterable[str], marks: Sequence[str] = ()) -> SchoolClass:
    children, added = [*school_class.children], school_class.children_added
    for name in map(checked_name, names):
        _require_free(name, children)
        if len(children) == MOST_CHILDREN:
            raise Refused(ClassReason.CLASS_FULL, most=MOST_CHILDREN)
        taken = [child.creature for child in children]
        children.append(Learner(added + 1, name, min(Creature, key=taken.count)))
        added += 1
    ids = range(school_class.children_added + 1, added + 1)
    larger = replace(school_class, children=tuple(children), children_added=added)
    return remember(larger, map(ChildMark, ids, marks))


def _require_free(name: str, others: Iterable[Learner]) -> None:
    if any(each.name.casefold() == name.casefold() for each in others):
        raise Refused(ClassReason.NAME_IN_CLASS, name=name)


def remember(school_class: SchoolClass, marks: Iterable[ChildMark]) -> SchoolClass:
    """Keeps the first mark and the latest few of each child who is in the class."""
    distinct = [each for each in dict.fromkeys((*school_class.marks, *marks)) if each.mark]
    kept: list[ChildMark] = []
    for child in school_class.children:
        own = [each for each in distinct if each.child == child.id]
        kept += [*own[:1], *own[1:][1 - MOST_MARKS :]]
    return replace(school_class, marks=tuple(kept))


def edit(school_class: SchoolClass, command: EditChild) -> SchoolClass:
    child, name = school_class.child(command.child), checked_name(command.name)
    _require_free(name, (each for each in school_class.children if each is not child))
    if name != child.name:
        school_class = remember(school_class, [ChildMark(child.id, mark_of(child.name))])
    own = learner.lasting(command.own)
    own.check(GameSettings())
    return school_class.with_child(
        replace(child, name=name, creature=command.creature, own=own, read_aloud=command.read_aloud)
    )


def delete(school_class: SchoolClass, child_id: int) -> SchoolClass:
    child = school_class.child(child_id)
    children = tuple(each for each in school_class.children if each is not child)
    merged = {old: kept for old, kept in school_class.merged.items() if kept != child_id}
    return remember(replace(school_class, children=children, merged=merged, unwiped=True), ())


def merge(school_class: SchoolClass, kept_id: int, other_id: int) -> SchoolClass:
    kept, other = school_class.child(kept_id), school_class.child(other_id)
    if kept is other:
        raise Refused(Reason.MALFORMED, field="other")
    marks = [each.mark for each in school_class.marks if each.child == other.id]
    moved = (ChildMark(kept.id, mark) for mark in (*marks, mark_of(other.name)))
    merged = {old: kept.id if new == other.id else new for old, new in school_class.merged.items()}
    joined = replace(remember(school_class, moved), merged=merged | {other.id: kept.id})
    return delete(joined.with_child(learner.merged(kept, other)), other.id)


def learn(school_class: SchoolClass, learnt: Learnt) -> SchoolClass:
    if learnt.since != school_class.learnt:  # Another node has read the same events.
        return school_class
    children = tuple(
        replace(each, knowledge=learnt.knowledge.get(each.id, each.knowledge))
        for each in school_class.children
    )
    return replace(school_class, children=children, learnt=learnt.until)
