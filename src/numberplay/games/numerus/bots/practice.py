"""A bot for the practice game. It knows a face-down card only for as long as it remembers it."""

from msgspec import Struct
from msgspec.structs import replace

from numberplay.arithmetic.operations import Operation
from numberplay.engine.bots import Moment
from numberplay.engine.units import GameMs
from numberplay.games.cards import Ingredient, Potion
from numberplay.games.numerus.bots.traits import (
    TRAITS,
    WAYS,
    effort,
    miscounted,
    slips,
    when_hurried,
)
from numberplay.games.numerus.brewing import FEWEST_CARDS, Level, find_brews, flaw_in, total_of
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
        return replace(mind, at_ms=when_hurried(mind.at_ms, view.table, moment))
    action, seconds = _choose(view, view.guide, memory, moment)
    at_ms = when_hurried(moment.after(seconds), view.table, moment)
    return PracticeMind(memory, view.turn, action, at_ms, len(view.opened))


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
    ways = WAYS[moment.manner]
    seconds = moment.skill.tap_s * ways.pace
    seconds *= effort(cards, view.table.operation) if cards else ways.ponders
    if "claim" in view.may and (slot := _slot_to_claim(view, guide, cards, moment)) is not None:
        return Claim(view.turn, slot), seconds
    if "flip" in view.may and (place := _place_to_flip(view, guide, memory, moment)) is not None:
        return Flip(view.turn, place), seconds * (0.6 + sum(view.places) / 40)
    return EndTurn(view.turn), seconds


def _slot_to_claim(
    view: PracticeView, guide: Guide, cards: list[Ingredient], moment: Moment
) -> int | None:
    believed = cards
    if slips(moment, cards, guide, view.table.operation):
        believed = miscounted(cards, moment.random.choice((-1, 1)))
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
    ways = WAYS[moment.manner]
    for potion in sorted(brews, key=lambda potion: potion.points * (1 if ways.greed < 0 else -1)):
        if brews[potion] and moment.happens(TRAITS[moment.skill].spots ** len(brews[potion])):
            return brews[potion][0]
    closed = [place for place, lies in enumerate(view.places) if lies and place not in opened]
    if len(opened) >= FEWEST_CARDS and not ways.grabs:
        frost = any(card.value < 0 for card in (*known.values(), *opened.values()))
        total = total_of(opened.values(), view.table.operation)
        if not any(_third_could_brew(each, total, guide.rule.level, frost) for each in potions):
            return None
    last = view.opened[-1].place if view.opened else None
    return _look([place for place in closed if place not in known] or closed, last, moment)


def _third_could_brew(potion: Potion, total: int, level: Level, frost: bool) -> bool:
    if not level.allows_count(MOST_OPEN, potion):
        return False
    if potion.operation is Operation.MULTIPLY:
        return total > 0 and potion.number % total == 0
    return frost or potion.number >= total


def _look(places: list[int], last: int | None, moment: Moment) -> int:
    """A card to try, after the one that it last turned."""
    looks = WAYS[moment.manner].looks
    if looks == "anywhere" or last is None:
        return moment.random.choice(places)
    if looks == "in_order":
        return min(places, key=lambda place: (place <= last, place))
    by_distance = sorted(places, key=lambda place: abs(place - last), reverse=looks == "far_away")
    return moment.random.choice(by_distance[: 1 + len(places) // 3])
