"""A child as they are known from one room to the next, at home or at school."""

from functools import reduce
from typing import Annotated, NamedTuple, Self, TypeAlias, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from numberplay.arithmetic.fact_sets import FactSet, Ticked
from numberplay.arithmetic.strands import is_fact
from numberplay.engine.refusals import Reason, Refused
from numberplay.engine.units import OLDEST, YOUNGEST
from numberplay.games.catalogue import ENTRIES
from numberplay.learning import model
from numberplay.learning.evidence import FACT_RUN
from numberplay.learning.facts import Facts, fact_of, key_of
from numberplay.learning.knowledge import Knowledge
from numberplay.learning.summary import Summary
from numberplay.records.events import Record
from numberplay.records.outcomes import Shelf, is_about, rightness, shelved, won_in
from numberplay.rooms.bests import Best, with_best
from numberplay.rooms.catalogue import GameSettings
from numberplay.rooms.players import ChildId, Creature, PlayerSetup, checked_name

DAY_MS = 86_400_000
LATEST_MS = 10**13
"""In the year 2286. Not every system can name a date much later."""
DAYS_KEPT = 60
"""Earlier days are only counted, so that a record does not grow with its history."""
ANSWERS_TO_FIND_LEVEL = 30
LONGEST_GAP_MS = 180_000
"""After longer with nothing happening, the child is taken to have been away."""

Age: TypeAlias = Annotated[int, Meta(ge=YOUNGEST, le=OLDEST)]
Count: TypeAlias = Annotated[int, Meta(ge=0, lt=2**53)]
DayNumber: TypeAlias = Annotated[int, Meta(ge=0, le=1_000_000)]
UtcOffset: TypeAlias = Annotated[int, Meta(ge=-16 * 60, le=16 * 60)]
L = TypeVar("L", bound="Learner")


class Day(Struct, frozen=True, array_like=True, gc=False):
    day: DayNumber
    played_ms: Count = 0
    answers: Count = 0
    right: Count = 0
    known: Count = 0
    """How many facts they knew at its end."""


class Known(NamedTuple):
    """What a room is told of a learner as it deals."""

    summary: Summary
    bests: tuple[Best, ...] = ()


class Learner(Struct, frozen=True):
    id: ChildId
    name: str
    creature: Creature
    own: PlayerSetup = PlayerSetup()
    read_aloud: bool = False
    age: Age | None = None
    knowledge: Knowledge = Knowledge()
    practise: Ticked = ()
    practise_until_day: DayNumber = 0
    shelf: Shelf = ()
    bests: Annotated[tuple[Best, ...], Meta(max_length=200)] = ()
    days: Annotated[tuple[Day, ...], Meta(max_length=DAYS_KEPT)] = ()
    """The latest on which they played."""
    days_played: Count = 0
    played_ms: Count = 0
    last_ms: Count = 0
    """The wall clock when something last happened in a game of theirs."""

    def to_practise(self, day: int) -> tuple[FactSet, ...]:
        return self.practise if day <= self.practise_until_day else ()

    def known(self, day: int) -> Known:
        return Known(Summary(self.knowledge, day, self.to_practise(day)), self.bests)

    def facts_known_on(self, day: int) -> int:
        return next((each.known for each in reversed(self.days) if each.day <= day), 0)

    def aged(self, age: int) -> Self:
        """An age is only a first guess at the level, so it moves none that answers have found."""
        if self.knowledge.answers >= ANSWERS_TO_FIND_LEVEL:
            return replace(self, age=age)
        return replace(self, age=age, knowledge=replace(self.knowledge, age=age))

    def checked(self) -> Self:
        """For one that comes from outside. Raises Refused."""
        own = lasting(self.own)
        if not all(map(_is_sound, Facts(self.knowledge.facts).rows())):
            raise Refused(Reason.MALFORMED, field="knowledge")
        if self.last_ms > LATEST_MS:
            raise Refused(Reason.MALFORMED, field="last_ms")
        own.check(GameSettings())
        return replace(self, name=checked_name(self.name), own=own)


