"""House presets that choose the tiles, so that every hand practises one topic."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from numberplay.arithmetic.operations import Operation
from numberplay.arithmetic.topics import Topic


class Drill(NamedTuple):
    """What a topic puts in the bag, and which handfuls it lets out."""

    operation: Operation
    values: Sequence[int]
    tiles: int = 2
    fits: Callable[[tuple[int, ...]], bool] = lambda _tiles: True
    tables: tuple[int, ...] = ()


def of_tables(*tables: int, values: Sequence[int] = range(1, 11)) -> Drill:
    return Drill(
        Operation.MULTIPLY, values, fits=lambda tiles: bool({*tiles} & {*tables}), tables=tables
    )


def of_handfuls(operation: Operation, handfuls: Sequence[tuple[int, int]]) -> Drill:
    either_way = {*handfuls, *(each[::-1] for each in handfuls)}
    values = sorted({tile for each in handfuls for tile in each})
    return Drill(operation, values * 2, fits=either_way.__contains__)


DRILLS = {
    Topic.SUMS_TO_10: Drill(Operation.ADD, range(1, 10), fits=lambda tiles: sum(tiles) <= 10),
    Topic.SUMS_TO_20: Drill(Operation.ADD, range(1, 13), fits=lambda tiles: sum(tiles) <= 20),
    Topic.DOUBLES: Drill(Operation.ADD, range(1, 13), fits=lambda tiles: len({*tiles}) == 1),
    Topic.THREE_ADDENDS: Drill(Operation.ADD, range(1, 10), tiles=3),
    Topic.TENS: Drill(Operation.ADD, range(10, 91, 10), fits=lambda tiles: sum(tiles) <= 100),
    Topic.TABLES_2_5_10: of_tables(2, 5, 10),
    Topic.TABLES_3_4_8: of_tables(3, 4, 8),
    Topic.TABLES_6_7_9: of_tables(6, 7, 9),
    Topic.TABLES_TO_12: Drill(Operation.MULTIPLY, range(2, 13)),
}
