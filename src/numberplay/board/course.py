"""Six weeks of starters for each of England's year groups, from Reception to Year 4."""

from collections.abc import Iterable
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from numberplay.arithmetic.fact_sets import FactSet, Ticked

WEEKS, DAYS = 6, 5
STARTERS = WEEKS * DAYS

YearNumber: TypeAlias = Annotated[int, Meta(ge=0, le=4)]
"""Reception is 0."""
StarterNumber: TypeAlias = Annotated[int, Meta(ge=0, lt=STARTERS)]


class Starter(Struct, frozen=True):
    week: int
    day: int
    practises: tuple[FactSet, ...]
    revisits: tuple[FactSet, ...]
    """What earlier weeks practised."""

    def meeting(self, needs: Ticked) -> "Starter":
        """It goes back to what the class has been found to need, in place of the earlier weeks."""
        return replace(self, revisits=needs) if needs else self


class Year(Struct, frozen=True):
    age: int
    """That the children turn during it."""
    largest: int
    """No sum holds a larger number."""
    starters: tuple[Starter, ...]


def _year(age: int, largest: int, *weeks: tuple[str, str]) -> Year:
    """A week has two days on each of its two subjects, and a last day on both."""
    starters: list[Starter] = []
    for week, (first, second) in enumerate(weeks, 1):
        met = _distinct(each for earlier in starters for each in earlier.practises)
        for day, names in enumerate((first, first, second, second, f"{first} {second}"), 1):
            practises = _distinct(map(FactSet, names.split()))
            revisits = (each for each in met if each not in (*practises, FactSet.MISSING_NUMBERS))
            starters.append(Starter(week, day, practises, tuple(revisits)))
    return Year(age, largest, tuple(starters))


def _distinct(sets: Iterable[FactSet]) -> tuple[FactSet, ...]:
    return tuple(dict.fromkeys(sets))


YEARS = (
    _year(
        5,
        10,
        ("add-to-5", "add-to-5"),
        ("take-from-5", "take-from-5"),
        ("doubles", "add-to-5 missing-numbers"),
        ("add-to-10", "add-to-10"),
        ("bonds-to-10", "doubles"),
        ("add-to-10", "take-from-10"),
    ),
    _year(
        6,
        20,
        ("add-to-10", "take-from-10"),
        ("bonds-to-10", "add-to-10 missing-numbers"),
        ("doubles", "doubles halves"),
        ("add-to-20", "add-past-ten"),
        ("take-from-20", "take-past-ten"),
        ("bonds-to-20", "add-to-20 take-from-20 missing-numbers"),
    ),
    _year(
        7,
        120,
        ("add-past-ten", "take-past-ten"),
        ("bonds-to-20", "three-addends"),
        ("tens", "bonds-to-100"),
        ("times-2", "times-2 divide-2"),
        ("times-10", "times-10 divide-10"),
        ("times-5", "times-5 divide-5"),
    ),
    _year(
        8,
        120,
        ("times-2 times-5 times-10", "divide-2 divide-5 divide-10"),
        ("add-past-ten take-past-ten", "bonds-to-100"),
        ("times-3", "times-3 divide-3"),
        ("times-4", "times-4 divide-4"),
        ("times-8", "times-8 divide-8"),
        ("times-3 times-4 times-8 missing-numbers", "divide-3 divide-4 divide-8"),
    ),
    _year(
        9,
        144,
        ("times-3 times-4 times-8", "divide-3 divide-4 divide-8"),
        ("times-6", "times-6 divide-6"),
        ("times-9", "times-9 divide-9"),
        ("times-7", "times-7 divide-7"),
        ("times-11 divide-11", "times-12 divide-12"),
        ("times-7 times-8 times-12 missing-numbers", "divide-6 divide-7 divide-9"),
    ),
)
