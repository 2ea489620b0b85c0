from itertools import combinations
from random import Random

import msgspec
import pytest

from numberplay.arithmetic.fact_sets import FactSet, every_fact, sets_of
from numberplay.arithmetic.sums import Operator, Sum, divide, minus, plus, times
from numberplay.engine.inputs import Join, Skip
from numberplay.engine.refusals import Reason
from numberplay.games.shop import orders
from numberplay.games.shop.actions import KeyAnswer, PickFromTray, TellAge
from numberplay.games.shop.bot import worked_out
from numberplay.games.shop.orders import OrderKind, order_for
from numberplay.games.shop.settings import ShopPlayer, ShopRound
from numberplay.learning.knowledge import Knowledge
from numberplay.learning.model import learn
from numberplay.learning.summary import Summary
from tests.games.shop.counters import OpenShop, answer_to
from tests.support.play import refused


def shop_with(kind):
    shops = (OpenShop(8, seed=str(seed)) for seed in range(200))
    return next(shop for shop in shops if shop.order().kind is kind)


@pytest.mark.parametrize(
    ("asked", "kind"),
    [
        (plus(8, 7).hiding(1), OrderKind.TOP_UP),
        (minus(15, 8), OrderKind.BOIL),
        (plus(7, 8), OrderKind.MIX),
        (times(4, 6), OrderKind.MIX),
        (divide(24, 4), OrderKind.POUR),
    ],
    ids=str,
)
def test_each_sum_has_its_kind_of_order(asked, kind):
    kinds = {order_for(asked, 1, None, Random(seed)).kind for seed in range(30)}
    from_a_tray = asked.operator in (Operator.PLUS, Operator.TIMES)
    assert kinds == ({kind, OrderKind.BREW} if from_a_tray else {kind})


def test_every_tray_has_four_cards_or_more_and_just_one_way_to_brew(monkeypatch):
    monkeypatch.setattr(orders, "BREW_SHARE", 1)
    for seed, fact in enumerate(every_fact()):
        if tray := order_for(fact, 1, None, Random(seed)).tray:
            made = [Sum(fact.operator, two).total for two in combinations(tray, 2)]
            assert (len(tray) >= 4, made.count(fact.total)) == (True, 1), fact


def test_an_eight_year_old_meets_all_five_orders_and_every_operation_from_the_view_alone():
    shop, kinds, looks = OpenShop(8, round=ShopRound.ALL_DAY), set(), []
    for _ in range(80):
        kinds.add(shop.order().kind)
        looks.append(shop.order().look % 9)
        shop.act(0, worked_out(shop.seen().order, 3000))
    assert kinds == set(OrderKind) - {OrderKind.CHECK}
    assert {event.operator for event in shop.events} == set("+-*/")
    assert all(event.right for event in shop.events)
    assert all(map(int.__ne__, looks, looks[1:])), "no customer comes twice running"


def test_misses_bring_a_picture_then_a_strategy_then_the_answer_which_the_child_enters():
    shop = shop_with(OrderKind.BOIL)
    order, steps = shop.order(), []
    for _ in range(4):
        shop.answer(right=False)
        shown = shop.seen().order.help
        steps.append((bool(shown.picture), bool(shown.strategy), shown.answer))
    told = (True, True, order.sum.answer)
    assert steps == [(True, False, None), (True, True, None), told, told]
    assert shop.view().served == 0
    shop.answer()
    assert (shop.view().served, shop.seen().last.solved) == (1, order.sum.solved)
    assert [event.misses for event in shop.events] == [0, 1, 2, 3, 4]


def test_a_wrong_pick_says_what_it_made_and_puts_one_card_in():
    shop = shop_with(OrderKind.BREW)
    asked = shop.order().sum
    assert shop.seen().order.question.numbers == (None, None)
    shop.answer(right=False)
    seen, [event] = shop.seen().order, shop.events
    assert seen.tried == Sum(asked.operator, event.numbers).solved != asked.solved
    assert (seen.tray[seen.given], seen.question) == (asked.numbers[0], asked.hiding(1).question)
    assert (event.answer, event.right, event.choices > 1) == (asked.total, False, True)


def test_a_repeated_or_senseless_answer_changes_nothing():
    shop = shop_with(OrderKind.BREW)
    number, wrong = shop.order().number, answer_to(shop.order(), right=False)
    for senseless in (
        KeyAnswer(number, 0, shop.order().sum.total, 0),
        PickFromTray(number, 0, (1, 1), 0),
        PickFromTray(number, 0, (-1, 0), 0),
    ):
        with refused(Reason.NOT_NOW):
            shop.act(0, senseless)
    shop.act(0, wrong)
    with refused(Reason.TOO_LATE):
        shop.act(0, wrong)
    assert len(shop.events) == 1


def test_children_who_share_a_cauldron_each_have_their_own_sums_and_see_no_others():
    shop = OpenShop(5, 10, round=ShopRound.ALL_DAY)
    waiting = shop.order(0)
    for _ in range(10):
        shop.answer(1)
    assert shop.order(0) == waiting
    for _ in range(10):
        shop.answer(0)
    young, old = ([e for e in shop.events if e.seat == seat] for seat in (0, 1))
    assert all(event.operator in "+-" for event in young[:5])
    assert sum(event.operator in "*/" for event in old) >= 3
    assert [counter.seat for counter in shop.view(1).counters] == [1]
    assert (shop.view().counters, shop.view().served) == ((), 20)
    assert shop.state.counters[1].knowledge.recent == learn(Knowledge(10), old, 0).recent


def test_a_player_with_no_record_is_asked_their_age_once():
    shop = OpenShop(None)
    assert shop.order() is None
    with refused(Reason.BAD_SETTING):
        shop.act(0, TellAge(0))
    shop.act(0, TellAge(5))
    assert shop.order().sum.total <= 20
    with refused(Reason.TOO_LATE):
        shop.act(0, TellAge(9))


def test_a_players_ticks_come_before_the_rooms_and_those_before_a_grown_ups():
    shop = OpenShop(7, own=ShopPlayer((FactSet.DIVIDE_9,)), ticked=(FactSet.TIMES_7,))
    shop.apply(Join(ShopPlayer(), Summary(Knowledge(7), practise=(FactSet.HALVES,))))
    assert FactSet.DIVIDE_9 in sets_of(shop.order(0).sum)
    assert FactSet.TIMES_7 in sets_of(shop.order(1).sum)
    shop = OpenShop(7)
    shop.apply(Join(ShopPlayer(), Summary(Knowledge(7), practise=(FactSet.DIVIDE_8,))))
    shop.apply(Skip(1))
    assert FactSet.DIVIDE_8 in sets_of(shop.order(1).sum)


def test_a_view_holds_no_answer():
    shop = shop_with(OrderKind.POUR)
    seen = msgspec.to_builtins(shop.seen().order)
    assert seen["question"]["total"] is seen["help"] is seen["tried"] is None
