"""A device that stops reading its socket."""

import json
import socket

from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from numberplay.live.messages import Pong
from numberplay.live.outbox import MOST_REPLIES, Outbox
from numberplay.web.sockets import SOCKETS
from tests.support.waiting import eventually
from tests.web.guarded import TOKEN

HIGH_WATER = 64 * 1024


def stall(guarded):
    """Says hello, and reads no more. Returns the server's end of the connection."""
    port = guarded.server.port
    ours = guarded.enter_context(socket.socket())
    ours.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    ours.connect(("127.0.0.1", port))
    talk = ClientProtocol(parse_uri(f"ws://127.0.0.1:{port}/api/rooms/{guarded.party.code}/socket"))
    talk.send_request(talk.connect())
    ours.sendall(b"".join(talk.data_to_send()))
    while not talk.events_received():
        talk.receive_data(ours.recv(4096))
    connections = list(guarded.server.connections)
    peers = {each.transport.get_extra_info("peername"): each for each in connections}
    theirs = peers[ours.getsockname()]
    # The system's own buffers would otherwise take megabytes before the server noticed.
    theirs.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2048)
    talk.send_text(json.dumps({"type": "Hello", "token": TOKEN, "tab": "1"}).encode())
    ours.sendall(b"".join(talk.data_to_send()))
    return theirs


def fill_up(host, guest, theirs):
    """Plays until the stalled device's line is full, and then as much again."""
    rounds = 0
    while not theirs.is_full:
        rounds += 1
        host.do("Pause" if rounds % 2 else "Resume")
    for _ in range(rounds):
        host.do("Resume")
        host.do("Pause")
    assert guest.view["match"]["hold"]["type"] == "Paused"
    assert sum(map(len, guest.received)) > 2 * HIGH_WATER


async def let_time_pass(app, theirs):
    """aiohttp's timers take no clock, so this rings the one that waits for a pong."""
    [stalled] = [each for each in app[SOCKETS].open if each._connection is theirs]
    stalled._websocket._pong_not_received()


def test_nobody_waits_for_it_and_what_is_kept_for_it_stops_growing(guarded, monkeypatch):
    monkeypatch.setattr("numberplay.web.sockets.PING_S", 3600)
    host, guest = guarded.start().open("numerus-practice")
    theirs = stall(guarded)
    fill_up(host, guest, theirs)
    assert 0 < theirs.transport.get_write_buffer_size() < HIGH_WATER + len(guest.received[-2]) * 2


def test_it_is_dropped_when_its_pong_is_overdue_though_its_line_is_full(guarded, monkeypatch):
    monkeypatch.setattr("numberplay.web.sockets.PING_S", 3600)
    host, guest = guarded.start().open("numerus-practice")
    theirs = stall(guarded)
    fill_up(host, guest, theirs)
    assert host.view["online_devices"] == [1, 2, 3]
    guarded.server.run(let_time_pass(guarded.server.app, theirs))
    host.until(lambda view: view["online_devices"] == [1, 2])
    eventually(lambda: guarded.limiter.sockets.taken == 2)


def test_a_silent_device_is_pinged_and_dropped_when_it_does_not_answer(guarded, monkeypatch):
    [host] = guarded.start().open("whotz", players=1, start=False)
    monkeypatch.setattr("numberplay.web.sockets.PING_S", 0.5)
    theirs = stall(guarded)
    eventually(theirs.transport.is_closing)
    eventually(lambda: guarded.limiter.sockets.taken == 1)
    assert host.view["online_devices"] == [1]


def test_its_outbox_holds_the_latest_view_and_a_fixed_number_of_replies(server):
    async def left_after_a_flood():
        outbox = Outbox(str)
        for number in range(10_000):
            outbox.show(number)
            outbox.reply(Pong())
        sent = outbox.take()
        outbox.reply("the next")
        return sent + outbox.take()

    assert server.run(left_after_a_flood()) == ["9999", *[Pong()] * MOST_REPLIES, "the next"]
