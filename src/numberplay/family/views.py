"""What a family's own devices are told of it."""

from msgspec import Struct

from numberplay.family.household import HomeChild, Household
from numberplay.family.path.prizes import Hat
from numberplay.records.events import PotionCard
from numberplay.rooms.catalogue import GameKit
from numberplay.rooms.players import Creature


class FamilyChild(Struct, frozen=True):
    id: int
    name: str
    creature: Creature
    hat: Hat | None
    stops: int
    """How many of the path's they have finished."""
    on_path: bool
    """Whether they have chosen no game of their own since they last played the path."""
    age: int | None
    read_aloud: bool
    potions: tuple[PotionCard, ...]
    bests: dict[str, int]
    """By game."""
    grown_up: bool


class FamilyView(Struct, frozen=True):
    children: tuple[FamilyChild, ...]
    kits: tuple[GameKit, ...]
    stored: bool
    """False until somebody has played, and again once it is deleted."""


def family_view(household: Household, stored: bool = True) -> FamilyView:
    return FamilyView(tuple(map(_child, household.children)), household.kits, stored)


def _child(child: HomeChild) -> FamilyChild:
    bests = {str(best.setup.game): best.score for best in child.bests if not best.lineup}
    return FamilyChild(
        child.id,
        child.name,
        child.creature,
        child.journey.hat,
        child.journey.stops,
        child.chosen is None,
        child.age,
        child.read_aloud,
        child.shelf,
        bests,
        child.grown_up,
    )
