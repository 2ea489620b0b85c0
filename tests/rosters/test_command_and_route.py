import json
import logging
import os

import httpx
import pytest
from nacl.public import Box, PrivateKey, PublicKey

from numberplay.cli.rosters import FAULTS
from numberplay.rosters.roster import LARGEST_ROSTER, RosterFault
from numberplay.web.routes.sealing import SEALED
from tests.rosters.lists import xlsx
from tests.support.command import failure, run

EXPORT = "First name,Surname,Password\nZoë,Hart,swordfish\nАлёна,Ким,marlin\n"
AMBIGUOUS = "Name,Name\nGrace Okafor,Ada Okafor\n"


@pytest.fixture
def saved(tmp_path):
    def save(file):
        (tmp_path / "list").write_bytes(file.encode() if isinstance(file, str) else file)
        return tmp_path / "list"

    return save


@pytest.fixture
def post(server):
    address = f"http://127.0.0.1:{server.port}/api/rosters/read"
    with httpx.Client(trust_env=False) as http:
        yield lambda file, **wishes: http.post(address, content=file, params=wishes)


def test_the_command_prints_the_names_on_any_console(saved):
    ascii_only = {**os.environ, "PYTHONIOENCODING": "ascii"}
    result = run("roster", "check", saved(EXPORT), "--json", env=ascii_only)
    assert json.loads(result.stdout) == {"names": ["Zoë", "Алёна"]}
    assert run("roster", "check", saved("Wu Lin"), "--surname-first").stdout == "Lin\n"


def test_the_command_names_the_columns_to_choose_between(saved):
    line = failure("roster", "check", saved(AMBIGUOUS), "--json")
    assert line.endswith('names: 1 ("Name"), 2 ("Name"). Choose one with --column.')
    assert run("roster", "check", saved(AMBIGUOUS), "--column", 2).stdout == "Ada\n"


def test_the_command_says_when_there_are_other_sheets(saved):
    result = run("roster", "check", saved(xlsx({"Oak": [["Ada"]], "Elm": [["Max"]]})))
    assert (result.stdout, result.stderr) == (
        "Ada\n",
        "Read sheet 1. For another, use --sheet: 2.\n",
    )


def test_the_command_gives_each_cause_in_one_line(saved, tmp_path):
    assert set(FAULTS) == set(RosterFault)
    assert "Cannot read" in failure("roster", "check", tmp_path / "missing.csv")
    assert "limit of 2 MB" in failure("roster", "check", saved(b"a" * (LARGEST_ROSTER + 1)))


def test_the_server_answers_with_the_names_and_keeps_nothing(post, caplog, tmp_path):
    caplog.set_level(logging.DEBUG)
    answer = post(EXPORT)
    assert answer.json()["names"] == ["Zoë", "Алёна"]
    assert answer.headers["cache-control"] == "no-store"
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("games.sqlite3*"))
    assert stored
    for private in ("swordfish", "Hart"):
        assert private not in answer.text + caplog.text
        assert private.encode() not in stored


def test_the_server_follows_a_choice_and_refuses_a_bad_one(post):
    assert [each["number"] for each in post(AMBIGUOUS).json()["columns"]] == [1, 2]
    assert post(AMBIGUOUS, column=2, surname_first="false").json()["names"] == ["Ada"]
    assert post(AMBIGUOUS, column=7).json()["reason"] == "roster_no_such_column"
    assert post(AMBIGUOUS, column=0).json()["reason"] == "malformed"
    assert post(b"a" * (LARGEST_ROSTER + 1)).json()["reason"] == "roster_too_large"


def test_a_sealed_list_is_opened_by_the_server_that_it_was_sealed_for_alone(server):
    def post_sealed(file, public):
        own = PrivateKey.generate()
        body = bytes(own.public_key) + Box(own, public).encrypt(file)
        return answer_to(body)

    def answer_to(body):
        headers = {"Content-Type": SEALED}
        return server.http.post("/api/rosters/read", content=body, headers=headers).json()

    public = PublicKey(bytes(server.http.get("/api/rosters/key").json()["public"]))
    assert post_sealed(EXPORT.encode(), public)["names"] == ["Zoë", "Алёна"]
    assert post_sealed(b"a" * (LARGEST_ROSTER + 1), public)["reason"] == "roster_too_large"
    assert post_sealed(b"Ada", PrivateKey.generate().public_key)["reason"] == "roster_wrong_seal"
    for broken in (b"", b"Ada", bytes(40), bytes(100)):
        assert answer_to(broken)["reason"] == "roster_wrong_seal"
