import gzip
import re

import pytest

from numberplay.web.client import CLIENT


def test_assets_are_kept_for_good_under_hashed_names_and_known_types(server):
    paths = list((CLIENT / "assets").iterdir())
    assert len(paths) > 3
    for path in paths:
        response = server.http.get(f"/assets/{path.name}")
        assert re.search(r"-\w{8}\.", path.name)
        assert response.content == path.read_bytes()
        assert response.headers["Cache-Control"] == "public, max-age=31536000, immutable"
        assert response.headers["Content-Type"] != "application/octet-stream"


@pytest.mark.parametrize("name", ["main-AAAAAAAA.js", "..%2Findex.html", "%00"])
def test_a_missing_asset_is_not_kept(server, name):
    response = server.http.get(f"/assets/{name}")
    assert response.status_code == 404
    assert "immutable" not in response.headers.get("Cache-Control", "")


def test_an_asset_is_compressed_once_and_only_for_those_who_ask(server, monkeypatch):
    compressed, compress = [], gzip.compress
    monkeypatch.setattr(
        gzip, "compress", lambda data, **how: compressed.append(data) or compress(data, **how)
    )
    [path] = (CLIENT / "assets").glob("main-*.css")

    def encoding(accepted):
        response = server.http.get(f"/assets/{path.name}", headers={"Accept-Encoding": accepted})
        assert response.headers["Vary"] == "Accept-Encoding"
        return response.headers.get("Content-Encoding")

    asked = ["gzip, deflate", "br, gzip;q=0.5", "identity", "gzip;q=0, br"]
    assert list(map(encoding, asked)) == ["gzip", "gzip", None, None]
    assert len(compressed) == 1


def test_the_page_is_checked_on_every_visit(server):
    page = server.http.get("/")
    assert page.headers["Cache-Control"] == "no-cache"
    tags = (page.headers["ETag"], 'W/"older"')
    assert [server.http.get("/", headers={"If-None-Match": tag}).status_code for tag in tags] == [
        304,
        200,
    ]


def test_a_socket_from_another_builds_page_is_turned_away_before_it_sees_a_view(guarded):
    guarded.start()
    code = guarded.open_room().json()["code"]
    build = re.search(r'name="build" content="(\w+)"', guarded.http.get("/").text)[1]
    assert guarded.http.get("/api/build").json() == build
    greetings = [guarded.greet(code, query=f"?build={each}") for each in (build, "older")]
    assert greetings == [None, "outdated"]
