from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from numberplay.arithmetic.fact_sets import FactSet, every_fact, facts_in, sets_of
from numberplay.arithmetic.strands import is_fact
from numberplay.arithmetic.sums import Operator, divide, minus, plus, times
from numberplay.learning.choosing import next_sum, sums_for
from numberplay.learning.diagnosis.findings import FactMark, findings_on
from numberplay.learning.diagnosis.next_step import NextStep
from numberplay.learning.facts import MOST_FACTS, ROW_BYTES, fact_of, key_of
from numberplay.learning.knowledge import Knowledge
from numberplay.learning.model import Model, learn, merged
from numberplay.learning.practice import practice_for
from numberplay.records.events import BrewMissed, TotalKeyed
from tests.learning.children import answered
from tests.reports.lessons import MIA, claim, miss

SEVEN = Knowledge(7)


def missed(asked, **how):
    return answered(asked, asked.answer + 4, **how)


def mark(knowledge):
    [fact] = findings_on(knowledge).facts
    return fact.mark


def play(knowledge, day, answers, random):
    """A child who gets everything right."""
    asked = []
    for _ in range(answers):
        asked.append(next_sum(knowledge, random, day=day))
        knowledge = learn(knowledge, [answered(asked[-1])], day)
    return knowledge, [each.fact for each in asked]


def test_the_first_guess_is_not_just_that_bigger_is_harder():
    chance = Model(Knowledge(8)).chance
    assert chance(times(10, 9)) > chance(times(5, 9)) > chance(times(6, 8))
    assert chance(plus(9, 9)) > chance(plus(8, 5))
    assert chance(plus(40, 30)) > chance(minus(15, 8))
    assert chance(plus(8, 5)) > chance(plus(8, 5).hiding(1))


@pytest.mark.parametrize("seed", range(3))
def test_a_missed_fact_returns_at_once_then_tomorrow_then_after_longer(seed):
    fact, random = times(7, 4), Random(seed)
    knowledge = learn(Knowledge(8), [missed(fact)], 0)
    days = []
    for day in range(9):
        knowledge, asked = play(knowledge, day, 20, random)
        days += [day] * (fact in asked)
        if day == 0:
            assert asked.index(fact) == 3
    assert days[:2] == [0, 1]
    assert days[-1] >= 4
    assert len(days) <= 4


def test_the_gap_grows_only_with_a_review_that_was_due():
    knowledge, waits = SEVEN, []
    for day in (0, 0, 0, 0, 1, 2, 15, 45):
        knowledge = learn(knowledge, [answered(plus(8, 5))], day)
        waits.append(Model(knowledge).facts[key_of(plus(8, 5))].wait_days)
    assert waits == [1, 1, 1, 1, 14, 13, 30, 60]


def test_a_secure_fact_returns_now_and_then():
    knowledge = learn(Knowledge(5), [answered(plus(3, 2))] * 3, 0)
    random = Random(0)
    knowledge = learn(knowledge, [answered(plus(1, 1))] * 10, 30)
    asked = [next_sum(knowledge, random, [FactSet.ADD_TO_5]).fact for _ in range(200)]
    assert 0 < asked.count(plus(3, 2)) < asked.count(plus(4, 1))


@pytest.mark.parametrize(
    ("took_ms", "slow", "expected"),
    [
        (2500, False, FactMark.BY_HEART),
        (7000, False, FactMark.KNOWS_HOW),
        (7000, True, FactMark.BY_HEART),
        (20_000, True, FactMark.KNOWS_HOW),
    ],
)
def test_speed_tells_knowing_how_from_knowing_by_heart(took_ms, slow, expected):
    knowledge = learn(SEVEN, [answered(plus(8, 5), took_ms=took_ms, slow=slow)] * 3)
    assert mark(knowledge) is expected
    [fact] = findings_on(knowledge).facts
    assert fact.took_ms == pytest.approx(took_ms, rel=0.04)
    assert Model(knowledge).level() == Model(learn(SEVEN, [answered(plus(8, 5))] * 3)).level()


def test_every_games_answers_add_to_one_fact():
    keyed = TotalKeyed(0, (5, 8), "add", 13, True, 2000)
    knowledge = learn(SEVEN, [claim(MIA, 8, 5).event, keyed, answered(plus(8, 5).hiding(1))])
    assert mark(knowledge) is FactMark.BY_HEART


def test_a_claim_is_not_timed_as_the_search_took_the_time():
    assert mark(learn(SEVEN, [claim(MIA, 8, 5).event] * 3)) is FactMark.KNOWS_HOW


@pytest.mark.parametrize("how", [{"misses": 1}, {"helped": True}, {"choices": 2}])
def test_a_helped_or_lucky_answer_is_weaker_than_a_keyed_one(how):
    fact = plus(8, 5)
    weak, keyed = (learn(SEVEN, [answered(fact, **each)]) for each in (how, {}))
    assert Model(SEVEN).chance(fact) < Model(weak).chance(fact) < Model(keyed).chance(fact)
    assert findings_on(learn(SEVEN, [answered(fact, **how)] * 9)).facts == ()


def test_a_missed_brew_is_weaker_than_a_wrong_answer():
    wrong = miss(MIA, 8, 5).event
    passed = BrewMissed(0, wrong.level, wrong.potion, wrong.ingredients, 4000, False)
    chances = [Model(learn(SEVEN, each)).chance(plus(8, 5)) for each in ([wrong], [passed], [])]
    assert chances == sorted(set(chances))


def test_copying_the_answer_that_help_gave_shows_nothing():
    assert learn(SEVEN, [answered(plus(8, 5), misses=3)]) == SEVEN


