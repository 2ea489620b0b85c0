"""A player's moves. Each names its order and its try, so a repeated one is known."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from numberplay.engine.inputs import Action

LONGEST_ANSWER = 3
"""In digits."""

_TookMs: TypeAlias = Annotated[int, Meta(ge=0, le=10**9)]
"""By the screen, which alone knows how long the order has been in sight."""


class KeyAnswer(Action, frozen=True):
    order: int
    misses: int
    answer: Annotated[int, Meta(ge=0, lt=10**LONGEST_ANSWER)] | None
    """None if a question's time ran out with nothing keyed."""
    took_ms: _TookMs


class PickFromTray(Action, frozen=True):
    order: int
    misses: int
    places: tuple[int, int]
    took_ms: _TookMs


class TellAge(Action, frozen=True):
    age: int


ShopAction: TypeAlias = KeyAnswer | PickFromTray | TellAge
