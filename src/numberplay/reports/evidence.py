"""How sure we may be that a child knows something. docs/report-method.md gives the reasons."""

from enum import StrEnum, auto

from msgspec import Struct

FACT_RUN = 3
FACT_WINDOW = 5
FACT_MISSES = 2
FEWEST_ANSWERS = 6
WINDOW = 20
SECURE_PERCENT = 85
SHAKY_PERCENT = 70
SHAKY_MISSES = 3

_WINDOW_BITS = (1 << WINDOW) - 1


class Grasp(StrEnum):
    SECURE = auto()
    GROWING = auto()
    SHAKY = auto()
    TOO_LITTLE = auto()


class Finding(Struct, frozen=True):
    """A verdict, with the latest answers that it rests on."""

    grasp: Grasp
    right: int
    answers: int

    @property
    def misses(self) -> int:
        return self.answers - self.right


def finding_from(right: int, answers: int) -> Finding:
    """For a mix of sums, or for one fact across a class."""
    if answers < FEWEST_ANSWERS:
        grasp = Grasp.TOO_LITTLE
    elif 100 * right >= SECURE_PERCENT * answers:
        grasp = Grasp.SECURE
    elif 100 * right < SHAKY_PERCENT * answers and answers - right >= SHAKY_MISSES:
        grasp = Grasp.SHAKY
    else:
        grasp = Grasp.GROWING
    return Finding(grasp, right, answers)


class Evidence:
    """Answers given without help. The latest ones decide, so that a child can outgrow a miss."""

    __slots__ = ("_answers", "_recent")

    def __init__(self) -> None:
        self._answers = 0
        self._recent = 0
        """A bit for each of the latest answers, set for a miss. The lowest is the latest."""

    def add(self, missed: bool) -> None:
        self._answers += 1
        self._recent = (self._recent << 1 | missed) & _WINDOW_BITS

    def of_a_mix(self) -> Finding:
        return finding_from(*self._latest(WINDOW))

    def of_one_fact(self) -> Finding:
        right, answers = self._latest(FACT_WINDOW)
        if self._latest(FACT_RUN)[0] == FACT_RUN:
            grasp = Grasp.SECURE
        elif answers - right >= FACT_MISSES:
            grasp = Grasp.SHAKY
        else:
            grasp = Grasp.GROWING if answers >= FACT_RUN else Grasp.TOO_LITTLE
        return Finding(grasp, right, answers)

    def _latest(self, most: int) -> tuple[int, int]:
        answers = min(self._answers, most)
        return answers - (self._recent & (1 << most) - 1).bit_count(), answers
