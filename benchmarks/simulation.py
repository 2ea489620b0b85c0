"""`numberplay simulate`: its memory, beside a run a tenth as long."""

import subprocess
import sys

from benchmarks.comparison import Comparison
from numberplay.games.numerus.entry import FAST, PRACTICE

# A child's peak starts at its parent's size, so the parent has to be a small one.
PEAK_OF_CHILD = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def _megabytes(game: str, games: int) -> float:
    # Two easy bots play the longest games.
    arguments = ["simulate", game, "--players", "easy,easy", "--games", str(games), "--seed", "1"]
    line = [sys.executable, "-c", PEAK_OF_CHILD, sys.executable, "-m", "numberplay", *arguments]
    peak = int(subprocess.run(line, capture_output=True, check=True).stdout)
    return peak * (1 if sys.platform == "darwin" else 1024) / 1e6


def measure(quick: bool) -> list[Comparison]:
    games = 200 if quick else 1000
    found = []
    for game in (PRACTICE.id, FAST.id):
        long, short = _megabytes(game, games), _megabytes(game, games // 10)
        what = f"{games} games of {game}: peak memory"
        found.append(Comparison(what, "MB", long, f"{games // 10} games", short))
    return found
