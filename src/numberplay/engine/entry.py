"""What a game brings to the catalogue. It is all that rooms know of it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from msgspec import Struct

from numberplay.engine.bots import Mind, Moment
from numberplay.engine.game import Game
from numberplay.engine.kit import Kit
from numberplay.engine.lessons import Lessons
from numberplay.engine.requests import Request
from numberplay.engine.units import Seat


class Settings(Protocol):
    """A frozen struct, all of whose fields have defaults."""

    def check(self) -> None: ...


class PlayerSettings(Protocol):
    """Likewise."""

    def check(self, settings: Any, /) -> None: ...  # noqa: ANN401


class Briefing(NamedTuple):
    """What only the room knows."""

    bots: frozenset[Seat]
    kit: Any
    hosted: bool


@dataclass(frozen=True, kw_only=True)
class RuleSet:
    """One way to play a game."""

    id: str
    rules: Game[Any]
    state: type[Struct]
    view: type[Struct]
    actions: object
    """The union of a player's moves."""
    mind: type[Mind]
    notice: Callable[[Any, Any, Moment], Mind]
    """A bot's mind after a look at its own seat's view."""
    has_turns: bool = True
    host_actions: tuple[type[Struct], ...] = ()
    """Moves that the host makes without a seat."""
    best_after: str | None = None
    """The ending after which a lone side's score is one to beat."""
    brief: Callable[[Any, Briefing], object] = lambda state, _: state
    invited_bots: Callable[[Any], frozenset[Seat]] = lambda _: frozenset()
    """The missing players for whom the others have asked for a bot."""
    add_own: Callable[[Any, Any, frozenset[Seat]], Any] | None = None
    """A short cut to some seats' view from a watcher's, which it returns if they see no more."""
    warm_up: Callable[[], None] | None = None
    """Loads what a move would otherwise wait for. The host runs it beside the game."""


@dataclass(frozen=True, kw_only=True)
class Entry:
    name: str
    """The field that holds its settings, in a room's and in a player's."""
    rule_sets: tuple[RuleSet, ...]
    settings: type[Settings]
    player: type[PlayerSettings]
    kit: type[Kit] = Kit
    most_players: int | None = None
    in_teams: bool = False
    """Its settings then have `teams`, and a player's have `team`."""
    sole_roles: tuple[str, ...] = ()
    """The switches in a player's settings that only one player may have on."""
    lessons: Lessons | None = None
    """None if it is not for classes."""
    requests: tuple[Request, ...] = ()
