"""How well each kind of bot remembers, looks and adds."""

from collections.abc import Sequence
from math import log2
from typing import NamedTuple

from numberplay.engine.bots import Moment, Skill
from numberplay.games.cards import Ingredient
from numberplay.games.numerus.table_view import Guide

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


def slips(moment: Moment, cards: Sequence[Ingredient], guide: Guide) -> bool:
    """Whether it gets this sum wrong, with whatever help its screen shows."""
    chance = TRAITS[moment.skill].slips * effort(cards) * (COUNTING_SLIPS if guide.rule.dots else 1)
    return guide.total is None and moment.happens(chance)


def effort(cards: Sequence[Ingredient]) -> float:
    """How hard a sum is: 1 for two small cards, and more for each further card or larger total."""
    total = sum(card.value for card in cards)
    return (0.2 + 0.4 * max(2, len(cards))) * (1 + 0.2 * log2(max(1, total / 5)))
