"""What the host chooses for the shop, and for each player in it."""

from enum import StrEnum, auto

from msgspec import Struct

from numberplay.arithmetic.fact_sets import FactSet
from numberplay.engine.refusals import require_between

MOST_PLAYERS = 6


class ShopRound(StrEnum):
    CAULDRON = auto()
    """Until the cauldron is full. No clock is shown."""
    RACE = auto()
    """As many orders as there is time for, against the players' own best."""
    ALL_DAY = auto()
    """Until somebody closes the shop, as a teacher does."""
    CHECK = auto()
    """A rehearsal of England's multiplication tables check."""


class CheckTime(StrEnum):
    USUAL = auto()
    DOUBLE = auto()
    UNTIMED = auto()


class ShopSettings(Struct, frozen=True, forbid_unknown_fields=True):
    round: ShopRound = ShopRound.CAULDRON
    minutes: int = 3
    ticked: tuple[FactSet, ...] = ()
    """With none, each player's sums are their own."""

    def check(self) -> None:
        require_between("minutes", self.minutes, 1, 10)
        require_between("ticked", len(self.ticked), 0, len(FactSet))


class ShopPlayer(Struct, frozen=True, forbid_unknown_fields=True):
    ticked: tuple[FactSet, ...] = ()
    """In place of the room's."""
    time: CheckTime = CheckTime.USUAL
    waits: bool = False
    """In the check, each question waits for a tap."""

    def check(self, _: ShopSettings) -> None:
        require_between("ticked", len(self.ticked), 0, len(FactSet))
