"""What is done about a connection below the level of routes."""

import gzip
import logging
from http.client import HTTPResponse

import pytest
from websockets.exceptions import ConnectionClosed

from numberplay.web.limits.settings import LARGEST_FRAME, LARGEST_HEAD
from numberplay.web.logs import Discreet
from tests.support.waiting import eventually
from tests.web.guarded import coming_from, reason

HEALTH = b"GET /health HTTP/1.1\r\nHost: x\r\n"


def status(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        response.read()
        return response.status


def test_each_request_on_a_connection_may_have_a_head_near_the_limit(guarded):
    guarded.start()
    connection = guarded.raw()
    for size, expected in [(-100, 200), (-100, 200), (0, 400)]:
        connection.sendall(HEALTH + b"Cookie: " + b"x" * (LARGEST_HEAD + size) + b"\r\n\r\n")
        assert status(connection) == expected


def test_an_upload_in_the_same_packet_is_no_part_of_the_head(guarded):
    guarded.start()
    body = b"Mia\n" + b" " * 3 * LARGEST_HEAD
    head = b"POST /api/rosters/read HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n" % len(body)
    connection = guarded.raw(head + body)
    assert status(connection) == 200
    connection.sendall(HEALTH + b"\r\n")
    assert status(connection) == 200


def test_an_idle_connection_is_closed(guarded, monkeypatch):
    monkeypatch.setattr("numberplay.web.connection._IDLE_S", 0)
    guarded.start()
    connection = guarded.raw(HEALTH + b"\r\n")
    assert (status(connection), connection.recv(1)) == (200, b"")


def test_connections_have_a_limit_beyond_the_sockets(guarded, monkeypatch):
    monkeypatch.setattr("numberplay.web.connection._PLAIN_CONNECTIONS", 1)
    guarded.start(sockets=1)
    kept = [guarded.raw() for _ in range(2)]
    eventually(lambda: len(guarded.server.connections) == 2)
    assert guarded.raw().recv(1) == b""
    kept[1].sendall(HEALTH + b"\r\n")
    assert status(kept[1]) == 200


def test_an_upload_is_never_unpacked(server):
    wish = gzip.compress(b'{"game": "whotz", "token": "%s"}' % (b"a" * 32))
    response = server.http.post("/api/rooms", content=wish, headers={"Content-Encoding": "gzip"})
    assert reason(response) == (400, "malformed")


def test_the_largest_frame_is_refused_by_name_and_a_larger_one_is_not_read(party):
    [host] = party.open("whotz", players=1, start=False)
    host.socket.send("x" * LARGEST_FRAME)
    assert host.next("Reply")["refusal"]["reason"] == "message_too_large"
    host.socket.socket.sendall(b"\x81\xff" + (LARGEST_FRAME + 1).to_bytes(8) + b"mask")
    with pytest.raises(ConnectionClosed, match="1009"):
        host.next("Reply")


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        (b"GET /Wilhelmina HTTP/9\r\n\r\n", 400),
        (b"GET /api/qr?link=http://\xff HTTP/1.1\r\nHost: x\r\n\r\n", 400),
        (b"GET /api/reach HTTP/1.1\r\nHost: [\xff:x\r\n\r\n", 200),
        (b"GET /api/rooms/BCDG/socket HTTP/1.1\r\nHost: x\r\n\r\n", 400),
        (
            b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nNumberplay-Key: \xff\r\nContent-Length: 63\r\n"
            b'\r\n{"game": "whotz", "token": "' + b"a" * 33 + b'"}',
            403,
        ),
    ],
    ids=["no HTTP", "path", "host", "no upgrade", "key"],
)
def test_a_broken_request_is_answered_and_is_no_error_of_the_servers(
    guarded, caplog, sent, expected
):
    guarded.start(key="five-purple-newts")
    assert status(guarded.raw(sent)) == expected
    assert [each for each in caplog.records if each.levelno >= logging.ERROR] == []


def test_what_the_server_library_logs_holds_no_address(guarded, caplog):
    caplog.handler.setFormatter(Discreet())
    guarded.start()
    guarded.socket("BCDG", coming_from("192.0.2.1"), subprotocols=["Wilhelmina"])
    assert "protocols" in caplog.text
    assert not [each for each in ("192.0.2.1", "127.0.0.1", "Wilhelmina") if each in caplog.text]


@pytest.mark.parametrize(
    ("chain", "is_same_visitor"),
    [
        ("198.51.100.7, 192.0.2.1", True),
        ("192.0.2.1, 10.0.0.5", True),
        ("192.0.2.1:4711", True),
        ("[::ffff:192.0.2.1]:4711", True),
        ("192.0.2.1, 198.51.100.7", False),
    ],
)
def test_the_visitor_is_the_last_address_that_is_no_proxy(guarded, chain, is_same_visitor):
    guarded.start(proxies=("127.0.0.1", "10.0.0.0/8"), new_rooms_per_hour=1)
    assert guarded.open_room(coming_from("192.0.2.1")).status_code == 201
    assert guarded.open_room(coming_from(chain)).status_code == (429 if is_same_visitor else 201)
