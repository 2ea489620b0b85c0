"""A child with a past, made by the fold that rooms use."""

from random import Random

from numberplay.family.keys import family_id
from numberplay.learning.choosing import next_sum
from numberplay.live.families.stored import change
from numberplay.records.events import Record, SumAnswered
from numberplay.rooms.learner import DAY_MS, after_playing


def answered(learner, asked, right, at_ms, took_ms=3000):
    given = asked.answer + (not right)
    event = SumAnswered(0, asked.operator, asked.numbers, asked.missing, given, right, took_ms)
    record = Record(at_ms, "shop", 1, (1,), event, present=(0,))
    return after_playing(learner, record, 0, at_ms // DAY_MS)


def after_days(learner, days, answers, missing=lambda asked: False):
    random = Random(1)
    for day in days:
        for nth in range(answers):
            asked = next_sum(learner.knowledge, random, day=day)
            right = not missing(asked) and random.random() < 0.93
            at_ms = day * DAY_MS + nth * 15_000
            learner = answered(learner, asked, right, at_ms, random.randint(1500, 6000))
    return learner


def give_past(home, child, days_ago, answers, **habits):
    server = home.server
    days = [server.clock.ms // DAY_MS - ago for ago in days_ago]
    learner = after_days(home.record(child), days, answers, **habits)
    counts, family = server.service.counts, family_id(home.key)
    server.run(change(server.store, counts, family, lambda old: old.household.with_child(learner)))
