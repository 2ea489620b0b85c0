"""Whole dialogues with simulated children. No real child was measured."""

import json
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from numberplay.arithmetic.sums import divide, minus, plus, times
from numberplay.learning.choosing import next_sum
from numberplay.learning.diagnosis.findings import FactMark, findings_on
from numberplay.learning.evidence import Grasp
from numberplay.learning.knowledge import Knowledge
from numberplay.learning.model import Model
from tests.learning.children import (
    MAKE_UPS,
    Child,
    Tapper,
    by_school_year,
    dialogue,
)
from tools.ask_sums import Reply, after

pytestmark = pytest.mark.slow


def share_right(asked):
    return sum(event.right for _, event in asked) / len(asked)


@pytest.mark.parametrize("make_up", MAKE_UPS)
@pytest.mark.parametrize(
    ("age", "level", "a_day"), [(5, 6.5, 12), (7, 5.5, 500), (7, 8.5, 40), (9, 7.5, 12)]
)
def test_a_child_ahead_or_behind_gets_most_right_over_many_facts(make_up, age, level, a_day):
    _, asked = dialogue(Child(level, **MAKE_UPS[make_up]), age, 160, a_day=a_day)
    assert 0.7 <= share_right(asked[40:]) <= 0.9
    assert len({each.fact for each, _ in asked[40:]}) >= 25


@pytest.mark.parametrize(("age", "level"), [(7, 5), (7, 9), (9, 7), (5, 7), (None, 5.5)])
def test_a_level_two_years_off_is_found_in_thirty_answers(age, level):
    children = (dialogue(Child(level, by_school_year), age, 30, seed=seed) for seed in range(5))
    found = sorted(Model(knowledge).level() for knowledge, _ in children)
    assert abs(found[2] - level) < 0.8


@pytest.mark.parametrize("a_day", [30, 1000])
@pytest.mark.parametrize(
    ("age", "weak"),
    [
        (9, (times(8, 7), times(9, 6), times(8, 6))),
        (8, (plus(8, 7), minus(13, 6), times(7, 4), divide(54, 9))),
    ],
)
def test_a_strong_childs_weak_facts_are_asked_far_more_often(age, weak, a_day):
    _, asked = dialogue(Child(11.5, weak=lambda each: each.fact in weak), age, 500, a_day=a_day)
    counts = Counter(each.fact for each, _ in asked)
    others = [count for fact, count in counts.items() if fact not in weak]
    assert sum(counts[fact] for fact in weak) / len(weak) >= 2.5 * sum(others) / len(others)


@pytest.mark.parametrize(("luck", "took_ms"), [(0.1, 400), (0.33, 2500), (0.5, 600), (0.5, 2500)])
def test_random_tapping_never_makes_a_fact_secure(luck, took_ms):
    knowledge, random = Knowledge(7), Random(0)
    for at in range(500):
        asked = next_sum(knowledge, random, plain=True)
        knowledge = after(knowledge, asked, Reply(random.random() < luck, took_ms, at // 50))
        assert all(run < 3 for _, _, run, _, _ in Model(knowledge).facts.rows())
    assert all(fact.finding.grasp is not Grasp.SECURE for fact in findings_on(knowledge).facts)


def test_hasty_tapping_is_named_and_costs_no_level():
    knowledge, _ = dialogue(Tapper(0.1, 400), 8, 100)
    assert [need.pattern for need in findings_on(knowledge).needs] == ["taps_at_random"]
    assert knowledge.answers < 10


def test_a_month_of_play_mixes_kinds_and_makes_facts_known():
    knowledge, asked = dialogue(Child(8, gain=0.3), 8, 1200, a_day=40, plain=False)
    for start in range(40, 1200, 40):
        assert len({each.operator for each, _ in asked[start : start + 40]}) >= 3
    assert {len(each.numbers) for each, _ in asked} == {2, 3}
    assert {each.missing for each, _ in asked} == {None, 0, 1}
    marks = Counter(fact.mark for fact in findings_on(knowledge).facts)
    assert marks[FactMark.BY_HEART] >= 80


def test_the_tool_holds_the_same_dialogue_as_the_model():
    replies = [Reply(at % 4 > 0, 2400, at // 5) for at in range(12)]
    lines = [json.dumps({"right": r.right, "ms": r.ms, "day": r.day}) + "\n" for r in replies]
    command = [sys.executable, "-m", "tools.ask_sums", "--age", "7", "--seed", "3"]
    done = subprocess.run(command, input="".join(lines), capture_output=True, text=True, check=True)
    printed = [json.loads(line) for line in done.stdout.splitlines()]
    assert len(printed) == len(replies) + 1
    knowledge, random = Knowledge(7), Random("3")
    for line, reply in zip(printed, replies, strict=False):
        asked = next_sum(knowledge, random, plain=True)
        assert line == {"a": asked.numbers[0], "op": asked.operator, "b": asked.numbers[1]}
        knowledge = after(knowledge, asked, reply)
