"""What every game's bots share: a skill, a mind that can be saved, and taking time."""

from collections.abc import Iterable
from enum import StrEnum, auto
from random import Random
from typing import Any, NamedTuple, Protocol

from numberplay.engine.inputs import Act, Action
from numberplay.engine.units import GameMs, Seat, duration_ms

QUICKEST_S = 0.7
"""So that a child can follow every move."""


class Skill(StrEnum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()

    @property
    def tap_s(self) -> float:
        return {Skill.EASY: 1.3, Skill.MEDIUM: 1.1, Skill.HARD: 0.9}[self]


class Manner(StrEnum):
    """What tells one bot from another of the same skill. Each game says what it makes of them."""

    HASTY = auto()
    DREAMY = auto()
    TIDY = auto()
    GRABBY = auto()
    GREEDY = auto()
    PATIENT = auto()


class Mind(Protocol):
    """All that a bot knows, and the move that it means to make."""

    @property
    def action(self) -> Action | None: ...

    @property
    def at_ms(self) -> GameMs: ...


class Moment(NamedTuple):
    """Who is thinking, and when."""

    seat: Seat
    skill: Skill
    now: GameMs
    random: Random
    slow: bool = False
    kit: Any = None
    """What the host has brought to the game."""
    manner: Manner | None = None

    def after(self, seconds: float, spread: float = 0.2) -> GameMs:
        """About this long from now."""
        taken_s = max(QUICKEST_S, seconds * self.random.lognormvariate(0, spread))
        return self.now + duration_ms(taken_s, slow=self.slow)

    def happens(self, chance: float) -> bool:
        return self.random.random() < chance


def next_move(minds: Iterable[tuple[Seat, Mind | None]]) -> tuple[GameMs, Act] | None:
    """The move that comes first, and when."""
    moves = [(mind.at_ms, Act(seat, mind.action)) for seat, mind in minds if mind and mind.action]
    return min(moves, key=lambda move: move[0], default=None)
