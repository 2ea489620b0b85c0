"""What an event of any game means for a player: whose it is, whether right, and what it wins."""

from collections.abc import Iterable
from typing import Annotated, TypeAlias

from msgspec import Meta
from msgspec.structs import replace

from numberplay.arithmetic.sums import sum_of
from numberplay.records.events import (
    Event,
    PotionCard,
    PotionClaimed,
    Record,
    SetScored,
    SumAnswered,
    TotalKeyed,
)

MOST_ON_SHELF = 240
_CALLED = "numerus-fast"
"""How records name the game in which a claim can run out of time. Its event does not say so."""

Shelf: TypeAlias = Annotated[tuple[PotionCard, ...], Meta(max_length=MOST_ON_SHELF)]
"""One potion of each kind."""


def is_about(record: Record, seat: int) -> bool:
    """Whether it is this player's own doing, or the whole table's."""
    event = record.event
    if isinstance(event, SetScored):
        return seat in (event.describer, event.by)
    return getattr(event, "seat", seat) == seat


def is_unfinished(claim: PotionClaimed, game: str) -> bool:
    """When a caller's time runs out, the cards picked so far are shown. They are half a sum."""
    cards, potion = claim.ingredients, claim.potion
    if len(cards) < 2 or game != _CALLED or len(cards) >= potion.cards:
        return len(cards) < 2
    return sum_of(potion.operation, [card.value for card in cards]).total < potion.number


def rightness(record: Record) -> bool | None:
    """Of the sum, whatever rule was overlooked. None for a further try, or what is no answer."""
    match event := record.event:
        case PotionClaimed() if not is_unfinished(event, record.game):
            return event.flaw != "total"
        case TotalKeyed(misses=0) | SumAnswered(misses=0):
            return event.right
    return None


def won_in(event: Event) -> Shelf:
    return (event.potion,) if isinstance(event, PotionClaimed) and event.flaw is None else ()


def shelved(shelf: Shelf, potions: Iterable[PotionCard]) -> Shelf:
    kinds = {replace(each, points=0): each for each in (*shelf, *potions)}
    return tuple(kinds.values())[-MOST_ON_SHELF:]
