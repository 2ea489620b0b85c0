"""A game needs one line in the catalogue, and nothing else in the server knows of it."""

import re
import sys
from contextlib import closing
from pathlib import Path

import pytest

import numberplay
from tests.classroom.school import School, activity
from tests.support.command import serving
from tests.support.device import Party
from tests.support.repository import ROOT

WITH_ONE_MORE_LINE = """
from numberplay.games.catalogue import ENTRIES
from tests.games.sweets import ENTRY
ENTRIES.append(ENTRY)

from numberplay.cli.main import main
main()
"""


def serve(folder):
    command = [sys.executable, "-c", WITH_ONE_MORE_LINE]
    database = folder / "games.sqlite3"
    return serving("serve", "--no-open", "--database", database, command=command, cwd=ROOT)


def test_it_is_played_against_its_bot_through_a_socket_and_across_a_restart(tmp_path):
    with serve(tmp_path) as server, closing(Party(server)) as party:
        assert server.http.get("/api/sweets/flavour").text == "lemon"
        [host] = party.open("sweets", players=1, start=False)
        assert host.configure("sweets", sweets=99)["reason"] == "bad_setting"
        assert host.configure("sweets", sweets=4) is None
        host.do("AddBot", skill="easy")
        host.do("Start")
        assert host.attempt("Take", sweets=3) == "too_greedy"
        assert host.attempt("Flip", turn=0, place=0) == "wrong_game"
        host.play("Take", sweets=1)
        host.until(lambda view: view["match"]["game"]["mine"])

    with serve(tmp_path) as server, closing(host):
        host.port = server.port
        host.connect()
        assert host.game == {"type": "BowlView", "sweets": 2, "mine": True}
        host.play("Take", sweets=2)
        standings = host.view["match"]["standings"]
        assert (standings["ending"], standings["winners"]) == ("all_gone", [0])


def test_a_class_can_have_a_lesson_of_it(tmp_path):
    with serve(tmp_path) as server, closing(School(server)) as school:
        school.enrol(["Ann", "Bo"]).do("OpenLesson", activity=activity("sweets-sums-to-5"))
        tablet = school.tablet("Ann", "Bo")
        school.teacher.do("StartAll")
        tablet.play_as(school.ids["Ann"], "Take", sweets=1)
        tablet.play_as(school.ids["Bo"], "Take", sweets=2)
        assert tablet.match["standings"]["winners"] == [1]


@pytest.mark.parametrize("package", ["engine", "rooms", "live", "storage", "web"])
def test_what_serves_every_game_names_none(package):
    words = re.compile("numerus|whotz|potion|brew|ingredient|deck|clue|describer|referee", re.I)
    files = list((Path(numberplay.__file__).parent / package).rglob("*.py"))
    assert len(files) > 5
    found = {each.name: words.findall(each.read_text(encoding="utf-8")) for each in files}
    assert {name: named for name, named in found.items() if named} == {}
