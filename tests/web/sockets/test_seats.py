"""Seats in real rooms: devices drop, return, double up and die."""

import pytest

from numberplay.games.numerus.fast.state import Looking
from numberplay.games.whotz.state import Reviewing


@pytest.mark.parametrize("gone_s", [10, 120, 1200])
def test_a_device_that_drops_returns_to_the_same_seat_and_score(party, server, gone_s):
    host, guest = party.open("numerus-practice")
    party.brew_in_practice(host)
    party.brew_in_practice(guest)
    host.do("SkipPlayer", player=1)
    before = guest.view["match"]["standings"]
    party.drop(guest, witness=host)
    server.advance(gone_s)
    guest.connect()
    assert (guest.players, guest.view["match"]["standings"]) == ([2], before)
    if guest.game["active"] == 0:
        host.do("SkipPlayer", player=1)
    party.brew_in_practice(guest)


def test_a_device_reconnects_while_its_old_socket_still_looks_open(party):
    host, guest = party.open("numerus-practice")
    again = party.device(token=host.token)
    again.play("Flip", turn=0, place=0)
    host.close()
    again.play("Flip", turn=0, place=1)
    assert (guest.view["online_devices"], guest.view["match"]["hold"]) == ([1, 2], None)


def test_two_tabs_share_one_seat_and_do_not_fight_over_it(party):
    host, guest = party.open("numerus-practice")
    tabs = [party.device(token=host.token) for _ in range(2)]
    for place, tab in enumerate(tabs):
        tab.play("Flip", turn=0, place=place)
    assert tabs[0].view == tabs[1].view == host.view
    assert (len(guest.game["opened"]), len(guest.view["players"])) == (2, 2)


def test_the_host_moves_a_seat_and_the_old_device_loses_it(party):
    host, dead = party.open("numerus-practice")
    party.drop(dead, witness=host)
    spare = party.device()
    host.do("MoveSeat", player=2, device=spare.view["device"])
    host.do("SkipPlayer", player=1)
    dead.connect()
    move = spare.move("Flip", turn=1, place=0)
    assert (dead.players, dead.ask("Play", **move)["reason"]) == ([], "not_your_seat")
    spare.do("Play", **move)


def test_play_goes_on_without_the_host_and_no_guest_becomes_host(party, server):
    host, guest, _ = party.open("numerus-practice", players=3)
    party.drop(host, witness=guest)
    server.advance(30)
    party.brew_in_practice(guest)
    assert (guest.view["host"], guest.ask("Pause")["reason"]) == (False, "host_only")
    host.connect()
    host.do("Pause")


def test_the_game_moves_on_when_the_active_player_leaves(party, server):
    host, guest = party.open("numerus-practice")
    host.play("Flip", turn=0, place=0)
    party.drop(host, witness=guest)
    server.advance(30)
    assert (guest.game["active"], guest.game["opened"]) == (1, [])


def test_the_game_moves_on_when_the_caller_leaves(party, server):
    host, caller = party.open("numerus-fast")
    server.advance(4)
    caller.do("Play", **party.call(caller))
    server.advance(0.25)
    party.drop(caller, witness=host)
    server.advance(30)
    assert (type(party.state.phase), host.game["silent"]) == (Looking, [])


def test_the_game_moves_on_when_the_leader_leaves(party, server):
    leader, guest = party.open("numerus-fast", start=False)
    leader.configure("numerus", dealer="leader")
    leader.do("Start")
    party.drop(leader, witness=guest)
    server.advance(15 + 2 + 4)
    assert len(guest.game["places"]) == 3


def test_the_game_moves_on_when_the_describer_leaves(party, server):
    describer, _, opponent = party.lift(party.open("whotz", players=4))
    party.drop(describer, witness=opponent)
    server.advance(30)
    assert party.state.phase == Reviewing()
    opponent.play("Agree", turn=0)


def test_names_in_any_script_join_as_typed_and_two_mias_are_told_apart(party):
    [host] = party.open("whotz", players=1, start=False)
    names = ["Mia", "O'Neill", "D’Arcy", "Алёна", "محمد", "<b>Sam</b>"]
    for name in [*names, "Mia"]:
        party.device(name)
    assert [each["name"] for each in host.view["players"]][1:] == [*names, "Mia 2"]


@pytest.mark.parametrize("start_first", [True, False])
def test_joining_at_the_instant_of_start_gets_a_seat_or_a_view(party, start_first):
    host, _ = party.open("numerus-practice", start=False)
    late = party.device()
    posts = [lambda: host.post("Start"), lambda: late.post("Join", name="Late", creature="owl")]
    for post in posts if start_first else posts[::-1]:
        post()
    assert host.next("Reply")["refusal"] is late.next("Reply")["refusal"] is None
    assert (len(late.game["places"]), late.players) == (16, [3])


def test_somebody_who_joins_after_the_start_watches_and_plays_in_the_next_game(party):
    host, _ = party.open("numerus-practice")
    late = party.device("Late")
    assert late.view["match"]["lineup"] == [1, 2]
    host.do("EndGame")
    host.do("Start")
    assert late.view["match"]["lineup"] == [1, 2, 3]
