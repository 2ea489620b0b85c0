"""A run of right answers and misses, and what may be said of it."""

from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

FACT_RUN = 3
FACT_WINDOW = 5
FACT_MISSES = 2
FEWEST_ANSWERS = 6
WINDOW = 20
TELLTALE_WINDOW = 40
"""Longer, as a child may make a mistake in only some of the sums that could show it."""
SECURE_PERCENT = 85
SHAKY_PERCENT = 70
SHAKY_MISSES = 3

Evidence: TypeAlias = int
"""A leading 1, then a bit for each of the latest answers, set for a miss. The last is the latest.

Only the latest are kept, so that a child can outgrow a miss.
"""

NO_EVIDENCE: Evidence = 1


class Grasp(StrEnum):
    SECURE = auto()
    GROWING = auto()
    SHAKY = auto()
    TOO_LITTLE = auto()


class Finding(Struct, frozen=True):
    """A verdict, with the latest answers that it rests on."""

    grasp: Grasp
    right: int
    answers: int

    @property
    def misses(self) -> int:
        return self.answers - self.right


def added(evidence: Evidence, missed: bool, window: int = WINDOW) -> Evidence:
    evidence = evidence << 1 | missed
    return evidence if evidence < 2 << window else evidence & (1 << window) - 1 | 1 << window


def counted(evidence: Evidence) -> tuple[int, int]:
    """How many were right, and how many there are."""
    answers = max(evidence.bit_length() - 1, 0)
    return answers - max(evidence.bit_count() - 1, 0), answers


def latest_misses(evidence: Evidence, answers: int) -> int:
    if evidence >> answers:
        return (evidence & (1 << answers) - 1).bit_count()
    return evidence.bit_count() - 1


def finding_from(right: int, answers: int) -> Finding:
    """For a mix of sums, or for one fact across a class."""
    if answers < FEWEST_ANSWERS:
        grasp = Grasp.TOO_LITTLE
    elif 100 * right >= SECURE_PERCENT * answers:
        grasp = Grasp.SECURE
    elif 100 * right < SHAKY_PERCENT * answers and answers - right >= SHAKY_MISSES:
        grasp = Grasp.SHAKY
    else:
        grasp = Grasp.GROWING
    return Finding(grasp, right, answers)


def of_a_mix(evidence: Evidence) -> Finding:
    return finding_from(*counted(evidence))


def of_one_fact(evidence: Evidence, run: int) -> Finding:
    """`run` is how many right answers in a row cannot be put down to luck."""
    right, answers = counted(evidence)
    if run >= FACT_RUN:
        grasp = Grasp.SECURE
    elif answers - right >= FACT_MISSES:
        grasp = Grasp.SHAKY
    else:
        grasp = Grasp.GROWING if answers >= FACT_RUN else Grasp.TOO_LITTLE
    return Finding(grasp, right, answers)
