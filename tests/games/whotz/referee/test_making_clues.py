from itertools import combinations_with_replacement
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from numberplay.arithmetic.operations import Operation
from numberplay.games.whotz.facts import Difficulty, Kind, OwnFact
from numberplay.games.whotz.referee.fouls.judging import judge
from numberplay.games.whotz.referee.guessing import guess
from numberplay.games.whotz.referee.making.describing import describe

AGES = [Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD]
ONE_OF_EACH_KIND = [
    "my age",
    "toes on a foot",
    "legs on a cat",
    "holes on a golf course",
    "days in a week",
    "sides on a square",
    "cents in a dime",
    "the little pigs",
    "strings on a cello",
    "pawns in a chess set",
    "feet in a yard",
    "the continents",
    "wheels on a van",
    "a dozen",
]


def default_draws():
    for operation in Operation:
        for count in range(1, operation.usual_tiles + 1):
            for tiles in combinations_with_replacement(range(1, 13), count):
                yield tiles, operation


def check(clue, tiles, operation, earlier, most):
    assert clue is not None, (tiles, operation)
    assert judge(clue, tiles, operation, earlier) is None
    reading = guess(clue)
    assert reading.answer == operation.total(tiles)
    assert reading.difficulty <= most
    assert all(part.country is None for part in reading.parts)
    if reading.steps and len(tiles) > 1:
        assert not {part.value for part in reading.parts} & set(tiles)
    return reading


def test_every_default_draw_has_an_easy_clue():
    random = Random(1)
    for tiles, operation in default_draws():
        clue = describe(tiles, operation, [], [], random, Difficulty.EASY)
        check(clue, tiles, operation, [], Difficulty.EASY)


def test_with_every_kind_spent_it_has_no_clue():
    earlier = [*ONE_OF_EACH_KIND, "letters in the word cat", "colours in a rainbow"]
    for tiles in [3], [7], [5, 6], [9, 9, 8]:
        assert describe(tiles, Operation.ADD, earlier, [], Random(1)) is None


@pytest.mark.parametrize("most", AGES)
def test_letters_are_counted_for_one_total_of_a_turn_at_most(most):
    random, earlier = Random(3), list(ONE_OF_EACH_KIND)
    for tile in range(1, 13):
        if clue := describe([tile], Operation.ADD, earlier, [], random, most):
            earlier.append(clue)
    assert sum("letters" in clue or "alphabet" in clue for clue in earlier) == 1


@pytest.mark.parametrize("most", AGES)
def test_dads_age_is_used_though_no_total_reaches_it(most):
    random, own = Random(1), (OwnFact("Dad’s age", 43),)
    draws = [[random.randint(1, 12) for _ in range(3)] for _ in range(100)]
    clues = [describe(tiles, Operation.ADD, [], [], random, most, own) for tiles in draws]
    assert 5 <= sum("Dad’s age" in clue for clue in clues) <= 40
    assert [guess(clue, own).answer for clue in clues] == [sum(tiles) for tiles in draws]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    draws=st.lists(st.sampled_from(list(default_draws())), min_size=1, max_size=15),
    most=st.sampled_from(AGES),
    seed=st.integers(),
)
def test_a_whole_turn_of_clues_is_legal_and_guessed(draws, most, seed):
    random, earlier, spent = Random(seed), [], set()
    for tiles, operation in draws:
        clue = describe(tiles, operation, earlier, [], random, most)
        if clue is None and len(earlier) >= 4:
            continue  # The kinds that would serve are spent, so a bot passes.
        parts = check(clue, tiles, operation, earlier, most).parts
        kinds = {part.kinds[0] for part in parts if part.kinds}
        assert not kinds & spent
        spent |= kinds
        earlier.append(clue)


def test_stuck_guessers_get_other_descriptions():
    given_so_far = []
    for _ in range(8):
        given_so_far.append(describe([7, 11], Operation.MULTIPLY, [], given_so_far, Random(1)))
    assert len(set(given_so_far) - {None}) == 8


def test_the_same_seed_gives_the_same_clue():
    first, second = (describe([9, 8], Operation.ADD, [], [], Random(5)) for _ in range(2))
    assert first == second


def test_a_total_out_of_reach_has_no_clue():
    assert describe([997, 991, 983], Operation.MULTIPLY, [], [], Random(1)) is None


def test_a_familys_facts_are_used_in_legal_words():
    own = (OwnFact("our house number", 29), OwnFact("age of Sam's 2 cats", 29, Kind.AGE))
    clues = {describe([10, 10, 9], Operation.ADD, [], [], Random(n), own=own) for n in range(20)}
    assert "our house" in clues
    assert not any("2" in clue or "number" in clue for clue in clues)
