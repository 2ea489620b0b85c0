"""A child's sums for a sheet of paper."""

from itertools import chain
from random import Random

from numberplay.arithmetic.shown import ShownSum, shown
from numberplay.arithmetic.sums import Sum
from numberplay.learning.chances import profile_of
from numberplay.learning.choosing import sums_for
from numberplay.learning.diagnosis.needs import Need
from numberplay.learning.evidence import FACT_RUN, counted
from numberplay.learning.facts import fact_of
from numberplay.learning.knowledge import Knowledge
from numberplay.learning.model import Model

SHEET_SUMS = 20
MOST_MISSED = 10
"""The rest of a sheet is there to go well."""


def practice_for(knowledge: Knowledge, needs: tuple[Need, ...]) -> tuple[ShownSum, ...]:
    """The facts that the child misses most, their families, and then what they would be asked."""
    if not knowledge.answers:
        return ()
    model, random = Model(knowledge), Random(knowledge.answers)
    misses: dict[Sum, int] = {}
    for key, evidence, run, *_ in model.facts.rows():
        right, answers = counted(evidence)
        if right < answers and run < FACT_RUN:
            misses[fact_of(key)] = answers - right
    missed = sorted(misses, key=lambda fact: (-misses[fact], profile_of(fact).age))[:MOST_MISSED]
    kin = [each for fact in missed for each in fact.family if model.chance(each) > 0.7]
    ticked = [each for need in needs for each in need.sets]
    needed = sums_for(knowledge, random, 5, ticked)
    chosen = chain(missed, kin[:5], needed, sums_for(knowledge, random, SHEET_SUMS))
    sheet = list(dict.fromkeys(chosen))[:SHEET_SUMS]
    random.shuffle(sheet)
    return tuple(map(shown, sheet))
