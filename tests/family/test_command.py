"""`numberplay family`, beside a running server."""

import os
import sqlite3
from contextlib import closing

import pytest

from numberplay.family.keys import family_id
from tests.support.command import failure, run


def test_the_owner_leads_a_browser_back_to_a_family_whose_key_is_lost(server, new_home):
    lost, tablet, new = new_home(), new_home(), new_home()
    lost.add("Ines")
    tablet.do("join", secret=lost.key)
    printed = run("family", "list", "--database", server.database).stdout
    [row] = [line for line in printed.splitlines() if "Ines" in line]
    assert row.split() == [family_id(lost.key)[:8], "Ines", "-"]
    code = run("family", "pair", row.split()[0], "--database", server.database).stdout.split()[0]
    server.clock.ms = 0  # The command goes by the real clock.
    assert [each["name"] for each in new.do("join", secret=code)["children"]] == ["Ines"]
    assert "no family with that id" in failure("family", "pair", "", "--database", server.database)


def test_the_owner_deletes_a_family_only_with_yes(server, home):
    home.add("Ines")
    line = ["family", "delete", family_id(home.key)[:8], "--database", server.database]
    assert "--yes" in failure(*line)
    assert home.names == ["Ines"]
    assert run(*line, "--yes").returncode == 0
    assert home.names == []


def test_a_locked_database_is_named_in_one_line(server, home):
    home.add("Ines")
    family = family_id(home.key)[:8], "--database", server.database
    with closing(sqlite3.connect(server.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "locked the database" in failure("family", "pair", *family)
        assert "locked the database" in failure("family", "delete", *family, "--yes")
    assert home.names == ["Ines"]


@pytest.mark.parametrize(
    ("encoding", "listed"), [("utf-8", "Соня, :cat:"), ("cp1252", "????, :cat:")]
)
def test_names_are_listed_as_typed_as_far_as_the_console_can(server, home, encoding, listed):
    home.add("Соня")
    home.add(":cat:")
    env = os.environ | {"PYTHONIOENCODING": encoding}
    assert listed in run("family", "list", "--database", server.database, env=env).stdout
