"""A bot at a counter. It works each order out from its own view, and now and then slips."""

from itertools import permutations

from msgspec import Struct

from numberplay.arithmetic.sums import Equation, Sum
from numberplay.engine.bots import Moment, Skill
from numberplay.engine.units import GameMs
from numberplay.games.shop.actions import KeyAnswer, PickFromTray, ShopAction, TellAge
from numberplay.games.shop.views import OrderView, ShopView

AGES = {Skill.EASY: 5, Skill.MEDIUM: 7, Skill.HARD: 9}
THINKING_S = {Skill.EASY: 9, Skill.MEDIUM: 6, Skill.HARD: 4}
SLIPS = {Skill.EASY: 0.25, Skill.MEDIUM: 0.15, Skill.HARD: 0.05}
HIGHEST_ANSWER = 144


class ShopMind(Struct, frozen=True, tag=True):
    action: ShopAction | None = None
    at_ms: GameMs = 0


def notice(mind: ShopMind, view: ShopView, moment: Moment) -> ShopMind:
    [counter] = view.counters
    if not (order := counter.order):
        return ShopMind(None if counter.check else TellAge(AGES[moment.skill]), moment.now)
    meant = mind.action
    if isinstance(meant, KeyAnswer | PickFromTray) and (meant.order, meant.misses) == (
        order.number,
        order.misses,
    ):
        return mind
    at_ms = moment.after(THINKING_S[moment.skill])
    slips = moment.happens(SLIPS[moment.skill])
    return ShopMind(worked_out(order, at_ms - moment.now, slips=slips), at_ms)


def worked_out(order: OrderView, took_ms: int, *, slips: bool = False) -> KeyAnswer | PickFromTray:
    question = order.question
    if not order.tray:
        answer = next(each for each in range(HIGHEST_ANSWER + 1) if _holds(question, each))
        return KeyAnswer(order.number, order.misses, answer + slips, took_ms)
    first, second = next(
        places
        for places in permutations(range(len(order.tray)), 2)
        if order.given in (None, places[0])
        and _holds(question, *(order.tray[at] for at in places if at != order.given)) is not slips
    )
    return PickFromTray(order.number, order.misses, (first, second), took_ms)


def _holds(question: Equation, *blanks: int) -> bool:
    filling = iter(blanks)
    *numbers, total = (
        next(filling) if each is None else each for each in (*question.numbers, question.total)
    )
    if question.operator == "/":
        return numbers[0] == numbers[1] * total
    return Sum(question.operator, tuple(numbers)).total == total
