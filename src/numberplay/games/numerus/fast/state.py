"""The state of a fast game, and the moves in it."""

from typing import TypeAlias

from msgspec import Struct

from numberplay.engine.inputs import Action
from numberplay.engine.units import GameMs, Seat
from numberplay.games.numerus.claims import Verdict
from numberplay.games.numerus.ending import Over
from numberplay.games.numerus.hurry import Hurry
from numberplay.games.numerus.settings import Dealer
from numberplay.games.numerus.table import Table


class Deal(Action, frozen=True):
    cards_left: int
    """Names the card to deal: the top one of a pile this high."""


class Call(Action, frozen=True):
    number: int
    seen_ms: GameMs
    """The game time of the view that the caller was looking at."""
    reaction_ms: int
    """From that view's arrival until the tap, as the device measured it."""


class Pick(Action, frozen=True):
    """The caller points at cards, for everyone to see."""

    floor: int
    places: tuple[int, ...]


class Show(Action, frozen=True):
    floor: int
    places: tuple[int, ...]


FastAction: TypeAlias = Deal | Call | Pick | Show | Hurry


class Looking(Struct, frozen=True, tag=True):
    """Anybody may call. At the deadline a card is dealt or, with none left, the game ends."""

    since_ms: GameMs
    until_ms: GameMs


class HeardCall(Struct, frozen=True):
    seat: Seat
    number: int
    reacted_ms: GameMs
    """With any head start that the others have added on."""
    heard_ms: GameMs


class Calling(Struct, frozen=True, tag=True):
    """A call has arrived, and calls from slower links or with a head start may yet beat it."""

    calls: tuple[HeardCall, ...]
    until_ms: GameMs


class Showing(Struct, frozen=True, tag=True):
    """A caller has the floor and must show cards before the deadline."""

    caller: Seat
    number: int
    beaten: tuple[Seat, ...]
    since_ms: GameMs
    until_ms: GameMs | None
    picked: tuple[int, ...] = ()


class Revealing(Struct, frozen=True, tag=True):
    """Everyone sees the sum worked out."""

    verdict: Verdict
    places: tuple[int, ...]
    until_ms: GameMs
    since_ms: GameMs = 0


FastPhase: TypeAlias = Looking | Calling | Showing | Revealing | Over


class FastState(Struct, frozen=True, tag=True):
    table: Table
    phase: FastPhase
    floor: int = 0
    """How many times the floor has been taken."""
    silent: frozenset[Seat] = frozenset()
    leader_idle: bool = False
    """The automatic dealer has taken over, until the leader deals again."""
    wrapping_up: bool = False

    @property
    def leader(self) -> Seat | None:
        if self.table.settings.dealer is Dealer.AUTOMATIC:
            return None
        return next((seat for seat, each in enumerate(self.table.players) if each.own.leads), 0)

    @property
    def leader_deals(self) -> bool:
        """Otherwise the game does."""
        return self.leader in self.table.present and not self.leader_idle

    @property
    def claiming(self) -> set[Seat]:
        """Those who have called, and have yet to show their cards."""
        match self.phase:
            case Calling(calls):
                return {call.seat for call in calls}
            case Showing(caller):
                return {caller}
        return set()
