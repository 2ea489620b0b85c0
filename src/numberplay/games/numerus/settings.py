"""What the host chooses for a game of Numerus, and for each player."""

from enum import StrEnum, auto

from msgspec import Struct

from numberplay.engine.refusals import require_between
from numberplay.games.numerus.brewing import Level

FEWEST_PLAYERS = 2
MOST_PLAYERS = 6


class Dealer(StrEnum):
    AUTOMATIC = auto()
    LEADER = auto()


class Pace(StrEnum):
    GENTLE = auto()
    STEADY = auto()
    QUICK = auto()

    @property
    def deal_s(self) -> int:
        return {Pace.GENTLE: 6, Pace.STEADY: 4, Pace.QUICK: 2}[self]


class NumerusSettings(Struct, frozen=True, forbid_unknown_fields=True):
    linger_s: float = 2.5
    """How long opened cards and a worked sum stay before play goes on."""
    dealer: Dealer = Dealer.AUTOMATIC
    pace: Pace = Pace.STEADY
    fair: bool = False

    def check(self) -> None:
        require_between("linger_s", self.linger_s, 1, 15)


class NumerusPlayer(Struct, frozen=True, forbid_unknown_fields=True):
    level: Level = Level.STANDARD
    hints: bool = False
    show_s: int | None = 8
    """Time to show the cards after a call. None is no limit."""
    leads: bool = False
    """Deals when a leader does. With no such player the first one leads."""

    def check(self, _settings: NumerusSettings) -> None:
        require_between("show_s", self.show_s, 3, 120)
