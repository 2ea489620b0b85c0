"""Judging a clue, and what the facts cost to load."""

import subprocess
import sys
from functools import partial
from random import Random
from statistics import quantiles

from benchmarks.comparison import Comparison, milliseconds
from numberplay.arithmetic.operations import Operation
from numberplay.games.whotz.referee.fouls.judging import judge
from numberplay.games.whotz.referee.making.describing import describe

JUDGING_TARGET_MS = 5
MEMORY_TARGET_MB = 30
LOADING = """
import tracemalloc
from random import Random
from numberplay.games.whotz.referee.making.describing import Operation, describe, judge
tracemalloc.start()
judge("leggs on a spidr", [8], Operation.ADD)
describe([8, 9], Operation.ADD, [], [], Random(1))
print(tracemalloc.get_traced_memory()[1] / 1e6)
"""
CHATTER = ["{}", "{}", "ok so its {}", "{}, you know this", "{} plus my cousin's age"]


def measure(quick: bool) -> list[Comparison]:
    random = Random(1)
    turns = [_turn(random) for _ in range(50 if quick else 500)]
    times = []
    for turn in turns:
        earlier: list[str] = []
        for tiles, clue in turn:
            times.append(milliseconds(partial(judge, clue, tiles, Operation.ADD, earlier)))
            earlier.append(clue)
    loading = subprocess.run([sys.executable, "-c", LOADING], capture_output=True, check=True)
    slowest, megabytes = quantiles(times, n=100)[-1], float(loading.stdout)
    return [
        Comparison("Judging a misspelt clue, p99", "ms", slowest, "the target", JUDGING_TARGET_MS),
        Comparison("Memory for the facts", "MB", megabytes, "the target", MEMORY_TARGET_MB),
    ]


def _turn(random: Random) -> list[tuple[list[int], str]]:
    """Six clues of a bot's, as a child might type them, so that none has been read before."""
    turn, given = [], list[str]()
    for _ in range(6):
        tiles = [random.randint(1, 12) for _ in range(3)]
        given.append(describe(tiles, Operation.ADD, given, [], random) or "")
        turn.append((tiles, random.choice(CHATTER).format(_with_a_slip(given[-1], random))))
    return turn


def _with_a_slip(clue: str, random: Random) -> str:
    at = random.randrange(len(clue) - 1)
    return clue[:at] + clue[at + 1] + clue[at] + clue[at + 2 :]
