import pytest

from numberplay.games.whotz.facts import Difficulty, Kind, OwnFact
from numberplay.games.whotz.readings import Sign, Step
from numberplay.games.whotz.referee.guessing import guess
from numberplay.games.whotz.referee.reading.reader import LONGEST_READ
from tests.games.whotz.referee.samples import answer, guesses

FAMILY = (
    OwnFact("Dad's age", 40),
    OwnFact("our house number", 27),
    OwnFact("Алёна’s age", 7),
    OwnFact("legs on our dog", 3, Kind.ANIMALS),
    OwnFact("Mouze's whiskers", 14),
)


def test_each_sample_gets_its_answer_or_none():
    assert [(clue, answer(clue)) for clue, _ in guesses()] == guesses()


def test_the_working_gives_each_fact_and_each_step():
    clue = "double a dozen, take away the wheels on a bike"
    reading = guess(clue)
    parts = [(part.words, part.value, *part.kinds) for part in reading.parts]
    assert parts == [
        ("a dozen", 12, Kind.COLLECTIVE),
        ("wheels on a bike", 2, Kind.VEHICLES),
    ]
    assert reading.steps == (Step(12, Sign.TIMES, 2, 24), Step(24, Sign.MINUS, 2, 22))
    assert reading.answer == 22


def test_a_reading_is_as_hard_as_its_hardest_fact():
    assert guess("legs on a dog").difficulty is Difficulty.EASY
    assert guess("legs on a dog plus keys on a piano").difficulty is Difficulty.HARD


@pytest.mark.parametrize(
    ("clue", "value"),
    [
        ("a pair plus a dozen times a trio", 38),
        ("a pair plus a dozen, times a trio", 42),
        ("(a pair plus a dozen) times a trio", 42),
        ("a dozen minus a pair minus a trio", 7),
        ("a dozen divided by a pair times a trio", 18),
    ],
)
def test_times_comes_before_plus_unless_the_clue_pauses(clue, value):
    assert answer(clue) == value


@pytest.mark.parametrize(
    "clue",
    [
        "",
        "   ",
        "🕷️🕷️",
        "лапы у паука",
        "las patas de una araña",
        "a dozen divided by legs on a snake",
        "half the days in a week",
        "a pair minus a dozen",
        "plus",
        "(" * 140,
        "triple " * 42 + "dozen",
        "a gross" + " squared" * 30,
    ],
)
def test_a_clue_with_no_whole_answer_gets_none(clue):
    assert guess(clue) is None


def test_deep_brackets_are_read():
    assert answer("(" * 100 + "a dozen" + ")" * 100) == 12


def test_a_clue_past_the_limit_is_not_read():
    assert answer("a dozen".ljust(LONGEST_READ)) == 12
    assert answer("a dozen".ljust(LONGEST_READ + 1)) is None


def test_a_real_word_is_not_taken_for_a_misspelling():
    assert answer("legs on a spidder") == 8
    assert answer("legs on a slider") is None


@pytest.mark.parametrize(
    ("clue", "value"),
    [
        ("dad’s age plus fingers on both hands", 50),
        ("how old is my daddy", 40),
        ("our house", 27),
        ("double алёна's age", 14),
        ("legs on our dog", 3),
        ("mouzes whiskers", 14),
        ("mum's age", None),
        ("dad's age when I was born", None),
    ],
)
def test_a_family_has_facts_of_its_own(clue, value):
    assert answer(clue, FAMILY) == value


def test_a_familys_facts_stay_with_that_family():
    assert answer("dad's age", FAMILY) == 40
    assert answer("dad's age") is None


def test_the_working_names_what_the_clue_named():
    [part] = guess("how many feet has a gorilla got").parts
    assert part.words == "feet on a gorilla"
