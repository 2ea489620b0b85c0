from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from numberplay.games.cards import Ingredient, IngredientColour, Potion, PotionColour
from numberplay.games.numerus.brewing import Flaw, Level, any_brew, brewable, find_brews, flaw_in
from tests.games.numerus.tables import BLUE, RED, YELLOW, cards, potion


def test_four_and_three_brew_a_seven():
    assert flaw_in(cards(4, 3), potion(7), Level.STANDARD) is None


def test_two_cards_do_not_brew_a_three_card_potion():
    assert flaw_in(cards(5, 3), potion(8, takes=3), Level.STANDARD) is Flaw.COUNT


def test_four_three_and_one_brew_a_three_card_eight():
    assert flaw_in(cards(4, 3, 1), potion(8, takes=3), Level.STANDARD) is None


@pytest.mark.parametrize("level", Level)
def test_the_total_must_be_right_at_every_level(level):
    assert flaw_in(cards((4, BLUE), (4, YELLOW)), potion(7), level) is Flaw.TOTAL


@pytest.mark.parametrize("values", [(5, 3), (4, 3, 1), (2, 2, 2, 1, 1)])
def test_simplified_allows_any_count_from_two(values):
    assert flaw_in(cards(*values), potion(8, takes=3), Level.SIMPLIFIED) is None


def test_simplified_does_not_allow_a_single_card():
    assert flaw_in(cards(7), potion(7), Level.SIMPLIFIED) is Flaw.COUNT


@pytest.mark.parametrize(
    ("colour", "first", "second"),
    [("purple", BLUE, RED), ("orange", YELLOW, RED), ("green", BLUE, YELLOW)],
)
def test_each_potion_colour_mixes_from_its_two(colour, first, second):
    wanted = potion(7, colour=PotionColour(colour))
    assert flaw_in(cards((4, first), (3, second)), wanted, Level.COLOUR) is None


def test_red_spoils_a_green_potion():
    spoilt = cards((4, BLUE), (3, YELLOW), (1, RED))
    assert flaw_in(spoilt, potion(8, takes=3), Level.COLOUR) is Flaw.COLOUR


def test_both_colours_must_be_present():
    assert flaw_in(cards((4, BLUE), (3, BLUE)), potion(7), Level.COLOUR) is Flaw.COLOUR


def test_the_colour_level_keeps_the_count_rule():
    right_colours = cards((5, BLUE), (3, YELLOW))
    assert flaw_in(right_colours, potion(8, takes=3), Level.COLOUR) is Flaw.COUNT


ingredients = st.builds(Ingredient, st.integers(0, 7), st.sampled_from(IngredientColour))
potions = st.builds(
    Potion, st.integers(2, 20), st.integers(2, 5), st.sampled_from(PotionColour), st.just(1)
)


@settings(max_examples=400)
@given(
    st.lists(ingredients, max_size=9),
    st.lists(potions, max_size=3),
    st.sampled_from(Level),
    st.sampled_from([3, None]),
)
def test_the_table_of_totals_agrees_with_trying_every_handful(table, wanted, level, most):
    sizes = range(1, (most or len(table)) + 1)
    handfuls = [handful for size in sizes for handful in combinations(table, size)]
    possible = [p for p in wanted if any(not flaw_in(each, p, level) for each in handfuls)]
    assert brewable(table, wanted, [level], most) == possible
    assert any_brew(table, wanted, [level], most) == bool(possible)
    brews = find_brews(dict(enumerate(table)), wanted, level, most)
    assert set(brews) == set(possible)
    for each, places in brews.items():
        fewest = min(len(handful) for handful in handfuls if not flaw_in(handful, each, level))
        assert len(set(places)) == len(places) == fewest
        assert flaw_in([table[place] for place in places], each, level) is None


@given(
    st.lists(ingredients, max_size=7),
    st.lists(ingredients, max_size=2),
    potions,
    st.sampled_from(Level),
)
def test_a_brew_is_found_that_uses_the_cards_already_held(table, held, wanted, level):
    more = [each for size in range(4 - len(held)) for each in combinations(table, size)]
    possible = any(not flaw_in([*held, *each], wanted, level) for each in more)
    brews = find_brews(dict(enumerate(table)), [wanted], level, 3, held)
    assert bool(brews) == possible
    for places in brews.values():
        assert flaw_in([*held, *(table[place] for place in places)], wanted, level) is None
