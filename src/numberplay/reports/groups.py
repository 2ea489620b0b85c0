"""Who needs the teacher, who shares a need, and what the whole class could play next."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from statistics import median

from msgspec import Struct
from msgspec.structs import replace

from numberplay.arithmetic.fact_sets import FactSet, in_order
from numberplay.learning.diagnosis.findings import Findings
from numberplay.learning.diagnosis.gaps import tried_by
from numberplay.learning.diagnosis.needs import Need, NeedKind, level_shown
from numberplay.learning.diagnosis.next_step import SETS
from numberplay.learning.evidence import NO_EVIDENCE, Finding, Grasp, of_a_mix
from numberplay.learning.model import Model

FEWEST_TO_COMPARE = 5
BEHIND_YEARS = 2.0
BEHIND_ANSWERS = 20
BEHIND_MISSES = 0.1
SET_ANSWERS = 12
SET_MOST_RIGHT = 0.3
COMMON_SHARE = 0.3


class NeedGroup(Struct, frozen=True):
    need: Need
    """With the evidence, and the sets, of all its children together."""
    children: tuple[int, ...]


class Classmates:
    """What is usual in this class.

    A child who is asked sums at their own level is mostly right, however low that level is.
    Only beside the others does the weakest child show.
    """

    def __init__(self, models: Sequence[Model]) -> None:
        levels = [level_shown(each) for each in models if each.answers >= BEHIND_ANSWERS]
        self._level = median(levels) if len(levels) >= FEWEST_TO_COMPARE else None
        self._known = {each for each in FactSet if _most_know(models, each)}

    def behind(self, model: Model, findings: Findings) -> tuple[Need, ...]:
        """For a child in whom the model finds no need of its own."""
        for each in sorted(self._known, key=model.ahead.__getitem__):
            own = _finding(model, each)
            if own.answers >= SET_ANSWERS and own.right <= SET_MOST_RIGHT * own.answers:
                return (Need(NeedKind.BEHIND, (each,), own.misses, own.answers),)
        if self._level is None or model.answers < BEHIND_ANSWERS or not findings.strand:
            return ()
        if level_shown(model) > self._level - BEHIND_YEARS or not _is_stretched(model):
            return ()
        own = of_a_mix(model.sums)
        return (Need(NeedKind.BEHIND, SETS[findings.strand], own.misses, own.answers),)


def _is_stretched(model: Model) -> bool:
    """Facts that are all right show only how easy they were. Larger sums show no level at all."""
    tried = tried_by(model)
    misses = sum(each.misses for each in tried)
    return misses > BEHIND_MISSES * (misses + sum(each.right for each in tried))


def _finding(model: Model, fact_set: FactSet) -> Finding:
    return of_a_mix(model.sets.get(fact_set, NO_EVIDENCE))


def _most_know(models: Sequence[Model], fact_set: FactSet) -> bool:
    played = [each for each in models if each.answers]
    secure = sum(_finding(each, fact_set).grasp is Grasp.SECURE for each in played)
    return secure >= max(FEWEST_TO_COMPARE, len(played) / 2)


def groups_of(needs: Mapping[int, Sequence[Need]]) -> tuple[NeedGroup, ...]:
    """The largest first. A child with two needs is in two groups."""
    alike = defaultdict[object, dict[int, Need]](dict)
    for child, own in needs.items():
        for need in own:
            # A gap in a table is one lesson, whether or not its divisions go badly too.
            same = need.kind, need.pattern or need.operator or _subject(need)
            alike[same].setdefault(child, need)
    groups = [NeedGroup(_together([*each.values()]), tuple(each)) for each in alike.values()]
    return tuple(sorted(groups, key=lambda group: -len(group.children)))


def _subject(need: Need) -> frozenset[int | str]:
    if need.kind is NeedKind.FACTS:
        return frozenset()
    return frozenset(each.table or each for each in need.sets)


def _together(needs: Sequence[Need]) -> Need:
    facts = Counter(fact for need in needs for fact in need.facts)
    return replace(
        needs[0],
        sets=in_order(each for need in needs for each in need.sets),
        misses=sum(need.misses for need in needs),
        answers=sum(need.answers for need in needs),
        facts=tuple(fact for fact, _ in facts.most_common(6)),
    )


def common_need(groups: Sequence[NeedGroup], played: int) -> tuple[FactSet, ...]:
    """What so many children need that it is worth the whole class's time."""
    large = (each for each in groups if len(each.children) >= max(2, COMMON_SHARE * played))
    return next((each.need.sets for each in large if each.need.sets), ())
