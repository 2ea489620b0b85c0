"""Events stand alone, so a report needs no rules to read them. They hold ids, never names."""

from typing import TypeAlias

from msgspec import Struct

from numberplay.engine.standings import Side
from numberplay.engine.units import Seat


class PotionCard(Struct, frozen=True, gc=False, omit_defaults=True):
    number: int
    cards: int
    colour: str
    points: int
    operation: str = "add"
    """Or "multiply": how the ingredients' values make its number."""


class IngredientCard(Struct, frozen=True, gc=False):
    value: int
    """Below zero for frost, which takes away. A claim lists its frost last."""
    colour: str


class PotionClaimed(Struct, frozen=True, gc=False, tag=True):
    seat: Seat
    level: str
    potion: PotionCard
    ingredients: tuple[IngredientCard, ...]
    flaw: str | None
    """None if the potion was brewed."""
    took_ms: int
    helped: bool


class BrewMissed(Struct, frozen=True, gc=False, tag=True):
    """A practice turn was ended with cards open that would have brewed this potion."""

    seat: Seat
    level: str
    potion: PotionCard
    ingredients: tuple[IngredientCard, ...]
    took_ms: int
    helped: bool


class TotalKeyed(Struct, frozen=True, gc=False, tag=True, omit_defaults=True):
    seat: Seat
    tiles: tuple[int, ...]
    operation: str
    answer: int
    right: bool
    took_ms: int
    misses: int = 0
    """The wrong tries at this hand so far, each of which brought more help."""
    slow: bool = False
    """Whether this player has longer timers."""


class SumAnswered(Struct, frozen=True, gc=False, tag=True, omit_defaults=True):
    """One try at a sum that a game set."""

    seat: Seat
    operator: str
    """One of + - * /."""
    numbers: tuple[int, ...]
    missing: int | None
    """The place of the number that was asked for. None is the total."""
    answer: int | None
    """None if time ran out. Where the numbers were picked, the total that they were to make."""
    right: bool
    took_ms: int
    order: str = ""
    """How it was put, in the game's own word."""
    misses: int = 0
    """The wrong tries at it so far, each of which brought more help."""
    choices: int = 0
    """A blind pick would be right once in so many. 0 if the answer was keyed."""
    slow: bool = False
    """Whether this player has longer timers."""
    helped: bool = False
    """Whether there were dots to count, or other help, before any miss."""
    sitting: int = 0
    """Tells one go at the tables check from the same child's go at another table."""


class SetScored(Struct, frozen=True, gc=False, tag=True):
    """One set of tiles, once its turn is final. Clues stay out: they often name people."""

    describer: Seat
    tiles: tuple[int, ...]
    operation: str
    outcome: str
    foul: str | None
    by: Seat | None
    """Who guessed it or called the foul, where the game knows."""
    took_ms: int
    helped: bool


class GameEnded(Struct, frozen=True, tag=True):
    ending: str
    sides: tuple[Side, ...]


Event: TypeAlias = PotionClaimed | BrewMissed | TotalKeyed | SumAnswered | SetScored | GameEnded


class Record(Struct, frozen=True, gc=False):
    """An event, with when and among whom it happened."""

    at_ms: int
    game: str
    match: int
    lineup: tuple[int, ...]
    """The room's player ids, by seat."""
    event: Event
    bots: tuple[Seat, ...] = ()
    """The seats that a bot was playing, stand-ins included."""
    present: tuple[Seat, ...] = ()
    """The seats that were taking part. Guessing aloud, or looking for a sum, leaves no event."""
