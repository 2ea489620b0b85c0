"""All that is kept of what a child knows. It stops growing, however long they play."""

from typing import Annotated, NamedTuple, TypeAlias

from msgspec import Meta, Struct

from numberplay.arithmetic.fact_sets import FactSet
from numberplay.arithmetic.strands import Strand
from numberplay.arithmetic.sums import Operator
from numberplay.learning.evidence import NO_EVIDENCE, TELLTALE_WINDOW
from numberplay.learning.facts import MOST_FACTS, ROW_BYTES
from numberplay.learning.patterns import Pattern

RECENT = 10
FURTHEST = 9000
MOST_COUNTED = 10**9

_Count: TypeAlias = Annotated[int, Meta(ge=0, le=MOST_COUNTED)]
_Evidence: TypeAlias = Annotated[int, Meta(ge=NO_EVIDENCE, lt=2 << TELLTALE_WINDOW)]
_Thousandths: TypeAlias = Annotated[int, Meta(ge=-FURTHEST, le=FURTHEST)]


class Lead(NamedTuple):
    """How far a child is ahead, in thousandths of a year, and how unsure that is."""

    ahead: _Thousandths
    doubt: Annotated[int, Meta(ge=0, le=FURTHEST)]


class Trail(NamedTuple):
    """The latest answers of one kind."""

    evidence: _Evidence = NO_EVIDENCE
    days: _Count = 0
    """How many days the child had played by the last of them."""


class Knowledge(Struct, frozen=True, omit_defaults=True):
    """`Knowledge(age)` is a child of whom nothing else is known. `Model` reads and changes it."""

    age: Annotated[float, Meta(ge=0, le=120)] | None = None
    day: _Count = 0
    """The latest day of play. Days may be counted from any start."""
    days: _Count = 0
    answers: _Count = 0
    overall: Lead | None = None
    """Against the age."""
    by_operator: dict[Operator, Lead] = {}
    by_set: dict[FactSet, Lead] = {}
    """Each adds to the leads above."""
    facts: Annotated[bytes, Meta(max_length=MOST_FACTS * ROW_BYTES)] = b""
    sums: _Evidence = NO_EVIDENCE
    strands: dict[Strand, Trail] = {}
    sets: dict[FactSet, _Evidence] = {}
    patterns: dict[Pattern, Trail] = {}
    """Of the times that each could have shown, a miss is one when it did."""
    recent: Annotated[tuple[_Count, ...], Meta(max_length=RECENT)] = ()
    """The keys of the latest facts, the latest first."""
    surplus: _Thousandths = 0
    """How many more of the last few answers were right than we aim for."""
    accuracy: _Thousandths = 0
    """The share right of the last hundred or so."""

    def __post_init__(self) -> None:
        if len(self.facts) % ROW_BYTES:
            raise ValueError(f"Expected facts of {ROW_BYTES} bytes each, got {len(self.facts)}")
