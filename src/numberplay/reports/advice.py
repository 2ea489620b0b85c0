"""From a child's next step to a topic that a lesson can have."""

from collections.abc import Mapping, Sequence
from statistics import median_low, mode
from typing import TypeAlias

from msgspec import Struct

from numberplay.arithmetic.shown import ShownSum
from numberplay.arithmetic.strands import Strand
from numberplay.arithmetic.topics import Topic
from numberplay.learning.diagnosis.findings import Findings
from numberplay.learning.diagnosis.next_step import LADDER, NextStep
from numberplay.learning.evidence import FEWEST_ANSWERS, Grasp
from numberplay.reports.moves import Tally

TOPICS = {
    Strand.SUMS_TO_5: Topic.SUMS_TO_5,
    Strand.SUMS_TO_10: Topic.SUMS_TO_10,
    Strand.BONDS_TO_10: Topic.BONDS_TO_10,
    Strand.TAKE_FROM_10: Topic.TAKE_AWAY,
    Strand.SUMS_TO_20: Topic.SUMS_TO_20,
    Strand.TAKE_FROM_20: Topic.TAKE_AWAY,
    Strand.THREE_ADDENDS: Topic.THREE_ADDENDS,
    Strand.TENS: Topic.TENS,
    Strand.LARGER_SUMS: Topic.BONDS_TO_100,
    Strand.TIMES_2_5_10: Topic.TABLES_2_5_10,
    Strand.DIVIDE_2_5_10: Topic.TABLES_2_5_10,
    Strand.TIMES_3_4_8: Topic.TABLES_3_4_8,
    Strand.DIVIDE_3_4_8: Topic.TABLES_3_4_8,
    Strand.TIMES_TO_12: Topic.TABLES_TO_12,
    Strand.DIVIDE_TO_12: Topic.TABLES_TO_12,
    Strand.LARGER_PRODUCTS: Topic.TABLES_TO_12,
}
"""The topic that comes closest to each strand."""

Offered: TypeAlias = Mapping[Topic, str]
"""The name of a lesson on each topic, in a game that offers it."""


class Advice(Struct, frozen=True):
    step: NextStep
    strand: Strand | None = None
    topic: str | None = None


def advise(
    findings: Findings, helped: Tally, often_missed: Sequence[ShownSum], offered: Offered
) -> Advice:
    """`often_missed` has the brews of a child who often misses one."""
    step, strand = findings.step, findings.strand
    if step is NextStep.TOO_LITTLE and helped.sums + helped.described >= FEWEST_ANSWERS:
        step = NextStep.TRY_ALONE
    # Such a child claims only what they know, which flatters them.
    if often_missed and step in (NextStep.MOVE_ON, NextStep.TOO_LITTLE):
        shown = [each.strand for each in findings.strands if each.finding.grasp is Grasp.SECURE]
        strand = max([mode(each.strand for each in often_missed), *shown], key=LADDER.index)
        step = NextStep.KEEP_GOING
    return Advice(step, strand, strand and offered[TOPICS[strand]])


def middle_strand(advice: Sequence[Advice]) -> Strand | None:
    """As many children need an easier topic as a harder one. None unless most have advice."""
    places = [LADDER.index(each.strand) for each in advice if each.strand]
    return LADDER[median_low(places)] if 2 * len(places) > len(advice) else None
