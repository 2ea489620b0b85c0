"""A lone team plays against its own best score."""

from msgspec.structs import replace

from numberplay.engine.standings import Standings
from numberplay.rooms.room import Best, Room
from numberplay.rooms.setup import Setup

BESTS_KEPT = 50


def best_of(room: Room, lineup: tuple[int, ...]) -> Best | None:
    def terms(setup: Setup) -> object:
        return setup.game, setup.slow, setup.of(room.entry)

    alike = (best for best in room.bests if terms(best.setup) == terms(room.setup))
    return next((best for best in alike if best.lineup == lineup), None)


def keep_best(room: Room, lineup: tuple[int, ...], standings: Standings) -> Room:
    if len(standings.sides) > 1 or standings.ending != room.game.best_after:
        return room
    earlier = best_of(room, lineup)
    score = max(standings.sides[0].score, earlier.score if earlier else 0)
    others = (best for best in room.bests if best is not earlier)
    best = Best(lineup, room.setup, score)
    return replace(room, bests=(*others, best)[-BESTS_KEPT:])
