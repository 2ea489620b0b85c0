"""Python kills daemon threads as it exits, and one that is inside C++ aborts the process."""

from dataclasses import replace
from threading import current_thread

from numberplay.rooms.catalogue import GAMES
from numberplay.rooms.setup import GameId
from tests.support.waiting import eventually


def test_a_server_that_stops_waits_for_a_game_that_is_still_loading(party, monkeypatch):
    threads = []
    whotz = replace(GAMES[GameId.WHOTZ], warm_up=lambda: threads.append(current_thread()))
    monkeypatch.setitem(GAMES, GameId.WHOTZ, whotz)
    party.open("whotz", players=2, talk="typed", teams=1)
    eventually(lambda: threads)
    assert [thread.daemon for thread in threads] == [False]
