"""Everything that can happen to a game."""

from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from numberplay.engine.refusals import Reason, Refused
from numberplay.engine.units import Seat

Player = TypeVar("Player")


class Action(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    """A player's move. It names what it is about, so a late or repeated one can be told apart."""


class Act(Struct, frozen=True):
    seat: Seat
    action: Action
    late: bool = False
    """An outage held it up, so the player has waited longer than the game's clock shows."""


class Timeout(Struct, frozen=True):
    """The state's deadline has come."""


class Away(Struct, frozen=True):
    """The wait for this player is over: play on without them."""

    seat: Seat


class Back(Struct, frozen=True):
    seat: Seat


class Moved(Struct, frozen=True):
    """The seat is now on another device, which other people may be looking at."""

    seat: Seat


class Skip(Struct, frozen=True):
    """The host moves the game past an idle player."""

    seat: Seat


class Adjust(Struct, Generic[Player], frozen=True):
    """The host changes a player's own settings."""

    seat: Seat
    player: Player


class Join(Struct, Generic[Player], frozen=True):
    """A latecomer takes a new seat, after all the others. Every score stands."""

    player: Player
    summary: Any = None
    """As in `Start`."""


class WrapUp(Struct, frozen=True):
    """The time limit has passed: finish the round in progress."""


class PlayOn(Struct, frozen=True):
    """There is more time after all. A game that the limit has ended goes on where it was."""


class Stop(Struct, frozen=True):
    """End now, with the scores as they stand."""


Input: TypeAlias = (
    Act
    | Timeout
    | Away
    | Back
    | Moved
    | Skip
    | Adjust[Player]
    | Join[Player]
    | WrapUp
    | PlayOn
    | Stop
)


def away_after(away: frozenset[Seat], change: Away | Back, seats: int) -> frozenset[Seat]:
    """The last player never goes away: a room with nobody in it pauses instead."""
    if isinstance(change, Back):
        return away - {change.seat}
    if len(away | {change.seat}) == seats:
        raise Refused(Reason.NOBODY_LEFT)
    return away | {change.seat}
