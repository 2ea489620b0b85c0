"""Choosing a sum and learning from its answer, for a child who has met hundreds of facts."""

from random import Random
from statistics import median, quantiles
from time import thread_time

import msgspec

from benchmarks.comparison import Comparison
from numberplay.learning.choosing import next_sum
from numberplay.learning.knowledge import Knowledge
from numberplay.learning.model import learn
from numberplay.records.events import SumAnswered

TARGET_MS = 2
ANSWERS_A_DAY = 60


def measure(quick: bool) -> list[Comparison]:
    knowledge, random = Knowledge(8), Random(1)
    choosing, learning = [], []
    for at in range(ANSWERS_A_DAY * (20 if quick else 120)):
        day = at // ANSWERS_A_DAY
        began = thread_time()
        asked = next_sum(knowledge, random, day=day)
        chosen = thread_time()
        right = random.random() < 0.9
        given = asked.answer + 3 * (not right)
        event = SumAnswered(0, asked.operator, asked.numbers, asked.missing, given, right, 3000)
        knowledge = learn(knowledge, [event], day)
        choosing.append((chosen - began) * 1000)
        learning.append((thread_time() - chosen) * 1000)
    slowest = quantiles(choosing, n=100)[-1]
    return [
        Comparison("Choosing a sum", "ms", median(choosing), "the target", TARGET_MS),
        Comparison("Choosing a sum, 99th percentile", "ms", slowest, "the target", TARGET_MS),
        Comparison("Learning from an answer", "ms", median(learning)),
        Comparison("What a child knows, stored", "kB", len(msgspec.json.encode(knowledge)) / 1000),
    ]
