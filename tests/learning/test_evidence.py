import pytest

from numberplay.arithmetic.shown import shown
from numberplay.arithmetic.strands import Strand
from numberplay.arithmetic.sums import plus, sum_of
from numberplay.learning.diagnosis.findings import findings_on
from numberplay.learning.evidence import Finding, Grasp
from numberplay.learning.knowledge import Knowledge
from numberplay.learning.model import learn
from tests.learning.children import answered


def after(answers):
    """Oldest first: r is right, and x a miss."""
    events = [answered(plus(4, 3), 9 if answer == "x" else 7) for answer in answers]
    return findings_on(learn(Knowledge(), events))


@pytest.mark.parametrize(
    ("answers", "grasp"),
    [
        ("x", Grasp.TOO_LITTLE),
        ("rr", Grasp.TOO_LITTLE),
        ("rx", Grasp.TOO_LITTLE),
        ("xx", Grasp.SHAKY),
        ("rrr", Grasp.SECURE),
        ("xrr", Grasp.GROWING),
        ("rrrrx", Grasp.GROWING),
        ("xrrrx", Grasp.SHAKY),
        ("xrrrrx", Grasp.GROWING),
        ("xxxxxrrr", Grasp.SECURE),
    ],
)
def test_a_fact_is_judged_by_its_latest_answers(answers, grasp):
    assert after(answers).facts[0].finding.grasp is grasp


@pytest.mark.parametrize(
    ("right", "missed", "grasp"),
    [
        (5, 0, Grasp.TOO_LITTLE),
        (0, 5, Grasp.TOO_LITTLE),
        (6, 0, Grasp.SECURE),
        (4, 2, Grasp.GROWING),
        (3, 3, Grasp.SHAKY),
        (17, 3, Grasp.SECURE),
        (16, 4, Grasp.GROWING),
        (14, 6, Grasp.GROWING),
        (13, 7, Grasp.SHAKY),
    ],
)
def test_a_mix_of_sums_is_judged_by_its_share_right(right, missed, grasp):
    assert after("x" * missed + "r" * right).strands[0].finding == Finding(
        grasp, right, right + missed
    )


def test_old_misses_are_outgrown():
    assert after("x" * 100 + "r" * 20).strands[0].finding == Finding(Grasp.SECURE, 20, 20)


@pytest.mark.parametrize(
    ("operation", "numbers", "strand", "is_fact"),
    [
        ("add", (1, 4), Strand.SUMS_TO_5, True),
        ("add", (3, 3), Strand.SUMS_TO_10, True),
        ("add", (3, 7), Strand.BONDS_TO_10, True),
        ("add", (10, 10), Strand.SUMS_TO_20, True),
        ("add", (1, 2, 7), Strand.THREE_ADDENDS, True),
        ("add", (30, 70), Strand.TENS, True),
        ("add", (12, 11), Strand.LARGER_SUMS, True),
        ("add", (37, 45), Strand.LARGER_SUMS, False),
        ("add", (1, 1, 2, 2), Strand.LARGER_SUMS, False),
        ("multiply", (5, 7), Strand.TIMES_2_5_10, True),
        ("multiply", (8, 7), Strand.TIMES_3_4_8, True),
        ("multiply", (12, 7), Strand.TIMES_TO_12, True),
        ("multiply", (13, 2), Strand.LARGER_PRODUCTS, False),
        ("multiply", (2, 2, 2), Strand.LARGER_PRODUCTS, False),
    ],
)
def test_each_sum_has_one_strand_in_any_order(operation, numbers, strand, is_fact):
    found = shown(sum_of(operation, numbers))
    assert (found.strand, found.is_fact) == (strand, is_fact)
    assert found == shown(sum_of(operation, numbers[::-1]))
