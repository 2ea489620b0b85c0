"""What an event of any game means for a player: whose it is, whether right, and what it wins."""

from collections.abc import Iterable
from typing import Annotated, TypeAlias

from msgspec import Meta
from msgspec.structs import replace

from numberplay.records.events import Event, PotionCard, PotionClaimed, Record, SetScored

MOST_ON_SHELF = 240

Shelf: TypeAlias = Annotated[tuple[PotionCard, ...], Meta(max_length=MOST_ON_SHELF)]
"""One potion of each kind."""


def is_about(record: Record, seat: int) -> bool:
    """Whether it is this player's own doing, or the whole table's."""
    event = record.event
    if isinstance(event, SetScored):
        return seat in (event.describer, event.by)
    return getattr(event, "seat", seat) == seat


def rightness(event: Event) -> bool | None:
    """None for what is no answer."""
    return event.flaw is None if isinstance(event, PotionClaimed) else getattr(event, "right", None)


def won_in(event: Event) -> Shelf:
    return (event.potion,) if isinstance(event, PotionClaimed) and event.flaw is None else ()


def shelved(shelf: Shelf, potions: Iterable[PotionCard]) -> Shelf:
    kinds = {replace(each, points=0): each for each in (*shelf, *potions)}
    return tuple(kinds.values())[-MOST_ON_SHELF:]
