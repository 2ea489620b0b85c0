"""One SQLite file has one server."""

import os
import sys

import pytest

from tests.support.command import failure, run, serving

LOCAL = ["serve", "--host", "127.0.0.1"]
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="Uses links and a shell"),
]


@pytest.fixture
def database(tmp_path):
    return tmp_path / "games.sqlite3"


def test_a_second_server_by_any_path_says_where_the_first_is(database, tmp_path):
    with serving("serve", "--no-open", "--database", database) as first:
        (tmp_path / "soft").symlink_to(database)
        (tmp_path / "folder").symlink_to(tmp_path)
        (tmp_path / "hard").hardlink_to(database)
        for path in ("soft", "folder/games.sqlite3", "hard"):
            line = failure(*LOCAL, "--no-open", "--port", 0, "--database", path, cwd=tmp_path)
            assert f"already running at http://127.0.0.1:{first.port}/" in line
        made = first.http.post("/api/classes", json={"title": "Owls", "names": ["Mia"]}).json()
        erased = run("class", "delete", made["code"], "--yes", "--database", tmp_path / "hard")
        assert (erased.stderr, first.http.get("/health").status_code) == ("", 200)


def test_after_a_kill_a_new_server_starts_and_a_second_opens_that_one(database, tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o700)
    with serving("serve", "--no-open", "--database", database) as killed:
        killed.process.kill()
    with serving("serve", "--no-open", "--database", database) as first:
        env = {**os.environ, "BROWSER": str(browser)}
        second = run(*LOCAL, "--port", first.port, "--database", database, env=env)
        url = f"http://127.0.0.1:{first.port}/"
        assert (second.returncode, url in second.stdout) == (0, True)
        assert opened.read_text() == f"{url}\n"
        first.process.terminate()
        assert first.process.wait(20) == 0
    assert set(tmp_path.iterdir()) == {database, browser, opened}
