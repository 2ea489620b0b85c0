"""Scores, and how a game ended."""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from numberplay.engine.units import Seat


class Ending(StrEnum):
    """Why a game is over. Each game lists its own in a subclass."""


class Merit(StrEnum):
    """What a player is praised for. Each game lists its own in a subclass."""


class AnyMerit(Merit):
    JOINED_IN = auto()


class Praise(Struct, frozen=True):
    """One true thing that a player did well."""

    merit: Annotated[str, Meta(title="Merit")]
    count: int


class Side(Struct, frozen=True):
    """A player or a team."""

    seats: tuple[Seat, ...]
    score: int


class Standings(Struct, frozen=True):
    sides: tuple[Side, ...]
    ending: Annotated[str, Meta(title="Ending")] | None = None
    """None while the game goes on."""
    winners: tuple[int, ...] = ()
    """Indexes into the sides. A tie is a shared win."""
    praise: tuple[Praise, ...] = ()
    """By seat."""


def final_standings(
    sides: tuple[Side, ...], ending: Ending, merits: Iterable[dict[Merit, int]]
) -> Standings:
    best = max(side.score for side in sides)
    winners = tuple(index for index, side in enumerate(sides) if side.score == best)
    praise: list[Praise] = []
    for counts in merits:
        praise.append(_praise(counts, praise))
    return Standings(sides, ending, winners, tuple(praise))


def _praise(counts: dict[Merit, int], given: Sequence[Praise]) -> Praise:
    """The first merit earned, preferring one that nobody else was praised for."""
    earned = [Praise(merit, count) for merit, count in counts.items() if count]
    used = {praise.merit for praise in given}
    return min(
        earned, key=lambda praise: praise.merit in used, default=Praise(AnyMerit.JOINED_IN, 1)
    )
