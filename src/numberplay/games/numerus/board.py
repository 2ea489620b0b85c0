"""Numerus with giant cards: one potion, and a few ingredients that brew it in just one way."""

from collections.abc import Sequence
from itertools import combinations
from math import gcd
from random import Random

from numberplay.arithmetic.sums import Operator, Sum, cards_of
from numberplay.engine.board import Audience, BoardGame, Scene, Staged
from numberplay.games.cards import Ingredient, IngredientColour, Potion, PotionColour

FEW_CARDS, MANY_CARDS = 4, 6
MANY_FROM_AGE = 6


class GiantCards(Scene, frozen=True):
    potion: Potion
    cards: tuple[Ingredient, ...]
    brew: tuple[int, ...]
    """The places of the cards that brew it."""


def _stage(sum_: Sum, audience: Audience, random: Random) -> Staged | None:
    if sum_.operator is Operator.DIVIDE:
        return None
    operation, brew = cards_of(sum_)
    potion = Potion(
        sum_.total, len(brew), random.choice([*PotionColour]), audience.stars, operation
    )
    values = list(brew)
    for decoy in _decoys(sum_, random):
        wanted = MANY_CARDS if audience.age >= MANY_FROM_AGE else FEW_CARDS
        if len(values) < wanted and _brews([*values, decoy], potion) == 1:
            values.append(decoy)
    order = random.sample(range(len(values)), len(values))
    cards = tuple(Ingredient(values[at], random.choice([*IngredientColour])) for at in order)
    places = tuple(order.index(at) for at in range(len(brew)))
    return Staged(GiantCards(potion, cards, places), sum_.hiding(None))


def _decoys(sum_: Sum, random: Random) -> list[int]:
    """Like the right cards, and each twice over in case few will do."""
    if sum_.operator is Operator.TIMES:
        return random.sample(range(2, 13), 11)
    step = gcd(10, *sum_.numbers) if max(sum_.total, *sum_.numbers) > 24 else 1
    like = range(step, max(*sum_.numbers, sum_.total - step, 4) + 1, step)
    decoys = random.sample(like, len(like))
    if sum_.operator is Operator.MINUS:
        decoys = [-each if at % 2 else each for at, each in enumerate(decoys)]
    return decoys * 2


def _brews(values: Sequence[int], potion: Potion) -> int:
    totals = map(potion.operation.total, combinations(values, potion.cards))
    return sum(total == potion.number for total in totals)


BOARD_GAMES = (BoardGame("giant-cards", GiantCards, _stage, rounds=3),)
