"""What a class needs to know of a game, to make a lesson of it."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from msgspec import Struct

from numberplay.arithmetic.topics import Topic
from numberplay.engine.kit import Kit
from numberplay.engine.units import Seat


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


class Lessons(NamedTuple):
    topics: Mapping[Topic, Suits]
    prefix: str
    """Before a topic's name, it tells this game's lesson from another's."""
    table_size: TableSize
    settings_for: Callable[[Topic], Mapping[str, object]]
    kit_for: Callable[[Topic], Kit]
    awaited: Callable[[Any], tuple[Seat, ...]] = lambda _: ()
    """From a watcher's view: those who are to move, and whom a teacher may skip."""
    turn_score: Callable[[Any], int] = lambda _: 0
    """Likewise: points that are not in the standings yet."""
