"""The built client, and the types that it shares with the server."""

import re

import msgspec
import pytest
from websockets.sync.client import connect

from tests.support.repository import built
from tools import write_protocol


def test_the_browsers_types_are_those_of_the_server():
    assert write_protocol.TARGET.read_text(encoding="utf-8") == write_protocol.typescript()


def test_two_types_of_one_name_are_not_merged_in_the_browser(monkeypatch):
    namesake = msgspec.defstruct("Hello", [("greeting", str)])
    monkeypatch.setattr(write_protocol, "STRUCTS", [*write_protocol.STRUCTS, namesake])
    with pytest.raises(ValueError, match="got Hello more often"):
        write_protocol.typescript()


def test_the_socket_is_never_compressed(server):
    url = f"ws://127.0.0.1:{server.port}/api/rooms/BCDG/socket"
    with connect(url, compression="deflate", proxy=None) as socket:
        assert "permessage-deflate" in socket.request.headers["Sec-WebSocket-Extensions"]
        assert "Sec-WebSocket-Extensions" not in socket.response.headers


@pytest.mark.parametrize("too_new", [r"\(\?<[=!]", r"static\s*\{", r"\.at\(-"])
def test_the_script_has_no_syntax_that_safari_15_lacks(too_new):
    """tests/browser/browsers/test_safari.py looks up names. These are what it cannot see."""
    assert not re.findall(too_new, built(".js"))


@pytest.mark.parametrize(
    "too_new", [r"&", r"\dcq[whib]", r"\d[dsl]v[hw]", r"subgrid", r"@media[^{]*[<>]"]
)
def test_the_styles_have_no_syntax_that_safari_15_lacks(too_new):
    assert not re.findall(too_new, built(".css"))