def _is_sound(row: tuple[int, ...]) -> bool:
    key, evidence, *_ = row
    return evidence > 0 and is_fact(fact := fact_of(key)) and key_of(fact.fact) == key


def lasting(own: PlayerSetup) -> PlayerSetup:
    """Without what belongs to one table: a team, a role, a turn to sit out."""
    for entry in ENTRIES:
        roles = dict.fromkeys(entry.sole_roles, False)
        own = own.changed(entry, **roles, **({"team": 0} if entry.in_teams else {}))
    return replace(own, sits_out=False)


def after_playing(learner: L, record: Record, seat: int, day: int) -> L:
    """The learner after one thing has happened in a game in which they had this seat."""
    if seat in record.bots or not (seat in record.present or is_about(record, seat)):
        return learner
    event, own = record.event, is_about(record, seat)
    if own and (won := won_in(event)):
        learner = replace(learner, shelf=shelved(learner.shelf, won))
    if own and hasattr(event, "seat"):
        learner = replace(
            learner, knowledge=model.learn(learner.knowledge, [event], day, record.game)
        )
    right = rightness(record) if own else None
    gap_ms = record.at_ms - learner.last_ms
    played_ms = gap_ms if 0 <= gap_ms <= LONGEST_GAP_MS else 0
    if seat not in record.present and right is None:
        return learner
    latest = Day(
        day, played_ms, int(right is not None), int(bool(right)), facts_known(learner.knowledge)
    )
    return replace(_with_day(learner, latest), last_ms=record.at_ms)


def facts_known(knowledge: Knowledge) -> int:
    return sum(run >= FACT_RUN for _, _, run, _, _ in Facts(knowledge.facts).rows())


def _with_day(learner: L, more: Day) -> L:
    days = {each.day: each for each in learner.days}
    old = days.get(more.day)
    days[more.day] = more if old is None else _added(old, more)
    return replace(
        learner,
        days=tuple(days[day] for day in sorted(days)[-DAYS_KEPT:]),
        days_played=learner.days_played + (old is None),
        played_ms=learner.played_ms + more.played_ms,
    )


def _added(old: Day, more: Day) -> Day:
    played_ms, answers = old.played_ms + more.played_ms, old.answers + more.answers
    return Day(old.day, played_ms, answers, old.right + more.right, more.known)


def _beyond(one: Day, held: Day) -> Day:
    """Two copies of a day may hold the same answers, so only the fuller one's excess is new."""
    played_ms, answers = max(one.played_ms - held.played_ms, 0), max(one.answers - held.answers, 0)
    right, known = max(one.right - held.right, 0), max(one.known, held.known)
    return Day(one.day, played_ms, answers, right, known)


def merged(kept: L, other: Learner) -> L:
    """One child who had two records. The first one's name and settings stay."""
    both = reduce(_with_day, other.days, kept)
    return replace(
        both,
        days=tuple(
            replace(each, known=max(one.facts_known_on(each.day) for one in (kept, other)))
            for each in both.days
        ),
        shelf=shelved(kept.shelf, other.shelf),
        age=kept.age or other.age,
        knowledge=model.merged(kept.knowledge, other.knowledge),
        bests=reduce(with_best, other.bests, kept.bests),
        days_played=both.days_played + other.days_played - len(other.days),
        played_ms=kept.played_ms + other.played_ms,
        last_ms=max(kept.last_ms, other.last_ms),
    )


def reunited(later: L, earlier: Learner) -> L:
    """Two copies of one record, which may each have been played on. What both hold counts once."""
    held = {each.day: each for each in later.days}
    counted_until = later.days[0].day if len(later.days) == DAYS_KEPT else -1
    missed = (
        _beyond(each, held.get(each.day, Day(each.day)))
        for each in earlier.days
        if each.day > counted_until
    )
    return replace(
        reduce(_with_day, missed, later),
        shelf=shelved(earlier.shelf, later.shelf),
        knowledge=max(later.knowledge, earlier.knowledge, key=lambda each: each.answers),
        bests=reduce(with_best, later.bests, earlier.bests),
    )
