"""A level is worth playing, and keeps to what a grown-up has ticked."""

from random import Random

import pytest
from msgspec.structs import replace

from numberplay.arithmetic.fact_sets import BONDS, FactSet
from numberplay.family.children import ChildChanges, changed, new_child
from numberplay.family.path.journey import Journey
from numberplay.family.path.levels import level_for
from numberplay.family.path.views import journey_view
from numberplay.games.shop.settings import ShopPlayer
from numberplay.rooms.players import Creature, PlayerSetup


def child(age, stops=0, *ticked):
    record = replace(new_child("f", 1, "Ines", Creature.FOX), journey=Journey(stops))
    return changed(record, ChildChanges(age=age, practise=ticked), 0)


@pytest.mark.parametrize("age", [4, 8, 9, 10, 11])
def test_a_deck_is_never_the_same_sum_over_and_over(age):
    for seed in range(30):
        table = level_for([child(age, seed // 2 * 2)], 0, Random(seed))
        assert len({card.value for card in table.kit.cards.ingredients}) >= 4


@pytest.mark.parametrize("bonds", sorted(BONDS))
def test_a_week_of_bonds_has_no_whotz_as_the_guesser_would_know_every_total(bonds):
    record = child(7, 1, bonds, FactSet.MISSING_NUMBERS)
    assert level_for([record], 0, Random(0)).setup.game == "numerus-practice"
    assert journey_view(record, 0).games == ("numerus-practice",)
    assert level_for([record], 7, Random(0)).setup.game == "whotz"
    assert level_for([child(7, 1, bonds, FactSet.DOUBLES)], 0, Random(0)).setup.game == "whotz"


@pytest.mark.parametrize("stops", [0, 1])
def test_a_week_of_three_addends_is_brewed_from_three_cards(stops):
    table = level_for([child(7, stops, FactSet.THREE_ADDENDS)], 0, Random(0))
    assert {potion.cards for potion in table.kit.checked().cards.potions} == {3}


def test_this_weeks_sums_take_the_place_of_those_once_ticked_for_a_child_in_a_room():
    own = PlayerSetup(shop=ShopPlayer((FactSet.DOUBLES,), waits=True))
    record = replace(child(8), own=own)
    assert changed(record, ChildChanges(practise=()), 0).own == own
    after = changed(record, ChildChanges(practise=(FactSet.TIMES_7,)), 0)
    assert after.own.shop == ShopPlayer(waits=True)
