from collections import Counter

import pytest

from numberplay.engine.game import Start
from numberplay.games import whotz
from numberplay.games.whotz.actions import Pass
from numberplay.games.whotz.family.facts import Family
from numberplay.games.whotz.settings import (
    CountSource,
    Operation,
    Sums,
    TurnTime,
    WhotzPlayer,
    WhotzSettings,
)
from numberplay.games.whotz.supplies import draw_for_start, fresh_supplies
from tests.games.whotz.garden import DESCRIBER, GUESSER, WhotzGame
from tests.support.play import refused


def counts(source, most, draws):
    supplies = fresh_supplies(WhotzSettings(), "seed")
    for _ in range(draws):
        count, supplies = supplies.count(source, most)
        yield count


def test_two_teams_need_four_players():
    with refused("too_few_players", least=4):
        WhotzGame(seats=3)


def test_every_team_has_two_or_more():
    with refused("team_too_small"):
        whotz.new(
            Start(WhotzSettings(), [WhotzPlayer(team) for team in (0, 0, 0, 1)], "seed", Family())
        )


def test_any_number_of_teams_take_turns():
    game = WhotzGame(seats=40, teams=20, turns=1)
    for team in range(20):
        assert game.state.team == team
        game.turn()
    assert game.standings.ending == "turns"


def test_the_bag_holds_five_each_of_1_to_12():
    assert Counter(WhotzGame().state.supplies.bag) == dict.fromkeys(range(1, 13), 5)


def test_the_host_may_choose_another_range():
    bag = WhotzGame(lowest_tile=0, highest_tile=3).state.supplies.bag
    assert Counter(bag) == {0: 5, 1: 5, 2: 5, 3: 5}


def test_a_maximum_of_four_removes_the_5s_and_6s_and_leaves_six_of_each():
    assert Counter(counts(CountSource.CARDS, 4, 24)) == {1: 6, 2: 6, 3: 6, 4: 6}


def test_the_deck_is_reshuffled_when_it_runs_out():
    drawn = list(counts(CountSource.CARDS, 4, 48))
    assert sorted(drawn[:24]) == sorted(drawn[24:])
    assert drawn[:24] != drawn[24:]


@pytest.mark.parametrize("most", [1, 4, 6])
def test_the_die_is_rolled_again_while_above_the_maximum(most):
    assert set(counts(CountSource.DIE, most, 200)) == set(range(1, most + 1))


@pytest.mark.parametrize(("operation", "most"), [(Operation.ADD, 3), (Operation.MULTIPLY, 2)])
def test_adding_starts_at_three_tiles_and_multiplying_at_two(operation, most):
    assert WhotzGame(operation=operation).state.sums == Sums(operation, most)


def test_the_highest_tile_starts_and_teams_tied_for_it_draw_again():
    ties = 0
    for seed in range(40):
        supplies = fresh_supplies(WhotzSettings(highest_tile=3), str(seed))
        first, rounds, after = draw_for_start(supplies, teams=3)
        drawing = [0, 1, 2]
        for drawn in rounds:
            assert [each.team for each in drawn] == drawing
            drawing = [each.team for each in drawn if each.tile == max(d.tile for d in drawn)]
        assert (drawing, after.bag) == ([first], supplies.bag)
        ties += len(rounds) > 1
    assert ties


def test_a_player_may_have_their_own_maximum_and_operation():
    own = {DESCRIBER: {"operation": Operation.MULTIPLY, "most_tiles": 5}}
    game = WhotzGame(own=own, most_tiles=1)
    for operation, sizes in ((Operation.MULTIPLY, {1, 2, 3, 4, 5}), (Operation.ADD, {1})):
        game.lift()
        for _ in range(30):
            game.act(game.state.describer, Pass(game.hand.number))
        assert {len(played.hand.tiles) for played in game.state.sets} == sizes
        assert game.view(GUESSER).operation is operation
        game.time_out()
        game.agree()


def test_a_maximum_chosen_for_adding_is_not_used_for_multiplying():
    game = WhotzGame(own={DESCRIBER: {"operation": Operation.MULTIPLY}}, most_tiles=6)
    assert game.state.sums.most_tiles == 2


@pytest.mark.parametrize(
    "setting",
    [
        {"most_tiles": 0},
        {"most_tiles": 7},
        {"target": 0},
        {"turns": 0},
        {"timer_s": 1},
        {"lowest_tile": -1},
    ],
)
def test_an_impossible_setting_is_refused_by_name(setting):
    with refused("bad_setting", setting=next(iter(setting))):
        WhotzGame(**setting)


def test_a_bag_needs_two_different_tiles_or_nobody_could_start():
    with refused("tile_range"):
        WhotzGame(lowest_tile=5, highest_tile=5)


def test_two_or_three_play_together_as_one_team():
    game = WhotzGame(seats=3, teams=1, turns=3)
    for seat in range(3):
        assert game.state.describer == seat
        game.turn(1, 2)
    assert (game.standings.ending, game.scores) == ("turns", [6])
    with refused("too_many_players", most=3):
        WhotzGame(seats=4, teams=1)


@pytest.mark.parametrize("seat", [0, 2], ids=["describer", "guesser"])
def test_a_players_extra_time_lengthens_only_their_teams_turns(seat):
    game, lengths = WhotzGame(own={seat: {"time": TurnTime.DOUBLE}}), []
    for _ in range(2):
        game.lift()
        lengths.append(game.left_ms)
        game.time_out()
        game.agree()
    assert lengths == [120_000, 60_000]


def test_a_player_with_no_timer_gives_their_team_four_cards():
    game = WhotzGame(own={2: {"time": TurnTime.UNTIMED}})
    game.lift()
    assert (game.left_ms, game.view().phase.cards) == (None, 4)
    for _ in range(4):
        game.win()
    game.agree()
    game.lift()
    assert game.left_ms == 60_000
