"""Waiting for absent players, and playing on without them.

Dropping is not leaving. A disconnected player is waited for only once the game needs them. Only
when that wait is over does a bot stand in, or the game hear that they are away.
"""

from collections.abc import Collection

from msgspec.structs import replace

from numberplay.engine import inputs
from numberplay.engine.refusals import Reason, Refused
from numberplay.engine.units import Seat
from numberplay.rooms.changes.bots import STAND_IN_SKILL, with_bots
from numberplay.rooms.changes.matches import Log, feed
from numberplay.rooms.room import Bot, Room, Wait

COUNTDOWN_MS = 3000


def take_roll(room: Room, log: Log) -> Room:
    """Bring the game up to date with who is connected."""
    if not (match := room.playing):
        return room
    online = room.online_seats
    unsettled = match.away or match.wait or match.bots or match.stand_ins_due
    if len(online) == len(match.lineup) and not unsettled:
        return room
    players = [room.player(each) for each in match.lineup]
    if all(player.left or player.bot for player in players):
        return feed(room, inputs.Stop(), log)
    if not online:
        return replace(room, match=replace(match, countdown_ms=COUNTDOWN_MS, wait=None))
    invited = room.game.invited_bots(match.state)
    gone = {seat for seat, player in enumerate(players) if player.left} - invited
    if match.bot_seats & (online | gone):
        bots = tuple(bot for bot in match.bots if bot.seat not in online | gone)
        room = replace(room, match=with_bots(room, match, bots))
    if standing_in := (invited & match.away) - online:
        room = _seat_bots(room, standing_in)
    for seat in sorted(match.away & (online | invited)):
        room = _tell(room, inputs.Back(seat), log)
    for seat in sorted(gone - match.away):
        room = _tell(room, inputs.Away(seat), log)
    return _wait_for_needed(room)


def give_up_on(room: Room, seats: Collection[Seat], log: Log) -> Room:
    if room.setup.stand_ins:
        return _seat_bots(room, seats)
    for seat in sorted(seats):
        room = _tell(room, inputs.Away(seat), log)
    return room


def skip(room: Room, player_id: int, log: Log) -> Room:
    match, seat = room.require_playing(), room.seat_of(player_id)
    if seat is None:
        raise Refused(Reason.NOTHING_TO_SKIP)
    if match.wait and seat in match.wait.seats:
        return give_up_on(room, match.wait.seats, log)
    return feed(room, inputs.Skip(seat), log)


def _seat_bots(room: Room, seats: Collection[Seat]) -> Room:
    match = room.require_playing()
    bots = (*match.bots, *(Bot(seat, STAND_IN_SKILL) for seat in sorted(seats)))
    return replace(room, match=with_bots(room, match, bots))


def _tell(room: Room, change: inputs.Away | inputs.Back, log: Log) -> Room:
    if not (match := room.playing):
        return room
    coming = isinstance(change, inputs.Back)
    away = match.away - {change.seat} if coming else match.away | {change.seat}
    return feed(replace(room, match=replace(match, away=away)), change, log)


def _wait_for_needed(room: Room) -> Room:
    if not (match := room.playing):
        return room
    here = room.online_seats | match.bot_seats
    absent = frozenset(range(len(match.lineup))) - here - match.away
    groups = room.game.rules.needs(match.state) if absent else ()
    missing = frozenset(seat for group in groups if not group & here for seat in group)
    if not missing:
        wait = None
    elif match.wait and missing <= match.wait.seats:
        wait = replace(match.wait, seats=missing)
    else:
        wait = Wait(missing, room.setup.absent_wait_ms)
    # A game without turns goes on while they are gone, so their stand-in has a timer of its own.
    timed = sorted(absent) if room.setup.stand_ins and not room.game.has_turns else []
    due_ms = match.clock_ms + room.setup.absent_wait_ms
    stand_ins_due = {seat: match.stand_ins_due.get(seat, due_ms) for seat in timed}
    return replace(room, match=replace(match, wait=wait, stand_ins_due=stand_ins_due))
