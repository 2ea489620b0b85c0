"""What the grown-ups' page says of one child."""

from enum import StrEnum, auto
from random import Random

from msgspec import Struct

from numberplay.arithmetic.fact_sets import FactSet
from numberplay.arithmetic.sums import Equation, Operator, Sum
from numberplay.learning.choosing import sums_for
from numberplay.learning.diagnosis.findings import Findings, findings_on
from numberplay.learning.evidence import Grasp, of_one_fact
from numberplay.learning.facts import Facts, fact_of
from numberplay.rooms.learner import Learner, facts_known

DAYS_SHOWN = 14
WEEKS_SHOWN = 8
MOST_TO_COUNT = 20


class Pastime(StrEnum):
    """Something to do together, away from the screen."""

    SPOONS = auto()
    HIDDEN_IN_HAND = auto()
    SNACK = auto()
    COINS = auto()
    ROWS = auto()
    SHARING = auto()


class Together(Struct, frozen=True):
    pastime: Pastime
    equation: Equation
    missed: bool
    """Whether the child keeps missing this sum. Otherwise it is one at their level."""


class PlayedDay(Struct, frozen=True):
    day: int
    minutes: int


class ChildProgress(Struct, frozen=True):
    days_played: int
    minutes: int
    lately: tuple[PlayedDay, ...]
    """Every day up to today, played or not."""
    answers_lately: int
    right_lately: int
    facts_known: int
    trend: tuple[int, ...]
    """The facts known a week ago, the week before and so on. The earliest first."""
    findings: Findings
    together: Together
    practise: tuple[FactSet, ...]
    practise_until_day: int


def progress_of(learner: Learner, today: int) -> ChildProgress:
    first = today - DAYS_SHOWN + 1
    days = {each.day: each for each in learner.days if first <= each.day <= today}
    return ChildProgress(
        learner.days_played,
        _minutes(learner.played_ms),
        tuple(
            PlayedDay(day, max(1, _minutes(days[day].played_ms)) if day in days else 0)
            for day in range(first, today + 1)
        ),
        sum(each.answers for each in days.values()),
        sum(each.right for each in days.values()),
        facts_known(learner.knowledge),
        _trend(learner, today),
        findings_on(learner.knowledge),
        _together(learner, today),
        learner.to_practise(today),
        learner.practise_until_day,
    )


def _minutes(ms: int) -> int:
    return max(round(ms / 60_000), int(ms > 0))


def _trend(learner: Learner, today: int) -> tuple[int, ...]:
    ends = (today - 7 * weeks for weeks in range(WEEKS_SHOWN - 1, 0, -1))
    until = ([each.known for each in learner.days if each.day <= end] for end in ends)
    return tuple(known[-1] for known in until if known)


def _together(learner: Learner, today: int) -> Together:
    """The fact that is missed most, and the smallest of those that there is more to than a 1."""
    shaky = [
        (fact, -finding.misses)
        for key, evidence, run, _, _ in Facts(learner.knowledge.facts).rows()
        if (finding := of_one_fact(evidence, run)).grasp is Grasp.SHAKY
        and len((fact := fact_of(key)).numbers) == 2
    ]
    if shaky:
        asked, _ = min(shaky, key=lambda each: (each[1], 1 in each[0].numbers, each[0].numbers))
    else:
        random = Random(f"{learner.id}/{today}")
        [asked] = sums_for(learner.knowledge, random, 1, learner.to_practise(today))
    return Together(_pastime_for(asked), asked.solved, bool(shaky))


def _pastime_for(asked: Sum) -> Pastime:
    match asked.operator:
        case Operator.TIMES:
            return Pastime.ROWS
        case Operator.DIVIDE:
            return Pastime.SHARING
        case _ if max(asked.total, *asked.numbers) > MOST_TO_COUNT:
            return Pastime.COINS
        case Operator.MINUS:
            return Pastime.SNACK
    return Pastime.HIDDEN_IN_HAND if asked.total in (5, 10) else Pastime.SPOONS
