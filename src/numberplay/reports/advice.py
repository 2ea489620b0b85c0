"""From a child's next step to a topic that a lesson can have."""

from collections.abc import Sequence
from statistics import median_low, mode

from msgspec import Struct

from numberplay.arithmetic.shown import ShownSum
from numberplay.arithmetic.strands import Strand
from numberplay.learning.evidence import FEWEST_ANSWERS, Grasp
from numberplay.learning.findings import Findings
from numberplay.learning.next_step import LADDER, NextStep
from numberplay.reports.moves import Tally

TOPICS = {
    Strand.SUMS_TO_5: "sums-to-5",
    Strand.SUMS_TO_10: "whotz-sums-to-10",
    Strand.BONDS_TO_10: "bonds-to-10",
    Strand.TAKE_FROM_10: "take-away",
    Strand.SUMS_TO_20: "sums-to-20",
    Strand.TAKE_FROM_20: "take-away",
    Strand.THREE_ADDENDS: "three-addends",
    Strand.TENS: "tens",
    Strand.LARGER_SUMS: "three-addends",
    Strand.TIMES_2_5_10: "whotz-tables-2-5-10",
    Strand.DIVIDE_2_5_10: "whotz-tables-2-5-10",
    Strand.TIMES_3_4_8: "whotz-tables-3-4-8",
    Strand.DIVIDE_3_4_8: "whotz-tables-3-4-8",
    Strand.TIMES_TO_12: "whotz-tables-to-12",
    Strand.DIVIDE_TO_12: "whotz-tables-to-12",
    Strand.LARGER_PRODUCTS: "whotz-tables-to-12",
}
"""The lesson topic, with its deck or tiles, that comes closest to each strand."""


class Advice(Struct, frozen=True):
    step: NextStep
    strand: Strand | None = None
    topic: str | None = None


def advise(findings: Findings, helped: Tally, often_missed: Sequence[ShownSum]) -> Advice:
    """`often_missed` has the brews of a child who often misses one."""
    step, strand = findings.step, findings.strand
    if step is NextStep.TOO_LITTLE and helped.sums + helped.described >= FEWEST_ANSWERS:
        step = NextStep.TRY_ALONE
    # Such a child claims only what they know, which flatters them.
    if often_missed and step in (NextStep.MOVE_ON, NextStep.TOO_LITTLE):
        shown = [each.strand for each in findings.strands if each.finding.grasp is Grasp.SECURE]
        strand = max([mode(each.strand for each in often_missed), *shown], key=LADDER.index)
        step = NextStep.KEEP_GOING
    return Advice(step, strand, strand and TOPICS[strand])


def middle_strand(advice: Sequence[Advice]) -> Strand | None:
    """As many children need an easier topic as a harder one. None unless most have advice."""
    places = [LADDER.index(each.strand) for each in advice if each.strand]
    return LADDER[median_low(places)] if 2 * len(places) > len(advice) else None
