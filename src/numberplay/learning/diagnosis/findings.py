"""What is said of a child, to a parent and to a teacher alike."""

from enum import StrEnum, auto

from msgspec import Struct

from numberplay.arithmetic.shown import ShownSum, shown
from numberplay.arithmetic.strands import Strand
from numberplay.learning.diagnosis.needs import Need, NeedKind, needs_of
from numberplay.learning.diagnosis.next_step import SETS, NextStep, next_step
from numberplay.learning.evidence import Finding, Grasp, of_a_mix, of_one_fact
from numberplay.learning.facts import fact_of
from numberplay.learning.knowledge import Knowledge
from numberplay.learning.model import Model
from numberplay.learning.patterns import Pattern


class FactMark(StrEnum):
    """A grasp, in which a secure fact is told apart by speed."""

    BY_HEART = auto()
    KNOWS_HOW = auto()
    GROWING = auto()
    SHAKY = auto()
    TOO_LITTLE = auto()


def mark_of(grasp: Grasp, quick: bool) -> FactMark:
    if grasp is Grasp.SECURE:
        return FactMark.BY_HEART if quick else FactMark.KNOWS_HOW
    return FactMark(grasp)


class FactFinding(Struct, frozen=True):
    sum: ShownSum
    finding: Finding
    mark: FactMark
    took_ms: int | None
    """For a right answer, if any was timed."""


class StrandFinding(Struct, frozen=True):
    strand: Strand
    finding: Finding


class Findings(Struct, frozen=True):
    step: NextStep
    strand: Strand | None
    """What the step is towards."""
    needs: tuple[Need, ...]
    """The most telling first."""
    strands: tuple[StrandFinding, ...]
    facts: tuple[FactFinding, ...]
    """Those that the child has met."""


def findings_on(knowledge: Knowledge) -> Findings:
    model = Model(knowledge)
    needs = needs_of(model)
    strands = (
        StrandFinding(each, of_a_mix(model.strands[each].evidence))
        for each in Strand
        if each in model.strands
    )
    step, strand = next_step(model, needs)
    if step is NextStep.PRACTISE and strand and not any(need.sets for need in needs):
        shaky = of_a_mix(model.strands[strand].evidence)
        if not needs or needs[0].pattern is not Pattern.TAPS_AT_RANDOM:
            needs = (Need(NeedKind.SHAKY, SETS[strand], shaky.misses, shaky.answers), *needs)
    return Findings(step, strand, needs, tuple(strands), _facts(model))


def _facts(model: Model) -> tuple[FactFinding, ...]:
    found = []
    for key in model.facts:
        fact = model.facts[key]
        finding = of_one_fact(fact.evidence, fact.run)
        mark = mark_of(finding.grasp, fact.quick)
        found.append(FactFinding(shown(fact_of(key)), finding, mark, fact.took_ms))
    return tuple(sorted(found, key=lambda each: each.sum.order))
