"""How the model does with simulated children: `python -m benchmarks.learning_accuracy`.

Its seeds are not those of the tests. No real child was measured.
"""

from collections import Counter
from itertools import product
from random import Random
from statistics import median

from numberplay.arithmetic.fact_sets import FactSet, facts_in
from tests.learning.children import MAKE_UPS, Child, dialogue
from tests.reports.lessons import report_of
from tests.reports.scripted import a_class, score, two_lessons

SEEDS = range(100, 112)


def levels() -> None:
    for age, off in product(range(5, 10), (-1.5, 1.5)):
        shares, facts = [], []
        for seed, make_up in zip(SEEDS, MAKE_UPS.values(), strict=False):
            _, asked = dialogue(Child(age + off, **make_up), age, 200, a_day=40, seed=seed)
            shares.append(sum(event.right for _, event in asked[40:]) / 160)
            facts.append(len({each.fact for each, _ in asked[40:]}))
        spread = f"{min(shares):.0%} to {max(shares):.0%}"
        print(f"Age {age}, {off:+} years: {spread} right, over {median(facts)} facts (median)")


def weak_facts() -> None:
    sets = FactSet.ADD_PAST_TEN, FactSet.TAKE_PAST_TEN, FactSet.TIMES_7, FactSet.TIMES_8
    ratios = []
    for seed in SEEDS:
        weak = {Random(seed).choice(facts_in(each)[1:9]) for each in sets}
        child = Child(11, weak=lambda asked, weak=weak: asked.fact in weak)
        counts = Counter(each.fact for each, _ in dialogue(child, 9, 500, a_day=50, seed=seed)[1])
        others = [count for fact, count in counts.items() if fact not in weak]
        ratios.append(sum(map(counts.__getitem__, weak)) / len(weak) * len(others) / sum(others))
    spread = f"{min(ratios):.1f} to {max(ratios):.1f}"
    print(f"A strong child's weak facts are asked {median(ratios):.1f} times as often ({spread})")


def classes(answers_a_lesson: int) -> None:
    found, others = [], []
    for seed, level in zip(SEEDS, (7, 7.5, 8, 8.5, 9, 9.5) * 2, strict=True):
        children = a_class(level, 30, 10, seed)
        lessons = two_lessons(children, answers_a_lesson, seed)
        planted, rest = score(children, report_of(*lessons, names=dict.fromkeys(children, "")))
        found += planted
        others += rest
    print(
        f"Two lessons of {answers_a_lesson} answers: {sum(found)} of {len(found)} planted "
        f"weaknesses named, and {sum(others)} of {len(others)} other children"
    )


if __name__ == "__main__":
    levels()
    weak_facts()
    classes(100)
    classes(50)
