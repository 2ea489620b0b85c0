"""The families, family files and deck files of each release that had them."""

import json
from contextlib import closing

import msgspec
import pytest

from numberplay.family.filing import Logged
from numberplay.family.snapshots import decode_household
from numberplay.games.numerus.decks.deck_file import read_deck
from numberplay.games.numerus.decks.kit import ChosenDeck
from tests.family.homes import Home
from tests.saved.releases import RELEASES, as_json, holds, read, snapshot
from tests.saved.writing.family import meaning_of

WITH_FAMILIES = [each for each in RELEASES if (each / "sqlite" / "family.json").exists()]


@pytest.fixture(params=WITH_FAMILIES, ids=lambda each: each.name)
def release(request):
    return request.param


def test_every_family_and_every_childs_log_opens_whole(server):
    lines = []
    for key in server.run(server.store.keys("family/")):
        household = decode_household(server.run(server.store.load(key)).snapshot)
        assert holds(as_json(household), snapshot(server, key)["household"])
        for log in (log for child in household.children for log in child.logs):
            lines += server.run(server.store.events(log))
    assert lines
    for line in lines:
        assert holds(as_json(msgspec.json.decode(line, type=Logged)), json.loads(line))


def test_its_keys_its_code_and_its_file_lead_where_they_did(server, release, store_kind):
    folder = release / store_kind
    kept, file = read(folder / "family.json"), folder / "family-file.json"
    laptop, tablet, lost, paired, elsewhere = (Home(server) for _ in range(5))
    laptop.key, tablet.key, lost.key = *kept["keys"], kept["lost"]
    paired.do("join", secret=kept["code"])
    assert laptop.names == tablet.names == paired.names == ["Ines", "Tom", "Ada"]
    assert lost.ask("", utc_offset_min=0).status_code == 403

    assert elsewhere.open(file.read_bytes()).is_success
    assert holds(json.loads(elsewhere.save())["children"], read(file)["children"])
    decks = [ChosenDeck(read_deck(each.read_bytes())) for each in sorted(release.glob("*.toml"))]
    ines, _, ada = (each["id"] for each in laptop.view["children"])
    for home in (laptop, elsewhere):
        assert holds(meaning_of(home.record(ines)), kept["meaning"])
        assert home.view["kits"][:-1] == as_json(decks)

    with closing(tablet):
        device = tablet.go_on(ada)
        assert device.view["match"]["standings"]["sides"][0]["score"] > 0
        device.do("EndGame")
    assert sum(day.answers for day in laptop.record(ada).days) == 1
