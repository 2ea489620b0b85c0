"""A report says no more than the games showed, and leaves out no child who played."""

import csv
import io

import pytest
from msgspec.structs import replace

from numberplay.learning.diagnosis.next_step import NextStep
from tests.reports.lessons import AVA, LEO, MIA, claim, mia_after, passed, report_of, scored

RELEASED_COUNTS = (
    "sums,right_sums,brewed,wrong_total,wrong_count,wrong_colour,unfinished,keyed_right,"
    "keyed_wrong,described,guessed,helped_moves,helped_sums,helped_right_sums"
)


def rows(school, table):
    text = school.get(f"report/{table}.csv").content.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def played(school):
    children = school.get("report").json()["report"]["children"]
    return [each["name"] for each in children if each["advice"]["step"] != "no_moves"]


def test_a_missed_brew_reaches_the_report_and_new_columns_after_the_old(school):
    [tablet] = school.lesson(2)
    child, places, _ = school.turn_at(1)
    for place in places:
        tablet.play_as(child, "Flip", turn=0, place=place)
    tablet.play_as(child, "EndTurn", turn=0)
    alone = school.get("report").json()["report"]["alone"]
    assert {kind: count for kind, count in alone.items() if count} == {"missed_brews": 1}
    for table, released, newest in [
        ("children", f"name,lessons,{RELEASED_COUNTS},step,strand,topic,shaky,secure", ",needs"),
        ("lessons", f"name,lesson,date,{RELEASED_COUNTS}", ""),
    ]:
        [row] = [each for each in rows(school, table) if each["missed_brews"] == "1"]
        assert ",".join(row) == f"{released},missed_brews,helped_missed_brews{newest}"
        assert (school.ids[row["name"]], row["sums"], row["wrong_total"]) == (child, "0", "0")


def test_missed_brews_are_listed_but_make_no_fact_shaky():
    mia = mia_after([passed(MIA, 4, 3)] * 5 + [passed(MIA, 2, 6), passed(MIA, 5, 5, helped=True)])
    assert (mia.alone.missed_brews, mia.helped.missed_brews, mia.facts) == (6, 1, ())
    assert [str(each) for each in mia.missed_brews] == ["6 + 2", "4 + 3"]
    assert mia.overlooks_brews
    assert (mia.advice.step, mia.advice.strand) == (NextStep.KEEP_GOING, "sums_to_10")


@pytest.mark.parametrize(("missed", "step"), [(1, NextStep.MOVE_ON), (9, NextStep.KEEP_GOING)])
def test_a_child_who_misses_most_brews_is_not_moved_on(missed, step):
    assert mia_after([claim(MIA, 7, 3)] * 6 + [passed(MIA, 6, 4)] * missed).advice.step is step


def test_brews_missed_long_ago_hold_nobody_back():
    mia = mia_after([passed(MIA, 6, 4)] * 9, *[[claim(MIA, 7, 3)]] * 6)
    assert (mia.overlooks_brews, mia.advice.step) == (False, NextStep.MOVE_ON)


@pytest.mark.parametrize("advised", range(11))
def test_advice_for_the_whole_class_needs_most_of_it(advised):
    names = {child: f"Child {child}" for child in range(10)}
    records = [claim(child, 7, 3) for child in names for _ in range(6 if child < advised else 1)]
    report = report_of(records, names=names)
    assert report.next_topic == ("sums-to-20" if advised > 5 else None)
    assert report.advised == advised


def test_whotz_players_who_have_not_described_yet_played(school):
    tablets = school.lesson(1, 1, 1, 1, topic="whotz-sums-to-10")
    match = school.room(1).match
    describer = match.lineup[match.state.describer]
    tablet = tablets[list(school.ids.values()).index(describer)]
    tablet.play_as(describer, "Lift", turn=match.state.turn)
    hand = school.room(1).match.state.phase.hand
    if len(hand.tiles) > 1:
        tablet.play_as(describer, "KeyTotal", hand=hand.number, total=sum(hand.tiles))
    tablet.play_as(describer, "GotIt", hand=hand.number)
    school.teacher.do("EndLesson")
    assert played(school) == ["Amara", "Bruno", "Chloé", "Dmitri"]
    assert len(rows(school, "lessons")) == 4


def test_children_who_only_turned_cards_played(school):
    [tablet] = school.lesson(2)
    child, places, _ = school.turn_at(1)
    tablet.play_as(child, "Flip", turn=0, place=places[0])
    school.teacher.do("EndLesson")
    assert played(school) == ["Amara", "Bruno"]


def test_nobody_played_in_a_game_that_ended_untouched(school):
    school.lesson(2)
    school.teacher.do("EndLesson")
    assert played(school) == []


def test_a_child_who_was_away_or_played_by_a_bot_did_not_play():
    record = replace(scored(999, 998), lineup=(999, 998, MIA, LEO, AVA), present=(2, 3), bots=(3,))
    assert [child.lessons for child in report_of([record]).children] == [1, 0, 0]


def test_a_set_won_on_appeal_was_described():
    assert mia_after([scored(MIA, 999, outcome="awarded")]).alone.described == 1
