"""How likely a child is to get a sum right, how fast, and what an answer changes.

A child has a level in years, as a sum has an age. Each answer moves the level by how surprising
it was, and moves most the parts that are least sure: a Kalman filter, or Elo with doubt.
"""

from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from numberplay.arithmetic.fact_sets import FactSet
from numberplay.arithmetic.sums import Operator, Sum
from numberplay.learning.answers import FIRM, WEIGHTS, Answer, Source, answer_in
from numberplay.learning.chances import AIM, BLENDS, STEEPNESS, Part, Profile, chance_at, profile_of
from numberplay.learning.evidence import (
    FACT_RUN,
    FACT_WINDOW,
    NO_EVIDENCE,
    TELLTALE_WINDOW,
    WINDOW,
    Evidence,
    Grasp,
    added,
    latest_misses,
    of_a_mix,
)
from numberplay.learning.facts import Fact, Facts, pace_after
from numberplay.learning.knowledge import FURTHEST, MOST_COUNTED, RECENT, Knowledge, Lead, Trail
from numberplay.learning.patterns import Pattern
from numberplay.records.events import Event

USUAL_AGE = 7
AGES = (4, 10)
RETURNS_COST = 0.04
"""Missed facts come back whatever their chance, so the other sums must go this much better."""
LONGEST_FALL = 0.8
"""In years, for one miss: it may have been a slip."""
QUICK_MS = 4000
"""For a fact of two numbers, keying included. Longer timers double it."""
HASTY_MS = range(150, 900)
"""Too soon to have thought. Sooner still is no finger, but a clock that stood still."""
TAPS_SET_ASIDE = 4
"""After so many hasty misses the next are not counted, so a grown-up must be told by then."""
REVIEW_DAYS = (0, 1, 3, 7, 14, 30, 60)
"""By the run of right answers."""
_LONGEST_RUN = len(REVIEW_DAYS) - 1

K = TypeVar("K")

# Looking up an enum's member is slow before Python 3.12, and a report learns 100,000 answers.
_KEYED, _CLAIMED, _HELPED = Source.KEYED, Source.CLAIMED, Source.HELPED
_PICKS = frozenset({Source.PICKED, Source.LUCKY_PICK})
_TAPS, _MISSES_BREWS = Pattern.TAPS_AT_RANDOM, Pattern.MISSES_BREWS
_COUNT, _COLOUR = Pattern.OVERLOOKS_COUNT, Pattern.OVERLOOKS_COLOUR


class _Doubt(NamedTuple):
    """Variances, in years squared."""

    first: float
    per_answer: float
    per_day: float


_OVERALL, _OPERATOR, _SET = (
    _Doubt(1.5, 0.0006, 0.004),
    _Doubt(0.15, 0.0006, 0.001),
    _Doubt(0.16, 0.002, 0.002),
)
_DOUBTS: dict[Part, _Doubt] = {None: _OVERALL}
_DOUBTS |= dict.fromkeys(Operator, _OPERATOR) | dict.fromkeys(FactSet, _SET)


@dataclass(slots=True)
class _OpenLead:
    """A `Lead` in years, changed in place."""

    ahead: float
    doubt: float
    doubt_per_answer: float


@dataclass(slots=True)
class _OpenTrail:
    """A `Trail`, changed in place."""

    evidence: Evidence = NO_EVIDENCE
    days: int = 0


def _opened(trails: Mapping[K, Trail]) -> dict[K, _OpenTrail]:
    return {kind: _OpenTrail(*trail) for kind, trail in trails.items()}


def _closed(trails: Mapping[K, _OpenTrail]) -> dict[K, Trail]:
    return {kind: Trail(trail.evidence, trail.days) for kind, trail in trails.items()}


