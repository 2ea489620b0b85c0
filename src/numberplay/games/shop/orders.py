"""How a sum becomes a customer's order."""

from enum import StrEnum, auto
from math import gcd
from random import Random

from msgspec import Struct

from numberplay.arithmetic.sums import Operator, Sum

BREW_SHARE = 0.25
"""Of the sums that a tray can ask. A keyed answer says more of what a child knows."""
LOOKS = 5040
"""Many numbers divide it, so any list of customers or potions is drawn from evenly."""
_STRIDES = [each for each in range(LOOKS) if gcd(each, LOOKS) == 1]
"""None of them leads to the same customer twice running."""


class OrderKind(StrEnum):
    BREW = auto()
    """Brew a 13, from the cards on a tray."""
    TOP_UP = auto()
    """8 is in the pot, and the potion needs 15."""
    BOIL = auto()
    """15 is in the pot, and 8 boils away."""
    MIX = auto()
    """7 and 8 go in, or 4 scoops of 6."""
    POUR = auto()
    """Pour 24 into 4 bottles."""
    CHECK = auto()
    """A bare question of the tables check."""


class Order(Struct, frozen=True):
    number: int
    """Counted over the whole shop, so the lowest has waited longest."""
    kind: OrderKind
    sum: Sum
    look: int = 0
    """A screen picks the customer and the potion by it. It says nothing of the answer."""
    tray: tuple[int, ...] = ()
    misses: int = 0
    tried: Sum | int | None = None
    """At the last miss: what the picked cards made, or what was keyed."""

    @property
    def asked(self) -> Sum:
        """After a miss at a tray, the first card goes in by itself, and the other is to find."""
        return self.sum.hiding(1) if self.tray else self.sum


def order_for(asked: Sum, number: int, before: Order | None, random: Random) -> Order:
    look = (before.look + random.choice(_STRIDES)) % LOOKS if before else random.randrange(LOOKS)
    joins = asked.operator.joins
    if joins and len(asked.numbers) == 2 and random.random() < BREW_SHARE:
        return Order(number, OrderKind.BREW, asked.hiding(None), look, _tray(asked, random))
    if joins:
        kind = OrderKind.MIX if asked.missing is None else OrderKind.TOP_UP
    else:
        kind = OrderKind.BOIL if asked.operator is Operator.MINUS else OrderKind.POUR
    return Order(number, kind, asked, look)


def _tray(asked: Sum, random: Random) -> tuple[int, ...]:
    """Its two cards among others like them, of which no other pair makes the total."""
    tray, size = [*asked.numbers], 4 if asked.total <= 6 else 5
    adding = asked.operator is Operator.PLUS
    step = next(each for each in (10, 5, 1) if not any(card % each for card in tray))
    step = step if adding and asked.total > 20 else 1
    highest = max(asked.total + step, 6) if adding else 12
    others = [*range(step, highest + 1, step)]
    random.shuffle(others)
    for other in others:
        totals = (Sum(asked.operator, (other, card)).total for card in tray)
        if len(tray) < size and other not in tray and asked.total not in totals:
            tray.append(other)
    random.shuffle(tray)
    return tuple(tray)
