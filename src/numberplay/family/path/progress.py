"""What a level's events do to a journey."""

from numberplay.family.path.journey import Journey, after_level
from numberplay.records.events import GameEnded, Record

STOPPED = "stopped"


def after_record(journey: Journey, record: Record, seat: int, today: int) -> Journey:
    """A level that was stopped early, or that went by without the child, is played again."""
    event = record.event
    if not isinstance(event, GameEnded) or event.ending == STOPPED or seat not in record.present:
        return journey
    own = max(side.score for side in event.sides if seat in side.seats)
    rivals = (side.score for side in event.sides if set(side.seats) <= set(record.bots))
    theirs = max(rivals, default=own)
    took_ms = record.at_ms - journey.dealt_ms
    return after_level(journey, today, took_ms, won=None if own == theirs else own > theirs)
