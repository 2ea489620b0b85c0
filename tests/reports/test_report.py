import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from numberplay.arithmetic.strands import Strand
from numberplay.classroom.topics import LESSON_ON, LessonTopic
from numberplay.learning.diagnosis.next_step import NextStep
from numberplay.learning.evidence import Finding, Grasp
from numberplay.reports.advice import TOPICS, Advice
from numberplay.reports.ledger import MOST_SPANS
from numberplay.reports.report import SpanSums
from numberplay.reports.summary import LessonSoFar
from tests.reports.lessons import (
    AVA,
    LEO,
    MIA,
    NAMES,
    claim,
    keyed,
    mia_after,
    miss,
    report_of,
    scored,
)


def answers(right, missed, *values, child=MIA):
    return [miss(child, *values)] * missed + [claim(child, *values)] * right


@pytest.mark.parametrize(
    ("records", "step", "topic"),
    [
        ([], NextStep.NO_MOVES, None),
        (answers(0, 5, 4, 3), NextStep.TOO_LITTLE, None),
        ([claim(MIA, 4, 3, helped=True)] * 6, NextStep.TRY_ALONE, None),
        ([scored(MIA, LEO, helped=True)] * 6, NextStep.TRY_ALONE, None),
        (answers(3, 3, 8, 7), NextStep.PRACTISE, "sums-to-20"),
        (answers(3, 3, 8, 7) + answers(3, 3, 7, 3), NextStep.PRACTISE, "bonds-to-10"),
        (answers(8, 2, 8, 7), NextStep.KEEP_GOING, "sums-to-20"),
        (answers(6, 0, 7, 3), NextStep.MOVE_ON, "sums-to-20"),
        (answers(8, 2, 2, 1) + answers(6, 0, 8, 7), NextStep.MOVE_ON, "three-addends"),
        (answers(6, 0, 40, 30), NextStep.MOVE_ON, "whotz-tables-2-5-10"),
        ([keyed(MIA, 5, 7)] * 6, NextStep.MOVE_ON, "whotz-tables-3-4-8"),
        ([keyed(MIA, 9, 7)] * 6, NextStep.KEEP_GOING, "whotz-tables-to-12"),
        # A mixed deck, with too few sums of any one kind.
        (answers(2, 1, 2, 1) + answers(1, 3, 8, 7), NextStep.PRACTISE, "sums-to-20"),
        (answers(2, 0, 2, 1) + answers(3, 1, 8, 7), NextStep.KEEP_GOING, "sums-to-20"),
        (answers(2, 0, 2, 1) + answers(4, 0, 8, 7), NextStep.MOVE_ON, "three-addends"),
        (answers(6, 0, 2, 1) + answers(0, 4, 8, 7), NextStep.PRACTISE, "sums-to-20"),
    ],
)
def test_what_is_suggested_next(records, step, topic):
    advice = mia_after(records).advice
    assert (advice.step, advice.topic) == (step, topic)


def test_a_weakness_that_has_not_been_seen_for_five_lessons_no_longer_steers():
    early, lately = answers(0, 6, 40, 30), answers(6, 0, 8, 7)
    assert mia_after(early, *[lately] * 4).advice.strand is Strand.TENS
    assert mia_after(early, *[lately] * 5).advice.strand is Strand.THREE_ADDENDS
    assert mia_after(early, *[[]] * 9, lately).advice.strand is Strand.TENS


def test_a_child_is_not_sent_back_to_a_topic_that_is_easier_than_a_secure_one():
    mia = mia_after(answers(0, 6, 2, 1), answers(6, 0, 8, 7))
    assert mia.advice.strand is Strand.THREE_ADDENDS


def test_a_child_who_has_only_played_with_help_lately_is_asked_to_try_without():
    helped = [claim(MIA, 4, 3, helped=True)] * 2
    assert mia_after(answers(6, 0, 4, 3), *[helped] * 5).advice == Advice(NextStep.TRY_ALONE)


def test_moving_on_skips_what_is_secure_already():
    mia = mia_after(answers(6, 0, 8, 7), *[answers(6, 0, 7, 3)] * 5)
    assert mia.advice == Advice(NextStep.MOVE_ON, Strand.THREE_ADDENDS, "three-addends")


