"""Children at the edges of the report's rules: hasty, stretched, or set easier sums."""

from random import Random

import pytest
from msgspec.structs import replace

from numberplay.arithmetic.fact_sets import FactSet, facts_in
from numberplay.arithmetic.sums import plus, times
from tests.learning.children import answered
from tests.reports.lessons import MIA, keyed, mia_after, report_of, scored
from tests.reports.scripted import shop


def lesson_of(child, sums, miss_every=0):
    misses = range(0, len(sums), miss_every) if miss_every else ()
    return [shop(child, answered(s, 999 if at in misses else None)) for at, s in enumerate(sums)]


def needs_beside_a_class_on_tables(own):
    tables = facts_in(FactSet.TIMES_7) + facts_in(FactSet.TIMES_8)
    others = [record for child in range(2, 8) for record in lesson_of(child, tables, 8)]
    report = report_of(own + others, names=dict.fromkeys(range(1, 8), ""))
    return [need.kind for need in report.children[0].needs]


@pytest.mark.parametrize("picks", range(4))
def test_a_child_who_misses_six_orders_in_haste_is_named_however_they_were_put(picks):
    facts = facts_in(FactSet.ADD_TO_10)[:6]
    missed = [answered(fact, 99, 500) for fact in facts]
    missed[6 - picks :] = [replace(each, choices=10) for each in missed[6 - picks :]]
    assert mia_after([shop(MIA, each) for each in missed]).needs


def test_a_child_who_was_set_easy_sums_and_knew_them_is_not_called_behind():
    easy = facts_in(FactSet.ADD_TO_10) * 2
    assert needs_beside_a_class_on_tables(lesson_of(1, easy)) == []
    assert needs_beside_a_class_on_tables(lesson_of(1, easy, miss_every=5)) == ["behind"]


def test_a_child_who_works_beyond_the_facts_is_not_called_behind():
    random = Random(1)
    hard = [times(*random.choices(range(3, 13), k=3)) for _ in range(30)]
    assert needs_beside_a_class_on_tables(lesson_of(1, hard, miss_every=6)) == []


def test_trouble_with_bonds_to_100_does_not_lead_back_to_a_secure_topic():
    known = facts_in(FactSet.THREE_ADDENDS)[:10] + facts_in(FactSet.TENS)[:10]
    bonds = [plus(100 - part, part) for part in (5, 15, 25, 35, 45)] * 2
    mia = mia_after(lesson_of(MIA, known) + lesson_of(MIA, bonds, miss_every=2))
    assert mia.advice.topic == "bonds-to-100"


def test_tiles_that_were_missed_in_one_turn_are_a_new_sum_in_the_next():
    first_turn = [keyed(MIA, 7, 7, answer=48), scored(MIA, 999, "time")]
    mia = mia_after([*first_turn, keyed(MIA, 7, 7, took_ms=9000)])
    assert (mia.alone.keyed_wrong, mia.alone.keyed_right) == (1, 1)
