from random import Random

import pytest

from numberplay.arithmetic.fact_sets import FactSet, every_fact, facts_in, sets_of
from numberplay.arithmetic.help import DotArray, NumberLine, TenFrames, help_for, picture_of
from numberplay.arithmetic.strategies import Method, strategy_for
from numberplay.arithmetic.sums import Equation, Operator, Sum, divide, minus, plus, sum_of, times


def every_question():
    for fact in every_fact():
        yield from (fact.hiding(place) for place in (None, *range(len(fact.numbers))))
    random = Random(1)
    for _ in range(1500):
        tiles = [random.randint(0, random.choice((12, 99))) for _ in range(random.randint(1, 4))]
        yield sum_of(random.choice(("add", "multiply")), tiles)
        yield sum_of("add", [-random.randint(0, sum(tiles)), *tiles])


def filled(equation, answer):
    numbers = tuple(answer if each is None else each for each in equation.numbers)
    return Sum(equation.operator, numbers), answer if equation.total is None else equation.total


def test_a_question_keeps_its_answer():
    assert plus(8, 7).question == Equation(Operator.PLUS, (8, 7), None)
    assert plus(8, 7).hiding(1).question == Equation(Operator.PLUS, (8, None), 15)
    assert (str(plus(8, 7).hiding(1)), plus(8, 7).hiding(1).answer) == ("8 + ? = 15", 7)


def test_a_fact_is_the_same_in_any_order_and_has_a_family():
    assert plus(3, 4).hiding(0).fact == plus(4, 3)
    assert minus(7, 4).family == (plus(4, 3), minus(7, 3), minus(7, 4))
    assert divide(36, 6).family == (times(6, 6), divide(36, 6))


def test_a_frost_card_is_taken_away():
    assert sum_of("add", (-3, 9)) == minus(9, 3)
    assert str(sum_of("add", (9, -3, 5))) == "9 + 5 \N{MINUS SIGN} 3"


def test_a_product_is_in_both_of_its_tables():
    assert sets_of(times(6, 8)) == (FactSet.TIMES_6, FactSet.TIMES_8)
    assert [fact.total for fact in facts_in(FactSet.DIVIDE_7)] == list(range(1, 13))
    assert sets_of(plus(17, 26)) == ()


def test_help_grows_with_each_miss():
    none, first, second, third = (help_for(plus(8, 5), misses) for misses in range(4))
    assert none is None
    assert (first.picture, first.strategy, first.answer) == (TenFrames((8, 5)), None, None)
    assert second.strategy.steps == (plus(8, 2).solved, plus(10, 3).question)
    assert (second.answer, third.answer) == (None, 13)


@pytest.mark.parametrize(
    ("asked", "method"),
    [
        (plus(5, 8), Method.MAKE_TEN),
        (plus(6, 7), Method.NEAR_DOUBLE),
        (plus(3, 6, 7), Method.MAKE_TEN),
        (minus(15, 8), Method.BACK_THROUGH_TEN),
        (plus(8, 7).hiding(1), Method.COUNT_UP),
        (times(7, 6), Method.ONE_MORE_GROUP),
        (times(9, 7), Method.ONE_GROUP_LESS),
        (divide(24, 4), Method.THINK_TIMES),
    ],
)
def test_the_strategy_is_the_one_that_a_teacher_would_use(asked, method):
    assert strategy_for(asked).method is method


def test_every_strategy_is_true_and_ends_in_the_answer():
    for asked in every_question():
        *worked, last = strategy_for(asked).steps
        assert all(None not in (*step.numbers, step.total) for step in worked), asked
        assert (*last.numbers, last.total).count(None) == 1, asked
        for step in (*worked, last):
            made, total = filled(step, asked.answer)
            assert made.total == total, asked
            assert min(*made.numbers, total) >= 0, asked


def test_every_picture_can_be_counted_to_the_answer():
    for asked in every_question():
        match picture_of(asked):
            case TenFrames(groups, to_find, taken):
                assert sum(groups) + to_find <= 20
                counted = to_find or sum(groups) - taken
            case NumberLine(start, hops, asks):
                assert len(hops) <= 12
                counted = sum(hops) + (start if asks == "end" else 0)
            case DotArray(rows, columns, asks):
                assert max(rows, columns) <= 12
                counted = rows * columns if asks == "all" else columns
        assert counted == asked.answer, asked
