"""Simulated children. None of them shares the model's own guesses at how hard a sum is."""

from collections import Counter
from dataclasses import dataclass, field
from math import exp, log2
from random import Random

from numberplay.arithmetic.sums import Sum
from numberplay.learning.choosing import next_sum
from numberplay.learning.knowledge import Knowledge
from numberplay.learning.model import learn
from numberplay.records.events import SumAnswered


def by_size(asked):
    """Bigger is harder, and each operation starts at its own age."""
    a, b = asked.family[0].numbers[:2]
    if asked.operator in "+-":
        return 2.4 + log2(a + b - 1) + 0.5 * (asked.operator == "-")
    return 6.8 + a * b / 45 + 0.6 * (asked.operator == "/")


def by_school_year(asked):
    """All the sums of one term are alike."""
    a, b = asked.family[0].numbers[:2]
    if asked.operator in "+-":
        age = 3.3 if a + b <= 5 else 5 if a + b <= 10 else 6.3 if a + b <= 20 else 7
        return age + 0.5 * (asked.operator == "-")
    age = 7 if {a, b} & {1, 2, 5, 10} else 8 if {a, b} & {3, 4, 8} else 9
    return age + 0.5 * (asked.operator == "/")


def by_counting(asked):
    """As hard as it is long to count, with quirks of its own for each fact."""
    a, b = asked.family[0].numbers[:2]
    quirk = Random(str(asked.fact)).gauss(0, 0.35)
    if asked.operator in "+-":
        steps = b if asked.operator == "+" else asked.numbers[1]
        return 3 + 0.35 * min(steps, 9) + 1.1 * (a + b > 10) + 0.6 * (a + b > 20) + quirk
    return 7.2 + 0.22 * b + 0.06 * a - 1.2 * (a == 10) + 0.8 * (asked.operator == "/") + quirk


MAKE_UPS = {
    "soft": {"hardness": by_size, "steepness": 1.2},
    "sharp": {"hardness": by_school_year, "steepness": 6},
    "quirky and careless": {"hardness": by_counting, "slips": 0.1},
    "lucky": {"hardness": by_school_year, "luck": 0.25},
    "slow": {"hardness": by_size, "took_ms": 15_000},
    "learning and forgetting": {"hardness": by_counting, "gain": 0.3},
    "lost in taking away": {"weak": lambda asked: asked.operator == "-"},
}


@dataclass
class Child:
    level: float
    hardness: object = by_size
    steepness: float = 2.0
    slips: float = 0.03
    luck: float = 0.03
    took_ms: int = 3000
    weak: object = lambda asked: False
    """Which sums are missed four times in five, whatever the level."""
    mistake: object = lambda asked: None
    """The wrong answer that the child gives to a sum, seven times in ten, if they have one."""
    errors: tuple = (-3, -2, -1, 1, 2, 3, 4, 5)
    """How far out any other wrong answer may be."""
    gain: float = 0
    """Years that each try at a fact takes off it. A fifth of that is forgotten each day."""
    practised: Counter = field(default_factory=Counter)

    def answer(self, asked, random, slow=False):
        lead = self.level - self.hardness(asked) + self.practised[asked.fact]
        chance = self.luck + (1 - self.slips - self.luck) / (1 + exp(-self.steepness * lead - 1))
        self.practised[asked.fact] += self.gain
        given = asked.answer
        if random.random() > (0.2 if self.weak(asked) else chance):
            given += random.choice([each for each in self.errors if each >= -given])
        if (mistake := self.mistake(asked)) is not None and random.random() < 0.7:
            given = mistake
        took_ms = round(self.took_ms * random.lognormvariate(0, 0.25))
        return answered(asked, given, took_ms, slow=slow)

    def sleep(self):
        self.practised = Counter({fact: 0.8 * gain for fact, gain in self.practised.items()})


@dataclass
class Tapper:
    luck: float
    took_ms: int

    def answer(self, asked, random, slow=False):
        return answered(asked, asked.answer + 3 * (random.random() > self.luck), self.took_ms)

    def sleep(self):
        pass


def answered(asked, given=None, took_ms=2500, **how):
    given = asked.answer if given is None else given
    right = given == asked.answer
    return SumAnswered(
        0, asked.operator, asked.numbers, asked.missing, given, right, took_ms, **how
    )


def dialogue(child, age, answers, *, a_day=10**6, seed=0, ticked=(), plain=True, slow=False):
    """What is known at the end, and each sum with its event."""
    knowledge, random, asked_so_far = Knowledge(age), Random(seed), []
    for at in range(answers):
        if at % a_day == 0:
            child.sleep()
        asked: Sum = next_sum(knowledge, random, ticked, day=at // a_day, plain=plain)
        event = child.answer(asked, random, slow)
        knowledge = learn(knowledge, [event], at // a_day)
        asked_so_far.append((asked, event))
    return knowledge, asked_so_far
