"""A tap hurries a bot's turn or a show, and the cards are still seen."""

from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.waiting import acting_percent, unless_they_brewed
from numberplay.engine.bots import Manner, Moment, Skill
from numberplay.games.numerus.entry import PRACTICE
from numberplay.games.numerus.hurry import Hurry
from numberplay.games.numerus.practice.state import EndTurn, Flip, Lingering
from numberplay.rooms import commands
from tests.games.numerus.tables import STANDARD, FastGame, PracticeGame, potion
from tests.rooms.gathering import Gathering


def with_bots(game, *seats):
    game.state = replace(game.state, table=replace(game.state.table, bots=frozenset(seats)))
    return game


def bots_turn(players=2):
    game = with_bots(PracticeGame([4, 3, 1, 5], [potion(7)], [1], [STANDARD] * players), 1)
    game.idle_turns(1)
    return game


def test_a_hurried_bots_cards_stay_up_and_then_show_faintly_until_the_next_is_turned():
    game = bots_turn()
    game.act(0, Hurry(1))
    game.flip(2, 3)
    game.end_turn()
    assert game.left_ms == 500
    game.time_out()
    assert [(each.place, each.card.value) for each in game.view(0).reminders] == [(3, 5), (2, 1)]
    game.flip(0)
    assert game.view(0).reminders == ()


def test_a_bots_cards_stay_longer_if_another_bot_is_next():
    game = with_bots(bots_turn(players=3), 1, 2)
    game.act(0, Hurry(1))
    game.flip(2, 3)
    game.end_turn()
    assert game.left_ms == 1000


def test_a_hurry_lasts_only_until_a_person_moves():
    game = bots_turn()
    game.act(0, Hurry(1))
    game.idle_turns(1)
    game.flip(0, 1)
    game.end_turn()
    assert game.left_ms == 2500


def test_cards_are_not_taken_from_somebody_who_is_still_looking():
    game = bots_turn(players=3)
    game.flip(2, 3)
    game.end_turn()
    game.act(0, Hurry(1))
    assert game.left_ms == 2500
    game.act(2, Hurry(1))
    assert game.left_ms == 500


@pytest.mark.parametrize("turn", [0, -1])
def test_a_person_cannot_be_hurried_and_a_late_tap_is_no_mistake(turn):
    game = PracticeGame([4, 3], [potion(7)])
    before = game.state
    game.act(1, Hurry(turn))
    assert game.state == before


def test_in_the_fast_game_a_show_ends_once_everybody_has_tapped():
    game = FastGame([4, 3], [potion(7)] * 4, [1])
    game.take_floor(0, 7)
    game.show(0, 1)
    game.wait(1000)
    game.act(0, Hurry(1))
    assert game.left_ms == 1500
    game.act(1, Hurry(1))
    game.wait(0)
    assert (game.view().phase.__class__.__name__, game.view().table.hurrying) == ("Looking", ())


def test_in_a_room_one_tap_brings_the_turn_back_within_two_seconds():
    party = Gathering(players=1)
    party.send(commands.AddBot(Skill.EASY))
    party.start()
    for action in (Flip(0, 0), Flip(0, 1), EndTurn(0), Hurry(0)):
        party.play(0, action)
    party.wait(1.2)
    assert (party.state.active, type(party.state.phase)) == (1, Lingering)
    party.wait(0.4)
    assert party.state.turn == 2


def test_a_child_who_taps_is_acting_for_most_of_a_game():
    assert acting_percent(8, unless_they_brewed) >= 70


def choices(manner, opened):
    game = PracticeGame([9] * 16, [potion(7)], [1])
    game.flip(*opened)
    moments = (Moment(0, Skill.HARD, 0, Random(seed), manner=manner) for seed in range(20))
    return [PRACTICE.notice(PRACTICE.mind(), game.view(0), moment) for moment in moments]


def test_each_rival_goes_about_its_turn_in_its_own_way():
    def second_cards(manner):
        return {mind.action.place for mind in choices(manner, [2])}

    def first_ms(manner):
        return sum(mind.at_ms for mind in choices(manner, []))

    assert second_cards(Manner.TIDY) == {3}
    assert max(second_cards(Manner.HASTY)) < min(second_cards(Manner.DREAMY))
    assert {type(mind.action) for mind in choices(Manner.GRABBY, [0, 1])} == {Flip}
    assert {type(mind.action) for mind in choices(Manner.GREEDY, [0, 1])} == {EndTurn}
    assert first_ms(Manner.HASTY) < first_ms(None) < first_ms(Manner.PATIENT) / 1.5
