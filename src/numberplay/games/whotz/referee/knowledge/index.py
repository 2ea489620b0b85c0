"""All the facts, indexed by their words. Nothing is loaded until the first clue."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache

from numberplay.games.whotz.facts import OwnFact
from numberplay.games.whotz.referee.knowledge.fact_files import shipped_phrasings
from numberplay.games.whotz.referee.knowledge.family_facts import own_phrasings
from numberplay.games.whotz.referee.knowledge.phrasings import Phrasing, Slot


class Knowledge:
    def __init__(self, phrasings: Iterable[Phrasing]) -> None:
        self.phrasings = list(phrasings)
        self.by_name: dict[str, list[Phrasing]] = {}
        names: set[Slot] = set()
        sharers = Counter(slot for phrasing in self.phrasings for slot in phrasing.slots)
        for phrasing in self.phrasings:
            for name in min(phrasing.slots, key=sharers.__getitem__):
                self.by_name.setdefault(name, []).append(phrasing)
            names.update((*phrasing.slots, phrasing.context, phrasing.shared_context))
        self.terms = frozenset(" ".join(frozenset().union(*names)).split())


@cache
def shipped_knowledge() -> Knowledge:
    return Knowledge(shipped_phrasings())


@lru_cache(maxsize=128)
def own_knowledge(own: tuple[OwnFact, ...]) -> Knowledge:
    return Knowledge(phrasing for each in own for phrasing in own_phrasings(each))
