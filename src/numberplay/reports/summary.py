"""What a lesson's moves say so far."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec import Struct

from numberplay.arithmetic.shown import ShownSum
from numberplay.records.events import PotionCard
from numberplay.reports.moves import Move

MOST_BOTTLES = 300
MOST_MISSED = 3
LONGEST_SHOWN = 4
STRUGGLING_MISSES = 3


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


def lesson_summary(moves: Sequence[Move]) -> LessonEnding:
    potions = [move.potion for move in moves if move.potion and move.kind == "brewed"]
    misses: defaultdict[ShownSum, Counter[int]] = defaultdict(Counter)
    for move in moves:
        if move.sum and not move.right and len(move.sum.numbers) <= LONGEST_SHOWN:
            misses[move.sum][move.child] += 1
    missed = sorted(
        misses, key=lambda each: (-len(misses[each]), -misses[each].total(), each.order)
    )
    return LessonEnding(
        potions=len(potions),
        stars=sum(potion.points for potion in potions),
        bottles=tuple(potions[:MOST_BOTTLES]),
        sets_guessed=sum(move.kind == "described" for move in moves),
        right_sums=sum(move.right for move in moves),
        missed=tuple(missed[:MOST_MISSED]),
    )


def struggling(moves: Sequence[Move]) -> set[int]:
    """The children whose latest few moves were all wrong."""
    misses = Counter[int]()
    for move in moves:
        misses[move.child] = misses[move.child] + 1 if "wrong" in move.kind else 0
    return {child for child, count in misses.items() if count >= STRUGGLING_MISSES}
