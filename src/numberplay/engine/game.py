"""The one interface of all rules: a package with these functions."""

from collections.abc import Sequence
from typing import Protocol, TypeAlias, TypeVar

from numberplay.engine.inputs import Input
from numberplay.engine.standings import Standings
from numberplay.engine.units import GameMs, Seat

Settings_contra = TypeVar("Settings_contra", contravariant=True)
Player = TypeVar("Player")
State = TypeVar("State")
View_co = TypeVar("View_co", covariant=True)
Event_co = TypeVar("Event_co", covariant=True)

Needs: TypeAlias = tuple[frozenset[Seat], ...]
"""Groups of seats. The game can go on only with at least one player from each."""


class Game(Protocol[Settings_contra, Player, State, View_co, Event_co]):
    def new(
        self, settings: Settings_contra, players: Sequence[Player], seed: str, *, slow: bool
    ) -> State:
        """A game at time 0. Raises Refused if these players cannot play these settings."""

    def apply(
        self, state: State, happening: Input[Player], now: GameMs
    ) -> tuple[State, tuple[Event_co, ...]]:
        """The next state and what is worth recording. Raises Refused."""

    def deadline(self, state: State) -> GameMs | None:
        """When the game wants a Timeout."""

    def needs(self, state: State) -> Needs:
        """Whom the game is waiting for."""

    def begun(self, state: State) -> bool:
        """Whether anybody has made a move, which dealing again would lose."""

    def view(self, state: State, seats: frozenset[Seat]) -> View_co:
        """What all of these seats may see together. A screen that only watches holds none."""

    def standings(self, state: State) -> Standings: ...
