"""How a game puts a sum to a whole class, on the projector."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from msgspec import Struct

from numberplay.arithmetic.sums import Sum


class Scene(Struct, frozen=True, tag=True):
    """What the class looks at. It may hold the answer, since only the teacher has a screen."""


class Audience(NamedTuple):
    age: int
    stars: int
    """What this round is played for."""


class Staged(NamedTuple):
    scene: Scene
    asked: Sum
    """The sum as the scene puts it, which may be another way round."""


class BoardGame(NamedTuple):
    name: str
    scene: type[Scene]
    stage: Callable[[Sum, Audience, Random], Staged | None]
    """None if this game cannot ask this sum."""
    rounds: int
    """Its share of a starter."""
    covered: bool = False
    """Whether somebody has to look away before the scene is shown."""
