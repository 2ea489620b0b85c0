"""Settings that suit one child: by their age, or from the sums that they are to practise."""

from collections.abc import Iterable

from msgspec.structs import replace

from numberplay.arithmetic.operations import Operation
from numberplay.arithmetic.sums import Operator, Sum
from numberplay.arithmetic.topics import Topic
from numberplay.games.whotz.settings import HIGHEST_TILE, MOST_HANDFULS, Talk, WhotzSettings

TOPIC_FROM_AGE = {
    0: Topic.SUMS_TO_10,
    7: Topic.SUMS_TO_20,
    8: Topic.TABLES_2_5_10,
    9: Topic.TABLES_TO_12,
}
DOTS_UNTIL_AGE = 6
CARDS_A_TURN = 4


def for_age(age: int) -> WhotzSettings:
    """One team, in pictures and with no clock."""
    return WhotzSettings(
        talk=Talk.PICTURES,
        teams=1,
        untimed_cards=CARDS_A_TURN,
        topic=TOPIC_FROM_AGE[max(each for each in TOPIC_FROM_AGE if each <= age)],
        ideas=True,
        age=age,
        dots=age <= DOTS_UNTIL_AGE,
    )


def for_sums(sums: Iterable[Sum], age: int) -> WhotzSettings:
    """As for the age, with a bag that lets out only these sums.

    Tiles add or multiply, so 9 - 4 is drawn as 5 + 4, and the commoner operation has the bag.
    """
    facts = [each.family[0] for each in sums]
    fitting = [
        each
        for each in facts
        if len(each.numbers) == 2 and 0 < min(each.numbers) <= max(each.numbers) <= HIGHEST_TILE
    ]
    added = [each for each in fitting if each.operator is Operator.PLUS]
    multiplied = [each for each in fitting if each.operator is Operator.TIMES]
    chosen = max(added, multiplied, key=len)
    if not chosen:
        return for_age(age)
    handfuls = tuple(dict.fromkeys((each.numbers[0], each.numbers[1]) for each in chosen))
    operation = Operation.ADD if chosen is added else Operation.MULTIPLY
    return replace(for_age(age), topic=None, operation=operation, handfuls=handfuls[:MOST_HANDFULS])
