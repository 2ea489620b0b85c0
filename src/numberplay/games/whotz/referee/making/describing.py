"""Making up a legal clue for a total."""

import re
from collections.abc import Collection, Sequence
from itertools import product
from random import Random

from numberplay.arithmetic.operations import Operation
from numberplay.games.whotz.actions import LONGEST_CLUE
from numberplay.games.whotz.facts import Difficulty, Fact, OwnFact
from numberplay.games.whotz.referee.fouls.judging import judge
from numberplay.games.whotz.referee.guessing import guess
from numberplay.games.whotz.referee.making.sums import Wanted, long_recipes, short_recipes
from numberplay.games.whotz.referee.making.usable_facts import (
    LETTERS,
    is_about_letters,
    stock_of,
    subjects_of,
)
from numberplay.games.whotz.referee.reading.outline import outline_of
from numberplay.games.whotz.referee.reading.reader import LONGEST_READ

DRAWS_FOR_A_RECIPE = 3
_NEEDS_NO_ARTICLE = re.compile(
    r"(?:an?|the|how|what|my|our|your|all|of) |(?:\S+ ){0,2}\S+['’]s |strikes and", re.IGNORECASE
)


def describe(
    tiles: Sequence[int],
    operation: Operation,
    earlier: Sequence[str],
    already_given: Sequence[str],
    random: Random,
    most_difficulty: Difficulty = Difficulty.HARD,
    own: tuple[OwnFact, ...] = (),
    tables: Collection[int] = (),
) -> str | None:
    """A clue for the tiles' total that is not among those already given, or None.

    Where times tables were chosen, the clue multiplies too if it can, and within one of them.
    """
    total = operation.total(tiles)
    before = [outline_of(clue[:LONGEST_READ], own) for clue in earlier]
    given = [outline_of(clue[:LONGEST_READ], own) for clue in already_given]
    used = {operand.fact.words for outline in given for operand in outline.operands}
    spent = frozenset[str]().union(
        *(outline.possible_kinds for outline in before),
        *(subjects_of(operand.fact) for outline in before for operand in outline.operands),
        (LETTERS for clue in earlier if is_about_letters(clue)),
    )
    stock = stock_of(most_difficulty, spent, own)
    # Fresh facts first, though those that were given for this same total may come round again.
    for recipes, avoided in product((short_recipes, long_recipes), (used, set[str]())):
        for recipe in recipes(Wanted(total, tiles, operation, tables), stock, random):
            for _ in range(DRAWS_FOR_A_RECIPE):
                facts = stock.draw(recipe.values, avoided, random)
                if len(facts) < len(recipe.values):
                    break
                clue = recipe.wording.format(*(_worded(fact, recipe.sums) for fact in facts))
                if clue in already_given or len(clue) > LONGEST_CLUE:
                    continue
                # Words can run together in ways that neither had alone, so read the clue back.
                reading = guess(clue, own)
                fair = reading and reading.answer == total and reading.difficulty <= most_difficulty
                if fair and judge(clue, tiles, operation, earlier, own) is None:
                    return clue
    return None


def _worded(fact: Fact, in_a_sum: bool) -> str:
    """In a sum it takes "the", as in "double the legs on a spider"."""
    return (
        f"the {fact.words}" if in_a_sum and not _NEEDS_NO_ARTICLE.match(fact.words) else fact.words
    )
