"""Which strand a child should play next."""

from collections.abc import Sequence
from enum import StrEnum, auto

from numberplay.arithmetic.fact_sets import FactSet, divisions_of, facts_in, times_table
from numberplay.arithmetic.strands import Strand, strand_of
from numberplay.learning.diagnosis.gaps import FRESH_DAYS
from numberplay.learning.diagnosis.needs import Need
from numberplay.learning.evidence import Grasp, of_a_mix
from numberplay.learning.model import Model

LADDER = list(Strand)
_GOALS = (
    Strand.SUMS_TO_10,
    Strand.BONDS_TO_10,
    Strand.SUMS_TO_20,
    Strand.THREE_ADDENDS,
    Strand.TENS,
    Strand.TIMES_2_5_10,
    Strand.TIMES_3_4_8,
    Strand.TIMES_TO_12,
)
"""Taking away and dividing come along with these."""
_TABLES = {
    (Strand.TIMES_2_5_10, Strand.DIVIDE_2_5_10): (2, 5, 10),
    (Strand.TIMES_3_4_8, Strand.DIVIDE_3_4_8): (3, 4, 8),
    (Strand.TIMES_TO_12, Strand.DIVIDE_TO_12): (6, 7, 9, 11, 12),
}
SETS: dict[Strand, tuple[FactSet, ...]] = {
    Strand.SUMS_TO_5: (FactSet.ADD_TO_5,),
    Strand.SUMS_TO_10: (FactSet.ADD_TO_10,),
    Strand.BONDS_TO_10: (FactSet.BONDS_TO_10,),
    Strand.TAKE_FROM_10: (FactSet.TAKE_FROM_5, FactSet.TAKE_FROM_10),
    Strand.SUMS_TO_20: (FactSet.ADD_TO_20,),
    Strand.TAKE_FROM_20: (FactSet.TAKE_FROM_20,),
    Strand.THREE_ADDENDS: (FactSet.THREE_ADDENDS,),
    Strand.TENS: (FactSet.TENS,),
    Strand.LARGER_SUMS: (FactSet.BONDS_TO_100, FactSet.THREE_ADDENDS),
    **{times: tuple(map(times_table, tables)) for (times, _), tables in _TABLES.items()},
    **{divide: tuple(map(divisions_of, tables)) for (_, divide), tables in _TABLES.items()},
    Strand.LARGER_PRODUCTS: (FactSet.TIMES_11, FactSet.TIMES_12),
}
"""What to tick in order to practise each strand."""


class NextStep(StrEnum):
    PRACTISE = auto()
    KEEP_GOING = auto()
    MOVE_ON = auto()
    TRY_ALONE = auto()
    TOO_LITTLE = auto()
    NO_MOVES = auto()


def next_step(model: Model, needs: Sequence[Need]) -> tuple[NextStep, Strand | None]:
    """It is never towards a strand that is easier than one which the child has lately shown."""
    met = {each: of_a_mix(model.strands[each].evidence) for each in Strand if each in model.strands}
    fresh = {each: met[each] for each in met if model.days - model.strands[each].days < FRESH_DAYS}
    sums = of_a_mix(model.sums)
    if sums.grasp is Grasp.TOO_LITTLE or not fresh:
        return NextStep.TOO_LITTLE, None
    secure = [each for each in met if met[each].grasp is Grasp.SECURE]
    reached = max((LADDER.index(each) for each in secure if each in fresh), default=-1)
    above = {each: fresh[each] for each in fresh if LADDER.index(each) > reached}

    # A child who is mostly right misses at the edge of what they know, which is no trouble.
    thriving = model.answers >= 40 and model.accuracy >= 0.7
    needed = {strand_of(fact) for need in needs for each in need.sets for fact in facts_in(each)}
    if shaky := [each for each in above if above[each].grasp is Grasp.SHAKY]:
        pressing = [each for each in shaky if each in needed or not thriving]
        return (NextStep.PRACTISE, pressing[0]) if pressing else (NextStep.KEEP_GOING, shaky[0])
    # A mixed deck spreads one lesson's misses too thinly for any one strand to be judged.
    if sums.grasp is Grasp.SHAKY and not thriving and any(each.misses for each in above.values()):
        return NextStep.PRACTISE, max(above, key=lambda each: above[each].misses)
    if growing := [each for each in above if above[each].grasp is Grasp.GROWING]:
        return NextStep.KEEP_GOING, growing[0]
    if reached < 0:
        most_played = max(fresh, key=lambda each: fresh[each].answers)
        if sums.grasp is not Grasp.SECURE or fresh[most_played].misses:
            return NextStep.KEEP_GOING, most_played
        reached = LADDER.index(most_played)
    if ahead := [each for each in _GOALS if LADDER.index(each) > reached and each not in secure]:
        return NextStep.MOVE_ON, ahead[0]
    return NextStep.KEEP_GOING, LADDER[reached]
