"""Noticing that a step has dropped something personal, whichever command it was.

Overwriting a snapshot leaves its old text in the store's files until they are wiped.
"""

from numberplay.classroom.school_class import SchoolClass
from numberplay.rooms.room import Room


def room_forgot(before: Room, after: Room) -> bool:
    """Not at a class's table, where children come and go while the class keeps their names."""
    if after.plan or (before.players is after.players and before.kits is after.kits):
        return False
    return not _personal(before) <= _personal(after)


def _personal(room: Room) -> set[object]:
    names: set[object] = {player.name for player in room.players if not player.bot}
    return names.union(*(kit.personal for kit in room.kits))


def class_forgot(before: SchoolClass, after: SchoolClass) -> bool:
    return not _names(before) <= _names(after)


def _names(school_class: SchoolClass) -> set[str]:
    return {school_class.title, *(child.name for child in school_class.children)}
