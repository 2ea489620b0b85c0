"""The kinds that words may be of. They guide the describer, but prove no foul."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from numberplay.games.whotz.facts import Kind
from numberplay.games.whotz.referee.data_files import sections_of
from numberplay.games.whotz.referee.knowledge.phrasings import members_of, name_of

TOPICS = "topics.txt"


def likely_kinds(terms: Sequence[str]) -> tuple[Kind, ...]:
    """The kinds that these terms may be of."""
    if "age" in terms:
        return (Kind.AGE,)
    kinds = kinds_spoken_of(terms)
    bodily = _topic(Kind.BODY) | _topic("people")
    # Combs have teeth and clocks have hands.
    if Kind.BODY in kinds and (len(kinds) > 1 or not bodily.issuperset(terms)):
        kinds.remove(Kind.BODY)
    return tuple(kinds)


def kinds_spoken_of(terms: Sequence[str]) -> list[Kind]:
    names = {*terms, *map(" ".join, pairwise(terms))}
    return [kind for kind in Kind if not names.isdisjoint(_topic(kind))]


@cache
def _topic(name: str) -> frozenset[str]:
    names: set[str] = set()
    for entry in " ".join(sections_of(TOPICS)[name]).split():
        names.update(members_of(entry[1:]) if entry.startswith("@") else [name_of(entry)])
    return frozenset(names)
