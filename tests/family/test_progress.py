"""What the grown-ups' page is told, and what a parent's ticks do."""

import msgspec

from numberplay.arithmetic.sums import divide, minus, plus, times
from numberplay.family.progress import Pastime, progress_of
from numberplay.learning.summary import Summary
from numberplay.live.families.records import Records
from numberplay.records.events import Record, SumAnswered
from numberplay.rooms.learner import DAY_MS, DAYS_KEPT, Learner, after_playing
from numberplay.rooms.players import Creature
from tests.family.children import answered
from tests.reports.lessons import MIA, claim, miss, report_of

CHILD = Learner(1, "Ines", Creature.FOX).aged(7)


def after(*answers):
    """Each is a day, a sum and whether it was right. They come half a minute apart."""
    learner = CHILD
    for nth, (day, asked, right) in enumerate(answers):
        learner = answered(learner, asked, right, day * DAY_MS + nth * 30_000)
    return learner


def test_a_child_who_has_not_played_has_nothing_made_up_about_them():
    progress = progress_of(CHILD, 100)
    assert (progress.days_played, progress.minutes, progress.trend) == (0, 0, ())
    assert (progress.findings.facts, progress.together.missed) == ((), False)
    assert [each.day for each in progress.lately] == list(range(87, 101))


def test_days_minutes_and_the_trend_add_up():
    learner = after(
        *[(80, plus(3, 4), True)] * 5, *[(99, plus(5, 4), True)] * 3, (99, plus(8, 7), False)
    )
    progress = progress_of(learner, 100)
    assert (progress.days_played, progress.minutes) == (2, 4)
    assert [(each.day, each.minutes) for each in progress.lately if each.minutes] == [(99, 2)]
    assert (progress.right_lately, progress.answers_lately) == (3, 4)
    assert (progress.trend, progress.facts_known) == ((1, 1), 2)


def test_a_parent_and_a_teacher_count_the_same_answers():
    def tried(answer, misses):
        event = SumAnswered(1, "+", (8, 5), None, answer, answer == 13, 3000, misses=misses)
        return Record(0, "shop", 1, (999, MIA), event)

    records = [
        claim(MIA, 3, 4),
        claim(MIA, 3, 4, mixed=False),
        miss(MIA, 3, 4),
        claim(MIA, 3, 4, needs=12, takes=3, game="numerus-fast"),
        *(tried(answer, misses) for misses, answer in enumerate([12, 14, 11, 13])),
    ]
    learner = CHILD
    for record in records:
        learner = after_playing(learner, record, 1, 0)
    progress, tally = progress_of(learner, 0), report_of(records).alone
    assert (progress.right_lately, progress.answers_lately) == (2, 4)
    assert (tally.right_sums, tally.sums) == (2, 4)


def test_the_thing_to_do_together_is_about_the_fact_that_is_missed_most():
    for asked, pastime in [
        (plus(8, 5), Pastime.SPOONS),
        (plus(7, 3), Pastime.HIDDEN_IN_HAND),
        (minus(15, 8), Pastime.SNACK),
        (plus(60, 30), Pastime.COINS),
        (times(8, 7), Pastime.ROWS),
        (divide(24, 4), Pastime.SHARING),
    ]:
        learner = after(*[(1, plus(2, 1), False)] * 2, *[(1, asked, False)] * 3)
        together = progress_of(learner, 1).together
        assert (together.pastime, together.equation, together.missed) == (
            pastime,
            asked.solved,
            True,
        )


def test_a_record_stops_growing_but_keeps_count():
    year, three = (
        after(*((day, plus(3, 4), True) for day in range(1000, end))) for end in (1365, 2095)
    )
    assert (len(three.days), three.days_played) == (DAYS_KEPT, 1095)
    assert len(msgspec.json.encode(three)) < len(msgspec.json.encode(year)) + 20


def test_a_game_is_told_what_to_practise_for_seven_days(server, home):
    child = home.add("Ines", age=8)
    home.do("change", child=child, changes={"practise": ["times-7", "doubles"]})
    room = server.stored(home.go_on(child).code)
    records = Records(server.store, server.clock, server.service.counts)
    told = []
    for days in (0, 6, 1):
        server.clock.ms += days * 86_400_000
        told.append(server.run(records.known(room))[1].summary)
    knowledge, today = home.record(child).knowledge, told[0].day
    assert told[0] == Summary(knowledge, today, ("doubles", "times-7"))
    assert [each.practise for each in told[1:]] == [("doubles", "times-7"), ()]
    assert home.do("progress", child=child)["practise"] == []
