"""Fouled clues and family facts, searched for in all that each device receives."""

import secrets

import pytest

from numberplay.games.whotz.family.facts import Family
from numberplay.rooms.snapshots import encode_room

FACTS = [{"words": "Grandpa Zog's age", "value": 77, "kind": "age"}]


def lend(party, facts, token, code=None):
    path = f"/api/rooms/{code or party.code}/facts"
    return party.server.http.post(path, json={"token": token, "facts": facts})


def heard(device):
    assert device.view
    return "".join(device.received)


@pytest.mark.parametrize("coached", [False, True])
def test_a_fouled_typed_clue_never_reaches_the_guessers(party, server, coached):
    seated = party.open("whotz", players=4, start=False, talk="typed")
    for player in seated[0].view["players"]:
        own = {**player["own"], "whotz": {**player["own"]["whotz"], "coached": coached}}
        seated[0].do("AdjustPlayer", player=player["id"], own=own)
    seated[0].do("Start")
    tv = party.device(watching=True)
    describer, guesser, opponent = party.lift(seated)
    describer.play("GiveClue", hand=0, text="psst, it's 14")
    party.drop(guesser, witness=tv)
    guesser.connect()
    latecomer = party.device("Latecomer")
    party.work_out(describer)
    describer.play("GiveClue", hand=describer.game["phase"]["hand"], text="a fair clue")
    server.advance(60)
    assert guesser.game["phase"]["type"] == "ReviewView"
    seated[0].do("EndGame")
    assert "psst" in heard(describer)
    for device in (guesser, opponent, tv, latecomer):
        assert ("psst" in heard(device), "a fair clue" in heard(device)) == (False, True)


def test_a_device_cannot_pass_words_to_the_table_as_a_bots_working(party):
    _, guesser, _ = party.lift(party.open("whotz", players=4, talk="typed"))
    working = {"facts": [{"words": "hello", "value": 1}], "steps": []}
    assert guesser.attempt("WorkedGuess", hand=0, total=999, working=working) == "malformed"


def test_family_facts_survive_a_restart_are_in_no_view_and_can_be_deleted(party, server):
    host, *guests = party.open("whotz", players=4, start=False)
    assert lend(party, FACTS, host.token).json() == FACTS
    host.do("Start")
    assert not any("Zog" in heard(device) for device in (host, *guests))
    server.restart()
    assert [fact.value for fact in party.state.facts] == [77]
    assert lend(party, [], host.token).json() == []
    assert b"Zog" not in encode_room(party.room)


def test_only_the_host_lends_facts_and_only_to_that_room(party):
    host, guest = party.open("whotz", start=False)
    lend(party, FACTS, host.token)
    for token in (guest.token, secrets.token_hex(16)):
        assert lend(party, [], token).json()["reason"] == "host_only"
    assert lend(party, FACTS, host.token, code="ZZZZ").status_code == 404
    assert len(party.room.kit(Family).facts) == 1
    party.open("whotz", start=False)
    assert party.room.kit(Family).facts == ()


def test_the_most_and_longest_facts_fit_and_bad_ones_change_nothing(party):
    (host,) = party.open("whotz", players=1, start=False)
    full = [{"words": chr(0x20000 + n) * 60, "value": 10**6, "kind": None} for n in range(101)]
    assert lend(party, full[:100], host.token).json() == full[:100]
    for facts, reason in [
        (full, "facts_too_many"),
        (full * 9, "facts_too_large"),
        ([{"words": " ", "value": 1}], "fact_no_words"),
        ([{"words": "debt", "value": -1}], "fact_value"),
        ([{"words": "half", "value": 0.5}], "malformed"),
    ]:
        assert lend(party, facts, host.token).json()["reason"] == reason
    assert len(party.room.kit(Family).facts) == 100


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_of_facts_is_read_in_any_usual_encoding(server, encoding):
    file = "fact;number\r\nZoë’s age;7\r\n".encode(encoding)
    answer = server.http.post("/api/facts/read", content=file)
    assert answer.json() == [{"words": "Zoë’s age", "value": 7, "kind": None}]


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (b"PK\x03\x04" + bytes(range(256)), "facts_unreadable"),
        (b"a,1\n" * 20_000, "facts_too_large"),
        (b"", "facts_none"),
    ],
    ids=["workbook", "large", "empty"],
)
def test_a_file_that_holds_no_facts_is_refused_by_its_cause(server, file, reason):
    assert server.http.post("/api/facts/read", content=file).json()["reason"] == reason
