"""What a class wants of one table. The table's room follows it."""

from msgspec import Struct

from numberplay.rooms.catalogue import GameKit
from numberplay.rooms.players import Creature, PlayerSetup
from numberplay.rooms.setup import Setup


class Place(Struct, frozen=True):
    child: int
    name: str
    creature: Creature
    own: PlayerSetup
    token_hash: str
    """Of the child's tablet."""


class Plan(Struct, frozen=True):
    revision: int
    """The class's. A plan that arrives after a later one is ignored."""
    setup: Setup
    kit: GameKit
    places: tuple[Place, ...] = ()
    deal: int = 0
    """Each new value asks for a new game."""
    playing: bool = False
    paused: bool = False
    last_round: bool = False
    deleted: tuple[int, ...] = ()
    """Children whose names must go, even from a game that they have left."""
    kept: bool = False
    """Somebody may come back, so the game waits even if no place is left."""
