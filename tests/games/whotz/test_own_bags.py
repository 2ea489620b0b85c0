"""Bags for ticked tables and for one child, and the help after a missed total."""

import pytest
from msgspec.structs import asdict

from numberplay.arithmetic.help import DotArray
from numberplay.arithmetic.operations import Operation
from numberplay.arithmetic.sums import divide, minus, plus, times
from numberplay.games.whotz.actions import KeyTotal, Pass
from numberplay.games.whotz.presets import for_age, for_sums
from numberplay.games.whotz.settings import Talk, WhotzSettings
from tests.games.whotz.garden import DESCRIBER, OPPONENT, WhotzGame
from tests.support.play import refused


def drawn(settings):
    game = WhotzGame(2, **{**asdict(settings), "teams": 1, "untimed_cards": None})
    game.lift()
    for _ in range(150):
        game.act(DESCRIBER, Pass(game.hand.number))
    return game.state.sums.operation, {tuple(sorted(each.hand.tiles)) for each in game.state.sets}


def test_a_ticked_table_is_in_every_handful_and_all_of_it_comes_up():
    sevens = {tuple(sorted((7, other))) for other in range(2, 13)}
    assert drawn(WhotzSettings(tables=(7,))) == (Operation.MULTIPLY, sevens)


@pytest.mark.parametrize("options", [{"tables": (13,)}, {"handfuls": ((1, 101),)}])
def test_a_bag_that_cannot_be_filled_is_refused(options):
    with refused("bad_setting"):
        WhotzSettings(**options).check()


@pytest.mark.parametrize("age", [5, 6])
def test_a_young_child_gets_totals_to_ten_dots_pictures_and_no_clock(age):
    settings = for_age(age)
    assert (settings.dots, settings.talk, settings.untimed_cards) == (True, Talk.PICTURES, 4)
    assert max(map(sum, drawn(settings)[1])) == 10


@pytest.mark.parametrize(
    ("sums", "bag"),
    [
        ([plus(3, 4), minus(9, 4), times(2, 2)], (Operation.ADD, {(3, 4), (4, 5)})),
        ([times(7, 6), divide(56, 8)], (Operation.MULTIPLY, {(6, 7), (7, 8)})),
    ],
)
def test_a_bag_built_for_a_child_lets_out_only_their_sums(sums, bag):
    assert drawn(for_sums(sums, 8)) == bag


def test_with_no_sum_that_tiles_can_make_the_age_decides():
    assert for_sums([plus(1, 2, 3)], 7) == for_age(7)


def test_a_missed_total_gets_a_picture_then_a_strategy_then_the_answer_in_private():
    game = WhotzGame(operation=Operation.MULTIPLY)
    game.lift(7, 6)
    steps = [game.view(DESCRIBER).phase.peek.help]
    for wrong in 13, 41, 43:
        game.act(DESCRIBER, KeyTotal(0, wrong))
        steps.append(game.view(DESCRIBER).phase.peek.help)
        assert game.view(OPPONENT).phase.peek.help is None
    none, *helps = steps
    assert none is None
    assert all(isinstance(each.picture, DotArray) for each in helps)
    assert [(bool(each.strategy), each.answer) for each in helps] == [
        (False, None),
        (True, None),
        (True, 42),
    ]
    game.act(DESCRIBER, KeyTotal(0, 42))
    assert game.view(DESCRIBER).phase.peek.help is None
    assert [event.misses for event in game.events] == [0, 1, 2, 3]
