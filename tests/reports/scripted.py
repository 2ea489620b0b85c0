"""A class of simulated children who play the shop, some with a weakness planted in them."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from numberplay.arithmetic.fact_sets import FactSet, facts_in
from numberplay.learning.patterns import Pattern
from numberplay.records.events import Record
from tests.learning.children import Child, answered, by_counting, by_school_year, by_size, dialogue


def crosses_ten(asked):
    head = asked.family[0]
    return head.operator == "+" and len(head.numbers) == 2 and head.numbers[0] < 10 < head.total


def in_table(table, operators="*"):
    def weak(asked):
        numbers = {*asked.family[0].numbers}
        return asked.operator in operators and table in numbers and not numbers & {1, 10}

    return weak


def plain(asked, operator):
    return asked.operator == operator and asked.missing is None


class Weakness(NamedTuple):
    youngest: float
    """The level from which a child would otherwise get these sums right."""
    planted: dict
    is_named: Callable


def gap(youngest, weak, *sets):
    def is_named(need):
        return not need.operator and not need.pattern and not {*sets}.isdisjoint(need.sets)

    return Weakness(youngest, {"weak": weak}, is_named)


def whole(youngest, operator):
    planted = {"weak": lambda asked: asked.operator == operator}
    return Weakness(youngest, planted, lambda need: need.operator == operator)


def habit(youngest, pattern, mistake):
    return Weakness(youngest, {"mistake": mistake}, lambda need: need.pattern is pattern)


WEAKNESSES = {
    "sevens": gap(9.3, in_table(7), FactSet.TIMES_7),
    "eights": gap(9.3, in_table(8, "*/"), FactSet.TIMES_8, FactSet.DIVIDE_8),
    "threes": gap(8.6, in_table(3), FactSet.TIMES_3),
    "adding past ten": gap(7.5, lambda s: s.operator == "+" and crosses_ten(s), "add-past-ten"),
    "taking past ten": gap(8.2, lambda s: s.operator == "-" and crosses_ten(s), "take-past-ten"),
    "bonds": gap(6.8, lambda s: s.family[0].total == 10 and s.operator == "+", "bonds-to-10"),
    "taking away": whole(7.2, "-"),
    "dividing": whole(9.2, "/"),
    "one out": habit(
        7.2, Pattern.ONE_OUT_PAST_TEN, lambda s: s.answer - 1 if crosses_ten(s) else None
    ),
    "stops at ten": habit(
        7.2, Pattern.STOPS_AT_TEN, lambda s: 10 if plain(s, "+") and crosses_ten(s) else None
    ),
    "adds for times": habit(
        7.8, Pattern.ADDS_FOR_TIMES, lambda s: sum(s.numbers) if plain(s, "*") else None
    ),
}


def a_class(level, size, planted, seed):
    """By id, each child and their weakness, if they have one. Levels spread over two years."""
    random, children = Random(seed), {}
    possible = [name for name, each in WEAKNESSES.items() if each.youngest <= level + 0.5]
    names = random.sample(possible * planted, planted) + [None] * (size - planted)
    random.shuffle(names)
    for number, name in enumerate(names, 1):
        child = Child(
            level + random.uniform(-1, 1),
            random.choice((by_size, by_school_year, by_counting)),
            steepness=random.choice((1.5, 2, 4)),
            slips=random.choice((0.03, 0.08)),
            took_ms=random.choice((2200, 3000, 5000)),
            **(WEAKNESSES[name].planted if name else {}),
        )
        if name:
            child.level = max(child.level, WEAKNESSES[name].youngest)
        elif number % 3 == 0:
            child.errors = (-1, 1)
        children[number] = child, name
    return children


def two_lessons(children, answers_a_lesson, seed=0):
    """The records of each. As in a real class, nobody's age is known."""
    lessons = [], []
    for number, (child, _) in children.items():
        answers, own_seed = 2 * answers_a_lesson, f"{seed}/{number}"
        _, asked = dialogue(child, None, answers, a_day=answers // 2, seed=own_seed, plain=False)
        for at, (_, event) in enumerate(asked):
            lessons[at // answers_a_lesson].append(Record(0, "shop", 1, (number,), event))
    return lessons


def score(children, report):
    """For the planted children, whether each was rightly named. For the others, whether named."""
    found, others = [], []
    for reported in report.children:
        if name := children[reported.id][1]:
            found.append(any(map(WEAKNESSES[name].is_named, reported.needs)))
        else:
            others.append(bool(reported.needs))
    return found, others


def shop(child, event):
    return Record(0, "shop", 1, (child,), event)


def ticked_lesson(children, weak):
    """Everybody is asked the 2, 5, 10 and 7 tables, twice over. Some miss the sevens."""
    sets = FactSet.TIMES_2, FactSet.TIMES_5, FactSet.TIMES_10, FactSet.TIMES_7
    facts = list(dict.fromkeys(fact for each in sets for fact in facts_in(each))) * 2
    Random(0).shuffle(facts)
    return [
        shop(child, answered(fact, fact.answer + 3 * (child in weak and 7 in fact.numbers)))
        for child in children
        for fact in facts
    ]
