"""The state of a family."""

from msgspec import Struct
from msgspec.structs import replace

from numberplay.engine.refusals import Refused
from numberplay.family.path.journey import Journey
from numberplay.family.refusals import FamilyReason
from numberplay.rooms.catalogue import GameKit
from numberplay.rooms.learner import DAY_MS, Learner, UtcOffset
from numberplay.rooms.notes import ChosenGame

MOST_CHILDREN = 60


class Visit(Struct, frozen=True, array_like=True, gc=False):
    """A room that a child has sat in."""

    code: str
    stamp: str
    """Tells it from a later room with the same code."""
    filed: int
    """The last of its notes that the record has."""


class HomeChild(Learner, frozen=True, kw_only=True):
    journey: Journey = Journey()
    chosen: ChosenGame | None = None
    """What they last played, if it was their own choice."""
    logs: tuple[str, ...] = ()
    """The keys of their events. New ones go under the first."""
    visits: tuple[Visit, ...] = ()
    """The latest last."""
    grown_up: bool = False
    """They are offered a seat like anybody else, but are not among the home page's children."""


class Household(Struct, frozen=True):
    children: tuple[HomeChild, ...] = ()
    kits: tuple[GameKit, ...] = ()
    """What they have made to play with."""
    utc_offset_min: UtcOffset = 0
    joined: tuple[str, ...] = ()
    """The ids of the other devices' keys, which lead here."""
    shut_out: tuple[str, ...] = ()
    """The ids of keys that open it no more. Rooms that know it by them still find it."""
    moved_to: str | None = None
    """This key now leads to another family, and nothing else is kept under it."""

    def day_at(self, at_ms: int) -> int:
        """Days since 1970, by the family's own midnight."""
        return (at_ms + self.utc_offset_min * 60_000) // DAY_MS

    def find(self, child_id: int) -> HomeChild | None:
        return next((each for each in self.children if each.id == child_id), None)

    def child(self, child_id: int) -> HomeChild:
        if child := self.find(child_id):
            return child
        raise Refused(FamilyReason.NOT_IN_FAMILY)

    def with_child(self, child: HomeChild) -> "Household":
        """In place of the one with their id, or else last."""
        if self.find(child.id):
            children = tuple(child if each.id == child.id else each for each in self.children)
            return replace(self, children=children)
        if len(self.children) >= MOST_CHILDREN:
            raise Refused(FamilyReason.FAMILY_FULL, most=MOST_CHILDREN)
        return replace(self, children=(*self.children, child))

    def without(self, child_id: int) -> "Household":
        return replace(self, children=tuple(each for each in self.children if each.id != child_id))
