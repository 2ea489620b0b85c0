"""How far a child has come."""

from msgspec import Struct

from numberplay.family.path.prizes import Hat


class Journey(Struct, frozen=True):
    stops: int = 0
    """How many are finished."""
    hat: Hat | None = None


def merged(one: Journey, other: Journey) -> Journey:
    """Prizes come in one order, so the further journey holds all that the other has won."""
    return max(one, other, key=lambda journey: journey.stops)
