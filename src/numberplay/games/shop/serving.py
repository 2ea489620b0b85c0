"""One try at an order, and the order that comes next."""

from math import comb

from msgspec.structs import replace

from numberplay.arithmetic.help import MISSES_FOR_ANSWER
from numberplay.arithmetic.sums import Sum
from numberplay.engine.refusals import Reason, Refused
from numberplay.engine.units import GameMs, Seat
from numberplay.games.shop.actions import KeyAnswer, PickFromTray
from numberplay.games.shop.orders import Order, OrderKind, order_for
from numberplay.games.shop.settings import CheckTime, ShopRound
from numberplay.games.shop.state import Counter, ShopEnding, ShopState
from numberplay.games.shop.tables_check import QUESTIONS
from numberplay.learning.choosing import next_sum
from numberplay.learning.model import learn
from numberplay.records.events import SumAnswered

LEAST_FILL_MS, MOST_FILL_MS = 2500, 15_000
"""What one potion adds to the cauldron. Neither hurrying nor wandering off fills it."""


def next_order(state: ShopState, seat: Seat, counter: Counter) -> ShopState:
    number, (random, chance) = state.orders + 1, state.chance.use()
    if state.checking:
        order = Order(number, OrderKind.CHECK, counter.to_come[0]) if counter.to_come else None
        counter = replace(counter, order=order, to_come=counter.to_come[1:])
    else:
        ticked = counter.own.ticked or state.settings.ticked or counter.practise
        asked = next_sum(counter.knowledge, random, ticked, day=counter.day)
        counter = replace(counter, order=order_for(asked, number, counter.order, random))
    return replace(state.with_counter(seat, counter), orders=number, chance=chance)


def answer(
    state: ShopState, seat: Seat, action: KeyAnswer | PickFromTray, now: GameMs
) -> tuple[ShopState, tuple[SumAnswered, ...]]:
    counter = state.counters[seat]
    order = counter.order
    if not order or (action.order, action.misses) != (order.number, order.misses):
        raise Refused(Reason.TOO_LATE)
    tried, event = _marked(state, seat, order, action)
    if state.checking:
        return _check_on(state, seat, order, event)
    counter = replace(counter, knowledge=learn(counter.knowledge, [event], day=counter.day))
    if not event.right:
        missed = replace(order, misses=order.misses + 1, tried=tried)
        return state.with_counter(seat, replace(counter, order=missed)), (event,)
    told = order.misses >= MISSES_FOR_ANSWER
    counter = replace(
        counter,
        last=order,
        # Or three wild taps would be a quick way to a best.
        served=counter.served + (not (told and state.race_ends_ms)),
        first_time=counter.first_time + (not order.misses),
        kept_going=counter.kept_going + (bool(order.misses) and not told),
    )
    return _fill(next_order(state, seat, counter), now), (event,)


def _marked(
    state: ShopState, seat: Seat, order: Order, action: KeyAnswer | PickFromTray
) -> tuple[Sum | int | None, SumAnswered]:
    counter, choices = state.counters[seat], 0
    if isinstance(action, PickFromTray):
        asked = _picked(order, action.places)
        choices = len(order.tray) - 1 if order.misses else comb(len(order.tray), 2)
        given: int | None = order.sum.total
    elif order.tray or (action.answer is None and not state.checking):
        raise Refused(Reason.NOT_NOW)
    else:
        asked, given = order.sum, action.answer
    limit_ms = state.limit_ms(counter)
    if limit_ms and action.took_ms > limit_ms:
        given = None
    return asked if order.tray else given, SumAnswered(
        seat,
        asked.operator.value,
        asked.numbers,
        asked.missing,
        given,
        given == asked.answer,
        action.took_ms,
        order.kind.value,
        order.misses,
        choices,
        slow=state.slow or counter.own.time is not CheckTime.USUAL,
        sitting=counter.sitting,
    )


def _picked(order: Order, places: tuple[int, int]) -> Sum:
    if places[0] == places[1] or not all(0 <= place < len(order.tray) for place in places):
        raise Refused(Reason.NOT_NOW)
    return Sum(order.sum.operator, tuple(order.tray[place] for place in places))


def _check_on(
    state: ShopState, seat: Seat, order: Order, event: SumAnswered
) -> tuple[ShopState, tuple[SumAnswered, ...]]:
    """The check gives no second try."""
    counter = replace(state.counters[seat], last=order)
    if len(counter.to_come) >= QUESTIONS:
        return next_order(state, seat, counter), ()
    missed = counter.missed if event.right else (*counter.missed, order.sum)
    counter = replace(counter, served=counter.served + 1, missed=missed)
    return next_order(state, seat, counter), (event,)


def _fill(state: ShopState, now: GameMs) -> ShopState:
    least_ms = LEAST_FILL_MS // max(1, len(state.working))
    filled_ms = state.filled_ms + min(max(now - state.served_ms, least_ms), MOST_FILL_MS)
    full = state.settings.round is ShopRound.CAULDRON and filled_ms >= state.length_ms
    ending = ShopEnding.CAULDRON_FULL if full else None
    return replace(state, filled_ms=filled_ms, served_ms=now, ending=ending)
