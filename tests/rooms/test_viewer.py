import pytest

from numberplay.games.numerus.practice.state import Flip
from numberplay.rooms.setup import GameId
from numberplay.rooms.viewer import Viewer
from tests.rooms.gathering import Gathering


@pytest.mark.parametrize("game", [GameId.FAST, GameId.WHOTZ])
def test_a_watchers_view_is_built_only_when_a_screen_watches(game, monkeypatch):
    room = Gathering(game, 4).start().room
    rules, built = room.game.rules, []
    view = rules.view
    monkeypatch.setattr(
        rules, "view", lambda state, seats: built.append(seats) or view(state, seats)
    )
    views = Viewer().views_of(room)
    for device in (1, 2, None, None):
        views.for_device(device)
    assert built == [{0}, {1}, set()]


def test_players_who_wait_for_their_turn_share_the_watchers_scene():
    views = Viewer().views_of(Gathering(players=3).start().room)
    active, second, third, watcher = (views.for_device(each).shared for each in (1, 2, 3, None))
    assert active is not second is third is watcher


def test_a_frame_outlasts_a_move_but_not_a_newcomer():
    party, viewer = Gathering().start(), Viewer()

    def frame():
        return viewer.views_of(party.room).for_device(1).rest

    before = frame()
    party.play(0, Flip(0, 0))
    assert frame() is before
    party.join("Zoe")
    assert len(frame().players) == 3
