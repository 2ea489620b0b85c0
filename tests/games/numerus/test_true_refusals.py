"""What the fast game tells a player is what is so."""

import pytest

from numberplay.engine.inputs import Away
from numberplay.games.numerus.fast.state import Deal
from numberplay.games.numerus.settings import Dealer
from tests.games.numerus.tables import FastGame, potion
from tests.support.play import refused


def laid(**settings):
    return FastGame([4, 3, 5, 2], [potion(7)] * 4, pile=[1] * 5, **settings)


def test_a_player_who_has_called_is_never_told_that_somebody_else_did():
    game = laid()
    game.call(0, 7)
    with refused("already_called"):
        game.call(0, 7)
    game.time_out()
    with refused("already_called"):
        game.call(0, 7)
    with refused("floor_taken"):
        game.call(1, 7)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_call_during_a_brew_is_told_to_wait(seat):
    game = laid()
    game.take_floor(0, 7)
    game.show(0, 1)
    with refused("between_calls"):
        game.call(seat, 7)


def test_nobody_is_shown_as_silent_once_the_silence_is_bound_to_lift():
    game = laid()
    game.claim(0, 7, 0, 2)
    assert game.view().silent == (0,)
    game.take_floor(1, 7)
    game.show(0, 2)
    assert game.view().silent == ()


def test_the_view_says_whether_the_leader_or_the_game_is_dealing():
    game = laid(dealer=Dealer.LEADER)
    assert game.view().leader_deals
    game.wait(15_000)
    assert (game.view().leader, game.view().leader_deals) == (0, False)
    game.act(0, Deal(4))
    assert game.view().leader_deals
    game.apply(Away(0))
    assert not game.view().leader_deals
