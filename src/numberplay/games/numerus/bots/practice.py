"""A bot for the practice game. It knows a face-down card only for as long as it remembers it."""

from msgspec import Struct

from numberplay.engine.bots import Moment
from numberplay.engine.units import GameMs
from numberplay.games.cards import Ingredient
from numberplay.games.numerus.bots.traits import TRAITS, effort, slips
from numberplay.games.numerus.brewing import FEWEST_CARDS, Level, find_brews, flaw_in
from numberplay.games.numerus.practice.state import (
    MOST_OPEN,
    Claim,
    EndTurn,
    Flip,
    PracticeAction,
)
from numberplay.games.numerus.practice.views import OpenCard, PracticeView
from numberplay.games.numerus.table_view import Guide


class PracticeMind(Struct, frozen=True, tag=True):
    memory: tuple[OpenCard, ...] = ()
    """The latest first."""
    turn: int = 0
    action: PracticeAction | None = None
    at_ms: GameMs = 0
    opened: int = 0
    """How many cards were open when it chose the action."""


def notice(mind: PracticeMind, view: PracticeView, moment: Moment) -> PracticeMind:
    memory = _remember(mind, view, moment)
    if view.guide is None:
        return PracticeMind(memory, view.turn)
    if mind.action and (mind.turn, mind.opened) == (view.turn, len(view.opened)):
        return mind
    action, seconds = _choose(view, view.guide, memory, moment)
    return PracticeMind(memory, view.turn, action, moment.after(seconds), len(view.opened))


def _remember(mind: PracticeMind, view: PracticeView, moment: Moment) -> tuple[OpenCard, ...]:
    older = [each for each in mind.memory if view.places[each.place] and each not in view.opened]
    if view.turn != mind.turn:
        older = [each for each in older if not moment.happens(TRAITS[moment.skill].forgets)]
    return (*view.opened, *older)[: TRAITS[moment.skill].holds]


def _choose(
    view: PracticeView, guide: Guide, memory: tuple[OpenCard, ...], moment: Moment
) -> tuple[PracticeAction, float]:
    """The next move, and about how many seconds it takes."""
    cards = [each.card for each in view.opened]
    seconds = moment.skill.tap_s * (effort(cards) if cards else 1)
    if "claim" in view.may and (slot := _slot_to_claim(view, guide, cards, moment)) is not None:
        return Claim(view.turn, slot), seconds
    if "flip" in view.may and (place := _place_to_flip(view, guide, memory, moment)) is not None:
        return Flip(view.turn, place), seconds * (0.6 + sum(view.places) / 40)
    return EndTurn(view.turn), seconds


def _slot_to_claim(
    view: PracticeView, guide: Guide, cards: list[Ingredient], moment: Moment
) -> int | None:
    believed = cards
    if slips(moment, cards, guide):
        miscounted = Ingredient(cards[0].value + moment.random.choice((-1, 1)), cards[0].colour)
        believed = [miscounted, *cards[1:]]
    fits = [
        (potion.points, slot)
        for slot, potion in enumerate(view.table.slots)
        if potion and not flaw_in(believed, potion, guide.rule.level)
    ]
    return max(fits)[1] if fits else None


def _place_to_flip(
    view: PracticeView, guide: Guide, memory: tuple[OpenCard, ...], moment: Moment
) -> int | None:
    opened = {each.place: each.card for each in view.opened}
    known = {
        each.place: each.card for each in (*memory, *view.reminders) if each.place not in opened
    }
    potions = [potion for potion in view.table.slots if potion]
    brews = find_brews(known, potions, guide.rule.level, MOST_OPEN, opened.values())
    for potion in sorted(brews, key=lambda potion: -potion.points):
        if brews[potion] and moment.happens(TRAITS[moment.skill].spots ** len(brews[potion])):
            return brews[potion][0]
    closed = [place for place, lies in enumerate(view.places) if lies and place not in opened]
    if len(opened) >= FEWEST_CARDS:
        total = sum(card.value for card in opened.values())
        any_count = guide.rule.level is Level.SIMPLIFIED
        if not any(p.number >= total and (any_count or p.cards == MOST_OPEN) for p in potions):
            return None
    return moment.random.choice([place for place in closed if place not in known] or closed)
