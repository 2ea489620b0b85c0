"""Fair play, a house setting: each player's rule follows how they are doing.

It reads only the scores, and changes only levels, helps and times. docs/tuning.md has the
method and what it achieves.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import copysign
from typing import NamedTuple

from msgspec import Struct

from numberplay.games.numerus.brewing import Level
from numberplay.games.numerus.settings import NumerusPlayer

MOST_DRIFT = 4


class Rung(Struct, frozen=True):
    level_shift: int = 0
    dots: bool = False
    reminders: int = 0
    call_delay_s: float = 0
    show_stretch: int = 1


class Ladder(NamedTuple):
    rungs: dict[int, Rung]
    """Below 0 a player is helped, and above 0 stretched."""
    rungs_per_point: float
    close_points: int
    """A gap this small is a close game, and builds up no drift."""
    drift_per_point: float
    middle_is_ahead: bool
    """Whether somebody between first and last is stretched against the last, or helped."""

    def lead(self, points: int, scores: Sequence[int]) -> float:
        """Between two players, the gap. Among more, each point is rarer and counts for more."""
        ahead, behind = points - min(scores), points - max(scores)
        return ((ahead or behind) if self.middle_is_ahead else (behind or ahead)) * len(scores) / 2


PRACTICE_LADDER = Ladder(
    {
        -3: Rung(-1, dots=True, reminders=16),
        -2: Rung(-1, dots=True, reminders=6),
        -1: Rung(dots=True, reminders=4),
        0: Rung(),
        1: Rung(),
        2: Rung(+1),
    },
    rungs_per_point=0.35,
    close_points=1,
    drift_per_point=0.27,
    middle_is_ahead=False,
)

# Levels change last: with every card face up, an easier level brews a card or two sooner, and wins.
FAST_LADDER = Ladder(
    {
        -5: Rung(-1, dots=True, show_stretch=2),
        **dict.fromkeys(range(-4, 0), Rung(dots=True, show_stretch=2)),
        0: Rung(),
        1: Rung(call_delay_s=0.7),
        2: Rung(call_delay_s=1.5),
        3: Rung(call_delay_s=3.5),
        4: Rung(call_delay_s=5.5),
        5: Rung(+1, call_delay_s=9),
    },
    rungs_per_point=0.3,
    close_points=2,
    drift_per_point=0.13,
    middle_is_ahead=True,
)


class Handicap(Struct, frozen=True):
    rung: Rung = Rung()
    drift: float = 0.0
    """The lead or lag that has built up. It keeps a help in place once scores are level."""

    def after(self, lead: float, ladder: Ladder) -> "Handicap":
        excess = copysign(max(0, abs(lead) - ladder.close_points), lead)
        drift = max(-MOST_DRIFT, min(MOST_DRIFT, self.drift + ladder.drift_per_point * excess))
        height = round(ladder.rungs_per_point * lead + drift)
        return Handicap(ladder.rungs[max(min(ladder.rungs), min(max(ladder.rungs), height))], drift)


class Rule(Struct, frozen=True):
    """What holds for one player's next move."""

    level: Level
    dots: bool
    """The cards' dots are gathered in ten-frames, to be counted. No total is shown."""
    reminders: int
    """Practice: how many of the cards last seen by everyone show faintly on this player's turn."""
    call_delay_s: float
    """Fast: how long this player's call waits, as a head start for the others."""
    show_s: int | None


_LEVELS = tuple(Level)


@lru_cache(maxsize=1024)
def rule_at(rung: Rung, own: NumerusPlayer) -> Rule:
    level = _LEVELS[max(0, min(len(_LEVELS) - 1, _LEVELS.index(own.level) + rung.level_shift))]
    show_s = own.show_s and own.show_s * rung.show_stretch
    return Rule(level, rung.dots, rung.reminders, rung.call_delay_s, show_s)