def test_every_strand_leads_to_a_topic_that_a_lesson_can_have():
    assert list(TOPICS) == list(Strand)
    assert {LESSON_ON[topic] for topic in TOPICS.values()} <= set(LessonTopic)


def test_a_child_who_adds_well_but_overlooks_a_rule_is_not_sent_back_to_easier_sums():
    counts = answers(3, 0, 7, 3) + [claim(MIA, 7, 3, takes=3)] * 3
    colours = answers(3, 0, 7, 3, child=LEO) + [claim(LEO, 7, 3, mixed=False)] * 3
    children = report_of(counts + colours + answers(3, 9, 7, 3, child=AVA)).children
    assert [(c.overlooks_count, c.overlooks_colour, c.advice.step) for c in children] == [
        (True, False, NextStep.MOVE_ON),
        (False, True, NextStep.MOVE_ON),
        (False, False, NextStep.PRACTISE),
    ]


def test_the_whole_class_is_given_the_topic_in_the_middle():
    records = answers(0, 6, 2, 1) + answers(0, 6, 7, 3, child=LEO) + [keyed(AVA, 9, 7)] * 6
    assert report_of(records).next_topic == "bonds-to-10"
    assert report_of([claim(MIA, 2, 1)]).next_topic is None


def test_one_child_cannot_make_a_fact_shaky_for_the_class():
    alone = answers(0, 30, 8, 7)
    assert report_of(alone).facts[0].finding == Finding(Grasp.TOO_LITTLE, 0, 5)
    both = report_of(alone + answers(1, 1, 7, 8, child=LEO))
    assert both.facts[0].finding == Finding(Grasp.SHAKY, 1, 7)


def test_children_stay_in_the_order_of_the_class_list():
    report = report_of(answers(9, 0, 4, 3, child=AVA) + answers(0, 9, 4, 3, child=LEO))
    assert [child.name for child in report.children] == ["Mia", "Leo", "Ava"]


def test_the_trend_has_a_bar_for_each_lesson_even_one_that_was_missed():
    report = report_of(answers(1, 2, 4, 3), [claim(LEO, 1, 1)], [claim(MIA, 4, 3, helped=True)])
    assert report.children[0].trend == (SpanSums(1, 2, 0), SpanSums(0, 0, 0), SpanSums(0, 0, 1))
    assert report.trend[1] == SpanSums(1, 0, 0)
    assert (report.children[0].lessons, report.lessons) == (2, 3)


@given(st.integers(0, 250))
def test_any_number_of_lessons_fits_a_chart_with_none_lost(count):
    report = report_of(*[[claim(MIA, 4, 3)]] * count)
    assert len(report.spans) <= MOST_SPANS
    covered = [range(span.first.number, span.last.number + 1) for span in report.spans]
    assert [number for run in covered for number in run] == list(range(1, count + 1))
    assert [bar.right for bar in report.trend] == [len(run) for run in covered]


def summary_of(records):
    so_far = LessonSoFar(NAMES, {})
    so_far.add(records)
    return so_far.together


def test_the_ending_counts_what_the_class_did_together():
    bot = msgspec.structs.replace(claim(MIA, 1, 1), bots=(1,))
    records = [claim(MIA, 4, 3), claim(LEO, 2, 2, helped=True), claim(AVA, 5, 3, takes=3)]
    ending = summary_of([*records, scored(MIA, LEO), bot, claim(44, 2, 2)])
    assert (ending.potions, ending.stars, ending.sets_guessed, ending.right_sums) == (2, 4, 1, 3)
    assert [bottle.number for bottle in ending.bottles] == [7, 4]
    assert ending.missed == ()


def test_the_ending_shows_the_sums_that_the_most_children_missed():
    records = [
        *[miss(MIA, 2, 2)] * 5,
        *[miss(child, 7, 8) for child in NAMES],
        *[keyed(child, 6, 7, answer=41) for child in (LEO, AVA)],
        miss(AVA, 1, 1),
        *[miss(deleted, 9, 9) for deleted in range(40, 45)],
    ]
    missed = summary_of(records).missed
    assert [(str(each), each.total) for each in missed] == [
        ("8 + 7", 15),
        ("7 × 6", 42),
        ("2 + 2", 4),
    ]
