import re
from collections import Counter

import pytest

from numberplay.arithmetic.operations import Operation
from numberplay.games.whotz.facts import Difficulty, Kind
from numberplay.games.whotz.referee.fouls.judging import judge
from numberplay.games.whotz.referee.guessing import guess
from numberplay.games.whotz.referee.knowledge.fact_files import shipped_facts, shipped_rows
from numberplay.games.whotz.referee.knowledge.phrasings import members_of, spoken
from tests.games.whotz.referee.samples import answer

CLUE_FACTS = [fact for fact in shipped_facts() if fact.for_clues]


def test_there_are_over_a_thousand_facts_that_a_family_knows():
    assert sum(fact.difficulty < Difficulty.QUIZ for fact in shipped_facts()) > 1000


@pytest.mark.parametrize("kind", Kind)
def test_the_describer_has_facts_of_every_kind(kind):
    assert any(fact.kinds == (kind,) for fact in CLUE_FACTS)


def test_every_phrasing_reads_back_as_its_own_value():
    """So no fact hides another."""
    misread = []
    for row in shipped_rows():
        for notation in row.notations:
            clue = re.sub(
                r"@(\w+)",
                lambda found: list(members_of(found[1]).values())[-1].words,
                spoken(notation),
            )
            if row.fact.country:
                clue += f" in the {row.fact.country}"
            if answer(clue) != row.fact.value:
                misread.append(clue)
    assert misread == []


def test_every_fact_given_as_a_clue_is_legal_and_understood():
    for fact in CLUE_FACTS:
        assert judge(fact.words, [fact.value], Operation.ADD) is None, fact
        [part] = guess(fact.words).parts[-1:]
        assert (part.value, part.kinds[:1]) == (fact.value, fact.kinds[:1]), fact
        assert part.difficulty <= fact.difficulty, fact


def test_no_fact_that_differs_by_country_is_given_as_a_clue():
    assert Counter(fact.country for fact in CLUE_FACTS).keys() == {None}


@pytest.mark.parametrize(
    ("clue", "value"),
    [("legs on a flamingo", 2), ("legs on an earwig", 6), ("legs on a gazelle", 4)],
)
def test_a_class_covers_its_members(clue, value):
    assert answer(clue) == value


def test_a_fact_that_differs_by_country_needs_the_country():
    assert answer("fluid ounces in a pint") is None
    assert answer("fluid ounces in a british pint") == 20
    [part] = guess("fluid ounces in an american pint").parts
    assert (part.value, part.country) == (16, "US")
