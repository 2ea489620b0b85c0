"""The report that a teacher reads. Children stay in the class list's order: nobody is ranked."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import median_low

from msgspec import Struct

from numberplay.arithmetic.fact_sets import FactSet
from numberplay.arithmetic.shown import ShownSum
from numberplay.learning.diagnosis.findings import FactFinding, StrandFinding, findings_on, mark_of
from numberplay.learning.diagnosis.gaps import FRESH_DAYS
from numberplay.learning.diagnosis.needs import Need
from numberplay.learning.diagnosis.next_step import SETS, NextStep
from numberplay.learning.evidence import finding_from
from numberplay.learning.model import QUICK_MS
from numberplay.learning.patterns import Pattern
from numberplay.learning.practice import practice_for
from numberplay.reports.advice import TOPICS, Advice, Offered, advise, middle_strand
from numberplay.reports.groups import NeedGroup, common_need, groups_of
from numberplay.reports.ledger import Counts, Ledger, ReportedLesson
from numberplay.reports.moves import Tally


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
    missed_brews: tuple[ShownSum, ...]
    """The sums of those missed lately, the latest first."""
    strands: tuple[StrandFinding, ...]
    facts: tuple[FactFinding, ...]
    trend: tuple[SpanSums, ...]
    needs: tuple[Need, ...]
    practice: tuple[ShownSum, ...]
    """For a printed sheet."""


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
    groups: tuple[NeedGroup, ...]
    tomorrow: tuple[FactSet, ...]
    """For the whole class: a need that many share, or else the middle of their next steps."""


def child_report(ledger: Ledger, child: int, offered: Offered) -> ChildReport:
    account = ledger.accounts[child]
    counts = sum(account.by_span.values(), Counts())
    knowledge = account.model.knowledge
    findings = findings_on(knowledge)
    needs = findings.needs or ledger.classmates.behind(account.model, findings)
    patterns = {need.pattern for need in findings.needs}
    missed = [
        worked
        for met_in, worked in reversed(account.missed_brews)
        if account.lessons - met_in <= FRESH_DAYS
    ]
    overlooks_brews = Pattern.MISSES_BREWS in patterns
    advice = advise(findings, counts.helped, missed if overlooks_brews else (), offered)
    return ChildReport(
        child,
        ledger.names[child],
        account.lessons,
        counts.alone,
        counts.helped,
        advice if account.lessons else Advice(NextStep.NO_MOVES),
        overlooks_count=Pattern.OVERLOOKS_COUNT in patterns,
        overlooks_colour=Pattern.OVERLOOKS_COLOUR in patterns,
        overlooks_brews=overlooks_brews,
        missed_brews=tuple(dict.fromkeys(missed)),
        strands=findings.strands,
        facts=findings.facts,
        trend=tuple(_bar(account.by_span[at]) for at in range(len(_spans(ledger)))),
        needs=needs,
        practice=practice_for(knowledge, needs),
    )


def class_report(ledger: Ledger, children: Sequence[ChildReport], offered: Offered) -> ClassReport:
    spans, accounts = _spans(ledger), ledger.accounts.values()
    by_span = [
        sum((account.by_span[at] for account in accounts), Counts()) for at in range(len(spans))
    ]
    counts = sum(by_span, Counts())
    middle = middle_strand([child.advice for child in children])
    groups = groups_of({child.id: child.needs for child in children})
    common = common_need(groups, sum(child.lessons > 0 for child in children))
    return ClassReport(
        spans,
        len(ledger.lessons),
        counts.alone,
        counts.helped,
        middle and offered[TOPICS[middle]],
        sum(child.advice.topic is not None for child in children),
        _pooled(children),
        tuple(map(_bar, by_span)),
        tuple(children),
        ledger.unreadable,
        groups,
        common or (SETS[middle] if middle else ()),
    )


def _spans(ledger: Ledger) -> tuple[LessonSpan, ...]:
    lessons, length = ledger.lessons, ledger.lessons_per_span
    runs = (lessons[at : at + length] for at in range(0, len(lessons), length))
    return tuple(LessonSpan(run[0], run[-1]) for run in runs)


def _bar(counts: Counts) -> SpanSums:
    alone = counts.alone
    return SpanSums(alone.right_sums, alone.sums - alone.right_sums, counts.helped.sums)


def _pooled(children: Sequence[ChildReport]) -> tuple[FactFinding, ...]:
    by_fact = defaultdict[ShownSum, list[FactFinding]](list)
    for child in children:
        for found in child.facts:
            by_fact[found.sum].append(found)
    pooled = []
    for fact in sorted(by_fact, key=lambda fact: fact.order):
        own = [each.finding for each in by_fact[fact]]
        finding = finding_from(sum(each.right for each in own), sum(each.answers for each in own))
        times = [each.took_ms for each in by_fact[fact] if each.took_ms]
        took_ms = median_low(times) if times else None
        mark = mark_of(finding.grasp, took_ms is not None and took_ms <= QUICK_MS)
        pooled.append(FactFinding(fact, finding, mark, took_ms))
    return tuple(pooled)
