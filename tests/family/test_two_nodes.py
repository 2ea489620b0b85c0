"""One family on two servers that share a PostgreSQL database."""

import pytest

from tests.family.homes import Home, brew, kinds


@pytest.fixture
def server(nodes):
    return nodes[0]


def test_another_node_pairs_collects_a_game_in_progress_and_deletes(home, server, nodes):
    child = home.add("Ines")
    potion = brew(server, home.go_on(child))
    far = Home(nodes[1])
    far.do("join", secret=home.do("pairing")["code"])
    assert home.names == far.names == ["Ines"]
    assert (kinds(far.record(child).shelf), len(far.log(child))) == (kinds([potion]), 1)
    assert far.request("DELETE", "").is_success
    assert server.run(server.store.keys("family/")) == server.run(server.store.keys("room/")) == []
