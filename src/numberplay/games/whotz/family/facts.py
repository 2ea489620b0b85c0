"""What one family knows, such as Dad's age."""

from collections.abc import Iterable
from enum import auto
from typing import Self

from msgspec.structs import replace

from numberplay.engine.entry import Kit
from numberplay.engine.refusals import Cause, Refused
from numberplay.engine.text import tidy
from numberplay.games.whotz.facts import OwnFact

MOST_FACTS = 100
LONGEST_FACT = 60
HIGHEST_FACT = 1_000_000


class FactFault(Cause):
    FACTS_TOO_MANY = auto()
    FACT_NO_WORDS = auto()
    FACT_TOO_LONG = auto()
    FACT_VALUE = auto()
    FACT_DECIMAL = auto()
    FACT_KIND = auto()
    FACT_REPEATED = auto()
    FACT_EXTRA_CELL = auto()
    FACTS_TOO_LARGE = auto()
    FACTS_UNREADABLE = auto()
    FACTS_NONE = auto()


class Family(Kit, frozen=True):
    """The facts that a host lends to a room. They are in no view."""

    facts: tuple[OwnFact, ...] = ()

    def checked(self) -> Self:
        return replace(self, facts=checked_facts(self.facts))

    @property
    def personal(self) -> frozenset[object]:
        return frozenset(self.facts)


def checked_fact(fact: OwnFact) -> OwnFact:
    words = tidy(fact.words)
    if not any(char.isalpha() for char in words):
        raise Refused(FactFault.FACT_NO_WORDS)
    if len(words) > LONGEST_FACT:
        raise Refused(FactFault.FACT_TOO_LONG, most=LONGEST_FACT)
    if not 0 <= fact.value <= HIGHEST_FACT:
        raise Refused(FactFault.FACT_VALUE, words=words, most=HIGHEST_FACT)
    return replace(fact, words=words)


def checked_facts(facts: Iterable[OwnFact]) -> tuple[OwnFact, ...]:
    """A later fact replaces an earlier one with the same words: Dad has had a birthday."""
    latest = {subject_of(fact): fact for fact in map(checked_fact, facts)}
    if len(latest) > MOST_FACTS:
        raise Refused(FactFault.FACTS_TOO_MANY, most=MOST_FACTS)
    return tuple(latest.values())


def subject_of(fact: OwnFact) -> str:
    return fact.words.casefold().replace("’", "'")
