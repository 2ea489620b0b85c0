import msgspec
import pytest

from numberplay.live.messages import Reply
from numberplay.live.outbox import Outbox
from numberplay.live.rooms.updates import Updates
from numberplay.rooms import commands
from numberplay.rooms.setup import GameId
from numberplay.rooms.viewer import Viewer
from numberplay.rooms.views import Refusal
from tests.rooms.gathering import Gathering


@pytest.mark.parametrize("game", GameId)
def test_a_screen_ends_up_with_its_own_view_whatever_went_before(game):
    party, viewer = Gathering(game, 4), Viewer()
    sockets = {device: Updates() for device in (1, 2, 3, None)}
    shown, kinds = {}, set()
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
            sent = msgspec.json.decode(msgspec.json.encode(updates.of(views.for_device(device))))
            kinds.add(sent["type"])
            shown[device] = sent.get("view") or {**shown[device], "match": sent["match"]}
            assert msgspec.json.encode(shown[device]) == msgspec.json.encode(party.view(device))
    assert kinds == {"Update", "Moved"}


def test_a_move_sends_one_message_to_each_screen_and_only_the_match(party):
    host, guest = party.open("numerus-practice")
    flip = host.move("Flip", turn=0, place=0)
    assert guest.view
    host.received, guest.received = [], []
    host.do("Play", **flip)
    guest.receive()
    [own], [other] = (map(msgspec.json.decode, each.received) for each in (host, guest))
    assert (own.keys(), own["accepted"]) == ({"type", "match", "accepted"}, host.number)
    assert (other.keys(), other["accepted"]) == (own.keys(), None)


def test_a_refusal_keeps_its_own_reply_and_its_place_among_the_others():
    party, viewer, outbox = Gathering(next(iter(GameId)), 4), Viewer(), Outbox(Updates().of)
    party.send(commands.Start())
    replies = [Reply(1, Refusal("malformed", {})), Reply(2, None)]
    for _ in range(2):
        outbox.show(viewer.views_of(party.room).for_device(1))
        for reply in replies:
            outbox.reply(reply)
        update, *rest = outbox.take()
        assert rest == replies
    assert update.accepted is None
