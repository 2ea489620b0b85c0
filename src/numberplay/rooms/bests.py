"""A lone team plays against its own best score."""

from msgspec.structs import replace

from numberplay.engine.standings import Standings
from numberplay.rooms.room import Best, Room

BESTS_KEPT = 50


def best_of(room: Room, lineup: tuple[int, ...]) -> Best | None:
    wanted = (lineup, room.setup.whotz, room.setup.slow)
    return next((b for b in room.bests if (b.lineup, b.settings, b.slow) == wanted), None)


def keep_best(room: Room, lineup: tuple[int, ...], standings: Standings) -> Room:
    """Only a game played to its last turn counts."""
    if len(standings.sides) > 1 or standings.ending != "turns":
        return room
    earlier = best_of(room, lineup)
    score = max(standings.sides[0].score, earlier.score if earlier else 0)
    others = (best for best in room.bests if best is not earlier)
    best = Best(lineup, room.setup.whotz, room.setup.slow, score)
    return replace(room, bests=(*others, best)[-BESTS_KEPT:])
