"""Two servers on one PostgreSQL, in this process, with clocks that the tests turn."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest

from numberplay.storage.postgres import heartbeat, session
from tests.nodes.wire import Wire
from tests.support import server as support
from tests.support.command import serving
from tests.support.device import Party
from tests.support.postgres import PASSWORD
from tests.support.waiting import eventually


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.fixture
def node():
    with ExitStack() as stack:
        yield lambda url: stack.enter_context(support.RunningServer(url))


@pytest.fixture
def server(node, url):
    return node(url)


@pytest.fixture
def other(node, url):
    return node(url)


def device_on(server, party, name=None, token=None):
    usual, party.server = party.server, server
    try:
        return party.device(name, token)
    finally:
        party.server = usual


def hears(server, device, holds):
    """News from another node is taken up by an alarm, which needs the clock turned."""
    eventually(lambda: server.advance(0) or holds(device.view))


def names(view):
    return [player["name"] for player in view["players"]]


def test_players_on_two_nodes_see_each_other_and_nobody_is_dropped(party, server, other):
    [host] = party.open("numerus-practice", players=1, start=False)
    guest = device_on(other, party, "Guest")
    host.do("Start")
    hears(other, guest, lambda view: view["match"])
    assert host.view["online_devices"] == guest.view["online_devices"] == [1, 2]
    assert host.view["match"]["hold"] is None


def test_a_move_is_not_refused_for_want_of_news(party, server, other, monkeypatch):
    [host] = party.open("numerus-practice", players=1, start=False)
    monkeypatch.setattr(server.store._followers, "tell", lambda _: None)
    device_on(other, party, "Guest")
    host.do("Start")


def test_a_device_is_away_only_when_it_has_left_every_node(party, server, other):
    host, guest = party.open("numerus-practice")
    second_tab = device_on(other, party, token=guest.token)
    guest.close()
    eventually(lambda: party.room.nodes[server.store.nodes.own] == {1})
    assert host.view["online_devices"] == [1, 2]
    second_tab.close()
    hears(server, host, lambda view: view["online_devices"] == [1])
    eventually(lambda: len(other.service.rooms.in_memory) == 0)


def test_both_nodes_run_the_timer_and_one_card_is_dealt(party, server, other):
    _, guest = party.open("numerus-fast")
    second_tab = device_on(other, party, token=guest.token)
    server.advance(0)
    with ThreadPoolExecutor() as at_once:
        for dealt in range(1, 6):
            server.clock.ms = other.clock.ms = server.clock.ms + 4000
            list(at_once.map(lambda each: each.advance(0), [server, other]))
            assert len(party.state.table.cards) == dealt + 1
    hears(other, second_tab, lambda view: view["match"]["game"] == guest.game)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGSTOP], ids=["killed", "frozen"])
def test_a_dead_nodes_devices_count_as_away(party, server, url, how, monkeypatch):
    monkeypatch.setattr(heartbeat, "DEAD_AFTER_S", 3)
    [host] = party.open("numerus-practice", players=1, start=False)
    with serving("serve", "--no-open", "--database", url) as doomed:
        assert PASSWORD not in doomed.printed
        device_on(doomed, party, "Guest")
        hears(server, host, lambda view: view["online_devices"] == [1, 2])
        doomed.process.send_signal(how)
        host.do("AddBot", skill="easy")
        hears(server, host, lambda view: view["online_devices"] == [1])
        if how == signal.SIGSTOP:
            doomed.process.send_signal(signal.SIGCONT)
            hears(server, host, lambda view: view["online_devices"] == [1, 2])


def test_while_postgres_is_stopped_moves_are_refused_and_then_play_resumes(
    party, server, other, postgres
):
    host, _ = party.open("numerus-practice", start=False)
    leaver = device_on(other, party, "Leaver")
    with postgres.stopped():
        assert host.ask("Start")["reason"] == "not_saved"
        health = server.http.get("/health")
        assert (health.status_code, health.json()["cause"]) == (503, "PostgreSQL does not answer.")
        leaver.close()
        eventually(lambda: not other.service.rooms.visitors)
    eventually(lambda: server.http.get("/health").status_code == 200)
    eventually(lambda: other.advance(1) or len(other.service.rooms.in_memory) == 0)
    eventually(lambda: host.ask("Start") is None)
    assert host.view["online_devices"] == [1, 2]


def test_after_a_reconnection_a_cached_room_is_not_trusted(party, server, postgres, url):
    """As after a failover: the version is the same, and the room is not."""
    [host] = party.open("whotz", players=1, start=False)
    with postgres.connect(url) as db:
        db.execute(
            "UPDATE numberplay_snapshots"
            " SET body = replace(encode(body, 'escape'), 'Player 0', 'Other')::bytea"
        )
    with postgres.stopped():
        pass
    eventually(lambda: server.advance(1) or names(host.view) == ["Other"])


@pytest.mark.parametrize("mishap", ["cut_after", "swallow"])
def test_a_command_whose_commit_is_in_doubt_counts_once(node, postgres, url, mishap, monkeypatch):
    with closing(Wire(postgres.port)) as wire:
        server = node(url.replace(f":{postgres.port}/", f":{wire.port}/") + "?sslmode=disable")
        with closing(Party(server)) as party:
            [host] = party.open("whotz", players=1, start=False)
            monkeypatch.setattr(session, "PATIENCE_S", 2)
            setattr(wire, mishap, b"Goldilocks")
            host.post("Join", name="Goldilocks", creature="fox")
            # No reply, which would be a guess. The page connects again and resends.
            assert host.receive() == {
                "type": "ShutOut",
                "refusal": {"reason": "not_saved", "details": {}},
            }
            assert len(party.room.players) == (2 if mishap == "cut_after" else 1)
            eventually(lambda: host.connect()["type"] == "Update")
            host.socket.send(host.last_sent)
            assert host.next("Reply")["refusal"] is None
            assert names(host.view) == ["Player 0", "Goldilocks"]


def test_a_node_whose_clock_is_wrong_goes_by_the_databases(node, url, monkeypatch):
    fast = SimpleNamespace(time=lambda: time.time() + 600, monotonic=time.monotonic)
    monkeypatch.setattr(heartbeat, "time", fast)
    server = node(url)
    assert server.service.clock.now_ms() - server.clock.ms == pytest.approx(-600_000, abs=5000)
