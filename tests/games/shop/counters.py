"""A shop to test in, and what the random-play suite needs to know of it."""

from hypothesis import strategies as st
from msgspec.structs import replace

from numberplay.arithmetic.fact_sets import FactSet
from numberplay.arithmetic.sums import Operator, Sum
from numberplay.engine import inputs
from numberplay.engine.chance import Chance
from numberplay.engine.entry import Kit
from numberplay.engine.game import Start
from numberplay.games import shop
from numberplay.games.shop.actions import KeyAnswer, PickFromTray, TellAge
from numberplay.games.shop.settings import CheckTime, ShopPlayer, ShopRound, ShopSettings
from numberplay.games.shop.tables_check import QUESTIONS, WARM_UPS
from numberplay.learning.knowledge import Knowledge
from numberplay.learning.summary import Summary
from tests.support.play import Play


def answer_to(order, right=True, took_ms=3000):
    """With a look at the order's sum."""
    if not order.tray:
        return KeyAnswer(order.number, order.misses, order.sum.answer + (not right), took_ms)
    first, wanted = order.tray.index(order.sum.numbers[0]), order.sum.numbers[1]
    others = [at for at, card in enumerate(order.tray) if at != first and (card == wanted) == right]
    return PickFromTray(order.number, order.misses, (first, others[0]), took_ms)


class OpenShop(Play):
    def __init__(self, *ages, own=None, seed="shop", slow=False, **settings):
        summaries = [Summary(Knowledge(age)) if age else None for age in ages]
        players = [own or ShopPlayer()] * len(ages)
        start = Start(ShopSettings(**settings), players, seed, Kit(), slow, summaries=summaries)
        super().__init__(shop, shop.new(start))

    def order(self, seat=0):
        return self.state.counters[seat].order

    def seen(self, seat=0):
        return self.view(seat).counters[0]

    def answer(self, seat=0, right=True, took_ms=3000):
        self.now += took_ms
        self.act(seat, answer_to(self.order(seat), right, took_ms))


class Shop:
    name = "shop"
    rules = shop
    kit = Kit()

    def setups(self):
        ticked = st.lists(st.sampled_from(FactSet), max_size=2).map(tuple)
        settings = st.builds(ShopSettings, st.sampled_from(ShopRound), st.just(1), ticked)
        player = st.builds(ShopPlayer, ticked, st.sampled_from(CheckTime), st.booleans())
        return st.tuples(settings, st.lists(player, min_size=1, max_size=3))

    def usual(self):
        return ShopSettings(minutes=1), [ShopPlayer((FactSet.BONDS_TO_10,)), ShopPlayer()]

    def any_player(self, state, seat, random):
        return ShopPlayer(tuple(random.sample(list(FactSet), 1)), random.choice(list(CheckTime)))

    def pieces(self, state):
        """Each child gets every question of a check, and each order has a number of its own."""
        numbers = [each.order.number for each in state.counters if each.order]
        left = (len(each.to_come) + bool(each.order) for each in state.counters if state.checking)
        asked = [count + each.served for count, each in zip(left, state.counters, strict=False)]
        whole = all(QUESTIONS <= count <= QUESTIONS + WARM_UPS for count in asked)
        return whole, len(numbers) - len(set(numbers))

    def all_pieces(self, state):
        return True, 0

    def with_other_secrets(self, state, seats, random):
        """What anybody knows, what is still to come, and all of the others' orders."""

        def other(seat, counter):
            to_come = tuple(Sum(Operator.TIMES, (7, 7)) for _ in counter.to_come)
            counter = replace(counter, knowledge=Knowledge(11), to_come=to_come)
            if seat in seats:
                return counter
            return replace(counter, own=ShopPlayer(waits=True), order=None, last=None, missed=())

        counters = tuple(other(*each) for each in enumerate(state.counters))
        return replace(state, counters=counters, chance=Chance("other"))

    def sensible(self, state, now, random):
        deadline = shop.deadline(state)
        if deadline is not None and (deadline <= now or state.closes_ms is not None):
            return inputs.Timeout()
        if state.settings.round is ShopRound.ALL_DAY and state.filled_ms > state.length_ms:
            return inputs.WrapUp()
        seat = random.choice(sorted(state.working))
        if not (order := state.counters[seat].order):
            return inputs.Act(seat, TellAge(random.randint(4, 11)))
        return inputs.Act(seat, answer_to(order, right=random.random() < 0.75))

    def wild(self, state, now, random):
        order, misses = state.orders - random.randrange(3), random.randrange(2)
        places = random.randint(-1, 5), random.randint(-1, 5)
        answer = random.choice([None, random.randrange(20)])
        return random.choice(
            [
                KeyAnswer(order, misses, answer, random.randrange(20_000)),
                PickFromTray(order, misses, places, 0),
                TellAge(random.randint(-5, 200)),
            ]
        )
