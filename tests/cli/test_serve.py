import io
import os
import signal
import socket
import sqlite3
import sys
from contextlib import closing

import pytest
import segno

from numberplay.storage.sqlite.file import open_database
from tests.support.command import failure, run, serving
from tests.support.device import Party

pytestmark = pytest.mark.slow

LOCAL = ["serve", "--no-open", "--host", "127.0.0.1", "--port", "0"]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Uses Linux's folders and signals")


@pytest.fixture
def database(tmp_path):
    return tmp_path / "games.sqlite3"


def test_it_prints_the_address_and_its_qr_code(database):
    url = "https://school.example/maths/"
    qr_code = io.StringIO()
    segno.make_qr(url).terminal(qr_code, compact=True, border=2)
    with serving("serve", "--no-open", "--database", database, "--public-url", url[:-1]) as server:
        assert f"{url}\n{qr_code.getvalue()}" in server.printed
        assert server.http.get("/health").status_code == 200
        assert server.http.get("/api/reach").json()["addresses"] == [url]


def test_a_console_that_cannot_draw_blocks_still_gets_going(tmp_path):
    arguments = ["serve", "--no-open", "--database", tmp_path / "Алёна.sqlite3"]
    with serving(*arguments, env={"PYTHONIOENCODING": "ascii"}) as server:
        assert server.http.get("/health").status_code == 200


@linux_only
def test_bare_numberplay_serves_from_the_data_folder_and_opens_the_browser(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    os.mkfifo(opened)
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o700)
    with serving(env={"XDG_DATA_HOME": str(tmp_path), "BROWSER": str(browser)}) as server:
        assert opened.read_text() == f"http://127.0.0.1:{server.port}/\n"
    assert (tmp_path / "numberplay" / "numberplay.sqlite3").exists()


@linux_only
def test_ctrl_c_stops_it_quietly(database):
    def hear_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    arguments = ["serve", "--no-open", "--database", database]
    with serving(*arguments, preexec_fn=hear_ctrl_c) as server, closing(Party(server)) as party:
        party.open("numerus-fast")
        server.process.send_signal(signal.SIGINT)
        assert (server.process.communicate(timeout=20)[1], server.process.returncode) == ("", 0)


def test_a_killed_server_comes_back_with_every_answered_move(database):
    arguments = ["serve", "--no-open", "--database", database]
    with serving(*arguments) as server, closing(Party(server)) as party:
        host, _ = party.open("numerus-practice")
        for place in (4, 11):
            host.play("Flip", turn=0, place=place)
        server.process.kill()
        before = host.latest["match"]["game"]
    with serving(*arguments[:-1], f"sqlite:///{database}") as server, closing(host):
        host.port = server.port
        match = host.connect()["view"]["match"]
        assert (match["game"], match["hold"]["type"]) == (before, "Countdown")
        assert len(before["opened"]) == 2


def test_a_busy_port_gives_one_line(database):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in failure(*LOCAL, "--port", port, "--database", database)
    assert not database.exists()


def test_a_folder_that_cannot_be_made_gives_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot keep games in" in failure(*LOCAL, "--database", tmp_path / "file" / "games.db")
    assert "Cannot keep games in" in failure(*LOCAL, "--database", tmp_path)


@linux_only
def test_an_unwritable_folder_gives_one_line(tmp_path):
    # Root may write almost anywhere, but not there.
    folder = "/proc" if os.geteuid() == 0 else tmp_path
    tmp_path.chmod(0o500)
    assert f"Cannot keep games in {folder}" in failure(*LOCAL, "--database", f"{folder}/games.db")


def other_programs_database(path):
    with closing(sqlite3.connect(path)) as db:
        db.executescript("PRAGMA journal_mode = WAL; CREATE TABLE marks (name, mark);")


def newer_database(path):
    with closing(open_database(path)) as db:
        db.execute("PRAGMA user_version = 99")


def damaged_database(path):
    open_database(path).close()
    path.write_bytes(path.read_bytes()[:100] + b"\xff" * 9000)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: path.write_text("Dear diary"), "is not a numberplay database"),
        (other_programs_database, "is not a numberplay database"),
        (newer_database, "newer numberplay"),
        (damaged_database, "malformed"),
    ],
)
def test_a_file_that_is_not_our_database_gives_one_line_and_is_not_harmed(database, make, cause):
    make(database)
    before = database.read_bytes()
    assert cause in failure(*LOCAL, "--database", database)
    assert (database.read_bytes(), list(database.parent.iterdir())) == (before, [database])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["serve", "--port", "many"], "--port"),
        (["serve", "--port", "70000"], "--port"),
        (["serve", "--colour"], "--colour"),
        (["juggle"], "juggle"),
        (["serve", "--public-url", "school.example"], "--public-url must look like"),
        (["serve", "--database", "mysql://user:secret@127.0.0.1/games"], "not a mysql:// URL."),
    ],
)
def test_a_mistyped_command_gives_one_line(arguments, cause):
    assert cause in failure(*arguments)


@pytest.mark.parametrize(
    ("command", "word"),
    [
        ([], "serve"),
        (["serve"], "database"),
        (["simulate"], "players"),
        (["deck", "check"], "FILE"),
    ],
)
def test_every_command_has_help(command, word):
    result = run(*command, "--help")
    assert (result.returncode, word in result.stdout) == (0, True)
