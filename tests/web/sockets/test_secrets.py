"""Everything that a device receives is recorded, and searched."""

import json

import pytest
from msgspec.structs import replace

from numberplay.live.rooms.stored import load_room, room_key
from numberplay.rooms.snapshots import encode_room
from numberplay.storage.store import Saved


def objects_in(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from objects_in(each)


def everything(device):
    assert device.view
    return list(objects_in([json.loads(message) for message in device.received]))


@pytest.mark.parametrize("game", ["numerus-practice", "numerus-fast", "whotz"])
def test_no_seed_or_token_ever_leaves_the_server(party, server, game):
    seated = party.open(game, players=4)
    tv = party.device(watching=True)
    server.advance(10)
    party.drop(seated[1], witness=tv)
    seated[1].connect()
    seated[0].do("EndGame")
    room = party.room
    secrets = [room.seed, *(d.token_hash for d in room.devices), *(d.token for d in seated)]
    for device in (*seated, tv):
        assert device.view["match"]["standings"]["ending"]
        assert not [secret for secret in secrets if secret in "".join(device.received)]


def test_the_store_holds_no_token(party):
    host, _ = party.open("whotz", start=False)
    assert host.token.encode() not in encode_room(party.room)


def test_a_device_receives_only_the_cards_that_were_opened(party, server):
    host, guest = party.open("numerus-practice")
    table = party.state.table
    for place in (3, 9):
        host.play("Flip", turn=0, place=place)
    host.play("EndTurn", turn=0)
    server.advance(2.5)
    party.drop(guest, witness=host)
    guest.connect()
    assert "value" not in guest.received[-1]
    for device in (host, guest):
        seen = everything(device)
        assert {each["place"] for each in seen if "card" in each} == {3, 9}
        assert {each["value"] for each in seen if "value" in each} == {
            table.places[p].value for p in (3, 9)
        }
        assert {each["number"] for each in seen if "cards" in each} == {
            p.number for p in table.slots
        }


@pytest.mark.parametrize("game", ["numerus-practice", "numerus-fast"])
def test_what_a_device_receives_does_not_depend_on_the_hidden_cards(party, server, game):
    host, _ = party.open(game)
    server.advance(4)
    received = []
    for _ in range(2):
        server.restart()
        version, room = server.run(load_room(server.store, party.code))
        state, table = room.match.state, room.match.state.table
        places = table.places[::-1] if game == "numerus-practice" else table.places
        table = replace(
            table, places=places, pile=table.pile[::-1], potion_pile=table.potion_pile[::-1]
        )
        room = replace(room, match=replace(room.match, state=replace(state, table=table)))
        server.run(
            server.store.save(room_key(party.code), Saved(version + 1, encode_room(room)), [])
        )
        received.append(host.connect())
    assert received[0] == received[1]


@pytest.mark.parametrize("talk", ["aloud", "typed"])
def test_a_guesser_sees_no_tiles_by_watching_or_by_joining_again(party, talk):
    seated = party.open("whotz", players=4, talk=talk)
    describer, guesser, opponent = party.lift(seated)
    projector = party.device(watching=True)
    newcomer = party.device("Spy")
    guesser.do("Join", name="Spy too", creature="cat")
    describer.play("Pass", hand=0)
    assert any("tiles" in each for each in everything(opponent))
    for device in (guesser, projector, newcomer):
        assert not any("tiles" in each or "total" in each for each in everything(device))


def test_the_host_gains_no_peek_by_taking_an_opponents_seat(party):
    seated = party.open("whotz", players=4)
    host, state = seated[0], party.state
    if 0 in state.opponents:
        seated[state.describer].play("Lift", turn=0)
        host.do("SkipPlayer", player=state.describer + 1)
        host.play("Agree", turn=0)
    host.do("SkipPlayer", player=1)
    party.lift(seated)
    host.do("MoveSeat", player=1, device=3)
    host.do("MoveSeat", player=2, device=1)
    assert (host.game["phase"]["role"], host.game["phase"]["peek"]) == ("opponent", None)
