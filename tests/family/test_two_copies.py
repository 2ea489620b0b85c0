"""One child's record in two places, as when a file goes to the grandparents and comes back."""

from numberplay.live.families import families
from tests.family.homes import brew, kinds

DAY_S = 86_400


def play_a_level(server, home, child):
    device = home.go_on(child)
    potion = brew(server, device)
    device.do("EndGame")
    return potion


def test_what_was_played_on_either_copy_is_kept_and_counts_once(server, new_home):
    laptop, grans = new_home(), new_home()
    child = laptop.add("Ines", age=7)
    potions = [play_a_level(server, laptop, child)]
    grans.open(laptop.save())
    for home in (laptop, laptop, grans):
        server.close_lid(DAY_S)
        potions.append(play_a_level(server, home, child))
    learnt = laptop.record(child).knowledge
    for _ in range(2):
        assert laptop.open(grans.save()).is_success
        record = laptop.record(child)
        assert kinds(record.shelf) == kinds(potions) > kinds(grans.record(child).shelf)
        assert ([day.answers for day in record.days], record.days_played) == ([1] * 4, 4)
        assert record.knowledge == learnt


def test_a_parent_sees_the_same_after_saving_and_opening(server, new_home):
    old, new = new_home(), new_home()
    child = old.add("Ines", age=7)
    old.do("", utc_offset_min=-600)
    play_a_level(server, old, child)
    old.do("change", child=child, changes={"practise": ["doubles"]})
    assert new.open(old.save()).is_success
    for page in ("progress", "path"):
        assert new.do(page, child=child) == old.do(page, child=child)


def test_files_cannot_make_a_family_too_large_for_its_own_file(new_home, monkeypatch):
    home, other = new_home(), new_home()
    child = home.add("Ines")
    other.add("Tom")
    monkeypatch.setattr(families, "LARGEST_FILE", len(home.save()) // 2)
    assert home.open(other.save()).json()["reason"] == "too_much_kept"
    assert home.do("forget", child=child)["children"] == []
