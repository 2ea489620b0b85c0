"""What a lesson's moves say so far."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping
from heapq import nsmallest

from msgspec import Struct

from numberplay.arithmetic.shown import ShownSum
from numberplay.records.events import PotionCard, Record, SumAnswered
from numberplay.reports.moves import RETRY, Move, MoveReader

MOST_BOTTLES = 300
MOST_MISSED = 3
LONGEST_SHOWN = 4
STRUGGLING_MISSES = 3
CHECK = "check"
"""The kind of order that a question of the tables check is recorded as."""


class LessonEnding(Struct, frozen=True):
    """For the projector: what the class did together, and no names."""

    potions: int
    stars: int
    bottles: tuple[PotionCard, ...]
    """The first potions brewed, as many as a shelf holds."""
    sets_guessed: int
    right_sums: int
    missed: tuple[ShownSum, ...]
    """Without counts, which in a small class would point at a child."""
    served: int = 0
    """Customers of the shop. Each counts the same, however hard the sum or however many tries."""


class CheckMark(Struct, frozen=True):
    """A child's latest go at the tables check."""

    child: int
    right: int
    asked: int


class LessonSoFar:
    """Takes a lesson's records a few at a time, so that a long lesson costs no more to follow."""

    def __init__(self, children: Container[int], merged: Mapping[int, int]) -> None:
        self._reader = MoveReader(children, merged)
        self._bottles: list[PotionCard] = []
        self._counts = Counter[str]()
        self._misses: defaultdict[ShownSum, Counter[int]] = defaultdict(Counter)
        self._misses_running = Counter[int]()
        self._checks: dict[int, CheckMark] = {}
        self._sittings: dict[tuple[int, object], CheckMark] = {}

    def add(self, records: Iterable[Record]) -> None:
        for record in records:
            asked = record.event if isinstance(record.event, SumAnswered) else None
            for move in self._reader.moves_and_retries([record]):
                if asked and asked.order == CHECK:
                    self._mark(move, (record.match, record.lineup[0], asked.sitting))
                elif asked and asked.order:
                    self._counts["served"] += move.right
                if move.kind != RETRY:
                    self._count(move)

    def _mark(self, move: Move, sitting: object) -> None:
        mark = self._sittings.get((move.child, sitting), CheckMark(move.child, 0, 0))
        mark = CheckMark(move.child, mark.right + move.right, mark.asked + 1)
        self._checks[move.child] = self._sittings[move.child, sitting] = mark

    def _count(self, move: Move) -> None:
        if move.potion and move.kind == "brewed":
            self._counts.update(potions=1, stars=move.potion.points)
            self._bottles += [move.potion][: MOST_BOTTLES - len(self._bottles)]
        self._counts["sets_guessed"] += move.kind == "described"
        self._counts["right_sums"] += move.right
        if move.sum and not move.right and len(move.sum.numbers) <= LONGEST_SHOWN:
            self._misses[move.sum][move.child] += 1
        running = self._misses_running
        running[move.child] = running[move.child] + 1 if "wrong" in move.kind else 0

    @property
    def together(self) -> LessonEnding:
        counts, misses = self._counts, self._misses
        missed = nsmallest(
            MOST_MISSED,
            misses,
            key=lambda each: (-len(misses[each]), -misses[each].total(), each.order),
        )
        return LessonEnding(
            potions=counts["potions"],
            stars=counts["stars"],
            bottles=tuple(self._bottles),
            sets_guessed=counts["sets_guessed"],
            right_sums=counts["right_sums"],
            missed=tuple(missed),
            served=counts["served"],
        )

    @property
    def struggling(self) -> set[int]:
        """The children whose latest few moves were all wrong."""
        running = self._misses_running.items()
        return {child for child, count in running if count >= STRUGGLING_MISSES}

    @property
    def checks(self) -> tuple[CheckMark, ...]:
        return tuple(mark for _, mark in sorted(self._checks.items()))
