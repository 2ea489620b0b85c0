"""A made deck has the numbers that were asked for, and still plays well."""

from itertools import pairwise

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from numberplay.games.numerus.bots.simulation import try_deck
from numberplay.games.numerus.brewing import Level
from numberplay.games.numerus.decks.deck_maker import make_deck


@given(st.lists(st.integers(2, 100), min_size=2, max_size=2).map(sorted), st.sampled_from([2, 3]))
@example([5, 25], 2)
@example([6, 40], 2)
@example([3, 20], 3)
def test_a_deck_has_every_number_asked_for_or_an_even_spread_of_odd_and_even(ends, cards):
    lowest, highest = (max(end, cards) for end in ends)
    asked = range(lowest, highest + 1)
    numbers = sorted({each.number for each in make_deck("Ours", lowest, highest, cards).potions})
    if len(asked) <= 18:
        assert numbers == list(asked)
        return
    assert (len(numbers), numbers[0], numbers[-1]) == (18, lowest, highest)
    assert 8 <= sum(number % 2 for number in numbers) <= 10
    assert max(b - a for a, b in pairwise(numbers)) < len(asked) / 17 + 2


@pytest.mark.parametrize("ends", [(5, 25), (20, 60), (3, 100)])
@pytest.mark.parametrize(("cards", "enough"), [(2, 14), (3, 11)])
def test_good_bots_brew_most_of_a_wide_deck(ends, cards, enough):
    assert min(try_deck(make_deck("Ours", *ends, cards), Level.STANDARD, games=4)) >= enough
