from itertools import combinations_with_replacement, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from numberplay.classroom.lesson.grouping import group
from numberplay.classroom.topics import OFFERS, LessonTopic
from numberplay.games.whotz.topics import DRILLS

NUMERUS_SIZE, WHOTZ_SIZE = (OFFERS[each].lessons.table_size for each in ("tens", "whotz-tens"))


def heads(loads, size):
    return sorted(sum(loads[tablet] for tablet in table) for table in group(loads, size))


@given(st.lists(st.integers(1, 6), max_size=30), st.sampled_from([NUMERUS_SIZE, WHOTZ_SIZE]))
def test_every_tablet_gets_one_table_with_room_for_it(loads, size):
    assert sorted(each for table in group(loads, size) for each in table) == [*range(len(loads))]
    assert all(count <= size.most for count in heads(loads, size))


def can_fit(loads, wanted):
    """By brute force."""

    def cuts(order):
        return not order or any(
            sum(order[:end]) in wanted and cuts(order[end:]) for end in range(1, len(order) + 1)
        )

    return any(map(cuts, set(permutations(loads))))


@pytest.mark.parametrize("size", [NUMERUS_SIZE, WHOTZ_SIZE], ids=["numerus", "whotz"])
def test_tables_are_the_wanted_size_whenever_they_can_be(size):
    for tablets in range(1, 8):
        for loads in combinations_with_replacement((1, 2, 3), tablets):
            if can_fit(loads, size.wanted):
                assert set(heads(loads, size)) <= set(size.wanted), loads


def test_nobody_is_left_to_play_alone():
    assert heads([4, 4, 1], NUMERUS_SIZE) == [4, 5]
    assert heads([3, 3, 3], WHOTZ_SIZE) == [9]


def test_every_topic_of_whotz_is_offered():
    offered = {each.topic for each in OFFERS.values() if each.entry.name == "whotz"}
    assert offered == {*DRILLS, "times-tables"}


@pytest.mark.parametrize("topic", [each for each in LessonTopic if "shop" not in each])
def test_a_topic_stays_within_the_standards_that_it_names(topic):
    highest = {"K.OA.A.3": 10, "K.OA.A.4": 10, "1.OA.C.6": 20, "2.OA.B.2": 20, "3.OA.C.7": 100}
    highest["2.NBT.B.5"] = 100
    entry, lessons, topic = OFFERS[topic]
    if entry.name == "whotz":
        drill = DRILLS[lessons.settings_for(topic, ())["topic"]]
        hands = filter(drill.fits, combinations_with_replacement(drill.values, drill.tiles))
        largest = max(map(drill.operation.total, hands))
    else:
        largest = max(potion.number for potion in lessons.kit_for(topic, ()).cards.potions)
    assert all(largest <= highest[standard] for standard in lessons.topics[topic].standards)
