"""Every host's command, against everybody who is less than the host."""

from typing import get_args

import pytest

from numberplay.rooms.commands import Command, HostCommand
from tests.support.device import host_commands

EVERYBODYS = {"SitIn", "Join", "Remove", "Play"}


def test_no_command_is_left_out(party):
    host, _ = party.open("whotz", start=False)
    hosts = {command.__name__ for command in get_args(HostCommand)}
    assert set(host_commands(host.view)) == hosts
    assert {command.__name__ for command in get_args(Command)} - hosts == EVERYBODYS


def a_player(party, host, guest):
    return guest, "host_only"


def a_visitor_without_a_seat(party, host, guest):
    return party.device(), "host_only"


def a_projector(party, host, guest):
    return party.device(watching=True), "not_your_seat"


def the_host_of_another_room(party, host, guest):
    token = "cd" * 16
    party.server.http.post("/api/rooms", json={"game": "whotz", "token": token})
    return party.device(token=token), "host_only"


def somebody_who_has_read_the_database(party, host, guest):
    return party.device(token=party.room.devices[0].token_hash), "host_only"


def a_player_whose_host_has_gone(party, host, guest):
    party.drop(host, guest)
    return guest, "host_only"


def a_player_who_was_given_the_hosts_seat(party, host, guest):
    host.do("MoveSeat", player=1, device=guest.view["device"])
    return guest, "host_only"


@pytest.mark.parametrize(
    "phase", [[], ["Start"], ["Start", "Pause"], ["Start", "EndGame"]], ids=str
)
@pytest.mark.parametrize(
    "role",
    [
        a_player,
        a_visitor_without_a_seat,
        a_projector,
        the_host_of_another_room,
        somebody_who_has_read_the_database,
        a_player_whose_host_has_gone,
        a_player_who_was_given_the_hosts_seat,
    ],
)
def test_a_lesser_role_is_refused_every_command_of_the_hosts(party, role, phase):
    host, guest = party.open("numerus-practice", start=False)
    for step in phase:
        host.do(step)
    commands = host_commands(host.view)
    device, expected = role(party, host, guest)
    if "EndGame" in phase and device is guest:
        del commands["Start"]  # Whoever just played may ask to play again.
    before = party.room
    reasons = {kind: device.ask(kind, **fields)["reason"] for kind, fields in commands.items()}
    assert reasons == dict.fromkeys(commands, expected)
    assert party.room == before


def test_only_the_host_removes_another_and_nobody_plays_for_another(party):
    host, guest = party.open("numerus-practice")
    for device in (guest, party.device(), party.device(watching=True)):
        assert device.ask("Remove", player=1)["reason"] == "not_your_seat"
        assert device.ask("Play", **host.move("Flip", turn=0, place=0))["reason"] == "not_your_seat"
    assert host.ask("Play", **guest.move("EndTurn", turn=0))["reason"] == "not_your_seat"
    host.do("Remove", player=2)


def test_only_the_host_lends_a_room_facts(party, server):
    host, guest = party.open("whotz", start=False)

    def lend(token):
        wish = {"token": token, "facts": []}
        return server.http.post(f"/api/rooms/{party.code}/facts", json=wish)

    lesser = (guest.token, party.device().token, "cd" * 16, party.room.devices[0].token_hash)
    assert {lend(token).json()["reason"] for token in lesser} == {"host_only"}
    assert lend(host.token).status_code == 200
