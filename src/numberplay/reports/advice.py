"""What a child should play next."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum, auto
from statistics import median_low, mode

from msgspec import Struct

from numberplay.reports.evidence import FEWEST_ANSWERS, Finding, Grasp
from numberplay.reports.moves import Tally
from numberplay.reports.sums import Strand

FRESH_LESSONS = 5
"""A strand that the child has not met for so many lessons no longer steers the advice."""

TOPICS = {
    Strand.SUMS_TO_5: "sums-to-5",
    Strand.SUMS_TO_10: "whotz-sums-to-10",
    Strand.BONDS_TO_10: "bonds-to-10",
    Strand.SUMS_TO_20: "sums-to-20",
    Strand.THREE_ADDENDS: "three-addends",
    Strand.TENS: "tens",
    Strand.LARGER_SUMS: "three-addends",
    Strand.TIMES_2_5_10: "whotz-tables-2-5-10",
    Strand.TIMES_3_4_8: "whotz-tables-3-4-8",
    Strand.TIMES_TO_12: "whotz-tables-to-12",
    Strand.LARGER_PRODUCTS: "whotz-tables-to-12",
}
"""The lesson topic, with its deck or tiles, that comes closest to each strand."""

_LADDER = list(Strand)
_GOALS = [each for each in Strand if each not in (Strand.LARGER_SUMS, Strand.LARGER_PRODUCTS)]


class NextStep(StrEnum):
    PRACTISE = auto()
    KEEP_GOING = auto()
    MOVE_ON = auto()
    TRY_ALONE = auto()
    TOO_LITTLE = auto()
    NO_MOVES = auto()


class Advice(Struct, frozen=True):
    step: NextStep
    strand: Strand | None = None
    topic: str | None = None


def _towards(step: NextStep, strand: Strand) -> Advice:
    return Advice(step, strand, TOPICS[strand])


def advise(
    fresh: Mapping[Strand, Finding], secure: Iterable[Strand], sums: Finding, helped: Tally
) -> Advice:
    """From the strands met lately, easiest first, and from all the latest sums taken together."""
    if sums.grasp is Grasp.TOO_LITTLE or not fresh:
        enough_helped = helped.sums + helped.described >= FEWEST_ANSWERS
        return Advice(NextStep.TRY_ALONE if enough_helped else NextStep.TOO_LITTLE)
    judged = {grasp: [each for each in fresh if fresh[each].grasp is grasp] for grasp in Grasp}
    if judged[Grasp.SHAKY]:
        return _towards(NextStep.PRACTISE, judged[Grasp.SHAKY][0])
    # A mixed deck spreads one lesson's misses too thinly for any one strand to be judged.
    doubtful = [strand for strand in fresh if strand not in judged[Grasp.SECURE]]
    if sums.grasp is Grasp.SHAKY and any(fresh[strand].misses for strand in doubtful):
        return _towards(NextStep.PRACTISE, max(doubtful, key=lambda strand: fresh[strand].misses))
    reached = max(map(_LADDER.index, judged[Grasp.SECURE]), default=-1)
    if growing := [strand for strand in judged[Grasp.GROWING] if _LADDER.index(strand) > reached]:
        return _towards(NextStep.KEEP_GOING, growing[0])
    if reached < 0:
        most_played = max(fresh, key=lambda strand: fresh[strand].answers)
        if sums.grasp is not Grasp.SECURE or fresh[most_played].misses:
            return _towards(NextStep.KEEP_GOING, most_played)
        reached = _LADDER.index(most_played)
    known = set(secure)
    if ahead := [each for each in _GOALS if _LADDER.index(each) > reached and each not in known]:
        return _towards(NextStep.MOVE_ON, ahead[0])
    return _towards(NextStep.KEEP_GOING, _LADDER[reached])


def held_back(advice: Advice, overlooked: Iterable[Strand]) -> Advice:
    """For a child who often misses a brew. They claim only what they know, which flatters them."""
    if advice.step in (NextStep.MOVE_ON, NextStep.TOO_LITTLE):
        return _towards(NextStep.KEEP_GOING, mode(overlooked))
    return advice


def middle_topic(advice: Sequence[Advice]) -> str | None:
    """As many children need an easier topic as a harder one. None unless most have advice."""
    places = [_LADDER.index(each.strand) for each in advice if each.strand]
    return TOPICS[_LADDER[median_low(places)]] if 2 * len(places) > len(advice) else None
