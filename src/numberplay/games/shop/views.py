"""What a screen sees: its own players' counters, and the cauldron. Never an answer."""

from enum import auto

from msgspec import Struct

from numberplay.arithmetic.help import SumHelp, help_for
from numberplay.arithmetic.sums import Equation, Sum
from numberplay.engine.standings import Merit, Side, Standings, final_standings
from numberplay.engine.units import GameMs, Seat
from numberplay.games.shop.orders import Order, OrderKind
from numberplay.games.shop.settings import ShopRound
from numberplay.games.shop.state import Counter, ShopEnding, ShopState
from numberplay.games.shop.tables_check import PAUSE_MS, QUESTIONS


class ShopMerit(Merit):
    FIRST_TIME = auto()
    KEPT_GOING = auto()
    SERVED = auto()
    ANSWERED = auto()


class OrderView(Struct, frozen=True):
    number: int
    kind: OrderKind
    look: int
    question: Equation
    tray: tuple[int, ...]
    given: int | None
    """The place on the tray of a card that has gone in by itself."""
    misses: int
    tried: Equation | int | None
    help: SumHelp | None


class Served(Struct, frozen=True):
    number: int
    look: int
    solved: Equation


class CheckView(Struct, frozen=True):
    question: int
    """Counted from 1. The warm-ups come before it."""
    questions: int
    limit_ms: int | None
    pause_ms: int | None
    """Before the question. With None, it waits for a tap."""
    missed: tuple[Equation, ...]
    """Told only at the end."""


class CounterView(Struct, frozen=True):
    seat: Seat
    order: OrderView | None
    last: Served | None
    check: CheckView | None


class ShopView(Struct, frozen=True, tag=True):
    round: ShopRound
    counters: tuple[CounterView, ...]
    served: int
    full: int
    """The cauldron, in hundredths."""
    cauldrons: int
    """How many have been filled."""
    race_ends_ms: GameMs | None


def view(state: ShopState, seats: frozenset[Seat]) -> ShopView:
    cauldrons, rest_ms = divmod(state.filled_ms, state.length_ms)
    return ShopView(
        state.settings.round,
        tuple(_counter(state, seat) for seat in sorted(seats)),
        sum(each.served for each in state.counters),
        100 if state.ending is ShopEnding.CAULDRON_FULL else rest_ms * 100 // state.length_ms,
        cauldrons,
        state.race_ends_ms,
    )


def _counter(state: ShopState, seat: Seat) -> CounterView:
    counter = state.counters[seat]
    order, last = _order(counter.order) if counter.order else None, counter.last
    if state.checking:
        return CounterView(seat, order, None, _check(state, counter))
    served = Served(last.number, last.look, last.sum.solved) if last else None
    return CounterView(seat, order, served, None)


def _order(order: Order) -> OrderView:
    question, given = order.asked.question, None
    if order.tray and order.misses:
        given = order.tray.index(order.sum.numbers[0])
    elif order.tray:
        question = Equation(question.operator, (None, None), question.total)
    return OrderView(
        order.number,
        order.kind,
        order.look,
        question,
        order.tray,
        given,
        order.misses,
        order.tried.solved if isinstance(order.tried, Sum) else order.tried,
        help_for(order.asked, order.misses),
    )


def _check(state: ShopState, counter: Counter) -> CheckView:
    question = QUESTIONS - len(counter.to_come)
    waits = counter.own.waits or not counter.last or question == 1
    missed = tuple(each.solved for each in counter.missed) if state.ending else ()
    return CheckView(
        question, QUESTIONS, state.limit_ms(counter), None if waits else PAUSE_MS, missed
    )


def standings(state: ShopState) -> Standings:
    """Everybody is on one side, so nobody is ranked."""
    served = sum(each.served for each in state.counters)
    sides = (Side(tuple(range(len(state.counters))), served),)
    if not state.ending:
        return Standings(sides)
    return final_standings(sides, state.ending, (_merits(state, each) for each in state.counters))


def _merits(state: ShopState, counter: Counter) -> dict[Merit, int]:
    if state.checking:
        return {ShopMerit.ANSWERED: counter.served}
    return {
        ShopMerit.FIRST_TIME: counter.first_time,
        ShopMerit.KEPT_GOING: counter.kept_going,
        ShopMerit.SERVED: counter.served,
    }
