"""What a clue was understood to mean, how its answer follows, and any foul in it."""

from enum import StrEnum, auto

from msgspec import Struct

from numberplay.games.whotz.facts import Difficulty, Fact, Kind
from numberplay.games.whotz.fouls import Foul

Span = tuple[int, int]
"""Where some words start and end in a clue, counted in code points."""


class Sign(StrEnum):
    PLUS = auto()
    MINUS = auto()
    TIMES = auto()
    DIVIDE = auto()
    ROOT = auto()


class Step(Struct, frozen=True):
    """One sum on the way. A square root has 2 on the right."""

    left: int
    sign: Sign
    right: int
    result: int


class Reading(Struct, frozen=True):
    answer: int
    parts: tuple[Fact, ...]
    steps: tuple[Step, ...] = ()

    @property
    def difficulty(self) -> Difficulty:
        return max((part.difficulty for part in self.parts), default=Difficulty.EASY)


class Verdict(Struct, frozen=True):
    """A foul and the words at fault, with the kind that was repeated or the tile that was used."""

    foul: Foul
    spans: tuple[Span, ...]
    kind: Kind | None = None
    tile: int | None = None
