import msgspec
import pytest

from numberplay.live.messages import Update
from numberplay.live.rooms.updates import Updates
from numberplay.rooms import commands
from numberplay.rooms.setup import GameId
from numberplay.rooms.viewer import Viewer
from tests.rooms.gathering import Gathering


@pytest.mark.parametrize("game", GameId)
def test_an_update_is_its_views_own_json_whatever_went_before(game):
    party, viewer = Gathering(game, 4), Viewer()
    sockets = {device: Updates() for device in (1, 2, 3, None)}
    changes = [
        lambda: party.send(commands.Start()),
        lambda: party.wait(10),
        lambda: party.join('"match":null', 2),
        lambda: party.step(commands.Drop(3)),
        lambda: party.wait(10),
        lambda: party.send(commands.EndGame()),
        lambda: party.send(commands.ToLobby()),
    ]
    for change in changes:
        change()
        views = viewer.views_of(party.room)
        for device, updates in sockets.items():
            sent = updates.of(views.for_device(device))
            assert msgspec.json.encode(sent) == msgspec.json.encode(Update(party.view(device)))
