"""What the map is told."""

from msgspec import Struct

from numberplay.family.household import HomeChild
from numberplay.family.path.levels import next_game
from numberplay.family.path.places import Place, places_open, rival_at
from numberplay.family.path.prizes import Hat, Prize
from numberplay.rooms.players import Creature
from numberplay.rooms.setup import GameId


class Walker(Struct, frozen=True):
    id: int
    creature: Creature
    read_aloud: bool


class JourneyView(Struct, frozen=True):
    child: Walker
    stops: int
    levels: int
    closed: bool
    place: Place
    rivals: tuple[Creature, ...]
    """For every place."""
    games: tuple[GameId, ...]
    """The next level's game, in each place that is open."""
    hat: Hat | None
    hats: tuple[Hat, ...]
    news: tuple[Prize, ...]


def journey_view(child: HomeChild, today: int) -> JourneyView:
    journey, places = child.journey, places_open(child.journey.stops)
    return JourneyView(
        Walker(child.id, child.creature, child.read_aloud),
        journey.stops,
        journey.levels,
        journey.is_closed(today),
        places[-1],
        tuple(rival_at(place, [child.creature]) for place in Place),
        tuple(next_game(child, today, place) for place in places),
        journey.hat,
        journey.hats,
        journey.news,
    )
