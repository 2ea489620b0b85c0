"""Plain counters, which cost next to nothing until somebody reads them."""

import logging
from bisect import bisect_left
from collections import Counter

from numberplay.live.clock import Clock
from numberplay.live.messages import BadMessage
from numberplay.web.limits.allowances import MINUTE_MS
from numberplay.web.limits.settings import Barred

ANSWER_BOUNDS_S = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0)
_ROUTINE = (Barred.OPERATOR_KEY_NEEDED, Barred.OUTDATED)

logger = logging.getLogger(__name__)


class Counters:
    def __init__(self, clock: Clock) -> None:
        self.opened = 0
        self.messages = 0
        self.responses = Counter[int]()
        self.refusals = Counter[str]()
        self.answers = [0] * (len(ANSWER_BOUNDS_S) + 1)
        self.answering_s = 0.0
        self._clock = clock
        self._logged_ms: dict[str, int] = {}

    def answered(self, seconds: float) -> None:
        self.answers[bisect_left(ANSWER_BOUNDS_S, seconds)] += 1
        self.answering_s += seconds

    def refused(self, reason: str) -> None:
        """A limit that bites is logged too, but only once a minute."""
        self.refusals[reason] += 1
        if isinstance(reason, Barred | BadMessage) and reason not in _ROUTINE:
            now_ms = self._clock.now_ms()
            if abs(now_ms - self._logged_ms.get(reason, 0)) >= MINUTE_MS:
                self._logged_ms[reason] = now_ms
                logger.warning("Refused: %s (%d since the start)", reason, self.refusals[reason])
