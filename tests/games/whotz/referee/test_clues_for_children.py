"""A bot's typed clue is short, suits the players' age, and practises their table."""

from itertools import combinations_with_replacement
from random import Random

import pytest

from numberplay.arithmetic.operations import Operation
from numberplay.games.whotz.facts import Difficulty
from numberplay.games.whotz.referee.guessing import guess
from numberplay.games.whotz.referee.making.describing import describe


def clue_for(tiles, operation, most, seed=0, tables=()):
    return describe(tiles, operation, [], [], Random(seed), most, tables=tables)


def values_in(clue):
    return [part.value for part in guess(clue).parts]


def test_a_young_child_who_adds_gets_two_small_facts_at_most_and_no_times_or_spelling():
    for seed, tiles in enumerate(combinations_with_replacement(range(1, 11), 2)):
        clue = clue_for(tiles, Operation.ADD, Difficulty.EASY, seed)
        assert len(values_in(clue)) <= 2
        assert max(values_in(clue)) <= 20
        assert " times " not in clue
        assert "letters in" not in clue


@pytest.mark.parametrize("most", [Difficulty.EASY, Difficulty.MEDIUM])
def test_seven_sixes_take_two_facts_at_most_and_no_spelling(most):
    for seed in range(10):
        clue = clue_for([7, 6], Operation.MULTIPLY, most, seed, tables=[7])
        assert len(values_in(clue)) <= 2
        assert "letters in the word" not in clue


@pytest.mark.parametrize("tiles", [(7, 6), (6, 8), (4, 9), (3, 8), (5, 12), (2, 9)])
def test_with_a_table_chosen_the_clue_multiplies_too(tiles):
    for seed in range(5):
        clue = clue_for(tiles, Operation.MULTIPLY, Difficulty.MEDIUM, seed, tables=tiles[:1])
        assert " times " in clue or clue.startswith("double ")


def test_the_clue_keeps_to_a_chosen_table_where_the_tiles_leave_one():
    for seed in range(10):
        clue = clue_for([3, 8], Operation.MULTIPLY, Difficulty.MEDIUM, seed, tables=[3, 4, 8])
        assert sorted(values_in(clue)) == [4, 6]
