"""What a game brings to the catalogue. It is all that rooms know of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, Self

from msgspec import Struct

from numberplay.arithmetic.topics import Topic
from numberplay.engine.board import BoardGame
from numberplay.engine.bots import Mind, Moment
from numberplay.engine.game import Game
from numberplay.engine.units import Seat


class Kit(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    """What a host brings from home to play with. A room keeps one of each kind."""

    def checked(self) -> Self:
        """Tidied. Raises Refused."""
        return self

    @property
    def name(self) -> str | None:
        """Of one that comes with the game. This and `own_name` are all that screens are told."""
        return None

    @property
    def own_name(self) -> str | None:
        return None

    @property
    def personal(self) -> frozenset[object]:
        """What has to be wiped from the store once it is taken out."""
        return frozenset()


class Suits(Struct, frozen=True):
    youngest: int
    oldest: int
    years: tuple[int, ...]
    """The English year groups whose curriculum has these sums. Reception is 0."""
    standards: tuple[str, ...] = ()
    """Common Core. A standard is named only if all the topic's sums lie within its range."""


class TableSize(NamedTuple):
    wanted: range
    apart: int
    """So many left over get a table of their own. Fewer make another table larger."""
    most: int
    fewest: int = 2
    """In each team, or at the table if the game has none."""


class Homemade(Protocol):
    """A frozen struct that a teacher has made, to be played in place of a topic's kit."""

    @property
    def name(self) -> str: ...

    def check(self) -> None: ...


class OwnKits(NamedTuple):
    kind: type[Homemade]
    kit_of: Callable[[Any], Kit]


class Lessons(NamedTuple):
    """What a class needs to know of a game."""

    topics: Mapping[Topic, Suits]
    prefix: str
    """Before a topic's name, it tells this game's lesson from another's."""
    table_size: TableSize
    settings_for: Callable[[Topic, tuple[int, ...]], Mapping[str, object]]
    """From the topic, and the times tables that are ticked."""
    kit_for: Callable[[Topic, tuple[int, ...]], Kit]
    awaited: Callable[[Any], tuple[Seat, ...]] = lambda _: ()
    """From a watcher's view: those who are to move, and whom a teacher may skip."""
    turn_score: Callable[[Any], int] = lambda _: 0
    """Likewise: points that are not in the standings yet."""
    side_by_side: bool = False
    """Each tablet is a table of its own, and each child has their own sums. The game's settings
    and a player's then have `ticked`."""
    in_pictures: Callable[[Topic], Mapping[str, object]] = lambda _: {}
    """The further settings of a lesson that is played with no words."""
    own_kits: OwnKits | None = None


class Response(NamedTuple):
    body: bytes
    media_type: str = "application/json"
    file_name: str | None = None
    """For a download."""
    headers: Mapping[str, str] = {}
    lend: tuple[str, Kit] | None = None
    """A device's token, and a kit that the room is to keep if that device is its host."""


class Request(NamedTuple):
    """What a page may ask of a game, besides making a move."""

    path: str
    """Under `api/`. With `{code}` in it, it is about a room."""
    answer: Callable[[Any, Any], Response]
    """From what was sent, and the room's kit. Raises Refused."""
    largest_file: int | None = None
    """If a file is sent, it is cut off just past this many bytes."""
    message: type | None = None
    """If a message is sent, it is read as this."""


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
    keeps_bests: Callable[[Any], bool] = lambda _: True
    """From the game's settings: whether a score stands against a player's own best."""
    brief: Callable[[Any, Briefing], object] = lambda state, _: state
    invited_bots: Callable[[Any], frozenset[Seat]] = lambda _: frozenset()
    """The missing players for whom the others have asked for a bot."""
    add_own: Callable[[Any, Any, frozenset[Seat]], Any] | None = None
    """A short cut to some seats' view from a watcher's, which it returns if they see no more."""
    warm_up: Callable[[], None] | None = None
    """Loads what a move would otherwise wait for. The host runs it beside the game."""
    needs_warm_up: Callable[[Any], bool] = lambda _: True
    """From a game's state."""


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
    board_games: tuple[BoardGame, ...] = ()
    requests: tuple[Request, ...] = ()
