"""Timing two things turn and turn about, so that a busy machine slows both alike."""

from collections.abc import Callable
from statistics import median
from time import perf_counter
from typing import NamedTuple


class Comparison(NamedTuple):
    what: str
    unit: str
    ours: float
    baseline: str | None = None
    """None where nothing else does the same job."""
    theirs: float | None = None

    @property
    def ratio(self) -> float | None:
        return self.ours / self.theirs if self.theirs else None


def milliseconds(work: Callable[[], object]) -> float:
    started = perf_counter()
    work()
    return (perf_counter() - started) * 1000


def medians(
    ours: Callable[[], float], theirs: Callable[[], float], runs: int
) -> tuple[float, float]:
    pairs = [(ours(), theirs()) for _ in range(runs)]
    return median(pair[0] for pair in pairs), median(pair[1] for pair in pairs)
