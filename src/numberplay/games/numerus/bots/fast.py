"""A bot for the fast game. A sum takes it a while to see, and longer on a fuller table."""

from msgspec import Struct
from msgspec.structs import replace

from numberplay.engine.bots import Moment
from numberplay.engine.units import GameMs
from numberplay.games.cards import Ingredient
from numberplay.games.numerus.bots.traits import TRAITS, WAYS, effort, miscounted, when_hurried
from numberplay.games.numerus.brewing import FEWEST_CARDS, Level, find_brews, total_of
from numberplay.games.numerus.fast.state import (
    Call,
    Calling,
    Deal,
    FastAction,
    Looking,
    Pick,
    Show,
    Showing,
)
from numberplay.games.numerus.fast.views import FastView
from numberplay.games.numerus.table_view import Guide

SEARCH_SPREAD = 0.45
SEARCH_PER_CARD = 0.04
COLOUR_SEARCH = 1.3
HINTED_SEARCH = 0.6
DEAL_S = 4


class Idea(Struct, frozen=True):
    """A sum that it will have seen by then, rightly or not."""

    number: int
    places: tuple[int, ...]
    at_ms: GameMs


class FastMind(Struct, frozen=True, tag=True):
    looked_at: tuple[int, int] = (-1, -1)
    """The floor and the pile's height, which change whenever the table does."""
    idea: Idea | None = None
    action: FastAction | None = None
    at_ms: GameMs = 0


def notice(mind: FastMind, view: FastView, moment: Moment) -> FastMind:
    phase, seat = view.phase, moment.seat
    if isinstance(phase, Showing) and phase.caller == seat:
        return _show(mind, view, phase, moment)
    if not isinstance(phase, Looking | Calling) or (isinstance(phase, Calling) and phase.calls):
        return replace(mind, action=None)
    looking_at = (view.floor, view.table.cards_left)
    if looking_at == mind.looked_at and mind.action and isinstance(phase, Looking):
        return mind
    idea = mind.idea if view.floor == mind.looked_at[0] else None
    if seat in view.silent:
        idea = None
    elif looking_at != mind.looked_at or not idea:
        ideas = [*_ideas(view, view.guides[0], moment), *([idea] if idea else [])]
        idea = min(ideas, key=lambda each: each.at_ms, default=None)
    if view.leader == seat and view.table.cards_left and isinstance(phase, Looking):
        deal_ms = moment.after(DEAL_S)
        if not idea or deal_ms < idea.at_ms:
            return FastMind(looking_at, idea, Deal(view.table.cards_left), deal_ms)
    if not idea:
        return FastMind(looking_at)
    return FastMind(looking_at, idea, Call(idea.number, idea.at_ms, 0), idea.at_ms)


def _ideas(view: FastView, guide: Guide, moment: Moment) -> list[Idea]:
    cards = _cards(view)
    level, potions = guide.rule.level, [potion for potion in view.table.slots if potion]
    search_s = TRAITS[moment.skill].search_s * (1 + SEARCH_PER_CARD * len(cards))
    search_s *= (COLOUR_SEARCH if level is Level.COLOUR else 1) * (
        HINTED_SEARCH if guide.slots else 1
    )
    operation, greed = view.table.operation, WAYS[moment.manner].greed
    found = list(find_brews(cards, potions, level).items())
    if len(cards) >= FEWEST_CARDS:
        pair = tuple(moment.random.sample(list(cards), FEWEST_CARDS))
        slipped = [total_of(miscounted([cards[p] for p in pair], by), operation) for by in (-1, 1)]
        near = [potion for potion in potions if potion.number in slipped]
        if near and moment.happens(TRAITS[moment.skill].slips):
            found.append((near[0], pair))
    ideas = []
    for potion, places in found:
        seconds = search_s * effort([cards[place] for place in places], operation)
        seconds *= 1 - greed * (potion.points - 2)
        ideas.append(Idea(potion.number, places, moment.after(seconds, SEARCH_SPREAD)))
    return ideas


def _show(mind: FastMind, view: FastView, showing: Showing, moment: Moment) -> FastMind:
    """Card by card, so that everyone can follow."""
    places = mind.idea.places if mind.idea else _find(view, showing.number)
    action: FastAction = Show(view.floor, places)
    if len(showing.picked) < len(places):
        action = Pick(view.floor, places[: len(showing.picked) + 1])
    if action == mind.action:
        return replace(mind, at_ms=when_hurried(mind.at_ms, view.table, moment))
    # A long sum is tapped more briskly, as anybody would with the time running.
    seconds = moment.skill.tap_s * WAYS[moment.manner].pace * min(1, 4 / (len(places) + 1))
    return replace(
        mind, action=action, at_ms=when_hurried(moment.after(seconds), view.table, moment)
    )


def _find(view: FastView, number: int) -> tuple[int, ...]:
    """For a stand-in that takes over a call."""
    potions = [potion for potion in view.table.slots if potion and potion.number == number]
    return next(iter(find_brews(_cards(view), potions, view.guides[0].rule.level).values()), ())


def _cards(view: FastView) -> dict[int, Ingredient]:
    return {place: card for place, card in enumerate(view.places) if card}