def test_a_lucky_hit_in_a_run_of_tapping_secures_nothing_for_a_good_child():
    good = learn(SEVEN, [answered(fact) for fact in facts_in(FactSet.ADD_TO_10)] * 2)
    wild = [missed(fact) for fact in facts_in(FactSet.ADD_TO_10)[1:8]]
    after = learn(good, [*wild, answered(facts_in(FactSet.ADD_TO_10)[0])])
    assert FactMark.BY_HEART not in {fact.mark for fact in findings_on(after).facts}


def test_a_few_answers_are_too_little_evidence():
    findings = findings_on(learn(SEVEN, [missed(plus(8, 5)), answered(times(2, 3))]))
    assert (findings.step, findings.needs) == (NextStep.TOO_LITTLE, ())
    assert {fact.mark for fact in findings.facts} == {FactMark.TOO_LITTLE}


@pytest.mark.parametrize(
    ("pattern", "sums", "mistake"),
    [
        ("one_out", FactSet.ADD_TO_10, lambda asked: asked.answer - 1),
        ("one_out_past_ten", FactSet.ADD_PAST_TEN, lambda asked: asked.answer + 1),
        ("stops_at_ten", FactSet.ADD_PAST_TEN, lambda asked: 10),
        ("adds_for_times", FactSet.TIMES_4, lambda asked: sum(asked.numbers)),
        ("adds_for_taking", FactSet.TAKE_FROM_10, lambda asked: sum(asked.numbers)),
        ("smaller_from_larger", FactSet.TAKE_PAST_TEN, lambda asked: 20 - asked.answer),
        ("swaps_digits", FactSet.ADD_PAST_TEN, lambda asked: int(str(asked.answer)[::-1])),
        ("one_group_out", FactSet.TIMES_7, lambda asked: asked.answer - 7),
    ],
)
def test_a_repeated_mistake_is_named_until_it_is_outgrown(pattern, sums, mistake):
    facts = facts_in(sums)
    knowledge = learn(SEVEN, [answered(fact, mistake(fact)) for fact in facts])
    assert [need.pattern for need in findings_on(knowledge).needs] == [pattern]
    knowledge = learn(knowledge, [answered(fact) for fact in facts] * 4)
    assert findings_on(knowledge).needs == ()


@pytest.mark.parametrize("age", [4, 7, 10])
def test_only_what_was_ticked_is_asked(age):
    random = Random(age)
    for ticked in set(FactSet) - {FactSet.MISSING_NUMBERS}:
        asked = next_sum(Knowledge(age), random, [ticked])
        assert ticked in sets_of(asked)
        assert asked.missing is not None or not ticked.startswith("bonds")
    ticked = [FactSet.TIMES_6, FactSet.MISSING_NUMBERS]
    assert all(next_sum(Knowledge(age), random, ticked).missing is not None for _ in range(9))


def test_sums_for_a_deck_differ_and_keep_to_its_operators():
    sums = sums_for(SEVEN, Random(0), 18, operators=[Operator.PLUS, Operator.MINUS])
    assert len(set(sums)) == 18
    assert {each.operator for each in sums} == {"+", "-"}


def test_a_practice_sheet_has_the_shaky_facts_among_others():
    shaky = [times(8, 7), minus(13, 6)]
    events = [answered(fact) for fact in facts_in(FactSet.TIMES_5)] + [*map(missed, shaky)] * 2
    sheet = [str(each) for each in practice_for(learn(Knowledge(9), events), ())]
    assert len(set(sheet)) == 20
    assert {*map(str, shaky)} <= set(sheet)


def test_merging_keeps_the_facts_of_both():
    first = learn(SEVEN, [answered(plus(8, 5))] * 3)
    second = learn(Knowledge(), [missed(times(8, 7))] * 2)
    marks = {str(each.sum): each.mark for each in findings_on(merged(second, first)).facts}
    assert marks == {"8 + 5": FactMark.BY_HEART, "8 × 7": FactMark.SHAKY}


def test_the_stored_keys_of_facts_never_change():
    facts = [plus(8, 7), minus(100, 30), times(12, 12), divide(56, 8), plus(9, 4, 1)]
    assert [key_of(fact) for fact in facts] == [815, 20331, 21626, 31318, 42378]
    assert all(is_fact(fact) and fact_of(key_of(fact)) == fact for fact in every_fact())


def test_a_child_who_has_met_every_fact_is_stored_in_a_few_kilobytes():
    knowledge = learn(SEVEN, [answered(fact.hiding(0)) for fact in every_fact()] * 2, 5)
    stored = msgspec.json.encode(knowledge)
    assert len(stored) < 9000
    assert msgspec.json.decode(stored, type=Knowledge) == knowledge


@pytest.mark.parametrize(
    "damage", [{"facts": "AAAA"}, {"overall": [10**6, 1]}, {"sums": 0}, {"age": -1}]
)
def test_impossible_knowledge_is_refused(damage):
    with pytest.raises(msgspec.ValidationError):
        msgspec.json.decode(msgspec.json.encode(damage), type=Knowledge)


def test_any_bytes_as_facts_still_play_and_can_be_stored_again():
    random = Random(0)
    knowledge = learn(SEVEN, [missed(fact) for fact in facts_in(FactSet.TIMES_7)] * 2, 0)
    knowledge = replace(knowledge, facts=random.randbytes(MOST_FACTS * ROW_BYTES))
    practice_for(knowledge, findings_on(knowledge).needs)
    knowledge, _ = play(knowledge, 1, 5, random)
    assert msgspec.json.decode(msgspec.json.encode(knowledge), type=Knowledge) == knowledge
