"""Taking a room's notes into a child's record, each of them once."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from numberplay.family.household import HomeChild, Household, Visit
from numberplay.family.keys import room_stamp
from numberplay.family.path.progress import after_record
from numberplay.records.events import Record
from numberplay.records.outcomes import is_about
from numberplay.rooms.bests import Best, with_best
from numberplay.rooms.learner import after_playing, lasting
from numberplay.rooms.notes import Dealt, News, Played, Seated, Stake
from numberplay.rooms.players import Home
from numberplay.rooms.room import Room
from numberplay.rooms.setup import GameId, Setup

VISITS_KEPT = 120
"""A month's, which is as long as a room is kept."""


class Logged(Struct, frozen=True):
    """A line of a child's own log."""

    seat: int
    record: Record


def file_notes(household: Household, room: Room, home: Home) -> tuple[Household, list[Logged]]:
    """The family, and what is new for the child's log. A deleted child's notes are dropped."""
    if not (child := household.find(home.child)):
        return household, []
    stamp = room_stamp(room.seed)
    filed = next((visit.filed for visit in child.visits if visit.stamp == stamp), 0)
    logged = []
    for number, news, stake in _notes_for(room, home):
        if number > filed:
            child, filed = _take(household, child, news, stake), number
            if isinstance(news, Played) and is_about(news.record, stake.seat):
                logged.append(Logged(stake.seat, news.record))
    if child is household.find(home.child):
        return household, []
    others = (visit for visit in child.visits if visit.stamp != stamp)
    visits = (*others, Visit(room.code, stamp, filed))[-VISITS_KEPT:]
    return household.with_child(replace(child, visits=visits)), logged


def _notes_for(room: Room, home: Home) -> Iterable[tuple[int, News, Stake]]:
    for note in room.unfiled:
        yield from ((note.number, note.news, each) for each in note.stakes if each.home == home)


def _take(household: Household, child: HomeChild, news: News, stake: Stake) -> HomeChild:
    match news:
        case Seated(own):
            return replace(child, own=lasting(own))
        case Dealt(at_ms, chosen, occasion):
            if occasion:
                child = replace(child, journey=replace(child.journey, dealt_ms=at_ms))
            return replace(
                child, last_ms=at_ms, chosen=chosen or (None if occasion else child.chosen)
            )
        case Played(record, occasion, team_setup):
            day = household.day_at(record.at_ms)
            child = after_playing(child, record, stake.seat, day)
            if occasion:
                journey = after_record(child.journey, record, stake.seat, day)
                child = replace(child, journey=journey)
            bests = child.bests
            if stake.score > 0:
                bests = with_best(bests, Best((), Setup(GameId(record.game)), stake.score))
            if team_setup:
                bests = with_best(bests, Best(stake.team, team_setup, stake.score))
            return replace(child, bests=bests)
