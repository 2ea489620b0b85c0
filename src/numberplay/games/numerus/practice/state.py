"""The state of a practice game, and the moves in it."""

from typing import TypeAlias

from msgspec import Struct

from numberplay.engine.inputs import Action
from numberplay.engine.units import GameMs, Seat
from numberplay.games.numerus.claims import Verdict
from numberplay.games.numerus.ending import Over
from numberplay.games.numerus.hurry import Hurry
from numberplay.games.numerus.table import Table

FACE_DOWN_CARDS = 16
MOST_OPEN = 3
DRY_ROUNDS = 4


class Flip(Action, frozen=True):
    turn: int
    place: int


class Claim(Action, frozen=True):
    turn: int
    slot: int


class EndTurn(Action, frozen=True):
    turn: int


PracticeAction: TypeAlias = Flip | Claim | EndTurn | Hurry


class Turning(Struct, frozen=True, tag=True):
    """The active player opens cards."""

    since_ms: GameMs
    opened: tuple[int, ...] = ()


class Lingering(Struct, frozen=True, tag=True):
    """The turn is over, and everyone has a moment to look."""

    opened: tuple[int, ...]
    until_ms: GameMs
    since_ms: GameMs = 0


class PracticeState(Struct, frozen=True, tag=True):
    table: Table
    phase: Turning | Lingering | Over
    turn: int = 0
    """Counts the turns of absent players too, so it tells the seat and the round."""
    dry_since_turn: int = 0
    """The first turn since a card last left the pile or a potion was brewed."""
    verdict: Verdict | None = None
    wrapping_up: bool = False
    seen: tuple[int, ...] = ()
    """The places whose cards everyone has seen, the latest first."""
    shift: int = 0
    """Added to the turn to tell its seat, so that a latecomer does not change whose turn it is."""
    glimpsed: int = 0
    """How many cards a hurried bot has just turned back. The next player is reminded of them."""

    @property
    def active(self) -> Seat:
        return (self.turn + self.shift) % len(self.table.players)

    @property
    def brewed(self) -> bool:
        return self.verdict is not None and self.verdict.flaw is None
