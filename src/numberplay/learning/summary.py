"""What a game is told of a child as it starts."""

from msgspec import Struct

from numberplay.arithmetic.fact_sets import FactSet
from numberplay.learning.knowledge import Knowledge


class Summary(Struct, frozen=True):
    knowledge: Knowledge
    day: int = 0
    """Today, as the knowledge counts days. A game has no wall clock."""
    practise: tuple[FactSet, ...] = ()
    """What a grown-up has ticked."""