class Model:
    """A `Knowledge`, opened to be asked or to learn from many answers."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.age, self.day, self.days = knowledge.age, knowledge.day, knowledge.days
        self.answers, self.sums = knowledge.answers, knowledge.sums
        self.recent = deque(knowledge.recent, RECENT)
        self.surplus, self.accuracy = knowledge.surplus / 1000, knowledge.accuracy / 1000
        self.facts, self.sets = Facts(knowledge.facts), dict(knowledge.sets)
        self.strands, self.patterns = _opened(knowledge.strands), _opened(knowledge.patterns)
        self._start = min(max(USUAL_AGE if self.age is None else self.age, AGES[0]), AGES[1])
        self._leads = {
            part: _OpenLead(0.0, doubt.first, doubt.per_answer) for part, doubt in _DOUBTS.items()
        }
        leads = [(None, knowledge.overall), *knowledge.by_operator.items()]
        for part, lead in (*leads, *knowledge.by_set.items()):
            if lead:
                opened = self._leads[part]
                opened.ahead, opened.doubt = lead.ahead / 1000, lead.doubt / 1000

    @property
    def ahead(self) -> dict[Part, float]:
        return {part: lead.ahead for part, lead in self._leads.items()}

    @property
    def knowledge(self) -> Knowledge:
        leads = {
            part: Lead(_thousandths(lead.ahead), _thousandths(lead.doubt))
            for part, lead in self._leads.items()
            if lead.ahead
        }
        return Knowledge(
            self.age,
            self.day,
            self.days,
            min(self.answers, MOST_COUNTED),
            leads.get(None),
            {part: lead for part, lead in leads.items() if type(part) is Operator},
            {part: lead for part, lead in leads.items() if type(part) is FactSet},
            bytes(self.facts),
            self.sums,
            _closed(self.strands),
            dict(self.sets),
            _closed(self.patterns),
            tuple(self.recent),
            _thousandths(self.surplus),
            _thousandths(self.accuracy),
        )

    def level(self, parts: Iterable[Part] = (None,)) -> float:
        """The age of the sums that the child gets right four times in five."""
        ahead = 0.0
        for part in parts:
            ahead += self._leads[part].ahead
        return self._start + ahead

    def chance(self, asked: Sum) -> float:
        profile = profile_of(asked)
        trust, own = BLENDS[self.facts[profile.key].evidence]
        return trust * chance_at(self.level(profile.parts) - profile.age) + own

    def begin(self, day: int) -> None:
        """Notes that the child plays on this day. A clock that was put back changes nothing."""
        if self.days and day <= self.day:
            return
        passed = day - self.day if self.days else 0
        self.day, self.days = day, min(self.days + 1, MOST_COUNTED)
        self.facts.pass_days(passed)
        for lead, doubt in zip(self._leads.values(), _DOUBTS.values(), strict=True):
            if lead.doubt != doubt.first:
                lead.doubt = min(lead.doubt + passed * doubt.per_day, doubt.first)

    def learn(self, answer: Answer) -> None:
        source = answer.source
        if (source is _KEYED or source in _PICKS) and self._is_tapping(answer):
            return
        profile = profile_of(answer.asked)
        fact = self.facts[profile.key]
        self._move_level(answer, profile, fact)
        if source is not _HELPED and profile.key is not None:
            self.recent.appendleft(profile.key)
        if source in FIRM:
            self._note_patterns(answer, profile)
            self._count(answer, profile, fact)
        elif source is Source.MISSED_BREW:
            self._note(_MISSES_BREWS, True)

    def _count(self, answer: Answer, profile: Profile, fact: Fact) -> None:
        right, missed, sets = answer.right, not answer.right, self.sets
        self.answers += 1
        self.sums = added(self.sums, missed)
        self.accuracy += (right - self.accuracy) / (self.answers if self.answers < 100 else 100)
        self.surplus = 0.93 * self.surplus + right - AIM - RETURNS_COST
        strand = self.strands.get(profile.strand)
        if strand is None:
            strand = self.strands[profile.strand] = _OpenTrail()
        strand.evidence, strand.days = added(strand.evidence, missed), self.days
        for each in profile.sets:
            sets[each] = added(sets.get(each, NO_EVIDENCE), missed)
        if profile.key is not None:
            earned = right and self._beats_luck(strand.evidence)
            self.facts[profile.key] = _fact_after(fact, answer, earned)

    def _beats_luck(self, strand: Evidence) -> bool:
        """A child who is seldom right, lately or all along, must first prove the whole strand."""
        mostly_right = self.accuracy > 0.65 and latest_misses(self.sums, 8) <= 4
        return mostly_right or self.answers < 12 or of_a_mix(strand).grasp is Grasp.SECURE

    def _move_level(self, answer: Answer, profile: Profile, fact: Fact) -> None:
        leads, ahead, doubt = [], 0.0, 0.0
        for part in profile.parts:
            lead = self._leads[part]
            leads.append(lead)
            ahead += lead.ahead
            doubt += lead.doubt
        expected = chance_at(self._start + ahead - profile.age)
        # A fact that was asked before is mostly news of that fact.
        news, own = BLENDS[fact.evidence]
        weight = WEIGHTS[answer.source] * news
        variance = expected * (1.0 - expected)
        told = weight * STEEPNESS * STEEPNESS * (variance if variance > 0.05 else 0.05)
        spread = 1.0 + told * doubt
        push = weight * STEEPNESS * (answer.right - news * expected - own) / spread
        # A long run of misses, or of right answers, says that the level is not as sure as it was.
        if (overall := leads[0]).doubt < 0.3:
            streak = self.surplus * self.surplus
            overall.doubt += weight * 0.002 * (streak if streak < 9.0 else 9.0)
        for lead in leads:
            unsure = lead.doubt
            lead.ahead += step if (step := unsure * push) > -LONGEST_FALL else -LONGEST_FALL
            lead.doubt += weight * lead.doubt_per_answer - unsure * unsure * told / spread

    def _is_tapping(self, answer: Answer) -> bool:
        """While hasty answers keep being wrong, a hasty one earns nothing and costs nothing."""
        trail = self.patterns.get(_TAPS)
        tapping = trail is not None and latest_misses(trail.evidence, 8) >= TAPS_SET_ASIDE
        if answer.source in _PICKS:
            return tapping
        hasty = answer.took_ms is not None and answer.took_ms in HASTY_MS
        self._note(_TAPS, hasty and not answer.right)
        return hasty and tapping

    def _note_patterns(self, answer: Answer, profile: Profile) -> None:
        for pattern, given in profile.telltales:
            self._note(pattern, not answer.right and answer.given in given, TELLTALE_WINDOW)
        # A game checks the total, the count and the colours in turn, and names the first fault.
        if answer.source is _CLAIMED and answer.right:
            self._note(_COUNT, answer.flaw == "count")
            if answer.flaw != "count":
                self._note(_COLOUR, answer.flaw == "colour")
            if answer.flaw is None:
                self._note(_MISSES_BREWS, False)

    def _note(self, pattern: Pattern, shown: bool, window: int = WINDOW) -> None:
        trail = self.patterns.get(pattern)
        if trail is None:
            trail = self.patterns[pattern] = _OpenTrail()
        if shown:
            trail.days = self.days
        if shown or trail.evidence != 1 << window:
            trail.evidence = added(trail.evidence, shown, window)


def _thousandths(value: float) -> int:
    return min(max(round(1000 * value), -FURTHEST), FURTHEST)


def _fact_after(fact: Fact, answer: Answer, earned: bool) -> Fact:
    evidence = added(fact.evidence, not answer.right, FACT_WINDOW)
    if not answer.right:
        return Fact(evidence, 0, REVIEW_DAYS[1], fact.pace)
    run, wait_days, pace = fact.run, fact.wait_days, fact.pace
    if earned and (run < FACT_RUN or not wait_days):
        run = run + 1 if run < _LONGEST_RUN else _LONGEST_RUN
    if answer.took_ms is not None:
        quick_ms = QUICK_MS * (len(answer.asked.numbers) - 1) * (1 + answer.slow)
        pace = pace_after(fact, answer.took_ms, quick_ms)
    # Only a review that was due lengthens the gap, so a day's practice is still checked tomorrow.
    wait_days = wait_days or REVIEW_DAYS[min(run, _LONGEST_RUN) or 1]
    return Fact(evidence, run, wait_days, pace)


def learn(
    knowledge: Knowledge, events: Iterable[Event], day: int | None = None, game: str = ""
) -> Knowledge:
    """After some events of this child's own, from any game. No day means the same as before."""
    model = Model(knowledge)
    if day is not None:
        model.begin(day)
    for event in events:
        if answer := answer_in(event, game):
            model.learn(answer)
    return model.knowledge


def merged(first: Knowledge, second: Knowledge) -> Knowledge:
    """Two records of one child: the fuller one, and the facts that only the other has met."""
    fuller, other = sorted((first, second), key=lambda each: -each.answers)
    model, facts = Model(fuller), Facts(other.facts)
    for key in set(facts).difference(model.facts):
        model.facts[key] = facts[key]
    model.answers += other.answers
    model.strands, model.sets = _opened(other.strands) | model.strands, other.sets | model.sets
    return model.knowledge
