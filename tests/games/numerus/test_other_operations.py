"""Frost takes away, and a times deck multiplies. Every other rule holds."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from numberplay.arithmetic.operations import Operation
from numberplay.engine.bots import Skill
from numberplay.games.cards import Ingredient, IngredientColour, Potion, PotionColour
from numberplay.games.numerus.bots.simulation import Entrant, brews_in, play_numerus
from numberplay.games.numerus.brewing import Flaw, Level, any_brew, brewable, find_brews, flaw_in
from numberplay.games.numerus.decks.kit import ShippedDeck, shipped_deck
from numberplay.games.numerus.entry import FAST, PRACTICE
from numberplay.games.numerus.settings import NumerusPlayer
from tests.games.numerus.tables import BLUE, YELLOW, FastGame, PracticeGame, cards, potion


def times_potion(number, **options):
    return replace(potion(number, **options), operation=Operation.MULTIPLY)


@pytest.mark.parametrize(
    ("values", "wanted", "level", "flaw"),
    [
        ((9, -2), potion(7), Level.STANDARD, None),
        ((9, -2), potion(11), Level.STANDARD, Flaw.TOTAL),
        ((2, -9), potion(7), Level.STANDARD, Flaw.TOTAL),
        ((5, 4, -2), potion(7), Level.STANDARD, Flaw.COUNT),
        ((5, 4, -2), potion(7), Level.SIMPLIFIED, None),
        (((9, BLUE), (-2, YELLOW)), potion(7), Level.COLOUR, None),
        (((9, BLUE), -2), potion(7), Level.COLOUR, Flaw.COLOUR),
        ((3, 4), times_potion(12), Level.STANDARD, None),
        ((8, 4), times_potion(12), Level.STANDARD, Flaw.TOTAL),
        ((2, 2, 3), times_potion(12), Level.STANDARD, Flaw.COUNT),
        ((2, 2, 3), times_potion(12), Level.SIMPLIFIED, None),
        ((3, 4), times_potion(12), Level.COLOUR, Flaw.COLOUR),
    ],
)
def test_every_level_holds_with_frost_and_with_times(values, wanted, level, flaw):
    assert flaw_in(cards(*values), wanted, level) is flaw


def test_frost_is_shown_and_recorded_last_whenever_it_was_turned():
    game = PracticeGame([-6, 4, 9], [potion(7, takes=3)])
    game.claim(0, 1, 2)
    assert [card.value for card in game.view().verdict.cards] == [4, 9, -6]
    assert [card.value for card in game.events[0].ingredients] == [4, 9, -6]


def test_a_times_claim_is_recorded_as_a_product():
    game = FastGame([7, 8], [times_potion(56)], pile=[1])
    assert game.claim(0, 56, 0, 1).total == 56
    assert game.events[0].potion.operation == "multiply"


def test_a_hint_is_the_product_in_a_times_game():
    game = PracticeGame([3, 4, 5], [times_potion(12)], players=[NumerusPlayer(hints=True)] * 2)
    game.state = replace(game.state, table=replace(game.state.table, operation=Operation.MULTIPLY))
    game.flip(0, 1)
    assert (game.view(0).guide.total, game.view(0).guide.slots) == (12, (0,))


@pytest.mark.parametrize(
    ("operation", "values", "numbers"),
    [(Operation.ADD, range(-9, 13), range(1, 15)), (Operation.MULTIPLY, range(7), range(1, 37))],
)
@settings(max_examples=150)
@given(data=st.data(), level=st.sampled_from(Level), most=st.sampled_from([3, None]))
def test_the_search_agrees_with_trying_every_handful(operation, values, numbers, data, level, most):
    any_of = st.sampled_from
    card = st.builds(Ingredient, any_of(values), any_of(IngredientColour))
    kinds = any_of(numbers), any_of([2, 3]), any_of(PotionColour), st.just(1), st.just(operation)
    wanted = data.draw(st.lists(st.builds(Potion, *kinds), min_size=1, max_size=3))
    table, held = data.draw(st.lists(card, max_size=7)), data.draw(st.lists(card, max_size=2))

    def possible(held):
        sizes = range((most or 9) - len(held) + 1)
        handfuls = [[*held, *each] for size in sizes for each in combinations(table, size)]
        return [p for p in wanted if any(not flaw_in(each, p, level) for each in handfuls)]

    assert brewable(table, wanted, [level], most) == possible(())
    assert any_brew(table, wanted, [level], most) == bool(possible(()))
    brews = find_brews(dict(enumerate(table)), wanted, level, most, held)
    assert set(brews) == set(possible(held))
    for each, places in brews.items():
        assert flaw_in([*held, *(table[place] for place in places)], each, level) is None


@pytest.mark.parametrize("rule_set", [PRACTICE, FAST], ids=lambda each: each.id)
@pytest.mark.parametrize(
    ("deck", "practises"),
    [
        (ShippedDeck.TAKE_AWAY, lambda values: values[-1] < 0),
        (ShippedDeck.DOUBLES, lambda values: len({*values}) == 1),
    ],
)
def test_most_brews_practise_what_the_deck_is_named_for(rule_set, deck, practises):
    pair = [Entrant(Skill.HARD)] * 2
    games = [play_numerus(rule_set, pair, str(seed), shipped_deck(deck)) for seed in range(3)]
    brews = [[card.value for card in b.ingredients] for game in games for b in brews_in(game)]
    assert sum(map(practises, brews)) > 0.6 * len(brews)
