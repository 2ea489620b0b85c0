"""The five places, and who waits in each."""

from collections.abc import Collection
from enum import StrEnum, auto

from numberplay.rooms.changes.bots import CAST
from numberplay.rooms.players import Creature

STOPS_IN_PLACE = 6


class Place(StrEnum):
    WOOD = auto()
    COVE = auto()
    PEAK = auto()
    VOLCANO = auto()
    CASTLE = auto()


STOPS = STOPS_IN_PLACE * len(Place)
RIVALS = {
    Place.WOOD: Creature.RABBIT,
    Place.COVE: Creature.OCTOPUS,
    Place.PEAK: Creature.BEAR,
    Place.VOLCANO: Creature.DRAGON,
    Place.CASTLE: Creature.OWL,
}
NAMES = {creature: name for members in CAST.values() for name, creature in members}
GUESTS = (Creature.LION, Creature.ELEPHANT, Creature.GIRAFFE, Creature.WHALE, Creature.COW)
"""A grown-up who joins in is the first of these that no child is."""


def places_open(stops: int) -> tuple[Place, ...]:
    """After so many stops. The last is where the child is."""
    return tuple(Place)[: stops // STOPS_IN_PLACE + 1]


def rival_at(place: Place, players: Collection[Creature]) -> Creature:
    """A player who looks like the rival meets the one bot that has no place of its own."""
    return Creature.FROG if RIVALS[place] in players else RIVALS[place]
