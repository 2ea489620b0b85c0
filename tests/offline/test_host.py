"""The browser's host refuses what a server refuses, in the same words."""

import asyncio
import json
import subprocess
from contextlib import closing

import pytest

from numberplay.live.service import Service
from numberplay.offline.requests import Request, respond
from numberplay.offline.stay import Stay
from numberplay.storage.sqlite.store import SqliteStore
from numberplay.web.client import CLIENT
from tests.support.server import HandClock
from tests.support.static_site import SOURCES

HELLO = json.dumps({"type": "Hello", "token": "ab" * 16, "tab": "one"})


@pytest.fixture
def service(tmp_path):
    with closing(SqliteStore(tmp_path / "own.sqlite3")) as store:
        yield Service(store, HandClock())


@pytest.mark.parametrize(
    "asked",
    [
        Request("GET", "rooms/BCDGH"),
        Request("GET", "rooms/%D0%AF%20?x=/y"),
        Request("POST", "rooms", body=b"{"),
        Request("POST", "rooms", body=b'{"game": "chess"}'),
        Request("POST", "rooms", body=b" " * 9000),
        Request("POST", "decks/upload", body=b"#" * 40_000),
        Request("POST", "family", {"x-family-key": "wrong"}, b"{}"),
    ],
    ids=lambda asked: f"{asked.url} {asked.body[:8]}",
)
def test_a_bad_request_gets_a_servers_refusal(server, service, asked):
    served = server.http.request(
        asked.method, f"/api/{asked.url}", headers=asked.headers, content=asked.body
    )
    refused, body, _ = asyncio.run(respond(service, asked))
    assert (served.is_client_error, refused, json.loads(body)) == (True, True, served.json())


@pytest.mark.parametrize(("method", "url"), [("GET", "rooms"), ("GET", "rooms/A/B"), ("GET", "")])
def test_a_path_that_is_not_in_the_table_is_refused(service, method, url):
    refused, body, _ = asyncio.run(respond(service, Request(method, url)))
    assert refused
    assert json.loads(body) == {"reason": "malformed", "details": {"field": "path"}}


@pytest.mark.parametrize(
    ("url", "hello", "reason"),
    [
        ("rooms/BCDGH/socket", HELLO, "unknown_room"),
        ("rooms/BCDGH/socket", "{}", "malformed"),
        ("nowhere/socket", HELLO, "malformed"),
    ],
    ids=["no room", "no greeting", "no path"],
)
def test_a_stay_that_cannot_begin_is_told_why_and_leaves_nothing_in_memory(
    service, url, hello, reason
):
    said = []
    stay = Stay(service, url, lambda text: said.append(json.loads(text)))
    stay.hear(hello)
    asyncio.run(stay.serve())
    assert [(each["type"], each["refusal"]["reason"]) for each in said] == [("ShutOut", reason)]
    assert service.rooms.in_memory == {}


def test_the_served_app_starts_no_worker_and_holds_no_pyodide():
    scripts = "".join(path.read_text(encoding="utf-8") for path in CLIENT.glob("assets/*.js"))
    assert "WebSocket" in scripts
    assert [word for word in ("new Worker", "pyodide", "WebAssembly") if word in scripts] == []


@pytest.mark.slow
def test_the_site_is_not_written_over_somebody_elses_files(tmp_path):
    (tmp_path / "index.html").write_text("My page")
    build = ["node", SOURCES / "build.mjs", tmp_path]
    result = subprocess.run(build, capture_output=True, text=True)
    assert (result.returncode, "Name a new or an empty folder" in result.stderr) == (1, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["My page"]
