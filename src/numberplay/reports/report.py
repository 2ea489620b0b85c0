"""The report that a teacher reads. Children stay in the class list's order: nobody is ranked."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from numberplay.reports.advice import (
    FRESH_LESSONS,
    Advice,
    NextStep,
    advise,
    held_back,
    middle_topic,
)
from numberplay.reports.evidence import Finding, Grasp, finding_from
from numberplay.reports.ledger import Counts, Ledger, ReportedLesson
from numberplay.reports.moves import Tally
from numberplay.reports.sums import Strand, Sum


class StrandFinding(Struct, frozen=True):
    strand: Strand
    finding: Finding


class FactFinding(Struct, frozen=True):
    sum: Sum
    finding: Finding


class SpanSums(Struct, frozen=True):
    """One bar of a chart over time."""

    right: int
    missed: int
    helped: int


class ChildReport(Struct, frozen=True):
    id: int
    name: str
    lessons: int
    alone: Tally
    helped: Tally
    advice: Advice
    overlooks_count: bool
    overlooks_colour: bool
    overlooks_brews: bool
    missed_brews: tuple[Sum, ...]
    """The sums of those missed lately, the latest first."""
    strands: tuple[StrandFinding, ...]
    facts: tuple[FactFinding, ...]
    trend: tuple[SpanSums, ...]


class LessonSpan(Struct, frozen=True):
    first: ReportedLesson
    last: ReportedLesson


class ClassReport(Struct, frozen=True):
    spans: tuple[LessonSpan, ...]
    """The lessons, in as few runs of equal length as fit a chart. Each trend has a bar a run."""
    lessons: int
    alone: Tally
    helped: Tally
    next_topic: str | None
    advised: int
    """How many children have a topic of their own, which the class's rests on."""
    facts: tuple[FactFinding, ...]
    """Every child's latest answers to each fact, pooled."""
    trend: tuple[SpanSums, ...]
    children: tuple[ChildReport, ...]
    unreadable: int


def child_report(ledger: Ledger, child: int) -> ChildReport:
    account = ledger.accounts[child]
    counts = sum(account.by_span.values(), Counts())
    strands = {each: account.strands[each].of_a_mix() for each in Strand if each in account.strands}
    fresh = {
        strand: finding
        for strand, finding in strands.items()
        if account.lessons - account.met_in[strand] <= FRESH_LESSONS
    }
    secure = (strand for strand in strands if strands[strand].grasp is Grasp.SECURE)
    advice = advise(fresh, secure, account.sums.of_a_mix(), counts.helped)
    missed = [
        worked
        for met_in, worked in reversed(account.missed_brews)
        if account.lessons - met_in <= FRESH_LESSONS
    ]
    overlooks_brews = bool(missed) and account.spotting.of_a_mix().grasp is Grasp.SHAKY
    if overlooks_brews:
        advice = held_back(advice, (worked.strand for worked in missed))
    facts = sorted(account.facts, key=lambda fact: fact.order)
    return ChildReport(
        child,
        ledger.names[child],
        account.lessons,
        counts.alone,
        counts.helped,
        advice if account.lessons else Advice(NextStep.NO_MOVES),
        overlooks_count=account.count_rule.of_a_mix().grasp is Grasp.SHAKY,
        overlooks_colour=account.colour_rule.of_a_mix().grasp is Grasp.SHAKY,
        overlooks_brews=overlooks_brews,
        missed_brews=tuple(dict.fromkeys(missed)),
        strands=tuple(StrandFinding(*each) for each in strands.items()),
        facts=tuple(FactFinding(fact, account.facts[fact].of_one_fact()) for fact in facts),
        trend=tuple(_bar(account.by_span[at]) for at in range(len(_spans(ledger)))),
    )


def class_report(ledger: Ledger, children: Sequence[ChildReport]) -> ClassReport:
    spans, accounts = _spans(ledger), ledger.accounts.values()
    by_span = [
        sum((account.by_span[at] for account in accounts), Counts()) for at in range(len(spans))
    ]
    counts = sum(by_span, Counts())
    return ClassReport(
        spans,
        len(ledger.lessons),
        counts.alone,
        counts.helped,
        middle_topic([child.advice for child in children]),
        sum(child.advice.topic is not None for child in children),
        _pooled(children),
        tuple(map(_bar, by_span)),
        tuple(children),
        ledger.unreadable,
    )


def _spans(ledger: Ledger) -> tuple[LessonSpan, ...]:
    lessons, length = ledger.lessons, ledger.lessons_per_span
    runs = (lessons[at : at + length] for at in range(0, len(lessons), length))
    return tuple(LessonSpan(run[0], run[-1]) for run in runs)


def _bar(counts: Counts) -> SpanSums:
    alone = counts.alone
    return SpanSums(alone.right_sums, alone.sums - alone.right_sums, counts.helped.sums)


def _pooled(children: Sequence[ChildReport]) -> tuple[FactFinding, ...]:
    right: Counter[Sum] = Counter()
    answers: Counter[Sum] = Counter()
    for child in children:
        for fact in child.facts:
            right[fact.sum] += fact.finding.right
            answers[fact.sum] += fact.finding.answers
    facts = sorted(answers, key=lambda fact: fact.order)
    return tuple(FactFinding(fact, finding_from(right[fact], answers[fact])) for fact in facts)
