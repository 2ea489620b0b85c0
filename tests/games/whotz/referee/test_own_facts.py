import pytest

from numberplay.games.whotz.facts import OwnFact
from numberplay.games.whotz.referee.guessing import guess

FAMILY = (
    OwnFact("stairs in our house", 13),
    OwnFact("players in my football team", 7),
    OwnFact("Dad’s age", 41),
    OwnFact("our house number", 27),
    OwnFact("children in my class", 28),
    OwnFact("Mia's shoe size", 33),
    OwnFact("the bus we take", 52),
    OwnFact("wheels on my bike", 4),
    OwnFact("my age", 8),
)


def answers(clues):
    return {clue: (reading := guess(clue, FAMILY)) and reading.answer for clue in clues}


@pytest.mark.parametrize(
    ("value", "clues"),
    [
        (13, ["how many stairs we have", "steps at home", "our stairs", "the stairs we climb"]),
        (14, ["stairs in our house plus a stair"]),
        (7, ["kids in my soccer team", "players on my team", "how many are in my football team"]),
        (41, ["how old my father is now", "candles on dads birthday cake"]),
        (27, ["what it says on our front door", "the house we live in"]),
        (28, ["how many pupils are in our class", "how many of us are in my class"]),
        (33, ["what size shoes Mia wears", "the size of Mia's feet"]),
        (52, ["our bus", "the bus we catch"]),
    ],
)
def test_a_familys_fact_is_understood_in_other_words(value, clues):
    assert answers(clues) == dict.fromkeys(clues, value)


def test_a_familys_fact_leaves_the_general_one_alone():
    general = {"players in a football team": 11, "a football team": 11, "wheels on the bike": 2}
    assert answers(general) == general


def test_a_familys_fact_is_not_stretched_to_other_things():
    clues = [
        "stairs in a house",
        "stairs in their house",
        "stairs at school",
        "boys in my class",
        "how many children we have",
        "how many buses we take",
        "doors in our house",
        "how old you are",
        "how old Dad was",
        "how old I will be",
    ]
    assert answers(clues) == dict.fromkeys(clues)
