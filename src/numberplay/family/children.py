"""What a parent does to the list of children."""

from functools import reduce

from msgspec import Struct
from msgspec.structs import replace

from numberplay.arithmetic.fact_sets import Ticked, in_order
from numberplay.family.filing import VISITS_KEPT
from numberplay.family.household import HomeChild, Household
from numberplay.family.keys import log_key
from numberplay.family.path import journey
from numberplay.games.catalogue import ENTRIES
from numberplay.rooms.bests import Best, with_best
from numberplay.rooms.learner import Age, merged, reunited
from numberplay.rooms.players import ChildId, Creature, checked_name

PRACTICE_DAYS = 7


class ChildChanges(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What is None stays as it is."""

    name: str | None = None
    creature: Creature | None = None
    age: Age | None = None
    read_aloud: bool | None = None
    practise: Ticked | None = None
    grown_up: bool | None = None


def new_child(family: str, child_id: ChildId, name: str, creature: Creature) -> HomeChild:
    return HomeChild(child_id, checked_name(name), creature, logs=(log_key(family, child_id),))


def changed(child: HomeChild, changes: ChildChanges, today: int) -> HomeChild:
    if changes.name is not None:
        child = replace(child, name=checked_name(changes.name))
    if changes.creature is not None:
        child = replace(child, creature=changes.creature)
    if changes.age is not None:
        child = child.aged(changes.age)
    if changes.grown_up is not None:
        child = replace(child, grown_up=changes.grown_up)
    if changes.read_aloud is not None:
        child = replace(child, read_aloud=changes.read_aloud)
    if changes.practise is not None:
        ticked = in_order(changes.practise)
        child = replace(child, practise=ticked, practise_until_day=today + PRACTICE_DAYS - 1)
        # Sums that were once ticked for the child in a room would come before these.
        for entry in ENTRIES:
            if ticked and entry.lessons and entry.lessons.side_by_side:
                child = replace(child, own=child.own.changed(entry, ticked=()))
    return child


def merge(household: Household, kept_id: int, other_id: int) -> Household:
    """Two records of one child become one, with the first one's name and settings."""
    kept, other = household.child(kept_id), household.child(other_id)
    if kept is other:
        return household
    both = replace(merged(kept, other), logs=kept.logs + other.logs)
    both = replace(both, journey=journey.merged(kept.journey, other.journey))
    household = household.without(other_id).with_child(both)
    children = tuple(_with_teammate(each, other_id, kept_id) for each in household.children)
    return replace(household, children=children)


def _with_teammate(child: HomeChild, old_id: int, new_id: int) -> HomeChild:
    def renamed(best: Best) -> Best:
        lineup = sorted(new_id if each == old_id else each for each in best.lineup)
        return replace(best, lineup=tuple(lineup))

    none: tuple[Best, ...] = ()
    return replace(child, bests=reduce(with_best, map(renamed, child.bests), none))


def take_in(household: Household, child: HomeChild) -> Household:
    """Two copies of one record become one, with the name and settings that were played last."""
    if not (here := household.find(child.id)):
        return household.with_child(child)
    logs = tuple(dict.fromkeys(here.logs + child.logs))
    later, earlier = (child, here) if child.last_ms > here.last_ms else (here, child)
    visits = {each.stamp: each for each in earlier.visits + later.visits}.values()
    both = replace(reunited(later, earlier), journey=journey.merged(later.journey, earlier.journey))
    return household.with_child(replace(both, logs=logs, visits=tuple(visits)[-VISITS_KEPT:]))
