from math import prod

import pytest

from numberplay.arithmetic.operations import Operation
from numberplay.games.whotz.actions import Pass
from numberplay.games.whotz.topics import Topic
from tests.games.whotz.garden import DESCRIBER, WhotzGame


def hands(topic, **options):
    game, drawn = WhotzGame(topic=topic, **options), []
    game.lift()
    for _ in range(300):
        drawn.append(game.hand.tiles)
        game.act(DESCRIBER, Pass(game.hand.number))
    return game.view().operation, drawn


@pytest.mark.parametrize(
    ("topic", "count", "totals"),
    [
        (Topic.SUMS_TO_10, 2, range(2, 11)),
        (Topic.SUMS_TO_20, 2, range(2, 21)),
        (Topic.DOUBLES, 2, range(2, 25, 2)),
        (Topic.THREE_ADDENDS, 3, range(3, 28)),
        (Topic.TENS, 2, range(20, 101, 10)),
    ],
)
def test_every_hand_of_an_adding_topic_is_a_sum_of_that_topic(topic, count, totals):
    operation, drawn = hands(topic, operation=Operation.MULTIPLY, most_tiles=6)
    assert (operation, {len(tiles) for tiles in drawn}) == ("add", {count})
    assert {sum(tiles) for tiles in drawn} <= set(totals)
    assert len({sum(tiles) for tiles in drawn}) > 0.8 * len(totals)


@pytest.mark.parametrize(
    ("topic", "tables"),
    [
        (Topic.TABLES_2_5_10, (2, 5, 10)),
        (Topic.TABLES_3_4_8, (3, 4, 8)),
        (Topic.TABLES_6_7_9, (6, 7, 9)),
    ],
)
def test_a_tables_topic_draws_those_tables_from_end_to_end(topic, tables):
    operation, drawn = hands(topic)
    assert operation == "multiply"
    assert all(len(tiles) == 2 and set(tiles) & set(tables) for tiles in drawn)
    assert {prod(tiles) for tiles in drawn} == {t * n for t in tables for n in range(1, 11)}


def test_a_bag_with_no_handful_for_the_topic_gives_single_tiles_until_it_is_empty():
    game = WhotzGame(topic=Topic.DOUBLES)
    game.lift()
    while game.left_ms:
        game.win()
    assert [len(each.hand.tiles) for each in game.state.sets] == [2] * 24 + [1] * 12


def test_a_players_own_sums_come_before_the_topic():
    own = {DESCRIBER: {"operation": Operation.ADD}}
    operation, drawn = hands(Topic.TABLES_6_7_9, own=own)
    assert (operation, {len(tiles) for tiles in drawn}) == ("add", {1, 2})
