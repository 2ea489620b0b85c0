"""How far a child has come.

A stop is one day's play. Only finishing levels counts, never winning them, so nobody is stuck. Only
one stop is finished in a day, so nobody runs out. Days that are missed cost nothing.
"""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from numberplay.engine.refusals import Reason, Refused
from numberplay.family.path.places import STOPS
from numberplay.family.path.prizes import Hat, NewHat, Prize, for_finishing, for_first_level
from numberplay.rooms.learner import Count

LEVELS_IN_STOP = 3
ENOUGH_MS = 8 * 60_000
"""After this long, one more level would take a day well past ten minutes."""
LONGEST_LEVEL_MS = 6 * 60_000
"""The rest was a break."""
BEST_FORM = 6


class Journey(Struct, frozen=True):
    stops: Count = 0
    """How many are finished. Days go on after the last, with nothing more to win."""
    levels: Annotated[int, Meta(ge=0, lt=LEVELS_IN_STOP)] = 0
    """Finished at this stop."""
    played_ms: Count = 0
    """At this stop."""
    dealt_ms: Count = 0
    """The wall clock when the latest level began."""
    closed_day: Count | None = None
    """When the last stop was finished."""
    extras: Count = 0
    """Levels played on since then."""
    form: Annotated[int, Meta(ge=0, le=BEST_FORM)] = 0
    """Rises as they beat rivals, and falls twice as fast as they lose."""
    hat: Hat | None = None
    shown: Count = 0
    """How many of their prizes they have seen."""

    def is_closed(self, today: int) -> bool:
        return self.closed_day == today

    @property
    def prizes(self) -> list[Prize]:
        won = []
        for stop in range(min(self.stops, STOPS)):
            won += for_first_level(stop) + for_finishing(stop)
        return won + for_first_level(self.stops) if self.levels else won

    @property
    def hats(self) -> tuple[Hat, ...]:
        return tuple(prize.hat for prize in self.prizes if isinstance(prize, NewHat))

    @property
    def news(self) -> tuple[Prize, ...]:
        return tuple(self.prizes[self.shown :])


def after_level(journey: Journey, today: int, took_ms: int, *, won: bool | None) -> Journey:
    """`won` is None after a draw, or with no rival. A new hat is put on at once."""
    step = 0 if won is None else 1 if won else -2
    after = replace(journey, form=min(max(journey.form + step, 0), BEST_FORM))
    if journey.is_closed(today):
        return replace(after, extras=journey.extras + 1)
    played_ms = journey.played_ms + min(max(took_ms, 0), LONGEST_LEVEL_MS)
    if journey.levels + 1 < LEVELS_IN_STOP and played_ms < ENOUGH_MS:
        after = replace(after, levels=journey.levels + 1, played_ms=played_ms)
    else:
        stops = journey.stops + 1
        after = replace(after, stops=stops, levels=0, played_ms=0, closed_day=today, extras=0)
    return after if after.hats == journey.hats else replace(after, hat=after.hats[-1])


def wearing(journey: Journey, hat: Hat | None) -> Journey:
    if hat and hat not in journey.hats:
        raise Refused(Reason.MALFORMED, field="hat")
    return replace(journey, hat=hat)


def having_seen(journey: Journey, prize: Prize) -> Journey:
    """That one and all before it. Saying so twice changes nothing."""
    if prize not in journey.news:
        return journey
    return replace(journey, shown=journey.prizes.index(prize) + 1)


def merged(one: Journey, other: Journey) -> Journey:
    """Prizes come in one order, so the further journey holds all that the other has won."""
    return max(one, other, key=lambda journey: (journey.stops, journey.levels))
