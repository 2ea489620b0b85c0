"""One class on two servers that share a PostgreSQL database."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.classroom.school import NAMES, activity
from tests.support.postgres import tables_hold
from tests.support.waiting import eventually


@pytest.fixture
def server(nodes):
    return nodes[0]


def advance(nodes, seconds):
    for node in nodes:
        node.advance(seconds)


def until(nodes, holds):
    """News from another node is taken up by an alarm, which needs the clock turned."""
    eventually(lambda: advance(nodes, 0) or holds())


def test_a_lesson_runs_with_its_tablets_on_another_node(school, nodes):
    [near] = school.lesson(1, start=False)
    far = school.tablet("Bruno", "Chloé", server=nodes[1])
    until(nodes, lambda: school.seating == {1: NAMES[:3]})
    until(nodes, lambda: school.standing("Bruno") == "fine")
    school.teacher.do("StartAll")
    until(nodes, lambda: far.match)
    advance(nodes, 3)
    until(nodes, lambda: far.match["hold"] is near.match["hold"] is None)
    assert school.claim(near) == 1
    advance(nodes, 2.5)
    until(nodes, lambda: far.match["game"]["active"] == 1)
    assert school.claim(far) == 2
    school.teacher.do("EyesOnMe", on=True)
    until(nodes, lambda: far.view["eyes_on_me"])
    far.close()
    until(nodes, lambda: school.standing("Bruno") == "dropped")
    school.teacher.do("EndLesson")
    assert school.teacher.view["lesson"]["together"]["potions"] == 2


def test_taps_that_race_on_two_nodes_all_count(school, nodes):
    school.lesson(start=False)
    tablets = [school.tablet(server=nodes[n % 2]) for n in range(6)]
    for child in range(18):
        tablets[child % 6].post("TapName", child=child + 1)
    for tablet in tablets:
        assert [tablet.next("Reply")["refusal"] for _ in range(3)] == [None] * 3
    school.teacher.do("StartAll")
    for n, tablet in enumerate(tablets, 1):
        until(nodes, lambda tablet=tablet: tablet.table and tablet.match)
        assert tablet.match["lineup"] == [n, n + 6, n + 12]


def test_a_class_deleted_on_one_node_is_not_brought_back_by_the_other(school, nodes):
    school.lesson(3, start=False)
    far = school.tablet(*NAMES[3:6], server=nodes[1])
    school.start()
    until(nodes, lambda: far.match)
    school.delete()

    def shut_out():
        advance(nodes, 1)
        try:
            return not far.view
        except ConnectionClosed:
            return True

    eventually(shut_out)
    far.close()
    assert far.connect()["refusal"]["reason"] == "unknown_class"
    advance(nodes, 10)
    assert nodes[1].run(nodes[1].store.keys("")) == []


def test_deleted_names_are_gone_from_the_files_of_the_tables(school, nodes, postgres):
    def on_disk(*names):
        return [name for name in names if tables_hold(postgres, nodes[0].database, name.encode())]

    # Few and short, as PostgreSQL compresses a long record, and a name could hide in that.
    school.enrol(["Amara", "Bruno"]).do("OpenLesson", activity=activity("standard"))
    school.tablet("Amara", "Bruno")
    assert on_disk("Amara", "Bruno", "Owls") == ["Amara", "Bruno", "Owls"]
    school.teacher.do("DeleteChild", child=1)
    until(nodes, lambda: on_disk("Amara", "Bruno") == ["Bruno"])
    school.delete()
    until(nodes, lambda: on_disk("Bruno", "Owls") == [])
