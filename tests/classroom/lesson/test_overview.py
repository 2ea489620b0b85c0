"""What the teacher is shown of a game in progress."""

import pytest


def awaited(school):
    [table] = school.teacher.view["tables"]
    return [sitter["child"] for sitter in table["sitters"] if sitter["awaited"]]


@pytest.mark.parametrize(
    ("topic", "mover"), [("standard", "active"), ("whotz-doubles", "describer")]
)
def test_the_child_whose_turn_it_is_is_awaited(school, topic, mover):
    [tablet] = school.lesson(4, topic=topic)
    school.teacher.until(lambda view: view["tables"][0]["state"] == "playing")
    tablet.until(lambda view: view["table"]["room"]["match"])
    assert awaited(school) == [tablet.match["lineup"][tablet.match["game"][mover]]]


def test_nobody_is_awaited_while_all_look_for_a_sum(school):
    school.lesson(3, fast=True)
    school.teacher.until(lambda view: view["tables"][0]["state"] == "playing")
    assert awaited(school) == []
