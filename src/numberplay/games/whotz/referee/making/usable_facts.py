"""The facts that a describer may still use."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from random import Random

from numberplay.games.whotz.facts import Difficulty, Fact, OwnFact
from numberplay.games.whotz.referee.data_files import listed
from numberplay.games.whotz.referee.knowledge.fact_files import shipped_facts
from numberplay.games.whotz.referee.knowledge.index import own_knowledge
from numberplay.games.whotz.referee.reading.letters_and_lists import letters_in
from numberplay.games.whotz.referee.text.terms import WORDS

LETTERS, EVERYDAY = "letters", "everyday things"
SAME_KIND_WEIGHT = 30
COUNTABLE = ("fingers", "toes", "legs", "eyes", "ears", "wings", "wheels", "sides", "days")


class Stock:
    """By value, the facts that players of one age know and whose subjects are not spent."""

    def __init__(self, most: Difficulty, spent: frozenset[str], own: tuple[OwnFact, ...]) -> None:
        self.for_the_young = most is Difficulty.EASY
        self._facts: dict[int, list[Fact]] = {}
        for fact in _clue_facts():
            if fact.difficulty <= most and spent.isdisjoint(subjects_of(fact)):
                self._facts.setdefault(fact.value, []).append(fact)
        family = dict.fromkeys(each.fact for each in own_knowledge(own).phrasings)
        self.own = [fact for fact in family if spent.isdisjoint(subjects_of(fact))]
        self.values = sorted(self._facts)
        self.spelt_only = frozenset(
            value for value, facts in self._facts.items() if all(map(_is_spelling, facts))
        )

    def draw(
        self, values: Sequence[int | Fact], used: Collection[str], random: Random
    ) -> list[Fact]:
        """A fact for each value, or fewer where they have all been used."""
        drawn: list[Fact] = []
        for value in values:
            if isinstance(value, Fact):
                drawn.append(value)
                continue
            facts = [f for f in self._facts[value] if f.words not in used and f not in drawn]
            if value not in self.spelt_only:
                facts = [fact for fact in facts if not _is_spelling(fact)]
            if not facts:
                break
            # Each kind gets its turn, so that the many animals do not crowd out the rest.
            sizes = Counter(fact.kinds for fact in facts)
            weights = [self._weight(fact, drawn) / sizes[fact.kinds] ** 0.6 for fact in facts]
            if len(values) > 1:
                weights = [w * self._ease(fact) for w, fact in zip(weights, facts, strict=True)]
            drawn += random.choices(facts, weights)
        return drawn

    def _ease(self, fact: Fact) -> float:
        """In a sum, short words are kinder, and so are things that a young child can count."""
        countable = self.for_the_young and fact.words.startswith(COUNTABLE)
        return (10 if countable else 1) / max(len(fact.words), 15) ** 2

    def _weight(self, fact: Fact, drawn: Sequence[Fact]) -> float:
        # Keeping to one kind leaves the others for later totals.
        return SAME_KIND_WEIGHT if any(fact.kinds == other.kinds for other in drawn) else 1


@lru_cache(maxsize=256)
def stock_of(most: Difficulty, spent: frozenset[str], own: tuple[OwnFact, ...]) -> Stock:
    return Stock(most, spent, own)


def subjects_of(fact: Fact) -> tuple[str, ...]:
    """Its kinds. The rules name none for some facts, but players would still call a repeat."""
    if fact.kinds:
        return fact.kinds
    return (LETTERS,) if is_about_letters(fact.words) else (EVERYDAY,)


def is_about_letters(words: str) -> bool:
    return bool(re.search("letter|vowel|consonant|alphabet|spell", words, re.IGNORECASE))


def _is_spelling(fact: Fact) -> bool:
    """There is one for every small value, but they are dull."""
    return fact.words.startswith("letters in the word")


@cache
def _clue_facts() -> list[Fact]:
    spelt = map(letters_in, sorted(listed(WORDS, "to spell")))
    return [*(fact for fact in shipped_facts() if fact.for_clues), *spelt]
