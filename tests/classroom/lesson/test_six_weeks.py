"""A class's page offers the next of the six weeks' starters, with or without tablets."""

import pytest

from numberplay.arithmetic.fact_sets import FactSet
from numberplay.board.course import STARTERS, YEARS
from numberplay.classroom.commands import OpenStarter
from numberplay.classroom.lesson.starters import activity_for
from tests.classroom.school import NAMES


@pytest.mark.parametrize("year", range(5))
def test_on_tablets_the_six_weeks_mix_the_games_and_keep_to_each_starters_sums(year):
    activities = [activity_for(OpenStarter(year, each, True)) for each in range(STARTERS)]
    assert len({each.offer.entry.name for each in activities}) >= (3 if year else 2)
    for activity, starter in zip(activities, YEARS[year].starters, strict=True):
        assert year in activity.offer.lessons.topics[activity.offer.topic].years
        assert {*activity.tables} <= {each.table for each in starter.practises}
        if activity.ticked:
            assert {*starter.practises} <= {*activity.ticked}
            assert {*activity.ticked} <= {*starter.practises, *starter.revisits}


def test_what_the_class_needs_joins_the_starters_sums():
    activity = activity_for(OpenStarter(4, 15, True, (FactSet.TIMES_4,)))
    assert activity.ticked == (FactSet.TIMES_7, FactSet.TIMES_4)


def test_a_class_moves_on_with_each_starter_and_only_tablets_make_it_a_lesson(school):
    teacher = school.enrol(NAMES[:4])
    assert teacher.view["course"] is None
    teacher.do("OpenStarter", year=4, starter=15, on_tablets=False)
    teacher.until(lambda view: view["course"] == {"year": 4, "starter": 16})
    assert teacher.view["lesson"] is None
    teacher.do("OpenStarter", year=4, starter=16, on_tablets=True)
    teacher.until(lambda view: view["course"] == {"year": 4, "starter": 17})
    assert teacher.view["lesson"]["activity"]["tables"] == [7]
    assert teacher.refusal("OpenStarter", year=4, starter=17, on_tablets=True) == "lesson_open"
    assert teacher.view["course"]["starter"] == 17
