"""Double taps, races, lost replies and stopped machines."""

import json
from contextlib import contextmanager
from threading import Event

import pytest

from numberplay.storage.store import StoreError


@contextmanager
def full_disk(server):
    """Yields an event that is set when a write has failed."""
    failed = Event()

    async def fail(*_):
        failed.set()
        raise StoreError("The disk is full.")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(server.store, "save", fail)
        yield failed


def twice(device, kind, **fields):
    move = device.move(kind, **fields)
    device.post("Play", **move)
    device.post("Play", **move)
    first, second = (device.next("Reply")["refusal"] for _ in range(2))
    assert (first, second["reason"]) == (None, "too_late")


def test_end_turn_tapped_twice_acts_once(party, server):
    host, _ = party.open("numerus-practice")
    for place in (0, 1):
        host.play("Flip", turn=0, place=place)
    twice(host, "EndTurn", turn=0)
    server.advance(2.5)
    assert host.game["turn"] == 1


def test_deal_tapped_twice_acts_once(party):
    leader, _ = party.open("numerus-fast", start=False)
    leader.configure("numerus", dealer="leader")
    leader.do("Start")
    twice(leader, "Deal", cards_left=42)
    assert len(leader.game["places"]) == 1


@pytest.mark.parametrize("kind", ["Pass", "CallFoul", "GotIt"])
def test_pass_foul_or_got_it_tapped_twice_acts_once(party, kind):
    describer, _, _ = party.lift(party.open("whotz", players=4))
    twice(describer, kind, hand=0)
    assert len(party.state.sets) == 1


def test_of_six_who_call_at_once_one_gets_the_floor_and_five_are_told(party, server):
    seated = party.open("numerus-fast", players=6)
    server.advance(8)
    for device, move in [(device, party.call(device)) for device in seated]:
        device.post("Play", **move)
    assert [device.next("Reply")["refusal"] for device in seated] == [None] * 6
    server.advance(0.25)
    [(caller, beaten)] = {
        (d.game["phase"]["caller"], tuple(d.game["phase"]["beaten"])) for d in seated
    }
    assert sorted([caller, *beaten]) == [0, 1, 2, 3, 4, 5]
    assert seated[0].game["silent"] == []


def test_a_call_sent_just_before_a_new_card_lands_still_counts(party, server):
    _, guest = party.open("numerus-fast")
    server.advance(4)
    call = party.call(guest)
    server.advance(4.1)
    call["action"]["reaction_ms"] = 3950
    guest.do("Play", **call)
    server.advance(0.25)
    assert (len(guest.game["places"]), guest.game["phase"]["caller"]) == (3, 1)


def test_a_guess_that_arrives_after_the_next_card_is_not_judged_against_it(party):
    describer, guesser, _ = party.lift(party.open("whotz", players=4, talk="typed"))
    describer.play("Pass", hand=0)
    new_total = party.work_out(describer)
    describer.play("GiveClue", hand=1, text="think of our garden")
    assert guesser.attempt("Guess", hand=0, total=new_total) == "too_late"
    assert guesser.game["turn_score"] == 0
    guesser.play("Guess", hand=1, total=new_total)


def test_a_move_whose_reply_was_lost_counts_once_when_sent_again(party, server):
    host, guest = party.open("numerus-practice", start=False)
    guest.post("Join", name="Sibling", creature="cat")
    host.until(lambda view: len(view["players"]) == 3)
    server.restart()
    guest.connect()
    guest.socket.send(guest.last_sent)
    assert guest.next("Reply") == {"type": "Reply", "number": guest.number, "refusal": None}
    assert len(guest.view["players"]) == 3


def test_after_an_hour_with_the_lid_closed_the_game_counts_in_where_it_was(party, server):
    host, _ = party.open("numerus-fast")
    server.advance(8)
    before = host.game
    server.close_lid(3600)
    assert (host.game, host.view["match"]["hold"]) == (
        before,
        {"type": "Countdown", "left_ms": 3000},
    )
    server.advance(3 + 4)
    assert len(host.game["places"]) == len(before["places"]) + 1


def test_a_restart_resumes_every_game(party, server):
    hosts = [party.open(game, players=4)[0] for game in ("numerus-practice", "numerus-fast")]
    hosts[0].play("Flip", turn=0, place=5)
    hosts.append(party.lift(party.open("whotz", players=4))[0])
    server.advance(8)
    before = [host.game for host in hosts]
    server.restart(after_ms=3_600_000)
    for host in hosts:
        host.connect()
    assert [host.game for host in hosts] == before
    assert {host.view["match"]["hold"]["type"] for host in hosts} == {"Countdown"}


def test_a_move_that_cannot_be_saved_is_refused_and_seen_by_nobody(party, server):
    host, guest = party.open("numerus-practice")

    with full_disk(server):
        assert host.attempt("Flip", turn=0, place=0) == "not_saved"
        assert guest.game["opened"] == []
    host.play("Flip", turn=0, place=0)


def test_a_timer_that_cannot_be_saved_tries_again(party, server):
    host, _ = party.open("numerus-fast")

    with full_disk(server):
        server.advance(2.5)
        assert host.game["places"] == []
    server.advance(0.5)
    assert len(host.game["places"]) == 1


def test_a_claim_is_stored_as_an_event_with_its_move(party, server):
    host, _ = party.open("numerus-practice")
    party.brew_in_practice(host)
    [stored] = map(json.loads, server.run(server.store.events(f"room/{party.code}")))
    assert (stored["event"]["type"], stored["event"]["flaw"]) == ("PotionClaimed", None)


def test_a_drop_that_could_not_be_saved_is_not_forgotten(party, server):
    host, guest = party.open("numerus-practice")
    with full_disk(server) as failed:
        guest.close()
        assert failed.wait(10)
    host.play("Flip", turn=0, place=0)
    server.advance(0)
    assert host.view["online_devices"] == [1]
