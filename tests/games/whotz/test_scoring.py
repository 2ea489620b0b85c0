import pytest

from numberplay.engine.inputs import Adjust, Away, Skip, Stop, WrapUp
from numberplay.games.whotz.actions import Agree, Pass, Strike
from numberplay.games.whotz.fouls import Foul
from numberplay.games.whotz.settings import Finish, Talk, WhotzPlayer
from numberplay.games.whotz.state import Reviewing
from tests.games.whotz.garden import DESCRIBER, GUESSER, OPPONENT, WhotzGame
from tests.support.play import refused


@pytest.fixture
def reviewing():
    game = WhotzGame()
    game.lift()
    game.win(12, 11, 10)
    game.win(1, 2, 3, 4, 5, 6)
    game.win(9, 9)
    game.hold(7, 8)
    game.time_out()
    return game


def test_sets_of_three_six_and_two_tiles_score_eleven_and_tiles_in_hand_nothing(reviewing):
    reviewing.agree()
    assert reviewing.scores == [11, 0]


def test_after_the_turn_everyone_sees_each_set_worked_out(reviewing):
    for view in (reviewing.view(GUESSER), reviewing.view()):
        worked = [(each.total, each.outcome) for each in view.phase.sets]
        assert worked == [(33, "guessed"), (21, "guessed"), (18, "guessed"), (15, "time")]


def test_opponents_may_strike_a_set_before_the_score_is_final(reviewing):
    reviewing.act(OPPONENT, Strike(1, Foul.SAYS_A_NUMBER))
    reviewing.agree()
    assert reviewing.scores == [5, 0]
    assert [(event.outcome, event.foul) for event in reviewing.events[-3:-2]] == [
        ("foul", "says_a_number")
    ]
    with refused("too_late"):
        reviewing.act(OPPONENT, Strike(0, Foul.SAYS_A_NUMBER))


def test_a_strike_can_be_taken_back(reviewing):
    reviewing.act(OPPONENT, Strike(1, Foul.COUNTING))
    reviewing.act(3, Strike(1, None))
    assert reviewing.view().turn_score == 11


def test_only_a_guessed_set_can_be_struck(reviewing):
    with refused("no_such_set"):
        reviewing.act(OPPONENT, Strike(3, Foul.COUNTING))


@pytest.mark.parametrize("action", [Agree(0), Strike(0, None)])
def test_a_team_cannot_settle_its_own_score(reviewing, action):
    with refused("opponents_only"):
        reviewing.act(DESCRIBER, action)


def test_all_tiles_return_to_the_bag_and_the_next_team_plays(reviewing):
    reviewing.act(OPPONENT, Strike(0, Foul.COUNTING))
    reviewing.agree()
    assert (reviewing.state.supplies.bag, reviewing.state.team) == (
        WhotzGame().state.supplies.bag,
        1,
    )


def test_each_teams_describer_rotates_through_all_its_members():
    game = WhotzGame(seats=5)
    describers = []
    for _ in range(8):
        describers.append(game.state.describer)
        game.turn()
    assert describers == [0, 1, 2, 3, 4, 1, 0, 3]


def test_the_first_team_to_reach_the_target_wins_when_that_turn_is_scored():
    game = WhotzGame(finish=Finish.TARGET, target=3, turns=1)
    game.turn(1, 2)
    game.turn(1, 2)
    game.lift()
    game.win(1)
    game.time_out()
    assert game.standings.ending is None
    game.agree()
    assert (game.standings.ending, game.standings.winners) == ("target", (0,))


def test_with_agreed_turns_the_highest_score_wins_once_every_team_has_had_them():
    game = WhotzGame(turns=2, target=1)
    for tiles in [(1, 2), (1,), (1,)]:
        game.turn(*tiles)
    assert game.standings.ending is None
    game.turn(1, 2, 3)
    assert (game.standings.ending, game.standings.winners) == ("turns", (1,))


def test_a_tie_is_a_shared_win():
    game = WhotzGame(turns=1)
    game.turn(1, 2)
    game.turn(11, 12)
    assert game.standings.winners == (0, 1)


def test_after_the_time_limit_every_team_finishes_the_round():
    game = WhotzGame(seats=6, teams=3)
    game.turn()
    game.apply(WrapUp())
    game.turn()
    assert game.standings.ending is None
    game.turn()
    assert game.standings.ending == "time_limit"


def test_ending_early_counts_the_tiles_set_aside():
    game = WhotzGame()
    game.lift()
    game.win(4, 4)
    game.apply(Stop())
    assert (game.standings.ending, game.scores) == ("stopped", [2, 0])


@pytest.mark.parametrize("happening", [Away(DESCRIBER), Skip(DESCRIBER)])
def test_a_teammate_describes_for_one_who_is_absent_or_skipped(happening):
    game = WhotzGame(seats=5)
    game.apply(happening)
    assert (game.state.team, game.state.describer) == (0, GUESSER)


@pytest.mark.parametrize("happening", [Away(DESCRIBER), Skip(DESCRIBER)])
def test_losing_the_describer_ends_the_turn_and_keeps_its_sets(happening):
    game = WhotzGame()
    game.lift()
    game.win(1, 2)
    game.apply(happening)
    assert (game.phase, game.state.turn_score) == (Reviewing(), 2)


def test_a_players_sums_change_between_their_turns_and_not_during_one():
    game = WhotzGame()
    game.apply(Adjust(DESCRIBER, WhotzPlayer(most_tiles=6)))
    assert game.state.sums.most_tiles == 6
    game.lift()
    with refused("mid_move"):
        game.apply(Adjust(DESCRIBER, WhotzPlayer(most_tiles=1)))


def test_everybody_is_praised_for_something_true():
    game = WhotzGame(talk=Talk.TYPED)
    game.lift(3, 5)
    game.work_out()
    game.guess(8)
    game.hold(1, 1)
    game.work_out()
    game.guess(2)
    game.act(DESCRIBER, Pass(2))
    game.time_out()
    game.act(OPPONENT, Strike(1, Foul.COUNTING))
    game.apply(Stop())
    praise = [(each.merit, each.count) for each in game.standings.praise]
    assert praise == [("described", 1), ("fouls_spotted", 1), ("guessed", 1), ("joined_in", 1)]
