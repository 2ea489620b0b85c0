"""One room raises or will not load. The room beside it plays on."""

import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from numberplay.live.rooms import live_room
from numberplay.rooms import viewer
from numberplay.rooms.changes import timing
from tests.support.device import Device, Party


@pytest.fixture
def neighbour(server):
    """Deals a card every four seconds."""
    with closing(Party(server)) as party:
        party.open("numerus-fast")
        yield party
        host = party.devices[0]
        host.do("Pause")
        assert host.view["match"]["hold"]["type"] == "Paused"
        assert server.http.get("/health").status_code == 200


def break_for(code, module, name, monkeypatch, when=lambda *_: True):
    """Returns the calls that raised."""
    sound, raised = getattr(module, name), []

    def broken(room, *rest):
        if room.code == code and when(*rest):
            raised.append(rest)
            raise ZeroDivisionError
        return sound(room, *rest)

    monkeypatch.setattr(module, name, broken)
    return raised


def shut_out(server, code, token="a" * 32):
    with closing(Device(server.port, code, token)) as device:
        return device.connect()["refusal"]["reason"]


def test_a_step_that_raises_is_refused_and_changes_nothing(party, neighbour, monkeypatch, caplog):
    host, _ = party.open("numerus-practice")
    before = party.room
    with monkeypatch.context() as patch:
        break_for(party.code, live_room, "step", patch)
        assert [host.ask("Pause")["reason"] for _ in range(3)] == ["room_fault"] * 3
    assert party.room == before
    assert caplog.text.count(f"Room {party.code} raised") == 1
    host.do("Pause")


def test_a_timer_that_raises_is_tried_less_and_less(party, neighbour, server, monkeypatch):
    party.open("numerus-fast")
    with monkeypatch.context() as patch:
        raised = break_for(party.code, live_room, "step", patch)
        server.advance(40)
        assert len(neighbour.state.table.cards) >= 9
        assert 2 <= len(raised) <= 5
    dealt = len(party.state.table.cards)
    server.advance(45)
    assert len(party.state.table.cards) > dealt


def test_a_deadline_that_never_moves_on_does_not_hang_the_server(
    party, neighbour, server, monkeypatch
):
    party.open("numerus-fast")
    meet = timing._meet_deadline
    stuck = lambda room, log: room if room.code == party.code else meet(room, log)  # noqa: E731
    monkeypatch.setattr(timing, "_meet_deadline", stuck)
    server.advance(40)
    assert len(neighbour.state.table.cards) >= 9
    assert 1 <= server.service.counts["room_errors"] <= 10


def test_a_view_that_raises_costs_only_its_own_screen(party, neighbour, server, monkeypatch):
    host, guest = party.open("numerus-practice")
    break_for(party.code, viewer, "frame_view", monkeypatch, lambda device: device == 2)
    host.do("Join", name="Zoe", creature="fox")
    assert party.room.players[-1].name == "Zoe"
    with pytest.raises(ConnectionClosed):
        guest.until(lambda _: False)
    assert shut_out(server, party.code, guest.token) == "room_fault"
    host.until(lambda view: view["online_devices"] == [1])


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"\xff\xfe",
        b'{"format": 1, "room": {"code": "\xff"}}',
        b'{"format":1,"room":' + b"[" * 10**5,
    ],
    ids=["empty", "not text", "not UTF-8 inside", "too deep"],
)
def test_a_room_that_will_not_load_is_left_as_it_is(server, neighbour, body):
    with closing(sqlite3.connect(server.database, isolation_level=None)) as db:
        db.execute("INSERT INTO snapshots VALUES ('room/BAD', 1, CAST(? AS TEXT), 0)", [body])
        assert shut_out(server, "BAD") == "room_unreadable"
        assert server.http.get("/api/rooms/BAD").json()["reason"] == "room_unreadable"
        sql = "SELECT CAST(body AS BLOB) FROM snapshots WHERE key = 'room/BAD'"
        assert db.execute(sql).fetchall() == [(body,)]
