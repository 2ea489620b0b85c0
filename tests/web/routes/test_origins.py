"""These walk the app's own list of routes, so a new route is covered as it is added."""

import re

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from numberplay.web.addresses import Whereabouts
from tests.web.guarded import reason

PUBLIC = {
    "whereabouts": lambda port: Whereabouts("127.0.0.1", port, "https://school.example/maths/")
}


def filled(route):
    return re.sub(r"\{.*?\}", "1", route.resource.canonical)


def is_socket(route):
    return filled(route).endswith("/socket")


def policy(response):
    parts = (part.split() for part in response.headers["Content-Security-Policy"].split(";"))
    return {name: sources for name, *sources in parts}


def test_every_write_and_socket_refuses_another_sites_page(server):
    refused = 0
    for route in server.app.router.routes():
        if is_socket(route):
            url = f"ws://127.0.0.1:{server.port}{filled(route)}"
            with (
                pytest.raises(InvalidStatus, match="403"),
                connect(url, origin="http://other.test", proxy=None),
            ):
                pass
            continue
        for method in {route.method} - {"GET", "HEAD"}:
            headers = {"Origin": "http://other.test"}
            response = server.http.request(method, filled(route), headers=headers)
            assert reason(response) == (403, "foreign_origin")
            refused += 1
    assert refused >= 3


@pytest.mark.parametrize(
    ("host", "origin", "status"),
    [
        ("games.test:8642", "http://games.test:8642", 201),
        ("Games.Test", "https://games.test", 201),
        ("games.test:443", "https://games.test", 201),
        ("[fd00::1]:8642", "http://[fd00::1]:8642", 201),
        ("upstream", "https://school.example", 201),
        ("games.test:8642", "http://games.test:8643", 403),
        ("games.test:8642", "http://games.test", 403),
        ("games.test", "http://games.test.other.test", 403),
        ("upstream", "https://school.example:8443", 403),
        ("games.test", "null", 403),
        ("games.test", "", 403),
    ],
)
def test_an_origin_must_be_the_host_asked_for_or_the_public_one(guarded, host, origin, status):
    guarded.start(options=PUBLIC)
    assert guarded.open_room({"Host": host, "Origin": origin}).status_code == status


def test_every_answer_forbids_framing_and_whatever_is_foreign_or_inline(server):
    paths = [filled(route) for route in server.app.router.routes() if not is_socket(route)]
    for path in [*paths, "/nowhere"]:
        response = server.http.get(path)
        assert policy(response) == {
            "default-src": ["'self'"],
            "connect-src": [
                "'self'",
                *(f"{each}://127.0.0.1:{server.port}" for each in ("ws", "wss")),
            ],
            "object-src": ["'none'"],
            "base-uri": ["'none'"],
            "form-action": ["'self'"],
            "frame-ancestors": ["'none'"],
        }
        assert response.headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize(
    ("host", "named"),
    [
        ("games.test:8642", "games.test:8642"),
        ("[fd00::1]:8642", "*:8642"),
        ("room_12:8642", "*:8642"),
        ("x; script-src *", "*"),
    ],
)
def test_the_policy_names_the_sockets_origin_for_safari_15(guarded, host, named):
    guarded.start(options=PUBLIC)
    sources = policy(guarded.http.get("/", headers={"Host": host}))["connect-src"]
    public = ["ws://school.example", "wss://school.example"]
    assert sources == ["'self'", f"ws://{named}", f"wss://{named}", *public]


@pytest.mark.parametrize(("proxies", "scheme"), [((), "http"), (("127.0.0.0/8",), "https")])
def test_a_forwarded_scheme_counts_only_from_the_configured_proxy(guarded, proxies, scheme):
    guarded.start(proxies=proxies)
    headers = {"Host": "games.test", "X-Forwarded-Proto": "https", "X-Forwarded-Host": "other.test"}
    addresses = guarded.http.get("/api/reach", headers=headers).json()["addresses"]
    assert addresses == [f"{scheme}://games.test/"]
