"""The report names the children who need the teacher, with what, and nobody else."""

from random import Random

import pytest

from numberplay.arithmetic.fact_sets import FactSet, facts_in
from numberplay.arithmetic.sums import divide, minus, plus
from numberplay.learning.diagnosis.findings import findings_on
from numberplay.learning.knowledge import Knowledge
from numberplay.learning.model import learn
from numberplay.records.events import IngredientCard, PotionCard, PotionClaimed
from numberplay.reports.moves import Tally
from tests.learning.children import Child, answered
from tests.reports.lessons import MIA, mia_after, report_of
from tests.reports.scripted import a_class, score, shop, ticked_lesson, two_lessons


def report_on(children, *lessons):
    return report_of(*lessons, names=dict.fromkeys(children, ""))


@pytest.mark.slow
def test_after_two_lessons_planted_weaknesses_are_named_and_other_children_are_not():
    found, others = [], []
    for seed, level in enumerate((7.5, 9, 9.5)):
        children = a_class(level, 24, 10, seed)
        planted, rest = score(children, report_on(children, *two_lessons(children, 100, seed)))
        found += planted
        others += rest
    assert sum(found) >= 0.9 * len(found)
    assert sum(others) <= 0.05 * len(others)


@pytest.mark.slow
def test_the_weakest_child_is_seen_although_they_too_are_mostly_right():
    children = {number: (Child(5.5 if number == 3 else 8.5), None) for number in range(1, 8)}
    report = report_on(children, *two_lessons(children, 50))
    [group] = report.groups
    assert (group.children, group.need.kind) == ((3,), "behind")
    assert report.children[2].alone.right_sums > 0.7 * report.children[2].alone.sums


def test_children_who_share_a_need_are_one_group():
    report = report_on(range(1, 11), ticked_lesson(range(1, 11), weak={2, 9}))
    [group] = report.groups
    assert (group.children, group.need.sets) == ((2, 9), (FactSet.TIMES_7,))
    assert report.tomorrow == tuple(f"times-{table}" for table in (6, 7, 9, 11, 12))


def test_a_need_that_many_share_is_tomorrows_lesson():
    report = report_on(range(1, 11), ticked_lesson(range(1, 11), weak={2, 4, 6, 9}))
    assert report.tomorrow == (FactSet.TIMES_7,)


def test_the_report_says_what_the_familys_page_would():
    random, child = Random(1), Child(7.5, weak=lambda asked: asked.operator == "-")
    facts = facts_in(FactSet.ADD_TO_20) + facts_in(FactSet.TAKE_FROM_10)
    events = [child.answer(random.choice(facts), random) for _ in range(150)]
    mia = mia_after([shop(MIA, event) for event in events])
    at_home = findings_on(learn(Knowledge(), events, 0))
    assert (mia.facts, mia.strands, mia.needs) == (at_home.facts, at_home.strands, at_home.needs)
    assert [need.sets for need in mia.needs] == [(FactSet.TAKE_FROM_10,)]


@pytest.mark.parametrize(("took_ms", "kind"), [(5000, "shaky"), (500, "pattern")])
def test_a_child_who_misses_every_order_of_a_short_lesson_is_named(took_ms, kind):
    facts = [plus(3, 2), plus(8, 5), minus(9, 4), plus(6, 3), minus(14, 6), plus(2, 1)]
    mia = mia_after([shop(MIA, answered(fact, 99, took_ms)) for fact in facts])
    assert [need.kind for need in mia.needs] == [kind]


def test_only_the_first_try_at_an_order_is_counted():
    tries = [answered(divide(24, 4), 5), answered(divide(24, 4), misses=1), answered(minus(9, 4))]
    mia = mia_after([shop(MIA, each) for each in (*tries, answered(plus(2, 2), helped=True))])
    assert (mia.alone, mia.helped) == (Tally(keyed_right=1, keyed_wrong=1), Tally(keyed_right=1))
    assert [(str(each.sum), each.took_ms) for each in mia.facts] == [
        ("24 ÷ 4", None),
        ("9 − 4", pytest.approx(2500, rel=0.03)),
    ]


@pytest.mark.parametrize(
    ("operation", "values", "number", "facts"),
    [
        ("add", (9, -4), 5, [("9 − 4", "take_from_10", 1)]),
        ("add", (2, -5), 3, []),
        ("multiply", (6, 7), 42, [("7 × 6", "times_to_12", 1)]),
        ("multiply", (6, 7), 13, [("7 × 6", "times_to_12", 0)]),
    ],
)
def test_frost_and_times_brews_are_their_own_facts(operation, values, number, facts):
    cards = tuple(IngredientCard(value, "blue") for value in values)
    flaw = None if facts and facts[0][2] else "total"
    claim = PotionClaimed(
        0, "", PotionCard(number, 2, "green", 1, operation), cards, flaw, 9, False
    )
    mia = mia_after([shop(MIA, claim)])
    assert [(str(each.sum), each.sum.strand, each.finding.right) for each in mia.facts] == facts
    assert mia.alone.sums == 1
