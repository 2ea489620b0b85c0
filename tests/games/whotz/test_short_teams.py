"""A team of two that loses a player."""

import pytest

from numberplay.engine.inputs import Away, Back, Join, Skip
from numberplay.games.whotz.actions import InviteBot, MissTurn
from numberplay.games.whotz.settings import Talk, WhotzPlayer, WhotzSettings
from numberplay.games.whotz.state import Describing, Reviewing
from numberplay.games.whotz.views import ReadyView, ShortView
from numberplay.rooms import commands
from numberplay.rooms.setup import GameId
from tests.games.whotz.garden import DESCRIBER, GUESSER, OPPONENT, WhotzGame
from tests.rooms.gathering import Gathering
from tests.support.play import refused


@pytest.mark.parametrize("talk", Talk)
@pytest.mark.parametrize("missing", [DESCRIBER, GUESSER])
def test_the_game_says_who_is_missing_and_the_one_left_cannot_score(talk, missing):
    game = WhotzGame(talk=talk)
    game.apply(Away(missing))
    assert (game.view().team, game.view().phase) == (0, ShortView((missing,)))
    with refused("team_too_small"):
        game.lift()
    game.apply(Back(missing))
    game.lift()
    assert isinstance(game.phase, Describing)


def test_a_turn_aloud_ends_when_its_last_guesser_goes_and_keeps_its_sets():
    game = WhotzGame()
    game.lift()
    game.win(1, 2)
    game.apply(Away(GUESSER))
    assert (game.phase, game.state.turn_score) == (Reviewing(), 2)


def test_a_game_with_a_missed_turn_does_not_claim_that_all_were_had():
    game = WhotzGame(turns=2)
    game.apply(Away(GUESSER))
    game.act(OPPONENT, MissTurn(0))
    with refused("too_late"):
        game.act(DESCRIBER, MissTurn(0))
    game.turn(1)
    game.apply(Skip(DESCRIBER))
    game.turn(1)
    assert (game.standings.ending, game.scores) == ("turns_missed", [0, 2])


def test_latecomers_make_up_a_team_that_has_gone():
    game = WhotzGame()
    for happening in (Away(DESCRIBER), Away(GUESSER), Join(WhotzPlayer()), Join(WhotzPlayer())):
        game.apply(happening)
    assert game.view().phase.starters == (4,)


@pytest.mark.parametrize("going", ["drops", "is removed"])
@pytest.mark.parametrize("talk", Talk)
def test_anybody_may_ask_for_a_bot_which_plays_until_the_player_returns(going, talk):
    party = Gathering(GameId.WHOTZ, 4, whotz=WhotzSettings(talk)).start()
    seat, left = party.state.describer, min(party.state.guessers)
    if going == "drops":
        party.drop(seat + 1)
    else:
        party.send(commands.Remove(seat + 1))
    party.wait(600)
    assert party.match.game.phase == ShortView((seat,))
    party.play(left, InviteBot(0))
    party.wait(600)
    assert (party.match.bots, party.match.game.turn) == ((seat,), 0)
    assert isinstance(party.match.game.phase, ReadyView)
    if going == "drops":
        party.arrive(seat + 1)
        assert (party.match.bots, party.state.invited) == ((), frozenset())
