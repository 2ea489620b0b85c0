"""What an event of any game says about a sum, and how much it should count."""

from enum import StrEnum, auto
from functools import lru_cache
from operator import attrgetter

from msgspec import Struct

from numberplay.arithmetic.help import MISSES_FOR_ANSWER
from numberplay.arithmetic.sums import Operator, Sum, sum_of
from numberplay.records.events import BrewMissed, Event, PotionClaimed, SumAnswered, TotalKeyed
from numberplay.records.outcomes import is_unfinished

_sum_of = lru_cache(maxsize=8192)(sum_of)
_value_of = attrgetter("value")
FEWEST_FAIR_CHOICES = 4
"""A right pick among fewer may well be luck."""


class Source(StrEnum):
    KEYED = auto()
    PICKED = auto()
    CLAIMED = auto()
    """The child chose the sum, and may have chosen it because they knew it."""
    LUCKY_PICK = auto()
    HELPED = auto()
    MISSED_BREW = auto()
    """The child may not have worked the sum out at all."""


WEIGHTS = {
    Source.KEYED: 1.0,
    Source.PICKED: 0.7,
    Source.CLAIMED: 0.6,
    Source.LUCKY_PICK: 0.3,
    Source.HELPED: 0.15,
    Source.MISSED_BREW: 0.2,
}
FIRM = frozenset({Source.KEYED, Source.PICKED, Source.CLAIMED})
"""Only these enter a verdict. The others just nudge the child's level."""


class Answer(Struct, frozen=True, gc=False):
    asked: Sum
    right: bool
    source: Source = Source.KEYED
    given: int | None = None
    took_ms: int | None = None
    """None where the time went on more than this sum, as in a search of the cards."""
    slow: bool = False
    flaw: str | None = None
    """Of a claim: the first rule that it broke."""


def answer_in(event: Event, game: str = "") -> Answer | None:
    """None if the event shows nothing of what its player can work out."""
    match event:
        case PotionClaimed():
            return None if is_unfinished(event, game) else answer_claimed(event)
        case BrewMissed(helped=False):
            asked = _brew(cards_sum(event))
            return Answer(asked, False, Source.MISSED_BREW) if asked else None
        case TotalKeyed() if event.misses < MISSES_FOR_ANSWER and len(event.tiles) > 1:
            source = Source.HELPED if event.misses else Source.KEYED
            asked = _sum_of(event.operation, event.tiles)
            return Answer(asked, event.right, source, event.answer, event.took_ms, event.slow)
        case SumAnswered(misses=misses) if misses < MISSES_FOR_ANSWER:
            if asked := sum_answered(event):
                took_ms = None if event.choices else event.took_ms
                return Answer(asked, event.right, _source(event), event.answer, took_ms, event.slow)
    return None


def answer_claimed(claim: PotionClaimed) -> Answer | None:
    """For a claim that was finished."""
    values, potion = tuple(map(_value_of, claim.ingredients)), claim.potion
    return _claimed(potion.operation, values, potion.number, claim.flaw, claim.helped)


@lru_cache(maxsize=4096)
def _claimed(
    operation: str, values: tuple[int, ...], number: int, flaw: str | None, helped: bool
) -> Answer | None:
    asked, source = _brew(_sum_of(operation, values)), Source.HELPED if helped else Source.CLAIMED
    return Answer(asked, flaw != "total", source, number, flaw=flaw) if asked else None


def cards_sum(event: PotionClaimed | BrewMissed) -> Sum:
    return _sum_of(event.potion.operation, tuple(map(_value_of, event.ingredients)))


def sum_answered(event: SumAnswered) -> Sum | None:
    """None for one that cannot be worked out, which a file from outside may hold."""
    numbers, count = event.numbers, len(event.numbers)
    fits = {"+": count >= 2, "*": count >= 2, "-": count == 2, "/": count == 2 and numbers[1] > 0}
    if not fits.get(event.operator) or event.missing not in (None, *range(count)):
        return None
    return Sum(Operator(event.operator), numbers, event.missing)


def _brew(made: Sum) -> Sum | None:
    return made if len(made.numbers) > 1 and made.total >= 0 else None


def _source(event: SumAnswered) -> Source:
    if event.misses or event.helped:
        return Source.HELPED
    if not event.choices:
        return Source.KEYED
    lucky = event.right and event.choices < FEWEST_FAIR_CHOICES
    return Source.LUCKY_PICK if lucky else Source.PICKED
