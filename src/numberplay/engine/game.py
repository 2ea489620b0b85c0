"""The one interface of all rules: a package with these functions."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from numberplay.engine.inputs import Input, Player
from numberplay.engine.standings import Standings
from numberplay.engine.units import GameMs, Seat

Settings = TypeVar("Settings")
State = TypeVar("State")

Needs: TypeAlias = tuple[frozenset[Seat], ...]
"""Groups of seats. The game can go on only with at least one player from each."""


class Start(NamedTuple, Generic[Settings, Player]):
    settings: Settings
    players: Sequence[Player]
    """Each seat's own settings."""
    seed: str
    kit: Any
    slow: bool = False
    bots: frozenset[Seat] = frozenset()
    devices: Sequence[int | None] = ()
    """By seat, in a room."""
    summaries: Sequence[Any] = ()
    """By seat, in a room: a `learning.summary.Summary`, or None for one who has no record."""


class Game(Protocol[State]):
    def new(self, start: Start[Any, Any]) -> State:
        """A game at time 0. Raises Refused if these players cannot play these settings."""

    def apply(
        self, state: State, happening: Input[Any], now: GameMs
    ) -> tuple[State, tuple[Any, ...]]:
        """The next state and what is worth recording. Raises Refused."""

    def deadline(self, state: State) -> GameMs | None:
        """When the game wants a Timeout."""

    def needs(self, state: State) -> Needs:
        """Whom the game is waiting for."""

    def begun(self, state: State) -> bool:
        """Whether anybody has made a move, which dealing again would lose."""

    def view(self, state: State, seats: frozenset[Seat]) -> object:
        """What all of these seats may see together. A screen that only watches holds none."""

    def standings(self, state: State) -> Standings: ...
