"""The tables that the path lays."""

from random import Random

import pytest
from msgspec.structs import replace

from numberplay.arithmetic.fact_sets import FactSet
from numberplay.engine.bots import Skill
from numberplay.family.children import new_child
from numberplay.family.path.journey import BEST_FORM, Journey
from numberplay.family.path.levels import level_for
from numberplay.family.path.places import Place
from numberplay.rooms.players import Creature


def child(age=7, creature=Creature.FOX, **journey):
    return replace(new_child("f", 1, "Ines", creature).aged(age), journey=Journey(**journey))


def deck(record, seed=0, place=None):
    return level_for([record], 0, Random(seed), place).kit.cards


@pytest.mark.parametrize("age", [3, 5, 7, 9, 12, 40])
def test_every_place_has_a_playable_deck_and_bag_for_any_age(age):
    for stops in range(32):
        table = level_for([child(age, stops=stops, form=stops % 7)], 0, Random(stops))
        table.setup.check()
        assert table.kit.checked() if table.kit else table.setup.whotz.drill


def test_a_deck_suits_the_child_and_differs_from_level_to_level():
    young, old = ([deck(child(age), seed) for seed in range(10)] for age in (5, 9))
    assert all(each.operation == "add" for each in young)
    assert sorted(potion.number for each in young for potion in each.potions)[60] <= 10
    assert sum(each.operation == "multiply" for each in old) >= 5
    assert len(set(young)) == 10


def test_a_young_child_who_was_helped_to_every_answer_is_not_dealt_times_at_once():
    helped = replace(child(5), knowledge=child(10).knowledge)
    assert all(deck(helped, seed).operation == "add" for seed in range(10))
    later = replace(helped, journey=Journey(stops=6))
    assert any(deck(later, seed).operation == "multiply" for seed in range(10))


def test_a_deck_does_not_mix_whole_tens_with_small_sums():
    record = replace(child(7), practise=(FactSet.ADD_TO_10, FactSet.TENS), practise_until_day=6)
    decks = [deck(record, seed) for seed in range(20)]
    sizes = [{potion.number > 24 for potion in each.potions} for each in decks]
    assert all(len(each) == 1 for each in sizes)
    assert set().union(*sizes) == {True, False}


def test_frost_waits_for_the_peak():
    assert not any(deck(child(), seed).has_frost for seed in range(10))
    assert all(deck(child(stops=12), seed).has_frost for seed in range(10))


def test_what_a_grown_up_has_ticked_is_what_is_dealt():
    record = replace(child(8), practise=(FactSet.TIMES_7,), practise_until_day=6)
    assert all(potion.number % 7 == 0 for potion in deck(record).potions)


def test_each_place_has_its_rival_who_goes_easy_on_a_child_who_is_losing():
    def rival(stops, form):
        return level_for([child(stops=stops, form=form)], 0, Random(0)).bots[0]

    firsts = range(0, 30, 6)
    assert [rival(stops, 0).face[0] for stops in firsts] == [
        "Pip",
        "Inky",
        "Bramble",
        "Ember",
        "Sage",
    ]
    assert {rival(stops, 0).skill for stops in firsts} == {Skill.EASY}
    assert {rival(stops, BEST_FORM).skill for stops in firsts} == set(Skill)


def test_nobody_meets_their_own_double():
    table = level_for([child(creature=Creature.RABBIT)], 0, Random(0))
    assert table.bots[0].face == ("Puddle", Creature.FROG)


def test_a_child_may_go_back_to_a_place_but_not_ahead():
    def place_of(wanted):
        return level_for([child(stops=6)], 0, Random(0), wanted).occasion.split("/")[1]

    assert (place_of(Place.WOOD), place_of(Place.CASTLE)) == ("wood", "cove")
