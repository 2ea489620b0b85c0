"""Renaming, merging and deleting, and what is left in the database's files."""

from pathlib import Path

import pytest

from numberplay.family import filing
from numberplay.live.families import families
from numberplay.storage.store import StoreError
from tests.family.homes import FACT, brew, kinds


def on_disk(server, text):
    files = Path(server.database).parent.glob(f"{Path(server.database).name}*")
    return any(text.encode() in each.read_bytes() for each in files)


def test_a_deleted_child_is_wiped_from_the_family_and_from_every_room(server, new_home):
    ours, theirs = new_home(), new_home()
    child, sister = ours.add("Zebedee"), ours.add("Ines")
    alone = ours.go_on(child)
    brew(server, alone)
    host = theirs.host()
    theirs.seat_new(host, "Tom")
    guest = ours.enter(host.code)
    ours.seat(guest, child)
    host.do("Start")
    brew(server, host)
    brew(server, guest)
    [log] = ours.record(child).logs
    assert on_disk(server, "Zebedee")
    assert [each["id"] for each in ours.do("forget", child=child)["children"]] == [sister]
    assert not on_disk(server, "Zebedee")
    assert server.run(server.store.events(log)) == []
    assert ours.names == ["Ines"]
    assert len(theirs.view["children"][0]["potions"]) == 1


def test_a_deleted_family_leaves_nothing_under_any_of_its_keys(server, new_home):
    laptop, tablet = new_home(), new_home()
    brew(server, laptop.go_on(laptop.add("Zebedee")))
    laptop.do("kits", added=[FACT])
    tablet.do("join", secret=laptop.key)
    assert tablet.request("DELETE", "").is_success
    assert server.run(server.store.keys("family/")) == server.run(server.store.keys("room/")) == []
    assert not [each for each in ("Zebedee", "Quilla", "PotionClaimed") if on_disk(server, each)]
    assert laptop.view == {"children": [], "kits": [], "stored": False}


def test_an_old_name_and_a_removed_fact_are_wiped(server, home):
    child = home.add("Zebedee")
    device = home.go_on(child)
    home.do("change", child=child, changes={"name": "Zed"})
    assert device.view["players"][0]["name"] == "Zed"
    assert not on_disk(server, "Zebedee")
    assert home.do("kits", added=[FACT, FACT])["kits"] == [FACT]
    home.do("kits", removed=[FACT])
    assert not on_disk(server, "Quilla")


def test_merging_keeps_all_that_both_records_hold(server, home):
    host = home.host()
    kept, other = home.seat_new(host, "Ines"), home.seat_new(host, "Zorro")
    host.do("Start")
    potions = [brew(server, host) for _ in range(3)]
    home.do("merge", kept=kept, other=other)
    record = home.record(kept)
    assert home.names == ["Ines"]
    assert kinds(record.shelf) == kinds(potions)
    assert ([day.answers for day in record.days], record.days_played) == ([3], 1)
    assert len(home.log(kept)) == 3
    assert not on_disk(server, "Zorro")


def test_a_deletion_that_the_store_cut_short_is_finished_by_a_second_try(server, home, monkeypatch):
    async def failing(_):
        raise StoreError("The disk is full.")

    child = home.add("Zebedee")
    brew(server, home.go_on(child))
    assert home.names == ["Zebedee"]
    with monkeypatch.context() as patch:
        patch.setattr(server.store, "erase", failing)
        assert home.ask("forget", child=child).status_code == 503
    home.do("forget", child=child)
    assert not [each for each in ("Zebedee", "PotionClaimed") if on_disk(server, each)]


@pytest.mark.parametrize("path", ["forget", "change"])
def test_a_name_is_wiped_from_more_rooms_than_a_record_lists(server, new_home, monkeypatch, path):
    for module in (filing, families):
        monkeypatch.setattr(module, "VISITS_KEPT", 2)
    ours, theirs = new_home(), new_home()
    child = ours.add("Zebedee")
    theirs.do("children", id=child, name="Tom", creature="owl")
    theirs.seat(namesake := theirs.host(), child)
    for _ in range(3):
        ours.seat(ours.host(), child)
    ours.do(path, child=child, changes={"name": "Zed"})
    assert not on_disk(server, "Zebedee")
    assert [each.name for each in server.stored(namesake.code).players] == ["Tom"]
