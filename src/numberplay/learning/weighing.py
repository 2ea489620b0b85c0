"""How much each fact deserves to be asked now."""

from math import exp

from numberplay.arithmetic.fact_sets import FactSet
from numberplay.learning.chances import AIM, BLENDS, chance_at, ease_at
from numberplay.learning.evidence import FACT_RUN, NO_EVIDENCE, Evidence, counted, latest_misses
from numberplay.learning.facts import QUICK
from numberplay.learning.model import Model
from numberplay.learning.pool import Pool

MOST_OPEN = 6
"""While so many facts are being learnt, new ones that may well be missed come more seldom."""
MOST_URGENT_SHARE = 0.3
_RESTS = (1e-40, 1e-9, 0.001, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8)
"""How much less likely each of the latest facts is."""
_DUE = [0.6 / max(run - 1, 1) for run in range(256)]
_NOT_DUE = [0.2 ** min(run, 6) for run in range(256)]
"""How much less likely a fact is than a new one, by its run of right answers."""
_FOUR_ANSWERS: Evidence = 1 << 4


def weights_in(pool: Pool, model: Model) -> list[float]:
    caution = _caution_years(model)
    levels = [model.level(parts) - caution for parts in pool.groups]
    eases, bolder = [ease_at(level) for level in levels], ease_at(caution) / ease_at(0)
    odds = [hard * eases[group] for hard, group in zip(pool.hardness, pool.group_of, strict=True)]
    chances = [1 / (1 + against) for against in odds]

    untried = {each for each in FactSet if model.sets.get(each, NO_EVIDENCE) < _FOUR_ANSWERS}
    curiosity = [1 if untried.isdisjoint(parts) else 3 for parts in pool.groups]
    appeal = [each * curiosity[at] for each, at in zip(pool.worths, pool.group_of, strict=True)]
    urgency, being_learnt, level, places = _probes(pool, model), 0, model.level(), pool.places
    for key, evidence, run, wait_days, pace in model.facts.rows():
        if (at := places.get(key)) is None:
            continue
        trust, own = BLENDS[evidence]
        chances[at] = trust / (1 + odds[at] * bolder) + own
        if run < FACT_RUN and evidence.bit_count() > 1:
            being_learnt += 1
            urgency[at] = _urgency(level - pool.ages[at], evidence, run)
        else:
            urgency.pop(at, None)
            appeal[at] *= (_NOT_DUE if wait_days else _DUE)[run] * (1 if pace >= QUICK else 2)

    leads = [levels[group] - age for age, group in zip(pool.ages, pool.group_of, strict=True)]
    weights = _near_the_aim(appeal, chances, leads, model.surplus, being_learnt)
    if wanted := sum(urgency.values()):
        can_afford = min(max(1 + 0.5 * model.surplus, 0), 1)
        scale = sum(weights) * can_afford * min(MOST_URGENT_SHARE / wanted, 1)
        for at, share in urgency.items():
            weights[at] += scale * share
    for rest, key in zip(_RESTS, model.recent, strict=False):
        if key in places:
            weights[places[key]] *= rest
    return weights


def _caution_years(model: Model) -> float:
    """The first sums are gentle, and so are new ones while things are going badly.

    A newcomer who misses nothing is asked ahead of their level, as easy sums would not find it.
    """
    if 10 <= model.answers < 40 and not latest_misses(model.sums, 4):
        return -0.6
    return max(1 - model.answers / 10, 0) + max(-0.3 * model.surplus - 0.2, 0)


def _near_the_aim(
    appeal: list[float], chances: list[float], leads: list[float], surplus: float, open_facts: int
) -> list[float]:
    """After a good run the sums get harder, and after misses easier, whatever the level says.

    Harder facts than the aim fall away fast. Easier ones fall slowly, so that all are seen.
    """
    aim = min(max(AIM - 0.13 * surplus, 0.5), max(chances))
    daring = min(max(0.17 + 0.045 * surplus, 0.06), 0.2) * (1 if open_facts < MOST_OPEN else 0.8)
    steep, keenness = -1 / daring**2, -min(max(0.7 + 0.6 * surplus, 0.7), 2)
    hardest = max(min(leads), 0) + 0.5
    return [
        each * exp(steep * off * off) + 1e-30
        if (off := chance - aim) < 0
        else each
        / (1 + 31 * off * off)
        * ((1 + lead - hardest) ** keenness if lead > hardest else 1)
        for each, chance, lead in zip(appeal, chances, leads, strict=True)
    ]


def _probes(pool: Pool, model: Model) -> dict[int, float]:
    """A set that starts badly is asked until it is clear whether it is a gap."""
    shares: dict[int, float] = {}
    level = model.level()
    for fact_set, evidence in model.sets.items():
        right, answers = counted(evidence)
        if answers - right < max(1, 0.3 * answers):
            continue
        places = [at for at in pool.members[fact_set] if pool.ages[at] < level]
        whole = 0.06 if answers - right < 2 else 0.25 if answers < 14 else 0.04
        share = whole / max(len(places), 8)
        shares |= {at: share for at in places if share > shares.get(at, 0)}
    return shares


def _urgency(lead_years: float, evidence: Evidence, run: int) -> float:
    """A missed fact's share of the asking. One that is well within reach gets the most."""
    share = 0.05 if evidence.bit_count() > 2 else 0.03
    return share * chance_at(lead_years) ** 9 * (0.5 if run else 1)
