"""What happens to one numberplay process with more rooms, and with more time."""

from benchmarks.comparison import Comparison
from benchmarks.load import ROOMS, WARM_UP_S
from benchmarks.servers import under_load

P99_LIMIT_MS = 100
MEASURE_S = 10
SOAK_S = 300


def measure(quick: bool) -> list[Comparison]:
    return [] if quick else [most_rooms(), soak()]


def most_rooms() -> Comparison:
    rooms = 0
    for step in (ROOMS, ROOMS // 5):
        while under_load("numberplay", rooms + step, WARM_UP_S, MEASURE_S).p99_ms < P99_LIMIT_MS:
            rooms += step
    what = f"Rooms at two moves a second, with a p99 under {P99_LIMIT_MS} ms"
    return Comparison(what, "rooms", rooms)


def soak() -> Comparison:
    resident_mb = [kb / 1000 for kb in under_load("numberplay", ROOMS, 0, SOAK_S).resident_kb]
    what = f"Memory after {SOAK_S // 60} minutes of the standard load"
    return Comparison(what, "MB", resident_mb[-1], "after a fifth of that", resident_mb[1])
