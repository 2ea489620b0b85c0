"""The state of a shop."""

from enum import auto

from msgspec import Struct
from msgspec.structs import replace

from numberplay.arithmetic.fact_sets import FactSet
from numberplay.arithmetic.sums import Sum
from numberplay.engine.chance import Chance
from numberplay.engine.standings import Ending
from numberplay.engine.tuples import put
from numberplay.engine.units import GameMs, Seat, duration_ms
from numberplay.games.shop.orders import Order
from numberplay.games.shop.settings import ShopPlayer, ShopRound, ShopSettings
from numberplay.games.shop.tables_check import LIMITS_MS
from numberplay.learning.knowledge import Knowledge


class ShopEnding(Ending):
    CAULDRON_FULL = auto()
    RACE_RUN = auto()
    CHECK_DONE = auto()
    TIME_LIMIT = auto()
    STOPPED = auto()


class Counter(Struct, frozen=True, omit_defaults=True):
    """One player's part of the shop."""

    own: ShopPlayer
    knowledge: Knowledge
    practise: tuple[FactSet, ...] = ()
    """What a grown-up has asked for this week."""
    day: int | None = None
    order: Order | None = None
    """None until they have told their age, and after their check."""
    last: Order | None = None
    """The one that was served last."""
    served: int = 0
    first_time: int = 0
    kept_going: int = 0
    """Orders that they worked out after a miss."""
    to_come: tuple[Sum, ...] = ()
    missed: tuple[Sum, ...] = ()
    sitting: int = 0
    """These three are of the check."""


class ShopState(Struct, frozen=True, tag=True):
    settings: ShopSettings
    slow: bool
    chance: Chance
    counters: tuple[Counter, ...] = ()
    orders: int = 0
    away: frozenset[Seat] = frozenset()
    filled_ms: int = 0
    """The cauldron holds so many minutes of work, so a round lasts alike for quick and slow."""
    served_ms: GameMs = 0
    closes_ms: GameMs | None = None
    """Set once the room's time limit has passed."""
    ending: ShopEnding | None = None

    @property
    def checking(self) -> bool:
        return self.settings.round is ShopRound.CHECK

    @property
    def length_ms(self) -> int:
        racing = self.settings.round is ShopRound.RACE
        return duration_ms(self.settings.minutes * 60, slow=self.slow and racing)

    @property
    def race_ends_ms(self) -> GameMs | None:
        return self.length_ms if self.settings.round is ShopRound.RACE else None

    @property
    def working(self) -> frozenset[Seat]:
        """Those who are here and have something left to do."""
        seats = enumerate(self.counters)
        return (
            frozenset(seat for seat, each in seats if each.order or not self.checking) - self.away
        )

    def limit_ms(self, counter: Counter) -> int | None:
        """For one question."""
        limit_ms = LIMITS_MS[counter.own.time] if self.checking else None
        return limit_ms and duration_ms(limit_ms / 1000, slow=self.slow)

    def with_counter(self, seat: Seat, counter: Counter) -> "ShopState":
        return replace(self, counters=put(self.counters, seat, counter))
