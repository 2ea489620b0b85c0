"""How well each kind of bot remembers, looks and adds."""

from collections.abc import Sequence
from math import log2
from typing import Literal, NamedTuple

from numberplay.arithmetic.operations import Operation
from numberplay.engine.bots import Manner, Moment, Skill
from numberplay.engine.units import GameMs, duration_ms
from numberplay.games.cards import Ingredient
from numberplay.games.numerus.table_view import Guide, TableView

HURRIED_TAP_S = 0.15
COUNTING_SLIPS = 0.3
"""Counting gathered dots leaves this share of the slips."""


class Traits(NamedTuple):
    holds: int
    """How many face-down cards it can keep in mind."""
    forgets: float
    """The chance, each turn, of losing each of them."""
    spots: float
    """The chance of seeing that one more card that it knows would finish a sum."""
    slips: float
    """The chance of getting a two-card sum wrong."""
    search_s: float
    """To find a small two-card sum among a few face-up cards."""


TRAITS = {
    Skill.EASY: Traits(holds=3, forgets=0.2, spots=0.75, slips=0.1, search_s=6.5),
    Skill.MEDIUM: Traits(holds=6, forgets=0.09, spots=0.88, slips=0.02, search_s=4.4),
    Skill.HARD: Traits(holds=14, forgets=0.015, spots=0.99, slips=0.0, search_s=3.0),
}


class Ways(NamedTuple):
    """What a manner changes. None of it makes a bot much stronger or weaker."""

    pace: float = 1
    """Its taps take this many times as long."""
    ponders: float = 1
    """Likewise the first card of a turn, on top of that."""
    looks: Literal["anywhere", "in_order", "nearby", "far_away"] = "anywhere"
    """Which card it turns when it knows of no brew."""
    grabs: bool = False
    """It turns a third card even if that cannot help."""
    greed: float = 0
    """How much sooner it spots a potion for each star above two, and later for each below."""


WAYS = {
    None: Ways(),
    Manner.HASTY: Ways(pace=0.65, looks="nearby"),
    Manner.DREAMY: Ways(pace=1.15, looks="far_away"),
    Manner.TIDY: Ways(looks="in_order"),
    Manner.GRABBY: Ways(pace=0.8, grabs=True),
    Manner.GREEDY: Ways(greed=0.2),
    Manner.PATIENT: Ways(pace=0.7, ponders=3, greed=-0.1),
}


def slips(moment: Moment, cards: Sequence[Ingredient], guide: Guide, operation: Operation) -> bool:
    """Whether it gets this sum wrong, with whatever help its screen shows."""
    chance = TRAITS[moment.skill].slips * effort(cards, operation)
    chance *= COUNTING_SLIPS if guide.rule.dots else 1
    return guide.total is None and moment.happens(chance)


def miscounted(cards: Sequence[Ingredient], by: int) -> list[Ingredient]:
    """A total that is one out, or a product from the next row of the table."""
    return [Ingredient(cards[0].value + by, cards[0].colour), *cards[1:]]


def effort(cards: Sequence[Ingredient], operation: Operation) -> float:
    """How hard a sum is: 1 for two small cards, and more for each further card or larger total."""
    size = operation.total([abs(card.value) for card in cards])
    return (0.2 + 0.4 * max(2, len(cards))) * (1 + 0.2 * log2(max(1, size / 5)))


def when_hurried(at_ms: GameMs, table: TableView, moment: Moment) -> GameMs:
    """Still card by card, so that each is seen to turn."""
    if not table.hurrying:
        return at_ms
    return min(at_ms, moment.now + duration_ms(HURRIED_TAP_S, slow=moment.slow))
