"""Past a limit the refusal names it, the other rooms play on, and the limit comes back."""

import json
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from numberplay.engine.entry import Request, Response
from numberplay.games.catalogue import ENTRIES
from numberplay.live.messages import DEEPEST_NESTING
from numberplay.live.requests.games import route_for
from numberplay.web.limits.settings import LARGEST_HEAD, LARGEST_UPLOAD
from numberplay.web.routes import table
from tests.support.waiting import eventually
from tests.web.guarded import TOKEN, coming_from, reason, shut_out

SCHOOL, HOME = coming_from("192.0.2.1"), coming_from("192.0.2.2")
PING = '{"type": "Ping"}'


def upload_head(size, address="192.0.2.1"):
    return (
        f"POST /api/decks/upload HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: {address}\r\n"
        f"Content-Length: {size}\r\n\r\nformat"
    ).encode()


def all_of(connection):
    """Until the server hangs up."""
    data = b""
    with suppress(ConnectionResetError):
        while chunk := connection.recv(65536):
            data += chunk
    return data


def test_a_full_server_refuses_a_socket_until_one_leaves(guarded):
    party = guarded.start(sockets=2)
    host, guest = party.open("numerus-practice")
    assert guarded.greet(party.code) == "server_full"
    host.play("Flip", turn=0, place=0)
    party.drop(guest, host)
    eventually(lambda: guarded.limiter.sockets.taken == 1)
    assert guarded.greet(party.code) is None


def test_one_address_cannot_take_every_socket(guarded):
    guarded.start(sockets_per_address=2)
    code = guarded.open_room().json()["code"]
    greetings = [guarded.greet(code, headers=each) for each in (SCHOOL, SCHOOL, SCHOOL, HOME)]
    assert greetings == [None, None, "server_full", None]


def test_a_crowd_of_watchers_or_tabs_does_not_keep_a_player_out(guarded):
    party = guarded.start(sockets_per_device=2)
    host, _ = party.open("numerus-practice")
    assert [guarded.greet(party.code) for _ in range(3)] == [None, None, "too_many_tabs"]
    assert [guarded.greet(party.code, host.token) for _ in range(2)] == [None, "too_many_tabs"]
    assert guarded.greet(party.code, TOKEN) is None


def test_with_the_most_rooms_in_use_only_those_rooms_take_people(guarded):
    party = guarded.start(rooms=1)
    idle = guarded.open_room().json()["code"]
    party.open("numerus-practice")
    assert reason(guarded.open_room()) == (503, "server_full")
    assert (guarded.greet(idle), guarded.greet(party.code)) == ("server_full", None)


def test_an_address_opens_only_so_many_rooms_an_hour(guarded):
    guarded.start(new_rooms_per_hour=2)
    statuses = [guarded.open_room(each).status_code for each in (SCHOOL, SCHOOL, HOME)]
    assert statuses == [201, 201, 201]
    guarded.wait(29 * 60)
    assert reason(guarded.open_room(SCHOOL)) == (429, "too_many_new_rooms")
    guarded.wait(60)
    assert [guarded.open_room(SCHOOL).status_code for _ in range(2)] == [201, 429]


def test_writes_and_qr_codes_have_a_rate_and_pages_do_not(guarded):
    guarded.start(writes_per_minute=2)
    draw = {"url": "/api/qr", "params": {"link": "http://games.test/"}, "headers": SCHOOL}
    assert (guarded.http.get(**draw).status_code, guarded.open_room(SCHOOL).status_code) == (
        200,
        201,
    )
    assert reason(guarded.http.get(**draw)) == (429, "too_fast")
    assert reason(guarded.http.post("/api/decks/upload", headers=SCHOOL)) == (429, "too_fast")
    assert guarded.http.get("/", headers=SCHOOL).status_code == 200
    assert guarded.open_room(HOME).status_code == 201


def test_a_flood_of_messages_closes_its_own_socket_and_the_seat_is_kept(guarded):
    party = guarded.start(messages_per_minute=100)
    host, guest = party.open("numerus-practice")
    with suppress(ConnectionClosed):
        for _ in range(1000):
            guest.socket.send(PING)
    assert guest.next("ShutOut")["refusal"]["reason"] == "too_fast"
    assert sum("Pong" in each for each in guest.received) < 100
    host.play("Flip", turn=0, place=0)
    guest.connect()
    assert (guest.players, len(guest.game["opened"])) == ([2], 1)


def test_a_socket_that_keeps_to_the_rate_is_never_closed(guarded):
    [host] = guarded.start(messages_per_minute=6).open("whotz", players=1, start=False)
    for _ in range(30):
        guarded.wait(10)
        assert host.view["host"]


