"""A child's own best in the shop is of customers served."""

import msgspec
import pytest

from tests.games.shop.counters import answer_to


def play(server, device, kind, answers, right):
    device.configure("shop", round=kind)
    device.do("Start")
    for _ in range(answers):
        room = server.stored(device.code)
        action = msgspec.to_builtins(answer_to(room.match.state.counters[0].order, right))
        device.do("Play", match=room.matches_started, player=1, action=action)
    device.do("EndGame")


@pytest.mark.parametrize("right", [True, False])
def test_questions_of_the_tables_check_neither_set_nor_beat_a_best(server, home, right):
    device = home.host("shop")
    home.seat(device, home.add("Ines", age=8))
    play(server, device, "cauldron", 2, right=True)
    play(server, device, "check", 8, right)
    assert "best_before" not in device.view["players"][0]
    assert home.view["children"][0]["bests"] == {"shop": 2}