def test_an_oversized_message_counts_for_its_size(guarded):
    [host] = guarded.start(messages_per_minute=20).open("whotz", players=1, start=False)
    host.socket.send("x" * 200_000)
    assert host.next("ShutOut")["refusal"]["reason"] == "too_fast"


def test_a_flood_of_pings_closes_its_own_socket(guarded):
    host, guest = guarded.start().open("numerus-practice")
    guest.socket.socket.sendall(b"\x89\x80mask" * 2000)
    with pytest.raises(ConnectionClosed):
        guest.next("Reply")
    host.play("Flip", turn=0, place=0)


@pytest.mark.parametrize(("depth", "expected"), [(0, "malformed"), (1, "too_deep")])
def test_nesting_has_a_limit(party, depth, expected):
    [host] = party.open("whotz", players=1, start=False)
    lists = DEEPEST_NESTING - 1 + depth
    host.socket.send(f'{{"type": "Ask", "number": 9, "command": {"[" * lists + "]" * lists}}}')
    assert host.next("Reply")["refusal"]["reason"] == expected


def test_brackets_in_a_name_are_not_nesting(party):
    [host] = party.open("whotz", players=1, start=False)
    host.do("Join", name='\\"' + "[" * 18, creature="fox")


def test_a_socket_that_says_nothing_is_closed(guarded):
    host, _ = guarded.start().open("numerus-practice")
    silent = guarded.socket(guarded.party.code)
    guarded.wait(10)
    assert shut_out(silent) == "too_slow"
    host.play("Flip", turn=0, place=0)


def test_slow_uploads_are_counted_and_then_refused(guarded):
    guarded.start(uploads=2, uploads_per_address=1)

    def upload(headers):
        return reason(guarded.http.post("/api/decks/upload", content=b"?" * 9000, headers=headers))

    slow = guarded.raw(upload_head(9000))
    eventually(lambda: guarded.limiter.uploads.taken == 1)
    assert (upload(SCHOOL), upload(HOME)) == ((503, "server_full"), (400, "deck_syntax"))
    guarded.raw(upload_head(9000, "192.0.2.3"))
    eventually(lambda: guarded.limiter.uploads.taken == 2)
    assert upload(HOME) == (503, "server_full")
    assert guarded.open_room(SCHOOL).status_code == 201
    guarded.wait(59)
    slow.sendall(b" = 1")
    guarded.wait(1)
    assert slow.recv(1000).startswith(b"HTTP/1.1 408")
    assert upload(SCHOOL) == (400, "deck_syntax")


def test_an_upload_that_is_given_up_frees_its_place_and_logs_nothing(guarded, caplog):
    guarded.start()
    with guarded.raw(upload_head(9000)):
        eventually(lambda: guarded.limiter.uploads.taken == 1)
    eventually(lambda: guarded.limiter.uploads.taken == 0)
    assert caplog.text == ""


def test_a_route_with_no_limit_of_its_own_has_the_servers(guarded, monkeypatch):
    unlimited = Request("echo", lambda sent, _: Response(sent), largest_file=10**9)
    monkeypatch.setattr(table, "ROUTES", [table.served(route_for(ENTRIES[0], unlimited))])
    guarded.start()
    response = guarded.http.post("/api/echo", content=b"#" * (LARGEST_UPLOAD + 1))
    assert reason(response) == (413, "message_too_large")


@pytest.mark.parametrize(
    ("start", "end"),
    [
        (b"GET / HTTP/1.1\r\nHost: x\r\n", b""),
        (b"GET / HTTP/1.1\r\nHost: x\r\n", b"\r\n\r\n"),
        (b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n", b""),
    ],
    ids=["endless", "ended", "after the body"],
)
def test_huge_headers_are_refused(guarded, start, end):
    guarded.start()
    connection = guarded.raw(start + b"Cookie: " + b"x" * LARGEST_HEAD + end)
    assert b"headers are too large" in all_of(connection)


def test_a_request_that_never_ends_is_cut_off_and_a_socket_is_not(guarded, monkeypatch):
    monkeypatch.setattr("numberplay.web.connection._GRACE_S", 0)
    host, _ = guarded.start(request_seconds=1).open("numerus-practice")
    stalled = [guarded.raw(start) for start in (b"", b"GET / HT", upload_head(9000))]
    assert [all_of(connection) for connection in stalled] == [b""] * 3
    host.play("Flip", turn=0, place=0)


def test_nothing_is_held_for_sockets_that_have_gone(guarded):
    party = guarded.start()
    party.open("numerus-practice")
    guarded.greet("BCDG")
    guarded.socket(party.code).close()
    broken = guarded.socket(party.code)
    broken.send(json.dumps({"type": "Hello"}))
    assert shut_out(broken) == "malformed"
    party.close()
    eventually(lambda: guarded.limiter.sockets.taken == 0)
    assert guarded.limiter.rooms == {}
